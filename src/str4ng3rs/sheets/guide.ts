import type { Option } from "../../engine/form.ts";
import { recordOf } from "../../engine/json.ts";
import { clamp, signed, sum } from "../../engine/numbers.ts";
import { itemsOfType } from "../../engine/snapshot.ts";
import { say } from "../../engine/text.ts";
import type { GuidePlan, GuideSetup } from "../../platform/documents/guided.ts";
import { snapshotAs } from "../../platform/documents/snapshots.ts";
import { copiesFor, copiesFrom } from "../../platform/sheets/item-list.ts";
import { activeParadigmOf, fullToughness, isCharacter, traitBalanceOf, type Character } from "../rules/character.ts";
import { isParadigm, isPossession, TRAIT_KINDS, type Possession } from "../rules/items.ts";
import { requirementsOf, unmetRequirements } from "../rules/paradigms.ts";
import { CLASSIFICATIONS, HIGHEST_STAT, statBonus, STATS } from "../rules/stats.ts";
import { worldHouseRules } from "../settings.ts";
import { holdsAlready, lessonsLacking } from "./possessions.ts";
import { summaryOf } from "./summary.ts";

const STIGMAS = ["fire", "lightning", "thorn", "glass", "frost", "shadow", "rust"];
const NONE = "none";

function tileOf(setup: GuideSetup, item: Possession): Option {
  return { ...setup.optionOf(item), details: [summaryOf(item)].filter(Boolean) };
}

function askNature(setup: GuideSetup, character: Character): Character {
  const step = setup.step("S4.guide.nature", "str4ng3rs#classification-and-stigma");
  let { classification, stigma } = character;
  const options = CLASSIFICATIONS.map((key) => ({
    key,
    label: say(`S4.classification.${key}`),
    hint: say(`S4.guide.nature.${key}`),
  }));
  if (setup.isFilled("classification")) step.keeps(say(`S4.classification.${classification}`));
  else classification = step.pickOne("classification", say("S4.guide.nature.title"), options);

  step.section(say("S4.Actor.FIELDS.stigma.label"));
  const examples = STIGMAS.map((key) => say(`S4.guide.stigma.${key}`));
  if (!step.keeps(stigma)) stigma = step.words("stigma", say("S4.guide.nature.stigma"), examples);
  if (!stigma) step.refuse("S4.guide.nature.unmarked");
  return { ...character, classification, stigma };
}

function askStats(setup: GuideSetup, character: Character): Character {
  const step = setup.step("S4.guide.stats", "str4ng3rs#choosing-stats");
  const house = worldHouseRules();
  const evenShare = Math.floor(house.statPoints / STATS.length);
  const stats = recordOf(STATS, (stat) => {
    const [label, stored] = [say(`S4.stat.${stat}`), character.stats[stat]];
    if (setup.isFilled(`stats.${stat}`)) {
      step.keeps(say("S4.guide.stats.score", { stat: label, score: stored }));
      return stored;
    }
    const field = { label, hint: say(`S4.guide.stats.${stat}`), min: 1, max: HIGHEST_STAT };
    return step.number(stat, { ...field, initial: clamp(evenShare, 1, stored) });
  });
  const bonuses = STATS.flatMap((stat) => {
    const bonus = statBonus(stats[stat], house);
    return bonus ? say("S4.guide.stats.score", { stat: say(`S4.stat.${stat}`), score: signed(bonus) }) : [];
  });
  step.note(
    say("S4.guide.stats.bonuses", { one: house.bonusAt, two: house.doubleBonusAt }),
    bonuses.length > 0 ? bonuses : say("S4.guide.none"),
  );

  const spent = sum(Object.values(stats));
  step.tally = say("STRANGERS.guide.points", { spent, points: house.statPoints });
  const canLower = STATS.some((stat) => stats[stat] > 1 && !setup.isFilled(`stats.${stat}`));
  if (spent > house.statPoints && canLower)
    step.refuse("STRANGERS.guide.overspent", { count: spent - house.statPoints });
  if (spent < house.statPoints) step.warn(say("STRANGERS.guide.unspent", { count: house.statPoints - spent }));
  return { ...character, stats };
}

function askTraits(setup: GuideSetup, character: Character, stock: Possession[]): Possession[] {
  const step = setup.step("S4.guide.traits", "str4ng3rs#traits-and-quirks");
  const held = itemsOfType(character, "trait");
  step.keeps(held.map(({ name }) => name));
  const chosen = TRAIT_KINDS.flatMap((kind) => {
    step.section(say(`S4.guide.traits.${kind}`));
    const offered = stock.filter(
      (item) => item.type === "trait" && item.kind === kind && !holdsAlready(character, item),
    );
    const ids = step.pickAny(
      kind,
      offered.map((item) => tileOf(setup, item)),
    );
    return offered.filter(({ id }) => ids.includes(id));
  });
  const balance = traitBalanceOf({ ...character, items: [...held, ...chosen] });
  step.tally = say("S4.guide.traits.tally", balance);
  if (balance.traits !== balance.quirks) step.warn(say("S4.guide.traits.unbalanced"));
  return chosen;
}

function askParadigm(setup: GuideSetup, character: Character, stock: Possession[]) {
  const step = setup.step("S4.guide.paradigm", "str4ng3rs#your-first-paradigm");
  if (step.keeps(itemsOfType(character, "paradigm").map(({ name }) => name))) return undefined;
  const offered = stock
    .filter(isParadigm)
    .filter(({ requires }) => ["any", character.classification].includes(requires.classification));
  const unmetBy = (paradigm: (typeof offered)[number]) => unmetRequirements(character, paradigm);
  const options = offered.map((paradigm) => {
    const [unmet, all] = [unmetBy(paradigm), requirementsOf(paradigm).map(({ text }) => text)];
    const verdict =
      unmet.length > 0
        ? [say("S4.guide.paradigm.lacks", { unmet })]
        : all.length > 0
          ? [say("S4.guide.paradigm.meets", { all })]
          : [];
    return { ...setup.optionOf(paradigm), details: [summaryOf(paradigm), ...verdict] };
  });
  const none = { key: NONE, label: say("S4.guide.none"), hint: say("S4.guide.paradigm.later") };
  const initial = offered.find((paradigm) => unmetBy(paradigm).length === 0)?.id ?? NONE;
  const id = step.pickOne("paradigm", say("S4.guide.paradigm.title"), [...options, none], initial);
  const chosen = offered.find((paradigm) => paradigm.id === id);
  if (chosen && unmetBy(chosen).length > 0)
    step.refuse("S4.guide.paradigm.unmet", { paradigm: chosen.name, unmet: unmetBy(chosen) });
  return chosen;
}

function askWeapon(setup: GuideSetup, character: Character, stock: Possession[]): Possession[] {
  const step = setup.step("S4.guide.weapon", "str4ng3rs#your-weapon");
  if (step.keeps(itemsOfType(character, "armament").map(({ name }) => name))) return [];
  const offered = stock.filter(({ type }) => type === "armament");
  const hint = say("S4.guide.weapon.basic", { damage: worldHouseRules().basicDamage });
  const options = [
    ...offered.map((item) => tileOf(setup, item)),
    { key: NONE, label: say("S4.guide.weapon.bare"), hint },
  ];
  const id = step.pickOne("weapon", say("S4.guide.weapon.title"), options);
  return offered.filter((item) => item.id === id);
}

export const plan: GuidePlan = (setup) => {
  const { actor } = setup;
  const stock = setup.stock.filter(isPossession);
  const before = snapshotAs(actor, isCharacter);
  const character = askStats(setup, askNature(setup, before));
  const traits = askTraits(setup, character, stock);
  const paradigm = askParadigm(setup, character, stock);
  const chosen = [...(paradigm ? [paradigm] : []), ...askWeapon(setup, character, stock), ...traits];

  const items = [...before.items, ...chosen];
  const activeParadigm = (activeParadigmOf(before) ?? items.find(isParadigm))?.id ?? "";
  const isHurt = setup.isFilled("toughness.value") && before.toughness.value < fullToughness(before);
  const { classification, stigma, stats } = character;
  return {
    values: {
      classification,
      stigma,
      activeParadigm,
      ...Object.fromEntries(STATS.map((stat) => [`stats.${stat}`, stats[stat]])),
      ...(!isHurt && { "toughness.value": fullToughness({ ...character, items, activeParadigm }) }),
    },
    items: async () => [
      ...(await copiesFrom(actor, chosen)),
      ...copiesFor(actor, await lessonsLacking(actor, Object.values(paradigm?.lessons ?? {}))),
    ],
  };
};
