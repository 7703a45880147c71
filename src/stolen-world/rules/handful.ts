import type { DiceFormula } from "../../engine/dice.ts";
import { distinct } from "../../engine/lists.ts";
import { netOf } from "../../engine/modifiers.ts";
import { sum, times } from "../../engine/numbers.ts";
import type { Modifier } from "../../engine/outcome.ts";
import type { Character } from "./actors.ts";
import { facesOf, POOLS, totalOf, USUAL_DIE, type Payment } from "./purse.ts";

/** A die succeeds on this or more, whatever its size. */
export const TO_SUCCEED = 5;

/** The number of faces on each die. */
export type Handful = readonly number[];

/** At two dice for one, the larger of those paid are the ones rolled (our ruling). */
export function handfulFor(character: Character, payment: Payment, pricePerDie: number): Handful {
  return POOLS.flatMap((pool) => times(payment[pool], () => facesOf(character, pool)))
    .sort((a, b) => b - a)
    .slice(0, Math.floor(totalOf(payment) / pricePerDie));
}

/** Dice that are added are d6, and those that are taken away are the smallest (our ruling). */
export function modified(handful: Handful, modifiers: readonly Modifier[]): Handful {
  const net = netOf(modifiers, "dice");
  return net < 0 ? handful.toSorted((a, b) => a - b).slice(-net) : [...handful, ...times(net, () => USUAL_DIE)];
}

/** The smallest dice come first. */
export function checkOf(handful: Handful): DiceFormula {
  const sizes = distinct(handful).sort((a, b) => a - b);
  return { terms: sizes.map((faces) => ({ count: handful.filter((size) => size === faces).length, faces })), bonus: 0 };
}

/** A state lists the smallest shortfalls so far, and keeps its length. */
function withShortfall(state: string, shortfall: number): string {
  return [...state.split(",").map(Number), shortfall]
    .sort((a, b) => a - b)
    .slice(0, -1)
    .join();
}

/** The exact chance of `needed` successes, when up to `strain` points may be added to the best dice afterwards. */
export function chanceOfSuccesses(handful: Handful, needed: number, strain = 0): number {
  if (needed <= 0) return 1;
  // Only the `needed` smallest shortfalls matter, and all that Strain cannot cover are alike.
  const tooFar = strain + 1;
  let states = new Map([[times(needed, () => tooFar).join(), 1]]);
  // Worked out once for each state, by the face that the next die shows. The last stands for every success.
  const known = new Map<string, string[]>();
  const statesAfter = (state: string) => {
    const after = known.get(state) ?? times(TO_SUCCEED, (below) => withShortfall(state, TO_SUCCEED - below - 1));
    known.set(state, after);
    return after;
  };
  for (const faces of handful) {
    const next = new Map<string, number>();
    for (const [state, chance] of states) {
      for (const [below, key] of statesAfter(state).slice(0, faces).entries()) {
        const ways = below + 1 === TO_SUCCEED ? faces - below : 1;
        next.set(key, (next.get(key) ?? 0) + (chance * ways) / faces);
      }
    }
    states = next;
  }
  const reachable = [...states].filter(([state]) => sum(state.split(",").map(Number)) <= strain);
  // A certainty must be exactly 1, whatever the rounding.
  return reachable.length === states.size ? 1 : sum(reachable.map(([, chance]) => chance));
}
