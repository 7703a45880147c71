import { fullToughness, gaugeOf } from "../../src/str4ng3rs/rules/character.ts";
import { phaseRules } from "../../src/str4ng3rs/rules/combat-rules.ts";
import { HOUSE_DEFAULTS } from "../../src/str4ng3rs/rules/house.ts";
import { sum } from "../../src/engine/numbers.ts";
import { recordsOf } from "../packs/support.js";
import { Duel, thrown } from "../support/str4ng3rs.js";
import { itemOf } from "../support/table.js";
import { playExamples } from "./examples.js";

const AVERAGE = { strength: 5, perception: 5, endurance: 5, charisma: 5, intelligence: 5, agility: 5, luck: 5 };

/** Vex against the Shade, and the FRAG that she starts with. */
function duel({ stats, ...vex } = {}, husk = {}) {
  const table = new Duel({ vex: { ...vex, stats: { ...AVERAGE, ...stats } }, husk });
  return { table, vex: table.vex, husk: table.husk, held: table.vex.frag.value };
}

/** The number that a card's line of this kind gives. */
const figure = ({ steps }, key, name) => steps.find(({ text }) => text.key === `S4.${key}`).text.data[name];

playExamples("str4ng3rs", {
  async "general-dice"({ faces, totals, told }) {
    const { table, vex, held } = duel({ frag: 2 });
    const card = await table.act("s4General", { actor: vex, dice: { general: [5, 7] } });
    return [held, faces(card), totals(card), told(card, "Complete Success"), vex.frag.value];
  },
  async "the-cost-of-a-mixed-success"({ faces, totals, told }) {
    const { table, vex } = duel();
    const card = await table.act("s4General", { actor: vex, dice: { general: [2, 4] } });
    return [faces(card), totals(card), told(card, "Mixed Success"), told(card, "steep")];
  },
  async "fracture-dice"({ faces, totals, told }) {
    const { table, vex, held } = duel({ frag: 3 });
    const card = await table.act("s4Fracture", { actor: vex, dice: { fracture: [1, 3] } });
    return [held, faces(card), totals(card), told(card, "Burnout"), vex.frag.value];
  },
  async "stat-thresholds"({ told }) {
    const { table, vex, husk } = duel({ stats: { strength: 6 } });
    const lift = (actor) => table.act("s4Threshold", { actor, answers: { stat: "strength", threshold: 6 } });
    const [hers, its] = [await lift(vex), await lift(husk)];
    const needed = figure(hers, "headline.passes", "threshold");
    return [needed, vex.stats.strength, told(hers, "meets"), husk.stats.strength, told(its, "falls short")];
  },
  async searching({ faces, totals, told }) {
    const { table, vex } = duel({ stats: { luck: 7 } });
    const card = await table.act("s4Search", { actor: vex, answers: { credits: 30 }, dice: { general: [5, 5] } });
    const found = figure(card, "step.credits", "credits");
    return [found, faces(card), vex.stats.luck, totals(card), vex.credits, told(card, "slight")];
  },
  async "building-frag"() {
    const land = async (frag) => {
      const { table, vex, held } = duel({ frag, stats: { strength: 9 } });
      await table.attack({ general: [10] });
      await table.defend("guard", { general: [4] });
      return { vex, held };
    };
    const [{ vex, held }, withRoom] = [await land(2), await land(0)];
    return [vex.stats.strength, held, withRoom.vex.frag.value, vex.frag.value];
  },
  async "your-action"({ told }) {
    const { table, vex, held } = duel({ frag: 2 });
    table.turnOf(vex);
    return [held, told(await table.act("s4Pass", { actor: vex }), "takes no action"), vex.frag.value];
  },
  async attacking({ faces, totals }) {
    const { table, vex, husk, held } = duel({ frag: 1, stats: { perception: 7 } });
    const punch = await table.act("s4Strike", { actor: vex, targets: [husk], dice: { general: [4, 5] } });
    const guard = await table.defend("guard", { general: [6] });
    const damage = figure(guard, "headline.hit", "damage");
    return [held, vex.stats.perception, faces(punch), totals(punch), totals(guard)[0], damage, vex.frag.value];
  },
  async guard({ totals }) {
    const { table } = duel({ gear: ["longblade"] });
    const cut = await table.attack({ general: [8] }, { item: "longblade" });
    const guard = await table.defend("guard", { general: [12], potency: [5] });
    return [totals(cut), totals(guard), figure(guard, "headline.halved", "damage")];
  },
  async dodge({ totals, told }) {
    const { table, husk } = duel();
    const punch = await table.attack({ general: [9] });
    const dodge = await table.defend("dodge", { general: [9] });
    return [totals(punch), totals(dodge), told(dodge, "Dodges"), husk.frag.value];
  },
  async parry({ totals, told }) {
    const { table, husk } = duel();
    const punch = await table.attack({ general: [10] });
    const parry = await table.defend("parry", { general: [9], fracture: [7] });
    return [totals(punch), totals(parry), told(parry, "Parries"), husk.frag.value];
  },
  async clashes({ faces, totals, told }) {
    const { table, vex, husk } = duel();
    const punch = await table.attack({ general: [9] });
    const guard = await table.defend("guard", { general: [10, 12] });
    const [met, again] = totals(guard);
    const each = [...new Set([vex.frag.value, husk.frag.value])];
    return [totals(punch), met, told(guard, "Clash"), each, faces(guard).slice(2), again];
  },
  async "toughness-and-general-health"() {
    const { table, husk } = duel({ gear: ["sledge"] }, { toughness: { value: 2 } });
    const before = husk.toughness.value;
    await table.attack({ general: [12] }, { item: "sledge" });
    const hit = await table.defend("guard", { general: [4], potency: [3, 4] });
    return [before, figure(hit, "headline.hit", "damage"), husk.toughness.value, husk.health.value];
  },
  async poison() {
    const { table, husk } = duel({ gear: ["poison-darts"] });
    await table.attack({ general: [12] }, { item: "poison-darts" });
    const hit = await table.defend("guard", { general: [4], potency: [2] });
    return [figure(hit, "headline.hit", "damage"), husk.toughness.value, husk.health.value];
  },
  async "after-the-fight"() {
    const { table, vex, held } = duel({ frag: 3, toughness: { value: 1 }, health: { value: 6 } });
    const before = [vex.toughness.value, vex.health.value, held];
    await table.act("s4Recover", { actor: vex });
    return [before, vex.toughness.value, vex.frag.value, vex.health.value];
  },
  async skills({ faces, totals }) {
    const { table, vex, held } = duel({ frag: 2, health: { value: 4 }, gear: ["rekindle"] });
    const before = vex.health.value;
    const card = await table.act("s4Assist", { actor: vex, item: "rekindle", dice: { general: [6, 6], potency: [3] } });
    const [first, second, mended] = faces(card);
    return [held, before, first, second, totals(card)[0], mended, vex.health.value, vex.frag.value];
  },
  async overclock({ totals, told }) {
    const { table, vex, husk } = duel({ frag: 1, stats: { intelligence: 9 }, gear: ["flashpoint"] });
    const answers = { effect: itemOf(vex, "flashpoint").id };
    const punch = await table.attack({ general: [12], fracture: [10] }, { answers });
    const hit = await table.defend("guard", { general: [4] });
    const effect = ["amount", "power"].map((name) => figure(punch, "headline.overclock", name));
    const damage = figure(hit, "headline.hit", "damage");
    return [vex.stats.intelligence, totals(punch)[1], told(punch, "Overclock"), effect, damage, husk.health.value];
  },
  async "breaker-moves"({ faces, totals, told }) {
    const { table, husk } = duel({ frag: 4, gear: ["red-harvest"] });
    const before = husk.toughness.value;
    const move = await table.attack({ general: [8], fracture: [7] }, { item: "red-harvest" });
    const hit = await table.defend("guard", { general: [4], potency: [2, 2, 2] });
    const damage = figure(hit, "headline.hit", "damage");
    const paid = figure(move, "step.fragPaid", "amount");
    const effect = before - husk.toughness.value - damage;
    return [paid, faces(move).slice(0, 2), totals(move), told(move, "Standard Output"), damage, effect];
  },
  async "switching-paradigm"() {
    const gear = ["gravity-warden", "pyre-saint"];
    const { table, vex } = duel({ gear, activeParadigm: gear[0] });
    vex.toughness.value = fullToughness(vex);
    const seen = [vex.toughness.value];
    for (const item of gear.toReversed()) {
      await table.act("s4Switch", { actor: vex, item });
      seen.push(vex.toughness.value);
    }
    return seen;
  },
  async conditions() {
    const { table, vex, husk } = duel({ frag: 3, gear: ["crushing-palm"] });
    table.turnOf(vex);
    await table.act("s4Attack", {
      actor: vex,
      item: "crushing-palm",
      targets: [husk],
      dice: thrown({ general: [12] }),
    });
    await table.defend("guard", { general: [4], potency: [1] });
    return Object.values(husk.ownConditions).map(({ name, left }) => [name, left]);
  },
  "choosing-stats"() {
    const { stats } = recordsOf("str4ng3rs", "Actor").find(({ name }) => name === "Juno Ashgrove").system;
    const each = (...names) => [...new Set(names.map((name) => stats[name]))];
    const scores = [each("intelligence"), each("perception", "charisma"), each("endurance")];
    const toughness = fullToughness(duel({ stats }).vex);
    return [scores, each("strength", "agility", "luck"), sum(Object.values(stats)), toughness];
  },
  "the-size-of-the-gauge"() {
    const { vex } = duel({ level: 3 });
    return [vex.level, gaugeOf(vex, HOUSE_DEFAULTS)];
  },
  async "losing-frag"({ totals, told }) {
    const { table, vex, husk, held } = duel({ frag: 2 });
    await table.attack({ general: [12] }, { actor: husk, targets: [vex] });
    const guard = await table.defend("guard", { general: [2] }, { actor: vex });
    const kept = vex.frag.value;
    const lock = await table.act("s4General", { actor: vex, dice: { general: [1, 1] } });
    return [held, totals(guard)[0], kept, totals(lock), told(lock, "Failure"), vex.frag.value];
  },
  async defending({ totals }) {
    const meet = async (defense) => {
      const { table, husk } = duel();
      const before = husk.toughness.value;
      const [punch, answer] = [await table.attack({ general: [9] }), await table.defend(defense, { general: [12] })];
      return { rolls: [totals(punch), totals(answer)[0]], damage: before - husk.toughness.value };
    };
    const [guard, dodge, parry] = [await meet("guard"), await meet("dodge"), await meet("parry")];
    return [guard.rolls, guard.damage, [...new Set([dodge.damage, parry.damage])]];
  },
  async damage({ faces }) {
    const { table, vex } = duel({ stats: { intelligence: 9 }, gear: ["stigma-focus"] });
    await table.attack({ general: [12] }, { item: "stigma-focus" });
    const hit = await table.defend("guard", { general: [4], potency: [3] });
    return [vex.stats.intelligence, faces(hit).at(-1), figure(hit, "headline.hit", "damage")];
  },
  async "out-of-the-fight"({ told }) {
    const { table, husk } = duel({}, { toughness: { value: 0 }, health: { value: 2 } });
    const before = husk.health.value;
    await table.attack({ general: [12] });
    const hit = await table.defend("guard", { general: [4] });
    return [before, figure(hit, "headline.hit", "damage"), husk.health.value, told(hit, "out of the fight")];
  },
  async "paying-for-them"({ faces, totals }) {
    const { table, vex } = duel({ frag: 3, gear: ["crushing-palm"] });
    const palm = await table.attack({ general: [8] }, { item: "crushing-palm" });
    return [figure(palm, "step.fragPaid", "amount"), faces(palm), totals(palm), vex.frag.value];
  },
  async "breaker-effects"({ totals, told }) {
    const { table, vex, husk } = duel({ frag: 1, gear: ["event-horizon"] });
    const before = vex.toughness.value;
    const punch = await table.attack({ general: [12] }, { actor: husk, targets: [vex] });
    const answers = { actor: vex, effect: itemOf(vex, "event-horizon").id };
    const guard = await table.defend("guard", { general: [4], fracture: [7] }, answers);
    return [totals(punch), totals(guard).slice(0, 2), told(guard, "Standard Output"), before - vex.toughness.value];
  },
  async modifiers({ faces, totals }) {
    const { table } = duel({ gear: ["hawk-eyed", "soft-hearted"] });
    const punch = await table.attack({ general: [10] });
    return [
      faces(punch),
      totals(punch),
      figure(await table.defend("guard", { general: [4] }), "headline.hit", "damage"),
    ];
  },
  async "how-long-conditions-last"() {
    const { table, vex, husk } = duel({ frag: 3, gear: ["crushing-palm"] });
    table.turnOf(vex);
    await table.attack({ general: [12] }, { item: "crushing-palm" });
    await table.defend("guard", { general: [4], potency: [1] });
    const [{ left }] = Object.values(husk.ownConditions);
    const after = async (event) => {
      table.turnOf(husk);
      await table.run((story, world) => phaseRules[event](story, world));
      return table.ask("s4Strike", { actor: husk, targets: [vex] }).problems.length > 0 ? "cannot" : "can";
    };
    return [left, await after("onPhaseChange"), await after("onRoundEnd")];
  },
  async levels({ faces }) {
    const gear = [{ key: "candle-keeper", level: 3 }, "rekindle"];
    const { table, vex } = duel({ frag: 1, health: { value: 1 }, gear, activeParadigm: "candle-keeper" });
    const before = vex.health.value;
    const card = await table.act("s4Assist", { actor: vex, item: "rekindle", dice: { general: [6, 6], potency: [2] } });
    return [itemOf(vex, "candle-keeper").level, faces(card).at(-1), vex.health.value - before];
  },
});
