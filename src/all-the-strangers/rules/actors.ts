import {
  arrayField,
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
import { isOneOf } from "../../engine/lists.ts";
import { ownConditionsField } from "../../engine/parts/condition-fields.ts";
import type { Snapshot, SnapshotOf } from "../../engine/snapshot.ts";
import { DOSSIER_FIELDS } from "./dossier/fields.ts";
import { CONDITION_RULES } from "./conditions/fields.ts";
import { DAMAGE_KINDS, type Possession } from "./gear/items.ts";
import { DOWN_LOCATIONS, INJURY_LOCATIONS } from "./harm/locations.ts";
import { MODIFIERS } from "./modifiers/vocabulary.ts";
import { POWER_FIELDS } from "./powers/fields.ts";
import { OWED_ROLLS } from "./owed-fields.ts";
import { FIRED_EARLIER, LOG } from "./records/fields.ts";
import { BANDS } from "./shooting/range.ts";
import { PANIC_RESULTS } from "./tables.ts";

export const TRAININGS = ["none", "some", "much"] as const;

/** How someone Down is faring. "laced" and "asleep" are spared the death roll; "stable" has survived it and been treated. */
export const FATES = ["none", "laced", "asleep", "critical", "stable", "dead"] as const;

export const BROKEN_NERVES = ["fleeing", "surrendered", "hiding"] as const;

export const CONDITIONS = [
  ...PANIC_RESULTS,
  "blinded",
  "aiming",
  "cover",
  "dark",
  "ordered",
  ...BROKEN_NERVES,
] as const;

export type Condition = (typeof CONDITIONS)[number];

/** What a Pawn can do only so often in a mission. */
export const ALLOWANCES = [
  "exhaust",
  "medicalExhaust",
  "assemblyExhaust",
  "underFire",
  "horror",
  "wounded",
  "redirectInjury",
  "contact",
  "spareMorale",
] as const;

export type Allowance = (typeof ALLOWANCES)[number];

/** Worst first: each is as many rounds from Hostile as its place in the list. */
export const REACTIONS = ["hostile", "highStrung", "suspicious", "wary", "uncomfortable"] as const;

export const TASK_KINDS = ["custom", "kit", "extinguish", "ready"] as const;

/** Work that takes several turns. `item` is an id on the worker, `target` a UUID, and `choice` what the kit is to do. */
const TASK_FIELDS = {
  kind: choiceField("ATS.taskKind", TASK_KINDS),
  label: stringField(),
  left: integerField({ initial: 1 }),
  item: stringField(),
  target: stringField(),
  choice: stringField(),
};

/** Fire or gas that is at work on someone: how many rolls it has made, and in which round it made the last. */
const EXPOSURE_FIELDS = { count: integerField(), round: integerField(), clings: booleanField() };

const SUPPRESSION_FIELDS = {
  shooter: stringField(),
  weapon: stringField(),
  people: integerField({ initial: 1 }),
  obscured: booleanField(),
  band: choiceField("ATS.band", BANDS, { initial: "close" }),
  /** A round whose turn the shooter has spent ahead of their own count, which therefore does not end it. */
  spentRound: integerField(),
};

const INJURY_FIELDS = {
  location: choiceField("ATS.location", INJURY_LOCATIONS, { initial: "chest" }),
  cause: choiceField("ATS.damageKind", DAMAGE_KINDS),
};

const BODY_FIELDS = {
  injuries: settable(mapField(schemaField(INJURY_FIELDS))),
  /** Where the hit that put them Down landed. */
  down: settable(choiceField("ATS.location", ["no", ...DOWN_LOCATIONS])),
  /** The count on which that happened, since they still act on it. */
  downAt: settable(stringField()),
  fate: settable(choiceField("ATS.fate", FATES)),
  /** The turns or rounds left of each, or the turns spent aiming; 0 for one with no set end. */
  conditions: settable(mapField(integerField(), CONDITIONS)),
  ownConditions: ownConditionsField(CONDITION_RULES),
  exposures: settable(mapField(schemaField(EXPOSURE_FIELDS), DAMAGE_KINDS)),
  suppressedBy: settable(mapField(schemaField(SUPPRESSION_FIELDS))),
  /** The one in hand, and one that waits for the GM to judge it. */
  tasks: settable(mapField(schemaField(TASK_FIELDS), ["current", "asked"])),
  /** The weapon declared for a round, under the key `r<round>`. */
  quickdraws: settable(mapField(stringField())),
  modifiers: MODIFIERS,
  /** The last round in which its moving set off a Law. */
  stirredIn: settable(stringField()),
  meleeTraining: integerField({ max: 2 }),
  notes: htmlField(),
  lastCard: stringField(),
};

export const FULL_MORALE = 1;

export const PAWN_FIELDS = {
  ...BODY_FIELDS,
  /** The UUID of the operation whose roster it is on. rules/campaign/roster.ts places one that names none. */
  operation: settable(stringField()),
  fireteam: settable(stringField()),
  callsign: settable(stringField()),
  aesthetic: settable(stringField()),
  /** Stays behind when a mission begins. */
  inReserve: settable(booleanField()),
  /** A refit put it in reserve, so a later one brings it back. */
  benched: settable(booleanField()),
  morale: counter(integerField({ initial: FULL_MORALE })),
  panic: counter(integerField()),
  used: schemaField(recordOf(ALLOWANCES, () => counter(integerField()))),
  /** How long it has rested, towards getting Exhaust back. */
  roundsRested: settable(integerField()),
  /** By the Stranger's id: the Laws that this Pawn alone has learned. */
  met: settable(mapField(schemaField({ laws: arrayField(stringField()) }))),
  owedRolls: OWED_ROLLS,
  log: LOG,
  firedEarlier: FIRED_EARLIER,
  /** The enemy that a Death wish is aimed at. */
  grudge: settable(stringField()),
  /** The count on which it last invented terrain. */
  terrainAt: settable(stringField()),
};

export const HUMAN_FIELDS = {
  ...BODY_FIELDS,
  training: choiceField("ATS.training", TRAININGS),
  /** On the Pawns' side, so that seeing them fall tests Morale. */
  ally: booleanField(),
  roundsSuppressed: counter(integerField()),
  reaction: schemaField({
    level: settable(choiceField("ATS.reaction", ["none", "friendly", ...REACTIONS])),
    rounds: counter(integerField()),
    /** The Pawn whose talk is holding off Hostile. */
    face: settable(stringField()),
  }),
};

export const STRANGER_FIELDS = {
  ...BODY_FIELDS,
  actionDie: integerField({ initial: 4, min: 1, max: 20 }),
  /** Words such as "aquatic", with commas between. */
  qualities: stringField(),
  concussionProof: booleanField(),
  fateKnown: settable(booleanField()),
  ...POWER_FIELDS,
  downRule: schemaField({
    threshold: nullableIntegerField({ min: 1 }),
    injuryLimit: nullableIntegerField({ min: 1 }),
    note: stringField(),
  }),
  appearance: htmlField(),
  ...DOSSIER_FIELDS,
};

export type Task = DataOf<typeof TASK_FIELDS>;
export type Exposure = DataOf<typeof EXPOSURE_FIELDS>;
export type Suppression = DataOf<typeof SUPPRESSION_FIELDS>;

export interface Pawn extends SnapshotOf<"pawn", typeof PAWN_FIELDS> {
  readonly items: readonly Possession[];
}

export interface Human extends SnapshotOf<"human", typeof HUMAN_FIELDS> {
  readonly items: readonly Possession[];
}

export interface Stranger extends SnapshotOf<"stranger", typeof STRANGER_FIELDS> {
  readonly items: readonly Possession[];
}

export type Anyone = Pawn | Human | Stranger;

export const ACTOR_TYPES = ["pawn", "human", "stranger"] as const;

export function isAnyone(actor: Snapshot): actor is Anyone {
  return isOneOf(ACTOR_TYPES, actor.type);
}

export function isPawn(actor: Snapshot): actor is Pawn {
  return actor.type === "pawn";
}

export function isHuman(actor: Snapshot): actor is Human {
  return actor.type === "human";
}

export function isStranger(actor: Snapshot): actor is Stranger {
  return actor.type === "stranger";
}

export function isAlly(actor: Anyone): boolean {
  return actor.type === "pawn" || (actor.type === "human" && actor.ally);
}

export function isDown(actor: Anyone): boolean {
  return actor.down !== "no";
}

/** Until a Stranger's body is investigated, nothing may treat a dead one differently. */
export function isKnownDead(actor: Anyone): boolean {
  return isDown(actor) && actor.fate === "dead" && (actor.type !== "stranger" || actor.fateKnown);
}

export function has(actor: Anyone, condition: Condition): boolean {
  return actor.conditions[condition] !== undefined;
}

export function injuryCount(actor: Anyone): number {
  return Object.keys(actor.injuries).length;
}

/** Names one count of one round. */
export function momentOf(turn: { combat: string; round: number; count: number | null } | undefined): string {
  return turn ? `${turn.combat}-${turn.round}-${turn.count}` : "";
}
