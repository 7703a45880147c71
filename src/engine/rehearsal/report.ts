// What many fights add up to.
import type { Text } from "../text.ts";
import type { FightRecord, Result } from "./fight.ts";
import type { Measure, Script, Side, WhatIf } from "./game.ts";
import { estimateChance, estimateMean, estimateShift, spreadOf, type Estimate, type Figure } from "./tally.ts";

export interface Report extends Record<Result, Estimate> {
  seed: number | string;
  /** Those played so far. */
  fights: number;
  wanted: number;
  actions: number;
  rounds: Figure;
  measures: (Measure & Figure)[];
  tactics: Record<Side, Text[]>;
  /** What was known to be left out, and then what came up, with the number of fights in which it did. */
  unplayed: { text: Text; fights?: number }[];
  /** The numbers of two fights to read. */
  typical: number;
  worst: number;
  records: readonly FightRecord[];
}

export interface Comparison {
  whatIf: WhatIf;
  report: Report;
  /** Each fight is compared with the one of the same seed and number. */
  change: { won: Estimate; wiped: Estimate; rounds: Estimate; measures: Record<string, Estimate> };
}

type Reading = (record: FightRecord) => number;

/** Best first. */
const RESULTS: readonly Result[] = ["won", "draw", "wiped"];

const roundsOf: Reading = ({ rounds }) => rounds;
const severityOf: Reading = ({ severity }) => severity;

function endedAs(wanted: Result): Reading {
  return ({ result }) => Number(result === wanted);
}

function measured({ key, kind }: Measure): Reading {
  return ({ counts }) => (kind === "chance" ? Number(Boolean(counts[key])) : (counts[key] ?? 0));
}

/** The first of those that score highest. */
function highest<Entry>(entries: readonly Entry[], score: (entry: Entry) => number): Entry {
  return entries.reduce((best, entry) => (score(entry) > score(best) ? entry : best));
}

/** Of the fights with the commonest result, the one nearest to the middle in both its length and its cost. */
function typicalOf(records: readonly FightRecord[]): FightRecord {
  const groups = RESULTS.map((result) => records.filter(endedAs(result)));
  const alike = highest(groups, ({ length }) => length);
  const distanceIn = (read: Reading): Reading => {
    const values = alike.map(read).sort((a, b) => a - b);
    const at = (share: number) => values[Math.floor(values.length * share)] ?? 0;
    return (record) => Math.abs(read(record) - at(0.5)) / (at(0.9) - at(0.1) || 1);
  };
  const [length, cost] = [distanceIn(roundsOf), distanceIn(severityOf)];
  return highest(alike, (record) => -length(record) - cost(record));
}

function worstOf(records: readonly FightRecord[]): FightRecord {
  const { result } = highest(records, (record) => RESULTS.indexOf(record.result));
  return highest(records.filter(endedAs(result)), severityOf);
}

function unplayedIn(records: readonly FightRecord[]): Report["unplayed"] {
  const found = new Map<string, { text: Text; fights: number }>();
  for (const text of records.flatMap(({ unplayed }) => unplayed)) {
    const key = JSON.stringify(text);
    found.set(key, { text, fights: (found.get(key)?.fights ?? 0) + 1 });
  }
  return [...found.values()].sort((a, b) => b.fights - a.fights);
}

/** The range of something rare would otherwise reach below nothing. */
function figureOf(values: readonly number[], estimate = estimateMean): Figure {
  const { low, ...rest } = estimate(values);
  return { ...rest, low: values.some((value) => value < 0) ? low : Math.max(0, low), spread: spreadOf(values) };
}

export function reportOf(script: Script, run: Pick<Report, "seed" | "wanted" | "records">): Report {
  const { records } = run;
  const chanceTo = (result: Result) => estimateChance(records.map(endedAs(result)));
  return {
    ...run,
    fights: records.length,
    actions: records.reduce((total, { actions }) => total + actions, 0),
    won: chanceTo("won"),
    wiped: chanceTo("wiped"),
    draw: chanceTo("draw"),
    rounds: figureOf(records.map(roundsOf)),
    measures: script.measures.map((measure) => ({
      ...measure,
      ...figureOf(records.map(measured(measure)), measure.kind === "chance" ? estimateChance : estimateMean),
    })),
    tactics: script.tactics,
    unplayed: [...script.unplayed.map((text) => ({ text })), ...unplayedIn(records)],
    typical: typicalOf(records).number,
    worst: worstOf(records).number,
  };
}

export function changeBetween(base: Report, other: Report): Comparison["change"] {
  const changes = (read: Reading) =>
    base.records.map((record, index) => read(other.records[index] ?? record) - read(record));
  const measures = base.measures.map((measure): [string, Estimate] => {
    const estimate = measure.kind === "chance" ? estimateShift : estimateMean;
    return [measure.key, estimate(changes(measured(measure)))];
  });
  return {
    won: estimateShift(changes(endedAs("won"))),
    wiped: estimateShift(changes(endedAs("wiped"))),
    rounds: estimateMean(changes(roundsOf)),
    measures: Object.fromEntries(measures),
  };
}
