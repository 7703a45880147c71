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

/** A half goes to the even side, so that 77.5% won and 22.5% wiped out still come to 100. */
function wholePercent(chance: number): number {
  const percent = Number((chance * 100).toFixed(6));
  return percent % 1 === 0.5 ? 2 * Math.round(percent / 2) : Math.round(percent);
}

/** A tenth of a point would claim more than some hundreds of fights can tell, but for what is nearly certain. */
function chanceText(chance: number): string {
  return percentOf(chance < 0.01 || chance > 0.99 ? chance : wholePercent(chance) / 100);
}

/** A mean is written to as many places as its margin makes worth reading. */
function amountText(value: number, { margin }: Estimate, { kind, unit }: Scale): string {
  if (kind === "chance") return chanceText(value);
  const amount = value.toFixed(margin > 0 && margin < 0.1 ? 2 : 1).replace("-", "−");
  return unit ? localize(say(unit, { amount })) : amount;
}

export function meanText(estimate: Estimate, scale: Scale): string {
  return amountText(estimate.mean, estimate, scale);
}

/** The mean of a single fight has no margin. */
export function marginText(estimate: Estimate, { kind }: Scale): string {
  const { margin } = estimate;
  return words("margin", { margin: Number.isFinite(margin) ? amountText(margin, estimate, { kind }) : "?" });
}

export function changeText(change: Estimate, { kind }: Scale): string {
  const size = amountText(Math.abs(change.mean), change, { kind });
  return `${change.mean < 0 ? "−" : "+"}${size} ${marginText(change, { kind })}`;
}

export function rangeText(estimate: Estimate, scale: Scale): string {
  const { mean, low, high } = estimate;
  const text = (value: number) => amountText(value, estimate, scale);
  return Number.isFinite(high) ? words("range", { mean: text(mean), low: text(low), high: text(high) }) : text(mean);
}

function outlookOf({ won, wiped, draw }: Report): string {
  if (won.mean === 1) return "always";
  if (wiped.mean === 1) return "never";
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
