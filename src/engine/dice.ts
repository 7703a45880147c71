import { gather } from "./lists.ts";
import { sum } from "./numbers.ts";

export type Term = { count: number; faces: number; keepHighest?: boolean; negative?: boolean };

/** One total to find: some dice and a flat bonus. */
export type DiceFormula = { terms: Term[]; bonus: number };

/** Checks that are thrown together, so that manual entry asks for them at once. */
export interface Batch {
  procedure: string;
  checks: DiceFormula[];
  /** The acting actor's own dice, which its player may roll by hand. */
  own?: boolean;
  /** For the GM's eyes only. */
  secret?: boolean;
}

export interface Dice {
  /** Gives one face per die, in the order that the batch lists them. */
  roll(batch: Batch): Promise<number[]>;
}

/** Every die that a card threw, so that it can be played again. */
export type ThrownDice = { procedure: string; faces: number; value: number }[];

export type RolledDie = { faces: number; value: number; dropped?: boolean; negative?: boolean };

/** `shown` is the roll as players see it, if secret modifiers make that another. */
export type Rolled = { dice: RolledDie[]; total: number; shown?: Rolled };

export function die(faces: number, bonus = 0, count = 1): DiceFormula {
  return { terms: [{ count, faces }], bonus };
}

function readTerm({ faces, keepHighest, negative }: Term, values: number[]): RolledDie[] {
  const highest = keepHighest ? values.indexOf(Math.max(...values)) : undefined;
  return values.map((value, index) => {
    const read: RolledDie = { faces, value };
    if (keepHighest && index !== highest) read.dropped = true;
    if (negative) read.negative = true;
    return read;
  });
}

export function readFaces(checks: readonly DiceFormula[], faces: readonly number[]): Rolled[] {
  let read = 0;
  return checks.map(({ terms, bonus }) => {
    const dice = gather(terms, (term) => readTerm(term, faces.slice(read, (read += term.count))));
    const counted = dice.map(({ value, dropped, negative }) => (dropped ? 0 : negative ? -value : value));
    return { dice, total: sum(counted) + bonus };
  });
}

export function termsOf(checks: readonly DiceFormula[]): Term[] {
  return gather(checks, ({ terms }) => terms);
}

export function formulaOf(checks: readonly DiceFormula[]): string {
  const parts = checks.flatMap(({ terms, bonus }) => [
    ...terms.map(
      ({ count, faces, keepHighest, negative }) =>
        `${negative ? "-" : "+"} ${count}d${faces}${keepHighest && count > 1 ? "kh" : ""}`,
    ),
    ...(bonus ? [`${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`] : []),
  ]);
  return parts.join(" ").replace(/^\+ /, "");
}
