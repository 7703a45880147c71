// What the rows of the generator's tables mean. A GM can write all of it in Foundry's table sheet, but for the rules.
import { chanceOf } from "../../engine/distribution.ts";
import { recordOf } from "../../engine/json.ts";
import type { Table, TableRow } from "../../engine/roll-table.ts";
import { isSameWord, wordKey } from "../../engine/text.ts";
import { TABLE_KEYS, type TableKey } from "./table-keys.ts";

/** A paragraph that begins with one of these and a colon is not part of the row's text. */
const LABELS = [
  "Play it",
  "Qualities",
  "Codeword",
  "Clue",
  "Insertion",
  "Extraction",
  "Truth",
  "Witness",
  "Task",
  "Objective",
  "Secret",
  "Deadline",
] as const;

export type Label = (typeof LABELS)[number];

/** It stands in a row's name where a fascination's would, for the rows that fill gaps. */
export const SPARE = "Spare";

/** In the other tables, a row's name is just the start of its text. */
const UNTITLED: readonly TableKey[] = ["bodies", "laws", "weaknesses"];

export interface Entry {
  /** The name of the fascination that it belongs to, or blank if it suits any. */
  of: string;
  title: string;
  text: string;
  notes: Record<Label, string[]>;
  img?: string;
  /** Part of a document's data. A row has those of our row with the same text, so they never contradict it. */
  rules?: Record<string, unknown>;
  chance: number;
}

/** For each table, the rows of the one in use and those of ours. */
export type Entries = Record<TableKey, { chosen: Entry[]; ours: Entry[] }>;

export type Tables = Record<TableKey, Table>;

function splitLabel(line: string): [label: string, rest: string] {
  const [label = "", ...rest] = line.split(":");
  return [label.trim(), rest.join(":").trim()];
}

function labelOf(line: string): Label | undefined {
  return line.includes(":") ? LABELS.find((label) => isSameWord(label, splitLabel(line)[0])) : undefined;
}

function entryOf(key: TableKey, { check }: Table, row: TableRow, owners: readonly string[]): Entry {
  const { lines = [], low, high, img, rules } = row;
  // A row with no name has its first paragraph read as one.
  const [name = "", ...paragraphs] = row.detail || lines.length === 0 ? [row.text, ...lines] : lines;
  const startsWith = (owner: string) => `${wordKey(name)}:`.startsWith(`${wordKey(owner)}:`);
  const of = key === "fascinations" ? name : (owners.find(startsWith) ?? "");
  const title = key === "fascinations" || !of ? name : name.slice(of.length + 1).trim();
  const isTitled = !UNTITLED.includes(key);
  const prose = [isTitled ? "" : title, ...paragraphs.filter((line) => !labelOf(line))];
  const noted = (label: Label) =>
    paragraphs.filter((line) => labelOf(line) === label).map((line) => splitLabel(line)[1]);
  return {
    of,
    title: isTitled ? title || name : "",
    text: prose.filter(Boolean).join(" "),
    notes: recordOf(LABELS, (label) => noted(label).filter(Boolean)),
    img,
    rules,
    chance: chanceOf(check, (total) => low <= total && total <= high),
  };
}

/** `attackAt` gives the rules of an attack whose row links to an item. */
export function readEntries(
  chosen: Tables,
  ours: Tables,
  attackAt: (uuid: string) => Entry["rules"] = () => undefined,
): Entries {
  const fascinations = [chosen, ours].flatMap(({ fascinations: table }) =>
    table.rows.map((row) => entryOf("fascinations", table, row, []).title),
  );
  const owners = [...fascinations, SPARE];
  return recordOf(TABLE_KEYS, (key) => {
    const originals = ours[key].rows.map((row) => entryOf(key, ours[key], row, owners));
    if (chosen[key] === ours[key]) return { chosen: originals, ours: originals };
    const own = chosen[key].rows.map((row) => {
      const entry = entryOf(key, chosen[key], row, owners);
      const linked = key === "attacks" && row.item ? attackAt(row.item) : undefined;
      return { ...entry, rules: linked ?? originals.find(({ text }) => text === entry.text)?.rules };
    });
    return { chosen: own.filter(({ title, text }) => title || text), ours: originals };
  });
}

export function isSameEntry(a: Entry, b: Entry | undefined): boolean {
  return a.title === b?.title && a.text === b.text;
}
