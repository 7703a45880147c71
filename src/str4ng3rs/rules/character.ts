import {
  arrayField,
  booleanField,
  choiceField,
  counter,
  htmlField,
  integerField,
  mapField,
  modifierField,
  schemaField,
  settable,
  stringField,
  type DataOf,
} from "../../engine/fields.ts";
import { recordOf } from "../../engine/json.ts";
import { netOf } from "../../engine/modifiers.ts";
import { borneByConditions, ownConditionsField } from "../../engine/parts/conditions.ts";
import { borneByEffects } from "../../engine/parts/effect-modifiers.ts";
import { borneFrom, matching, type Borne } from "../../engine/parts/modifiers.ts";
import { itemsOfType, type Snapshot, type SnapshotOf } from "../../engine/snapshot.ts";
import type { HouseRules } from "./house.ts";
import { EFFECT_KINDS, type Paradigm, type Possession } from "./items.ts";
import { CLASSIFICATIONS, HIGHEST_STAT, STATS } from "./stats.ts";
import { CONDITION_RULES, GIFT, REACHES, VOCABULARY } from "./vocabulary.ts";

export const ACTOR_TYPE = "str4ng3r";
export const SIDES = ["party", "enemy"] as const;
export const FULL_HEALTH = 10;
const BASE_TOUGHNESS = 5;
const BASE_GAUGE = 4;
export const MOST_TOUGHNESS_BONUS = 99;
const AVERAGE_STAT = 5;
const HIGHEST_LEVEL = 20;

export type Side = (typeof SIDES)[number];

const OWN_CONDITIONS = ownConditionsField(CONDITION_RULES);

/** A Breaker Effect that has fired, and waits for its exchange to end. */
const PRIMED_FIELDS = {
  name: stringField(),
  kind: choiceField("S4.effectKind", ["none", ...EFFECT_KINDS]),
  power: integerField(),
  gives: arrayField(GIFT),
};

/** An attack that awaits this character's defense. It is kept on the actor, so it outlasts a reload. */
const INCOMING_FIELDS = {
  attacker: stringField(),
  /** The weapon or Skill; blank for a bare attack. */
  name: stringField(),
  item: stringField(),
  /** As the players see it. Secret modifiers add `unseen` to this and to each later roll of the attack. */
  total: integerField({ min: -9999 }),
  unseen: integerField({ min: -9999 }),
  /** What the attacker adds besides FRAG, for rolling again after a Clash. */
  bonus: integerField({ min: -9999 }),
  clashes: integerField(),
  reach: choiceField("S4.reach", REACHES),
  formula: stringField(),
  usesStigma: booleanField(),
  bypassesToughness: booleanField(),
  gives: arrayField(GIFT),
  /** The phase in which the attack was made; blank outside a fight. */
  phase: stringField(),
  /** Conditions that have run out since then. The tracker does not wait for a defense, so they still count here. */
  outlasted: schemaField({ attacker: OWN_CONDITIONS, defender: OWN_CONDITIONS }),
  /** Everyone who faces the same attack, which rewards its attacker only once. */
  targets: arrayField(stringField()),
  hasLanded: booleanField(),
  attackEffect: schemaField(PRIMED_FIELDS),
  defenseEffect: schemaField(PRIMED_FIELDS),
};

export const CHARACTER_FIELDS = {
  side: choiceField("S4.side", SIDES),
  classification: choiceField("S4.classification", CLASSIFICATIONS),
  stats: schemaField(recordOf(STATS, () => integerField({ initial: AVERAGE_STAT, min: 1, max: HIGHEST_STAT }))),
  level: integerField({ initial: 1, min: 1, max: HIGHEST_LEVEL }),
  stigma: stringField(),
  credits: counter(integerField({ max: 999_999_999 }), { largestStep: 1_000_000 }),
  health: schemaField({ value: counter(integerField({ initial: FULL_HEALTH, max: FULL_HEALTH })) }),
  // The rules cap Toughness and FRAG themselves, as a card may move their maximum in the same write.
  toughness: schemaField({
    value: counter(integerField({ initial: 10 })),
    bonus: integerField({ min: -MOST_TOUGHNESS_BONUS, max: MOST_TOUGHNESS_BONUS }),
  }),
  frag: schemaField({ value: counter(integerField()), bonus: modifierField() }),
  /** An item's id, or its key in a pack, where ids are not known beforehand. */
  activeParadigm: settable(stringField()),
  /** The round of their last action, and of their last switch of Paradigm. */
  actedIn: settable(stringField()),
  switchedIn: settable(stringField()),
  incoming: settable(mapField(schemaField(INCOMING_FIELDS))),
  ownConditions: OWN_CONDITIONS,
  notes: htmlField(),
  lastCard: stringField(),
};

export type Primed = DataOf<typeof PRIMED_FIELDS>;
export type Incoming = DataOf<typeof INCOMING_FIELDS>;

export interface Character extends SnapshotOf<typeof ACTOR_TYPE, typeof CHARACTER_FIELDS> {
  readonly items: readonly Possession[];
}

export function isCharacter(actor: Snapshot | undefined): actor is Character {
  return actor?.type === ACTOR_TYPE;
}

export function isOut({ health }: Character): boolean {
  return health.value === 0;
}

/** All that a maximum follows from. */
type Build = Pick<Character, "items" | "activeParadigm" | "ownConditions" | "effectModifiers">;

/** If the one that was chosen has been deleted, the first by name takes its place. */
export function activeParadigmOf(character: Pick<Build, "items" | "activeParadigm">): Paradigm | undefined {
  if (!character.activeParadigm) return undefined;
  const paradigms = itemsOfType(character, "paradigm");
  return (
    paradigms.find(({ id, key }) => [id, key].includes(character.activeParadigm)) ??
    paradigms.toSorted((a, b) => a.name.localeCompare(b.name, "en") || a.id.localeCompare(b.id, "en"))[0]
  );
}

/** What they are made of: every Trait and Quirk, the active Paradigm, and Active Effects. */
export function borneByNature(character: Build): Borne<typeof VOCABULARY>[] {
  const paradigm = activeParadigmOf(character);
  const sources = [...itemsOfType(character, "trait"), ...(paradigm ? [paradigm] : [])];
  return [
    ...sources.flatMap(({ id, name, modifiers }) => borneFrom<typeof VOCABULARY>(modifiers, { key: id, source: name })),
    ...borneByEffects<typeof VOCABULARY>(character),
  ];
}

function bonusOf(character: Build, on: "toughness" | "gauge"): number {
  const borne = [...borneByNature(character), ...borneByConditions<typeof CONDITION_RULES>(character)];
  return netOf(Object.values(matching(VOCABULARY, borne, { on })));
}

export function fullToughness(character: Build & Pick<Character, "stats" | "toughness">): number {
  const { stats, toughness } = character;
  return Math.max(0, BASE_TOUGHNESS + stats.endurance + toughness.bonus + bonusOf(character, "toughness"));
}

export function gaugeOf(character: Character, house: HouseRules): number {
  const { level, frag } = character;
  return Math.max(0, BASE_GAUGE + (level - 1) * house.gaugePerLevel + frag.bonus + bonusOf(character, "gauge"));
}

export function traitBalanceOf(character: Character): { traits: number; quirks: number } {
  const all = itemsOfType(character, "trait");
  const traits = all.filter(({ kind }) => kind === "trait").length;
  return { traits, quirks: all.length - traits };
}
