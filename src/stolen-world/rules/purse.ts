import { recordOf } from "../../engine/json.ts";
import { clamp, sum } from "../../engine/numbers.ts";
import type { Character } from "./actors.ts";
import { bonusToLimit } from "./modifiers.ts";

export const OWN_POOLS = ["first", "second"] as const;
export const POOLS = [...OWN_POOLS, "grace"] as const;
export const DIE_SIZES = ["d2", "d3", "d4", "d6", "d8", "d10", "d12", "d20", "d100"] as const;

export const LARGEST_POOL = 20;

export const USUAL_DIE = 6;

/** Grace, on the day after a fine meal. */
export const FINE_DIE = 8;

/** The Grace at which a character starves. No spend may go lower. */
export const STARVATION = -14;

/** The combat dice that Strain cannot take. */
export const KEPT_FROM_STRAIN = 1;

export type DieSize = (typeof DIE_SIZES)[number];
export type OwnPool = (typeof OWN_POOLS)[number];
export type Pool = (typeof POOLS)[number];
export type Payment = Record<Pool, number>;

export function totalOf(payment: Payment): number {
  return sum(POOLS.map((pool) => payment[pool]));
}

export function poolsIn(payment: Payment): Pool[] {
  return POOLS.filter((pool) => payment[pool] > 0);
}

export function facesOn(die: DieSize): number {
  return Number(die.slice(1));
}

export function facesOf(character: Character, pool: Pool): number {
  if (pool === "grace") return character.fineGrace ? FINE_DIE : USUAL_DIE;
  return facesOn(character.pools[pool].die);
}

/** With whatever blesses or curses it. */
export function sizeOf(character: Character, pool: OwnPool): number {
  return clamp(character.pools[pool].size + bonusToLimit(character, "size", pool), 0, LARGEST_POOL);
}

/** The dice that can be spent without debt. */
export function leftIn(character: Character, pool: Pool): number {
  return Math.max(0, pool === "grace" ? character.grace : sizeOf(character, pool) - character.pools[pool].spent);
}

export function mostFrom(character: Character, pool: Pool): number {
  return pool === "grace" ? Math.max(0, character.grace - STARVATION) : leftIn(character, pool);
}

export function diceLeft(character: Character): Payment {
  return recordOf(POOLS, (pool) => leftIn(character, pool));
}

export function isStarving({ grace }: Character): boolean {
  return grace <= STARVATION;
}

/** Grace in debt does not replenish, so it counts for nothing, and nor do dice that a curse has taken. */
export function combatDice(character: Character): Payment {
  const { dice } = character.fight;
  const own = recordOf(OWN_POOLS, (pool) => Math.min(dice[pool], sizeOf(character, pool)));
  return { ...own, grace: character.grace < 0 ? 0 : dice.grace };
}

/** The Grace that later turns of this fight would have brought back, and will not once this payment is borrowed. */
export function graceForfeited(character: Character, payment: Payment, combat: string): number {
  if (payment.grace <= leftIn(character, "grace")) return 0;
  return (character.fight.id === combat ? combatDice(character) : diceLeft(character)).grace;
}

function setLeft(character: Character, values: Record<OwnPool, number>): void {
  for (const pool of OWN_POOLS) character.pools[pool].spent = Math.max(0, sizeOf(character, pool) - values[pool]);
}

/** Once for each fight, however often they leave and rejoin it. True if it noted them now. */
export function noteCombatDice(character: Character, combat: string): boolean {
  if (character.fight.id === combat) return false;
  const dice = diceLeft(character);
  const before = character.fight.id ? character.fight.before : { first: dice.first, second: dice.second };
  character.fight = { id: combat, dice, before, isDue: false };
  return true;
}

export function replenish(character: Character): void {
  setLeft(character, character.fight.dice);
  if (character.grace >= 0) character.grace = character.fight.dice.grace;
  character.fight.isDue = false;
}

export function forgetCombatDice(character: Character): void {
  character.fight = { id: "", dice: { first: 0, second: 0, grace: 0 }, before: { first: 0, second: 0 }, isDue: false };
}

export function endCombatDice(character: Character): void {
  setLeft(character, character.fight.before);
  character.grace = Math.min(0, character.grace);
  forgetCombatDice(character);
}

/** Spent dice come back with the next turn, with the end of the fight (Strain), or only with sleep. */
export function spend(character: Character, payment: Payment, until: "turn" | "fightEnd" | "sleep"): void {
  const { dice, before } = character.fight;
  character.grace -= payment.grace;
  for (const pool of OWN_POOLS) character.pools[pool].spent += payment[pool];
  if (until !== "turn") for (const pool of POOLS) dice[pool] = Math.max(0, dice[pool] - payment[pool]);
  if (until === "sleep") for (const pool of OWN_POOLS) before[pool] = Math.max(0, before[pool] - payment[pool]);
}

/** The bar is checked before each die, so Strain can take a character to their last combat die and no further. */
export function mayStrainInCombat(character: Character, payment: Payment, combat: string) {
  const { grace, pools, fight } = character;
  // All else is read through to the character, so only what is looked at counts as read.
  const trial: Character = Object.setPrototypeOf(structuredClone({ grace, pools, fight }), character);
  noteCombatDice(trial, combat);
  for (const pool of POOLS) {
    for (let paid = 0; paid < payment[pool]; paid++) {
      if (totalOf(combatDice(trial)) <= KEPT_FROM_STRAIN) return false;
      spend(trial, { first: 0, second: 0, grace: 0, [pool]: 1 }, "fightEnd");
    }
  }
  return true;
}

/** So many dice from the fullest of `pools`, without debt. It falls short if they do. */
export function suggestPayment(character: Character, count: number, pools: readonly Pool[]): Payment {
  const payment = { first: 0, second: 0, grace: 0 };
  for (let paid = 0; paid < count; paid++) {
    const spare = (pool: Pool) => leftIn(character, pool) - payment[pool];
    const [fullest] = pools.toSorted((a, b) => spare(b) - spare(a));
    if (fullest && spare(fullest) > 0) payment[fullest] += 1;
  }
  return payment;
}
