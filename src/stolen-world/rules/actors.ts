import type { Stage } from "../../engine/action.ts";
import { distinct } from "../../engine/lists.ts";
import type { Snapshot } from "../../engine/snapshot.ts";
import type { OpenRoll } from "./open-roll.ts";
import type { Purse } from "./purse.ts";

export const ENEMY_TYPES = ["foe", "hound"] as const;
export const ACTOR_TYPES = ["character", ...ENEMY_TYPES] as const;
export const NOTE_KINDS = ["gear", "wound", "curse", "blessing", "other"] as const;
export const HOUND_KINDS = ["host", "unbodied"] as const;

/** What became of a fallen character. Only the dead can return by the Spear. */
export const FATES = ["dead", "deathless", "gone"] as const;

export interface Note extends Snapshot {
  readonly type: "note";
  kind: (typeof NOTE_KINDS)[number];
  detail: string;
  treated: boolean;
  daysLeft: number;
  /** Healed, used up or left with an old body. */
  lost: boolean;
}

export interface Spear extends Snapshot {
  readonly type: "spear";
  rooted: boolean;
}

/** One attacker's attacks, waiting for one save. */
export type Threat = { attacker: string; attacks: number; kills: boolean; possesses: boolean; isRolled: boolean };

export interface Character extends Snapshot, Purse {
  readonly type: "character";
  readonly items: readonly (Note | Spear)[];
  meals: number;
  fineMeal: boolean;
  roll: OpenRoll;
  threats: Record<string, Threat>;
  reasons: string;
  fearedBy: Record<string, { kin: string }>;
  seesSpear: boolean;
  possessed: boolean;
  fallen: boolean;
  death: { fate: (typeof FATES)[number]; order: number; impaled: number; daysLeft: number; taken: boolean };
}

interface Opponent extends Snapshot {
  wounds: Record<string, string>;
  /** Null until it is rolled or, for a foe, while it follows Hit Dice. */
  woundLimit: number | null;
  attacksMade: number;
  killing: { name: string; condition: string };
  kin: string;
  reasons: string;
  fallen: boolean;
}

export interface Foe extends Opponent {
  readonly type: "foe";
  hitDice: number;
  attacks: number | null;
}

export interface Hound extends Opponent {
  readonly type: "hound";
  kind: (typeof HOUND_KINDS)[number];
  cornered: boolean;
}

export type Enemy = Foe | Hound;
export type Anyone = Character | Enemy;
export type Table = Stage<Anyone>;

export function isCharacter(actor: Snapshot | undefined): actor is Character {
  return actor?.type === "character";
}

export function isEnemy(actor: Snapshot | undefined): actor is Enemy {
  return actor?.type === "foe" || actor?.type === "hound";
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

export function partyOf(stage: Table): Character[] {
  return distinct(stage.roster(), stage.present()).filter(isCharacter);
}

/** The id of the running combat that this actor is in. */
export function combatIdOf(stage: Table, actor: Anyone): string | undefined {
  return stage.turn && stage.fighters().includes(actor) ? stage.turn.combat : undefined;
}
