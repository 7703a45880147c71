// Figures from a sample, each with the interval that holds the true value 19 times in 20.
import { sum } from "../numbers.ts";

export interface Estimate {
  mean: number;
  low: number;
  high: number;
  /** The further of its two ends. A mean of one fight has no finite one. */
  margin: number;
}

export interface Figure extends Estimate {
  /** Each value that came up, ascending. */
  spread: [value: number, fights: number][];
}

const Z = 1.959964;
const FIRST_STUDENTS = [Infinity, 12.706, 4.303, 3.182, 2.776, 2.571];

/** Student's t: from a table while its expansion about Z is poor. */
function student(degrees: number): number {
  const [first, second] = [(Z ** 3 + Z) / 4, (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / 96];
  return FIRST_STUDENTS[degrees] ?? Z + first / degrees + second / degrees ** 2;
}

function between(low: number, mean: number, high: number): Estimate {
  return { mean, low, high, margin: Math.max(high - mean, mean - low) };
}

/** Wilson's interval, which still has a width where something never happened, or always did. */
export function estimateChance(values: readonly number[]): Estimate {
  const [hits, count] = [sum(values), values.length];
  const centre = (hits + Z ** 2 / 2) / (count + Z ** 2);
  const half = (Z * Math.sqrt((hits * (count - hits)) / count + Z ** 2 / 4)) / (count + Z ** 2);
  return between(hits === 0 ? 0 : centre - half, hits / count, hits === count ? 1 : centre + half);
}

export function estimateMean(values: readonly number[]): Estimate {
  const count = values.length;
  const mean = sum(values) / count;
  const variance = sum(values.map((value) => (value - mean) ** 2)) / (count - 1);
  const margin = count > 1 ? student(count - 1) * Math.sqrt(variance / count) : Infinity;
  return { mean, low: mean - margin, high: mean + margin, margin };
}

/** From the change in each pair of fights: −1, 0 or 1. Agresti and Min's interval has a width though none changed. */
export function estimateShift(changes: readonly number[]): Estimate {
  const [net, changed, count] = [sum(changes), sum(changes.map(Math.abs)), changes.length + 2];
  const half = (Z * Math.sqrt(changed + 1 - net ** 2 / count)) / count;
  const mean = net / changes.length;
  return between(
    Math.max(-1, Math.min(mean, net / count - half)),
    mean,
    Math.min(1, Math.max(mean, net / count + half)),
  );
}

export function spreadOf(values: readonly number[]): Figure["spread"] {
  const fights = new Map<number, number>();
  for (const value of values) fights.set(value, (fights.get(value) ?? 0) + 1);
  return [...fights].sort(([a], [b]) => a - b);
}
