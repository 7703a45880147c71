// A roll table is read as Foundry reads it: a total gives every row whose range holds it, and one that gives no row is
// rolled again. Whatever cannot be read so is named among the table's faults.
import { die, type DiceFormula, type Term } from "./dice.ts";
import { LIMITS } from "./limits.ts";
import { sum } from "./numbers.ts";
import type { RollOptions, Story } from "./story.ts";
import { Refusal, say, type Phrase } from "./text.ts";

export interface TableRow {
  low: number;
  high: number;
  /** Its name or, if it has none, its description as plain text. */
  text: string;
  /** The description of a row that has a name too, as plain text. */
  detail: string;
  html: string;
  /** Each paragraph of its description, as plain text. */
  lines?: string[];
  /** A picture of its own. */
  img?: string;
  /** Data that the build has put on it. */
  rules?: Record<string, unknown>;
  /** The UUID of a document that it links to. */
  item?: string;
  /** Set on a row that we ship, for as long as its words are ours. */
  key?: string;
}

export interface TableData {
  name: string;
  formula: string;
  rows: TableRow[];
}

export interface Table<Row extends TableRow = TableRow> {
  name: string;
  check: DiceFormula;
  /** Those that can come up, lowest first. */
  rows: Row[];
  faults: Phrase[];
}

const MOST_THROWS = 200;
const TERM = /^([+-]?)(?:(\d*)d([1-9]\d{0,3})(kh1?)?|(\d{1,6}))$/;

/** Dice and numbers, added or taken away. */
function parseFormula(formula: string): DiceFormula | undefined {
  const check: DiceFormula = { terms: [], bonus: 0 };
  for (const part of formula.toLowerCase().split(/(?=[+-])/)) {
    const [, sign, count, faces, keep, flat] = TERM.exec(part.trim().replace(/^([+-])\s+/, "$1")) ?? [];
    if (flat) check.bonus += Number(`${sign}${flat}`);
    else if (!faces || Number(count || 1) < 1) return undefined;
    else {
      const how = { ...(keep && { keepHighest: true }), ...(sign === "-" && { negative: true }) };
      check.terms.push({ count: Number(count || 1), faces: Number(faces), ...how });
    }
  }
  const dice = sum(check.terms.map(({ count }) => count));
  return dice > 0 && dice <= LIMITS.dice ? check : undefined;
}

function spanOf({ count, faces, keepHighest, negative }: Term): [least: number, most: number] {
  const kept = keepHighest ? 1 : count;
  return negative ? [-kept * faces, -kept] : [kept, kept * faces];
}

function canComeUp({ terms, bonus }: DiceFormula, { low, high }: TableRow): boolean {
  const spans = terms.map(spanOf);
  return high >= bonus + sum(spans.map(([least]) => least)) && low <= bonus + sum(spans.map(([, most]) => most));
}

function evenDie(rows: readonly TableRow[]): DiceFormula {
  const lowest = rows[0]?.low ?? 1;
  return die(Math.max(lowest, ...rows.map(({ high }) => high)) - lowest + 1, lowest - 1);
}

export function readTable({ name, formula, rows: given }: TableData): Table {
  const faults: Phrase[] = [];
  const without = (rows: readonly TableRow[], fault: string, isFaulty: (row: TableRow) => boolean) => {
    const named = rows.filter(isFaulty).map(({ text, low, high }) => say("STRANGERS.table.row", { text, low, high }));
    if (named.length > 0) faults.push(say(`STRANGERS.table.${fault}`, { table: name, rows: named, formula }));
    return rows.filter((row) => !isFaulty(row));
  };
  let rows = given.toSorted((a, b) => a.low - b.low);
  rows = without(rows, "reversed", ({ low, high }) => !(low <= high));
  rows = without(rows, "blank", ({ text }) => !text);
  rows = without(rows, "nested", ({ item = "" }) => /(^|\.)RollTable\.[^.]+$/.test(item));
  const parsed = parseFormula(formula.trim());
  if (!parsed && formula.trim()) faults.push(say("STRANGERS.table.formula", { table: name, formula }));
  const check = parsed ?? evenDie(rows);
  rows = without(rows, "unreachable", (row) => !canComeUp(check, row));
  return { name, check, rows, faults };
}

export async function rollOn<Row extends TableRow>(
  story: Story,
  procedure: string,
  table: Table<Row>,
  options: RollOptions,
) {
  for (let thrown = 0; thrown < MOST_THROWS; thrown++) {
    const roll = await story.roll(procedure, table.check, options);
    const rows = table.rows.filter(({ low, high }) => low <= roll.total && roll.total <= high);
    if (rows.length > 0) return { roll, rows };
  }
  throw new Refusal("STRANGERS.table.allGaps", { table: table.name, count: MOST_THROWS });
}

/** They are for the GM, who can mend the table. */
export function tellFaults(story: Story, { faults }: Pick<Table, "faults">): void {
  for (const fault of faults) story.tell(fault, { secret: true, tone: "bad" });
}
