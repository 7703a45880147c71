import type { Story } from "../../../engine/story.ts";
import { say } from "../../../engine/text.ts";
import { isKnownDead, type Pawn } from "../actors.ts";
import { roundsOf } from "./spans.ts";

const EXHAUSTS = ["exhaust", "medicalExhaust", "assemblyExhaust"] as const;

/** A house rule. */
export const ROUNDS_OF_REST = roundsOf({ amount: 30, unit: "minutes" });

export function needsRest(pawn: Pawn): boolean {
  return EXHAUSTS.some((pool) => pawn.used[pool] > 0) && !isKnownDead(pawn);
}

export function minutesToRest({ roundsRested }: Pawn): number {
  return Math.ceil((ROUNDS_OF_REST - roundsRested) / roundsOf({ amount: 1, unit: "minutes" }));
}

/** Short rests add up, until something breaks them. */
export function rest(story: Story, pawn: Pawn, rounds: number): void {
  if (!needsRest(pawn)) return;
  pawn.roundsRested += rounds;
  if (pawn.roundsRested < ROUNDS_OF_REST) return;
  pawn.roundsRested = 0;
  for (const pool of EXHAUSTS) pawn.used[pool] = 0;
  story.tell(say("ATS.time.rested", { name: pawn.name }), { tone: "good" });
}
