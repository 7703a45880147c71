import type { Pawn } from "../actors.ts";
import { granted } from "../gear/grant-totals.ts";
import type { Span } from "../time/spans.ts";

export const MINUTES_PER_POINT = 5;

/** How long it takes this Pawn to talk someone out of so much Panic. A Shrink needs only rounds. */
export function timeToComfort(comforter: Pawn, points: number): Span {
  const cures = granted(comforter, "curePanic");
  return cures > 0
    ? { amount: Math.max(1, Math.ceil(points / cures)), unit: "rounds" }
    : { amount: points * MINUTES_PER_POINT, unit: "minutes" };
}
