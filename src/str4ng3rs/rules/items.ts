import { isOneOf } from "../../engine/lists.ts";
import type { Snapshot } from "../../engine/snapshot.ts";
import type { Classification, Stat, Stats } from "./stats.ts";

export const ROLES = ["damage", "survivability", "patchup", "support"] as const;
export const REACHES = ["melee", "ranged"] as const;
export const TRAIT_KINDS = ["trait", "quirk"] as const;
export const TIMINGS = ["attack", "defense", "either"] as const;
const BOONS = ["mend", "shield", "charge"] as const;
export const PURPOSES = ["attack", ...BOONS, "other"] as const;
export const EFFECT_KINDS = ["damage", "poison", "drain", "ward", ...BOONS, "other"] as const;
export const BONUS_KINDS = [
  "attack",
  "defense",
  "fracture",
  "damage",
  "general",
  "search",
  "toughness",
  "gauge",
] as const;
export const POWER_TYPES = ["skill", "breakerEffect", "breakerMove"] as const;

export type Boon = (typeof BOONS)[number];
export type BonusKind = (typeof BONUS_KINDS)[number];
export type EffectKind = (typeof EFFECT_KINDS)[number];
export type Reach = (typeof REACHES)[number];

interface Content extends Snapshot {
  readonly name: string;
  readonly key: string;
}

/** One of a Paradigm's Skills or Breakers. An actor's item belongs to the Paradigm when it has this `key`. */
export interface Lesson {
  key: string;
  /** Where to copy it from. Blank for those in our packs, which are found by key. */
  source: string;
  /** The Paradigm's level that unlocks it. */
  level: number;
}

export interface Paradigm extends Content {
  readonly type: "paradigm";
  readonly role: (typeof ROLES)[number];
  readonly level: number;
  readonly requires: { classification: Classification | "any"; stigma: string; stats: Stats };
  readonly lessons: Record<string, Lesson>;
  readonly bonuses: Record<BonusKind, number>;
}

export interface Trait extends Content {
  readonly type: "trait";
  readonly kind: (typeof TRAIT_KINDS)[number];
  readonly bonuses: Record<BonusKind, number>;
}

/** What an attack is made with. A blank formula is the basic damage. */
export interface Delivery {
  readonly reach: Reach;
  readonly formula: string;
  readonly hitBonus: number;
  readonly targets: number;
  readonly usesStigma: boolean;
  readonly bypassesToughness: boolean;
}

export interface Breaker {
  readonly kind: EffectKind;
  readonly amount: number;
  /** The stat that an Overclock multiplies by. */
  readonly stat: Stat;
}

export interface Armament extends Content, Delivery {
  readonly type: "armament";
}

interface Technique extends Content, Delivery {
  readonly purpose: (typeof PURPOSES)[number];
  readonly cost: number;
}

export interface Skill extends Technique {
  readonly type: "skill";
}

export interface BreakerMove extends Technique {
  readonly type: "breakerMove";
  readonly breaker: Breaker;
}

export interface BreakerEffect extends Content {
  readonly type: "breakerEffect";
  readonly timing: (typeof TIMINGS)[number];
  readonly cost: number;
  readonly breaker: Breaker;
}

export type Power = Skill | BreakerEffect | BreakerMove;

export type Possession = Paradigm | Trait | Armament | Power;

export function isPower(item: Snapshot): item is Power {
  return isOneOf(POWER_TYPES, item.type);
}

export function isBoon(kind: string): kind is Boon {
  return isOneOf(BOONS, kind);
}

export function isAttack(item: Armament | Skill | BreakerMove): boolean {
  return item.type === "armament" || item.purpose === "attack";
}
