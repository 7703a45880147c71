import { expect } from "vitest";
import { injuryCount, isDown } from "../../src/all-the-strangers/rules/actors.ts";
import { checksLeftOf } from "../../src/all-the-strangers/rules/campaign/budget.ts";
import { breachesBy } from "../../src/all-the-strangers/rules/campaign/readiness.ts";
import { secondsOf, wordsOf } from "../../src/all-the-strangers/rules/gear/grant-totals.ts";
import { slotsUsed, turnsToUnbundle } from "../../src/all-the-strangers/rules/gear/inventory.ts";
import { turnsToReady } from "../../src/all-the-strangers/rules/gear/readying.ts";
import { peopleFiringAt } from "../../src/all-the-strangers/rules/shooting/suppression.ts";
import { FEET, formulas, injured, itemOf, metres, Mission, pointAt, shot } from "../all-the-strangers/support.js";
import { CampaignTable, packed } from "../support/campaign.js";
import { read } from "../support/words.js";
import { playExamples } from "./examples.js";

/** The values of the dice that a card threw for some procedures, in order. */
const thrown = ({ tape }, ...procedures) =>
  tape.filter(({ procedure }) => procedures.includes(procedure)).map(({ value }) => value);

/** The totals of the rolls on a card's lines of one kind. */
const totalsOf = ({ steps }, kind) =>
  steps.filter(({ text, roll }) => roll && text.key === `ATS.step.${kind}`).map(({ roll }) => roll.total);

const said = ({ steps }, kind) => steps.find(({ text }) => text.key === `ATS.step.${kind}`).text.data;
const hitOrMiss = (card) => (totalsOf(card, "hit").length > 0 ? "hit" : "misses");
const stateOf = (actor) => (isDown(actor) ? "Down" : injuryCount(actor) > 0 ? "Injured" : "unhurt");
const moodOf = ({ reaction }) => [read({ key: `ATS.reaction.${reaction.level}` }), reaction.rounds];

/** A Pawn, and a guard whose nerve will hold, at Close range. */
function standOff(gear, guardGear = [], details = {}) {
  const table = new Mission();
  table.game = { ...table.game, otherwise: { ...table.game.otherwise, nerve: 6 } };
  const pawn = table.pawn("Pawn", { gear, ...details });
  return { table, pawn, guard: table.human("Guard", { training: "much", gear: guardGear }) };
}

/** Marsh, and then Pike, an Automatic Rifleman, suppress the guard. */
async function pinTheGuard() {
  const { table, pawn: marsh, guard } = standOff(["assault-rifle"]);
  const pike = table.begin().pawn("Pike", { gear: ["assault-rifle", "automatic-rifleman"] });
  const figures = [];
  for (const shooter of [marsh, pike]) {
    const before = shooter.items[0].ammo.value;
    await table.act("suppress", shot(shooter, guard));
    const { result } = await table.run((_story, world) => peopleFiringAt(world, world.actor(guard.uuid)));
    figures.push([before - shooter.items[0].ammo.value, result]);
  }
  return { table, guard, figures };
}

/** Exposes someone to fire or gas, and leaves them in it until the next round has ended. */
async function endure(kind, first, second) {
  const { table, guard } = standOff([]);
  const cards = [await table.begin().harm(guard, "damage", { damage: [first] }, { kind })];
  await table.endRound();
  cards.push(await table.endRound({ damage: [second] }));
  return { table, guard, rolls: cards.map((card) => [thrown(card, "damage"), totalsOf(card, "damage")]) };
}

const TURNS = {
  async "advantage-and-disadvantage"({ faces }) {
    const { table, pawn, guard } = standOff(["revolver"]);
    await table.act("aim", { actor: pawn });
    const answers = { elevation: true, assistance: true, cover: true };
    const card = await table.shoot(pawn, guard, { hit: [12, 2, 5], damage: [20] }, answers);
    return [faces(card).slice(0, 3), totalsOf(card, "hit"), hitOrMiss(card)];
  },

  async initiative({ faces }) {
    const table = new Mission();
    table.stranger("It");
    for (const name of ["Marsh", "Pike"]) table.pawn(name);
    const card = await table.begin().rollInitiative([2, 17, 4, 9, 6]);
    expect(table.lines(card, "player")).toEqual(["It", "Marsh", "Pike", "It"]);
    return [faces(card)[0], card.result];
  },

  async ties({ faces }) {
    const table = new Mission();
    const request = { actor: table.pawn("Pike"), targets: [table.stranger("Stranger")], dice: { opposed: [4, 4] } };
    const card = await table.act("opposed", request);
    return [faces(card), table.headlines(card)[0].replace(" is first", "")];
  },

  "talking-in-a-fight"() {
    const table = new Mission();
    const marsh = table.pawn("Marsh", { gear: ["commanding-officer", "radio-earpiece"] });
    return [wordsOf(table.pawn("Pike")), wordsOf(marsh), secondsOf(marsh)];
  },

  async "inventing-terrain"({ faces, told }) {
    const { table, pawn } = standOff([]);
    const card = await table.begin().act("terrain", { actor: pawn, answers: { odds: 2 }, dice: { terrain: [5] } });
    expect(card.endsTurn).toBe(true);
    return [said(card, "terrainMissing").odds, faces(card), told(card, "in vain")];
  },

  async quickdraw({ faces }) {
    const table = new Mission().prepare();
    await table.act("quickdraw", { actor: table.pawn("Vance", { gear: ["revolver"] }), item: "revolver" });
    const card = await table.begin().rollInitiative([7]);
    return [faces(card), card.result];
  },
};

const SHOOTING = {
  async "taking-a-shot"() {
    const { table, pawn, guard } = standOff(["revolver"]);
    const damageOf = (card) => [thrown(card, "damage"), totalsOf(card, "damage"), stateOf(guard)];
    const first = await table.shoot(pawn, guard, { hit: [17], damage: [6] });
    const wounded = damageOf(first);
    const second = await table.shoot(pawn, guard, { hit: [17], damage: [6] });
    return [thrown(first, "hit"), hitOrMiss(first), wounded, damageOf(second)];
  },

  async "bursts-and-automatic-fire"() {
    const { table, pawn, guard } = standOff(["assault-rifle"]);
    const card = await table.shoot(pawn, guard, { hit: [14], landed: [2], damage: [3, 4] }, { shots: "3" });
    const { landed, shots } = said(card, "landed");
    const damage = thrown(card, "damage").map((face, index) => [face, totalsOf(card, "damage")[index]]);
    return [
      shots,
      thrown(card, "hit"),
      totalsOf(card, "hit"),
      landed,
      damage,
      stateOf(guard),
      pawn.items[0].ammo.value,
    ];
  },

  async aiming() {
    const { table, pawn, guard } = standOff(["sharpshooter-rifle", "marksman"]);
    const { advantage } = said(await table.act("aim", { actor: pawn }), "aims");
    const card = await table.shoot(pawn, guard, { hit: [11, 3, 6], damage: [20] });
    return [advantage, thrown(card, "hit"), totalsOf(card, "hit"), hitOrMiss(card)];
  },

  async cover({ faces }) {
    const { table, pawn, guard } = standOff([], ["revolver"]);
    await table.act("cover", { actor: pawn });
    const card = await table.shoot(guard, pawn, { hit: [18, 4] });
    return [faces(card), totalsOf(card, "miss"), hitOrMiss(card)];
  },

  async "ammunition-and-reloading"() {
    const reloadedFrom = async (value) => {
      const { table, pawn } = standOff([{ key: "assault-rifle", ammo: { value } }, "extra-ammo"]);
      await table.act("reload", { actor: pawn, item: "assault-rifle" });
      return pawn.items[0].ammo.value;
    };
    return [await reloadedFrom(0), await reloadedFrom(1)];
  },

  async "laying-down-fire"() {
    return (await pinTheGuard()).figures;
  },

  async "acting-under-fire"() {
    const { table, guard } = await pinTheGuard();
    const run = (dice) => table.rehearse("move", { actor: guard, dice });
    const [caught, clear] = [await run({ exposure: [2, 1, 3], damage: [1, 1] }), await run({ exposure: [4] })];
    const hits = totalsOf(caught, "damage").length;
    const firstDie = (card) => thrown(card, "exposure")[0];
    return [said(caught, "exposed").people, firstDie(caught), hits, firstDie(clear), said(clear, "unscathed").hits];
  },

  async range({ faces }) {
    const { table, pawn, guard } = standOff(["assault-rifle"]);
    table.moveTo(guard, 400);
    const band = table.ask("shoot", shot(pawn, guard)).fields.band.value;
    const card = await table.shoot(pawn, guard, { hit: [19, 4] });
    return [table.feetBetween(pawn, guard), band, faces(card), totalsOf(card, "miss"), hitOrMiss(card)];
  },

  async "called-shots"({ told }) {
    const { table, pawn, guard } = standOff(["sharpshooter-rifle"]);
    const card = await table.shoot(pawn, guard, { hit: [20, 3], damage: [1] }, { called: true, location: "rightHand" });
    expect(stateOf(guard)).toBe("Injured");
    return [thrown(card, "hit"), totalsOf(card, "hit"), told(card, "right hand")];
  },

  async "darkness-and-smoke"() {
    const { table, pawn, guard } = standOff(["revolver", "night-vision-goggles"]);
    const chance = () => `${Math.round(100 * table.ask("shoot", shot(pawn, guard)).odds["To hit"])}%`;
    table.begin({ isDark: true });
    const inTheDark = chance();
    await table.act("toggle", { actor: pawn, item: "night-vision-goggles" });
    return [inTheDark, chance()];
  },
};

const HARM = {
  async injuries({ told }) {
    const { table, pawn } = standOff([]);
    const card = await table.harm(pawn, "injury", { location: [2, 5, 6] });
    return [thrown(card, "location"), told(card, "right finger")];
  },

  async armor({ told }) {
    const { table, pawn, guard } = standOff(["soft-armor"], ["revolver"]);
    const card = await table.shoot(guard, pawn, { hit: [20], damage: [11, 5] });
    return [thrown(card, "damage"), totalsOf(card, "damage"), stateOf(pawn), told(card, "destroyed")];
  },

  async helmets({ told }) {
    const { table, pawn, guard } = standOff(["helmet"], ["assault-rifle"]);
    const card = await table.shoot(guard, pawn, { hit: [20], damage: [18] });
    return [totalsOf(card, "damage"), told(card, "takes it"), stateOf(pawn)];
  },

  async "hand-to-hand"({ totals }) {
    const { table, pawn, guard } = standOff(["knife"]);
    table.moveTo(guard, FEET.melee);
    const card = await table.act("strike", shot(pawn, guard, {}, { melee: [8, 6] }));
    const [ours, theirs] = totals(card);
    expect([stateOf(pawn), injuryCount(guard)]).toEqual(["Injured", 1]);
    return [thrown(card, "melee")[0], ours, theirs, ours - theirs, stateOf(guard), injuryCount(pawn)];
  },

  async "the-blast"() {
    const { table, pawn, guard } = standOff(["frag-grenade"], [], { at: metres(-9), conditions: { cover: 0 } });
    table.moveTo(guard, metres(1));
    const dice = { hit: [9], fragments: [3], damage: [5] };
    const card = await table.act("throwGrenade", { actor: pawn, item: "frag-grenade", answers: pointAt(0), dice });
    const damage = [thrown(card, "damage"), totalsOf(card, "damage")];
    return [thrown(card, "hit"), totalsOf(card, "hit"), injuryCount(guard), damage, stateOf(guard)];
  },

  async fire() {
    const { table, guard, rolls } = await endure("fire", 3, 2);
    const firstTurn = await table.act("extinguish", { actor: guard });
    return [rolls, 1 + said(firstTurn, "works").left];
  },

  async gas() {
    const { guard, rolls } = await endure("poison", 2, 2);
    return [rolls, stateOf(guard)];
  },

  async "death-rolls"({ faces, totals, told }) {
    const table = new Mission().begin();
    const pike = table.pawn("Pike", { down: "gut", ...injured(2) });
    const marsh = table.pawn("Marsh", { down: "gut" });
    const card = await table.endFight({ death: [7, 7] });
    expect(marsh.fate).toBe("critical");
    const [first, second] = faces(card);
    return [injuryCount(pike), first, totals(card)[0], pike.fate, second, told(card, "Critically Injured")];
  },

  async "first-aid"({ told }) {
    const { table, pawn: vance } = standOff(["medic", "first-aid-kit"]);
    const pike = table.begin().pawn("Pike", { down: "gut", ...injured(1) });
    const before = injuryCount(pike);
    const cards = [await table.act("treat", { actor: vance, item: "first-aid-kit", targets: [pike] })];
    while (isDown(pike)) cards.push(await table.act("work", { actor: vance }));
    return [before, cards.length, told(cards.at(-1), "back in the fight"), injuryCount(pike)];
  },

  async "going-down"({ told }) {
    const { table, pawn, guard } = standOff(["assault-rifle"]);
    const card = await table.shoot(pawn, guard, { hit: [20], damage: [20], location: [11, 2] });
    const atFirst = injuryCount(guard);
    await table.shoot(pawn, guard, { hit: [20] });
    return [thrown(card, "location"), told(card, "left leg"), atFirst, injuryCount(guard)];
  },

  async "hurting-a-stranger"() {
    const { table, pawn } = standOff(["assault-rifle"]);
    const stranger = table.stranger("It", { downRule: { injuryLimit: 4 } });
    const burst = await table.shoot(pawn, stranger, { hit: [20], landed: [3] }, { shots: "3" });
    const taken = injuryCount(stranger);
    expect(stateOf(stranger)).toBe("Injured");
    await table.shoot(pawn, stranger, { hit: [20] });
    return [said(burst, "landed").landed, taken, stranger.downRule.injuryLimit, stateOf(stranger)];
  },

  async "flash-and-concussion"() {
    const { table, pawn, guard } = standOff(["concussion-grenade", "grenadier"], [], { at: metres(-9) });
    const near = table.human("Near", { at: metres(1) });
    await table.act("throwGrenade", { actor: pawn, item: "concussion-grenade", answers: pointAt(0) });
    expect(stateOf(guard)).toBe("unhurt");
    return [near.fate, guard.conditions.blinded];
  },
};

const NERVES = {
  async "morale-checks"({ faces }) {
    const table = new Mission();
    const vance = table.pawn("Vance");
    const card = await table.act("reveal", { actor: table.stranger("It"), dice: { morale: [2] } });
    return [faces(card), vance.morale];
  },

  async "the-panic-table"({ told }) {
    const table = new Mission();
    const [pike, marsh] = [table.pawn("Pike", { morale: 0, panic: 2 }), table.pawn("Marsh")];
    const card = await table.harm(pike, "injury", { morale: [1, 4], panic: [5, 3] });
    const [his, hers] = thrown(card, "morale");
    const result = [thrown(card, "panic")[0], totalsOf(card, "panics"), told(card, "Freaking out")];
    return [pike.panic, his, result, pike.conditions.freakOut, marsh.panic, told(card, "holds"), hers];
  },

  async "comforting-the-panicked"() {
    const comfortBy = async (gear) => {
      const { table, pawn } = standOff(gear);
      table.pawn("Pike", { panic: 3 });
      return said(await table.act("comfort", { actor: pawn }), "comforts");
    };
    const [marsh, shrink] = [await comfortBy([]), await comfortBy(["shrink"])];
    return [marsh.points, read(marsh.time), read(shrink.time)];
  },

  async "talking-to-people"() {
    const table = new Mission();
    table.pawn("Marsh");
    const clerk = table.human("Clerk");
    const react = (answers) => table.act("react", { actor: clerk, answers }).then(() => moodOf(clerk));
    const alone = await react();
    table.pawn("Pike", { gear: ["shotgun"] });
    return [alone, await react(), await react({ coverStory: true })];
  },

  async "when-npcs-give-up"({ told }) {
    const table = new Mission();
    const guard = table.human("Guard", { training: "some" });
    const [first, second] = [await table.harm(guard, "injury", { nerve: [4] }), await table.harm(guard, "injury")];
    return [totalsOf(first, "nerveHolds"), told(first, "nerve"), told(second, "breaks")];
  },

  async "meeting-a-stranger"() {
    const table = new Mission();
    const roke = table.pawn("Roke", { gear: ["witness"] });
    const stranger = table.stranger("It", { laws: { only: { text: "It cannot whistle." } } });
    const card = await table.act("reveal", { actor: stranger, dice: { witness: [5] } });
    return [thrown(card, "witness"), roke.met[stranger.id].laws.length];
  },

  async "when-panic-spreads"({ told }) {
    const table = new Mission();
    const [pike, marsh] = [table.pawn("Pike", { panic: 2 }), table.pawn("Marsh", { morale: 0, panic: 3 })];
    const card = await table.harm(pike, "panicRoll", { panic: [5, 3, 5], morale: [1] });
    return [marsh.panic, thrown(card, "panic").at(-1), totalsOf(card, "panics").at(-1), told(card, "Berserk")];
  },

  async "sending-in-the-face"() {
    const { table, guard: clerk } = standOff(["face", "shotgun"]);
    const moodAfter = (action) => table.act(action, { actor: clerk }).then(() => moodOf(clerk));
    const atFirst = await moodAfter("react");
    await moodAfter("tickReaction");
    return [atFirst, (await moodAfter("tickReaction"))[0], (await moodAfter("stopTalking"))[0]];
  },
};

const WORK = {
  slots() {
    const { pawn } = standOff(["assault-rifle", "soft-armor", "helmet", "extra-ammo", "radio-earpiece"]);
    return [pawn.items[0].slots, slotsUsed(pawn)];
  },

  bundles: () =>
    [3, 7].map((count) => {
      const { table, pawn } = standOff(["bundle"]);
      const kits = Array.from({ length: count }, () =>
        table.equip(pawn, { key: "first-aid-kit", container: itemOf(pawn, "bundle").id }),
      );
      return [kits.length, turnsToUnbundle(pawn, kits[0])];
    }),

  "what-a-task-needs"() {
    const { table, pawn } = standOff([]);
    const answers = { time: "excellent", training: "lacking" };
    const refusal = (tools) => table.refusal("task", { actor: pawn, user: "gm", answers: { ...answers, tools } });
    return ["enough", "lacking"].map((tools) => (refusal(tools) ? "cannot" : "can"));
  },

  async exhaust() {
    const { table, pawn } = standOff([]);
    const turnsWith = async (exhaust) =>
      1 +
      said(await table.begin().rehearse("task", { actor: pawn, answers: { training: "lacking", exhaust } }), "works")
        .left;
    return [await turnsWith(false), await turnsWith(true)];
  },

  "getting-things-out"() {
    const { pawn } = standOff([
      { key: "revolver", stance: "concealed" },
      { key: "antimateriel-rifle", stance: "cased" },
    ]);
    return pawn.items.map((weapon) => turnsToReady(pawn, weapon));
  },
};

/** The size of the die that a card threw for a Budget check. */
const budgetDie = (card) => formulas(card, "budget")[0].replace("1d", "");

const CAMPAIGN = {
  async "ending-the-mission"() {
    const budgetsWith = async (quality) => {
      const objectives = { main: { text: "Stop it", kind: "main" }, extra: { text: "Quietly", kind: "bonus" } };
      const table = new CampaignTable({ phase: "mission", objectives });
      const { uuid } = table.stranger("It", { down: "unspecified" });
      const before = table.budget;
      await table.rule("debrief", { "objective-extra": true, complete: true, [`corpse-${uuid}`]: quality });
      return [before, table.budget];
    };
    return [await budgetsWith("ruined"), (await budgetsWith("living"))[1]];
  },

  async nominations({ faces, told }) {
    const table = new CampaignTable({ phase: "debrief" });
    const marsh = table.pawn("Marsh");
    const card = await table.take("nominate", { medal: packed("viridian-eye") }, { medal: [3] });
    return [faces(card), marsh.items.length, told(card, "owes a Callsign")];
  },

  async "checks-and-costs"({ faces }) {
    const table = new CampaignTable({ budget: 7 });
    const check = async (face) => {
      const card = await table.take("spend", { reason: "Sundries" }, { budget: [face] });
      return [budgetDie(card), faces(card), table.budget];
    };
    return [table.budget, await check(1), await check(3)];
  },

  async "the-bill"({ faces }) {
    const table = new CampaignTable({ budget: 9 });
    const [marsh, pike] = [table.pawn("Marsh", injured(2)), table.pawn("Pike", { ...injured(1), panic: 2 })];
    const owed = [injuryCount(marsh), injuryCount(pike), pike.panic];
    return [owed, faces(await table.take("payBill", {}, { budget: [2, 2, 2] })).length];
  },

  async "investing-in-a-pawn"({ faces }) {
    const table = new CampaignTable({ budget: 9 });
    table.pawn("Quill", { gear: ["marksman"] });
    const [before, first] = [table.budget, await table.take("invest", {}, { budget: [5] })];
    const invest = () => table.take("invest").then(() => table.budget);
    return [before, faces(first), await invest(), await invest()];
  },

  async debt() {
    const table = new CampaignTable({ budget: 0 });
    const before = table.budget;
    await table.take("recruit");
    return [before, table.budget, checksLeftOf(table.operation)];
  },

  "mission-classes"() {
    const breaches = (stance, missionClass) =>
      breachesBy(standOff([{ key: "assault-rifle", stance }, "helmet", "frag-grenade"]).pawn, missionClass).length;
    return [breaches("stowed", "closedEye"), breaches("concealed", "closedEye"), breaches("stowed", "openEye")];
  },

  async "special-operatives"() {
    const table = new CampaignTable({ budget: 9 });
    const before = table.budget;
    const card = await table.take("recruit", { traits: 2 }, { budget: [4] });
    const traits = table.pawns[0].items.filter(({ type }) => type === "operativeTrait");
    return [before, traits.length, thrown(card, "budget"), table.budget];
  },

  async research() {
    const table = new CampaignTable({ budget: 9, corpses: { body: { name: "It", quality: "ruined" } } });
    const study = (answers) => table.take("research", answers).then(() => table.budget);
    return [table.budget, await study(), await study({ specialized: true, focus: "What it eats" })];
  },
};

playExamples("all-the-strangers", { ...TURNS, ...SHOOTING, ...HARM, ...NERVES, ...WORK, ...CAMPAIGN });
