import type { World } from "../../engine/action.ts";
import { SOUND_FIELDS } from "../../engine/cues.ts";
import {
  booleanField,
  choiceField,
  counter,
  htmlField,
  integerField,
  mapField,
  nullableIntegerField,
  schemaField,
  settable,
  stringField,
  type DataOf,
} from "../../engine/fields.ts";
import { recordOf } from "../../engine/json.ts";
import { distinct } from "../../engine/lists.ts";
import { MOVABLE_FIELDS } from "../../engine/moves.ts";
import { ownConditionsField } from "../../engine/parts/conditions.ts";
import type { Snapshot, SnapshotOf } from "../../engine/snapshot.ts";
import { OPEN_ROLL_FIELDS } from "./open-roll.ts";
import { DIE_SIZES, LARGEST_POOL, OWN_POOLS, POOLS, STARVATION } from "./purse.ts";
import { BARS_FIELD, CONDITION_RULES, MODIFIERS } from "./vocabulary.ts";

export const ENEMY_TYPES = ["foe", "hound"] as const;
export const ACTOR_TYPES = ["character", ...ENEMY_TYPES] as const;
export const NOTE_KINDS = ["gear", "wound", "curse", "blessing", "other"] as const;
export const HOUND_KINDS = ["host", "unbodied"] as const;

/** What became of a fallen character. Only the dead can return by the Spear. */
export const FATES = ["dead", "deathless", "gone"] as const;

/** How they slept, for as long as they have neither eaten nor spent a die since. */
export const SLEEPS = ["no", "alone", "withParty"] as const;

/** A house number: the rules do not say how many dice a pool has. */
export const USUAL_POOL = 3;
const MOST_GRACE = 99;
export const DAYS_UNTREATED = 3;

const WRITTEN_FIELDS = { key: stringField(), description: htmlField(), ...MOVABLE_FIELDS, lastCard: stringField() };

export const ITEM_FIELDS = {
  note: {
    ...WRITTEN_FIELDS,
    /** A wound's may be written from a table's row. */
    description: settable(htmlField()),
    kind: choiceField("SW.noteKind", NOTE_KINDS),
    detail: settable(stringField()),
    treated: booleanField(),
    daysLeft: counter(integerField({ initial: DAYS_UNTREATED, max: 99 })),
    /** Healed, used up or left with an old body. */
    lost: settable(booleanField()),
    modifiers: MODIFIERS,
    bars: BARS_FIELD,
  },
  spear: { ...WRITTEN_FIELDS, rooted: settable(booleanField()) },
};

const CREATURE_FIELDS = {
  ...SOUND_FIELDS,
  reasons: stringField(),
  fallen: settable(booleanField()),
  ownConditions: ownConditionsField(CONDITION_RULES),
  notes: htmlField(),
  lastCard: stringField(),
};

const POOL_FIELDS = {
  name: stringField(),
  size: integerField({ initial: USUAL_POOL, max: LARGEST_POOL }),
  die: choiceField("SW.die", DIE_SIZES, { initial: "d6" }),
  spent: counter(integerField({ max: LARGEST_POOL })),
};

/** One attacker's attacks, waiting for one save. */
const THREAT_FIELDS = {
  attacker: stringField(),
  attacks: integerField({ initial: 1, min: 1 }),
  kills: booleanField(),
  possesses: booleanField(),
  isRolled: booleanField(),
};

export const CHARACTER_FIELDS = {
  ...CREATURE_FIELDS,
  /** Below 0 it is Hunger-Debt. */
  grace: counter(integerField({ min: STARVATION, max: MOST_GRACE })),
  fineGrace: settable(booleanField()),
  pools: schemaField(recordOf(OWN_POOLS, () => schemaField(POOL_FIELDS))),
  meals: counter(integerField({ max: MOST_GRACE })),
  fineMeal: settable(booleanField()),
  justSlept: settable(choiceField("SW.justSlept", SLEEPS)),
  fight: schemaField({
    /** The combat that these were noted for; blank outside one. */
    id: settable(stringField()),
    /** The combat dice: what each turn replenishes to. */
    dice: schemaField(recordOf(POOLS, () => counter(integerField({ max: MOST_GRACE })))),
    /** What the own pools return to afterwards. */
    before: schemaField(recordOf(OWN_POOLS, () => counter(integerField()))),
    /** Their turn has come, but the dice wait for a save that is still owed. */
    isDue: settable(booleanField()),
  }),
  roll: settable(schemaField(OPEN_ROLL_FIELDS)),
  threats: settable(mapField(schemaField(THREAT_FIELDS))),
  fearedBy: settable(mapField(schemaField({ kin: stringField() }))),
  seesSpear: settable(booleanField({ initial: true })),
  possessed: settable(booleanField()),
  death: schemaField({
    fate: settable(choiceField("SW.fate", FATES)),
    order: settable(integerField()),
    impaled: counter(integerField()),
    daysLeft: counter(integerField()),
    taken: settable(booleanField()),
  }),
};

function enemyFields(kin = "") {
  return {
    ...CREATURE_FIELDS,
    wounds: settable(mapField(stringField())),
    /** Null until it is rolled or, for a foe, while it follows Hit Dice. */
    woundLimit: settable(nullableIntegerField({ min: 1 })),
    attacksMade: counter(integerField()),
    /** It has hung on the Spear, which takes each creature once. */
    impaled: settable(booleanField()),
    killing: schemaField({ name: stringField(), condition: stringField() }),
    kin: stringField({ initial: kin }),
    modifiers: MODIFIERS,
  };
}

export const FOE_FIELDS = {
  ...enemyFields(),
  hitDice: integerField({ initial: 1, max: 40 }),
  attacks: nullableIntegerField({ min: 1 }),
};

export const HOUND_FIELDS = {
  ...enemyFields("human"),
  kind: choiceField("SW.houndKind", HOUND_KINDS),
  cornered: booleanField(),
};

export type Threat = DataOf<typeof THREAT_FIELDS>;

export interface Note extends SnapshotOf<"note", typeof ITEM_FIELDS.note> {}
export interface Spear extends SnapshotOf<"spear", typeof ITEM_FIELDS.spear> {}

export interface Character extends SnapshotOf<"character", typeof CHARACTER_FIELDS> {
  readonly items: readonly (Note | Spear)[];
}

export interface Foe extends SnapshotOf<"foe", typeof FOE_FIELDS> {}
export interface Hound extends SnapshotOf<"hound", typeof HOUND_FIELDS> {}

export type Enemy = Foe | Hound;
export type Anyone = Character | Enemy;
export type GameWorld = World<Anyone>;

export function isCharacter(actor: Snapshot | undefined): actor is Character {
  return actor?.type === "character";
}

export function isEnemy(actor: Snapshot | undefined): actor is Enemy {
  return actor?.type === "foe" || actor?.type === "hound";
}

export function isPossession(item: Snapshot): item is Note | Spear {
  return Object.hasOwn(ITEM_FIELDS, item.type);
}

/** A world that has switched games may hold other games' actors. */
export function isStanding(actor: Snapshot | undefined): actor is Anyone {
  return (isCharacter(actor) || isEnemy(actor)) && !actor.fallen;
}

export function isUnbodied(actor: Anyone): boolean {
  return actor.type === "hound" && actor.kind === "unbodied";
}

export function isHost(actor: Anyone): actor is Hound & { kind: "host" } {
  return actor.type === "hound" && actor.kind === "host";
}

export function notesOf({ items }: Character): Note[] {
  return items.filter((item): item is Note => item.type === "note" && !item.lost);
}

export function untreatedWounds(character: Character): Note[] {
  return notesOf(character).filter(({ kind, treated }) => kind === "wound" && !treated);
}

export function isWounded(character: Character): boolean {
  return untreatedWounds(character).length > 0;
}

export function partyOf(world: GameWorld): Character[] {
  return distinct(world.roster(), world.present()).filter(isCharacter);
}

/** The id of the running combat that this actor is in. */
export function combatIdOf(world: GameWorld, actor: Anyone): string | undefined {
  return world.turn && world.fighters().includes(actor) ? world.turn.combat : undefined;
}
