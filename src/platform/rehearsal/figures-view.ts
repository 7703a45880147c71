import { percentOf } from "../../engine/numbers.ts";
import type { Measure } from "../../engine/rehearsal/game.ts";
import type { Report } from "../../engine/rehearsal/report.ts";
import type { Estimate, Figure } from "../../engine/rehearsal/tally.ts";
import { say } from "../../engine/text.ts";
import { localize } from "../documents/localize.ts";
import { chancePlot, histogram } from "./plots.ts";
import { CHANCE, marginText, meanText, rangeText, words, type Scale } from "./wording.ts";

export const ROUNDS: Measure = { key: "rounds", label: say("STRANGERS.rehearse.rounds"), kind: "count" };

function estimateView(estimate: Estimate, scale: Scale) {
  const [value, margin] = [meanText(estimate, scale), marginText(estimate, scale)];
  return { value, margin, described: rangeText(estimate, scale) };
}

function chanceView(estimate: Estimate) {
  return { ...estimateView(estimate, CHANCE), chance: chancePlot(estimate) };
}

function spreadView(figure: Figure, scale: Scale, all: number) {
  const plot = histogram(figure);
  const bars = plot.bars.flatMap(({ from, to, fights, ...bar }) => {
    const values = from === to ? from : words("span", { from, to });
    return fights > 0 ? { ...bar, title: words("share", { values, share: percentOf(fights / all) }) } : [];
  });
  const view = estimateView(figure, scale);
  const described = words("spread", { range: view.described, shares: bars.map(({ title }) => title).join("; ") });
  return { ...view, described, histogram: { ...plot, bars } };
}

/** With no report yet, the frames stand empty, so that nothing jumps when the first figures come. */
export function figuresView(measures: readonly Measure[], report?: Report) {
  const figureView = (measure: Measure) => {
    const figure = measure === ROUNDS ? report?.rounds : report?.measures.find(({ key }) => key === measure.key);
    if (!report || !figure) return {};
    return measure.kind === "chance" ? chanceView(figure) : spreadView(figure, measure, report.fights);
  };
  return {
    outcomes: (["won", "wiped", "draw"] as const).map((key) => ({
      key,
      label: words(`outcome.${key}`),
      ...(report && chanceView(report[key])),
    })),
    // Two rows, if they will go.
    across: measures.length < 6 ? 3 : 4,
    measures: [ROUNDS, ...measures].map((measure) => ({
      label: localize(measure.label),
      isChance: measure.kind === "chance",
      ...figureView(measure),
    })),
  };
}
