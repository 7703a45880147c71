// House numbers for a new character. The rules give two pools and some Notes, and do not say how many.
import { sum } from "../../engine/numbers.ts";
import type { DieSize } from "./purse.ts";

/** What the two pools may cost together. */
export const POOL_POINTS = 12;

/** The dice that a new character can have, and the cost of one. */
export const DIE_COSTS = { d6: 2, d8: 3 } satisfies Partial<Record<DieSize, number>>;

export const STARTING_NOTES = 4;

/** Any other die is the GM's gift, and costs as a d6. */
export function costOfPools(pools: readonly { size: number; die: DieSize }[]): number {
  return sum(pools.map(({ size, die }) => size * (die === "d8" ? DIE_COSTS.d8 : DIE_COSTS.d6)));
}
