import { die, type DiceFormula } from "../../engine/dice.ts";
import type { Tone } from "../../engine/outcome.ts";

export const LOWEST_MIXED = 5;
export const LOWEST_COMPLETE = 14;
export const LOWEST_STANDARD = 6;
export const LOWEST_OVERCLOCK = 9;

export const GENERAL_BANDS = ["failure", "mixed", "complete"] as const;
export const FRACTURE_BANDS = ["burnout", "standard", "overclock"] as const;

export type GeneralBand = (typeof GENERAL_BANDS)[number];
export type FractureBand = (typeof FRACTURE_BANDS)[number];

export const BAND_TONES: Record<GeneralBand | FractureBand, Tone> = {
  failure: "grave",
  mixed: "bad",
  complete: "good",
  burnout: "grave",
  standard: "good",
  overclock: "good",
};

export function generalBand(total: number): GeneralBand {
  if (total < LOWEST_MIXED) return "failure";
  return total < LOWEST_COMPLETE ? "mixed" : "complete";
}

/** Our scale for what a Mixed Success costs: its totals, in thirds. */
export const COSTS = [
  { upTo: 7, key: "steep" },
  { upTo: 10, key: "moderate" },
  { upTo: LOWEST_COMPLETE - 1, key: "slight" },
] as const;

export function costOf(total: number): (typeof COSTS)[number]["key"] {
  return COSTS.find(({ upTo }) => total <= upTo)?.key ?? "slight";
}

export function fractureBand(total: number): FractureBand {
  if (total < LOWEST_STANDARD) return "burnout";
  return total < LOWEST_OVERCLOCK ? "standard" : "overclock";
}

export function generalDice(bonus: number): DiceFormula {
  return die(8, bonus, 2);
}

export function fractureDice(bonus: number): DiceFormula {
  return die(6, bonus, 2);
}
