import type { Measure } from "../../engine/rehearsal/game.ts";
import type { Comparison } from "../../engine/rehearsal/report.ts";
import type { Estimate } from "../../engine/rehearsal/tally.ts";
import { localize } from "../documents/localize.ts";
import { ROUNDS } from "./figures-view.ts";
import type { Member } from "./lineup.ts";
import type { Trial } from "./run.ts";
import { CHANCE, changeText, meanText, words, type Scale } from "./wording.ts";

/** Of the game's own measures, those that a row has room for. */
const MOST_MEASURES = 1;

/** A change within its own margin may be luck, and is not stressed. */
function cellView(after: Estimate | undefined, change: Estimate | undefined, scale: Scale) {
  if (!after || !change) return {};
  return {
    value: meanText(after, scale),
    change: changeText(change, scale),
    isClear: change.low > 0 || change.high < 0,
  };
}

function cellsOf(measures: readonly Measure[], { report, change }: Partial<Comparison> = {}) {
  const own = (measure: Measure) => report?.measures.find(({ key }) => key === measure.key);
  return [
    cellView(report?.won, change?.won, CHANCE),
    cellView(report?.wiped, change?.wiped, CHANCE),
    cellView(report?.rounds, change?.rounds, ROUNDS),
    ...measures.map((measure) => cellView(own(measure), change?.measures[measure.key], measure)),
  ];
}

export function whatIfsView(trials: readonly Trial[], measures: readonly Measure[], enemies: readonly Member[]) {
  const shown = measures.slice(0, MOST_MEASURES);
  return {
    columns: [words("outcome.won"), words("outcome.wiped"), ...[ROUNDS, ...shown].map(({ label }) => localize(label))],
    trials: trials.map(({ whatIf, comparison }) => ({
      label: localize(whatIf.label),
      cells: cellsOf(shown, comparison),
      canApply: enemies.some(({ fighter, isStored }) => isStored && fighter.uuid === whatIf.uuid),
    })),
  };
}
