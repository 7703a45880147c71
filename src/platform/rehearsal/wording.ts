// Figures in words.
import { percentOf } from "../../engine/numbers.ts";
import type { Measure } from "../../engine/rehearsal/game.ts";
import type { Report } from "../../engine/rehearsal/report.ts";
import type { Estimate } from "../../engine/rehearsal/tally.ts";
import { say, type Phrase, type Text } from "../../engine/text.ts";
import { localize } from "../documents/localize.ts";

export type Scale = Pick<Measure, "kind" | "unit">;

export const CHANCE: Scale = { kind: "chance" };

export function words(key: string, data?: Record<string, Text>): string {
  return localize(say(`STRANGERS.rehearse.${key}`, data));
}

/** A tenth of a point would claim more than some hundreds of fights can tell, but for what is nearly certain. */
function chanceText(chance: number): string {
  return percentOf(chance < 0.01 || chance > 0.99 ? chance : Math.round(chance * 100) / 100);
}

export function amountText(value: number, { kind, unit }: Scale): string {
  if (kind === "chance") return chanceText(value);
  const amount = String(Number(value.toFixed(Math.abs(value) < 1 ? 2 : 1))).replace("-", "−");
  return unit ? localize(say(unit, { amount })) : amount;
}

/** The mean of a single fight has no margin. */
export function marginText({ margin }: Estimate, { kind }: Scale): string {
  return words("margin", { margin: Number.isFinite(margin) ? amountText(margin, { kind }) : "?" });
}

export function rangeText({ mean, low, high }: Estimate, scale: Scale): string {
  const text = (value: number) => amountText(value, scale);
  if (!Number.isFinite(high)) return text(mean);
  return words("range", { mean: text(mean), low: text(low), high: text(high) });
}

function outlookOf({ won, draw }: Report): string {
  if (draw.mean >= 0.5) return "stalemate";
  if (won.mean >= 0.95) return "safe";
  if (won.mean >= 0.65) return "likely";
  if (won.mean > 0.35) return "even";
  return won.mean > 0.05 ? "unlikely" : "hopeless";
}

export function verdictOf(report: Report): Phrase {
  return say(`STRANGERS.rehearse.verdict.${outlookOf(report)}`, {
    won: chanceText(report.won.mean),
    wiped: chanceText(report.wiped.mean),
    draw: chanceText(report.draw.mean),
  });
}
