// Drafting a Stranger and its mission: which row stands in each place. The same seed and tables give the same draft.
import { keysOf, valueAt } from "../../engine/json.ts";
import { sum } from "../../engine/numbers.ts";
import { seededUniform } from "../../engine/seeds.ts";
import { isSameWord } from "../../engine/text.ts";
import { isSameEntry, SPARE, type Entries, type Entry } from "./entries.ts";
import type { TableKey } from "./table-keys.ts";

/** Each part of a draft, with its table, in the order that they are rolled. */
const TABLE_OF = {
  fascination: "fascinations",
  name: "aliases",
  body: "bodies",
  law1: "laws",
  law2: "laws",
  law3: "laws",
  weakness: "weaknesses",
  ability1: "abilities",
  ability2: "abilities",
  attack1: "attacks",
  attack2: "attacks",
  mission: "missions",
  complication: "complications",
} as const satisfies Record<string, TableKey>;

export type Part = keyof typeof TABLE_OF;

export type Draft = Record<Part, Entry>;

export const PARTS = keysOf(TABLE_OF);

export function partsFrom(table: TableKey): Part[] {
  return PARTS.filter((part) => TABLE_OF[part] === table);
}

export function isOfMission(part: Part): boolean {
  return part === "mission" || part === "complication";
}

/** It was written for some other fascination. */
export function isBorrowed({ of }: Entry, fascination: Entry): boolean {
  return of !== "" && of !== SPARE && !isSameWord(of, fascination.title);
}

/** An attack with no rules is played as a gun. */
function reaches({ rules }: Entry): boolean {
  return !rules || valueAt(rules, "system.kind") === "firearm";
}

function setsItselfOff(law: Entry | undefined): boolean {
  return valueAt(law?.rules, "trigger") !== undefined;
}

function narrowed(pool: Entry[], isBetter: (entry: Entry) => boolean): Entry[] {
  return pool.some(isBetter) ? pool.filter(isBetter) : pool;
}

/** The first of these with a row left: those that suit it in the table in use, its own in ours, and the spares. */
function poolFor(entries: Entries, part: Part, held: Partial<Draft>): Entry[] {
  const { chosen, ours } = entries[TABLE_OF[part]];
  if (part === "fascination") return chosen.length > 0 ? chosen : ours;
  const suits = ({ of }: Entry) => of === "" || isSameWord(of, held.fascination?.title ?? "");
  const isSpare = ({ of }: Entry) => of === SPARE;
  const isFree = (entry: Entry) => !partsFrom(TABLE_OF[part]).some((other) => isSameEntry(entry, held[other]));
  // With nothing but its hands, it would be shot down on its way over.
  const serves = (entry: Entry) => isFree(entry) && (part !== "attack1" || reaches(entry));
  const pools = [chosen.filter(suits), ours.filter(suits), chosen.filter(isSpare), ours.filter(isSpare)];
  return pools.map((rows) => rows.filter(serves)).find((rows) => rows.length > 0) ?? [];
}

function pick(pool: readonly Entry[], uniform: number): Entry {
  let left = uniform * sum(pool.map(({ chance }) => chance));
  const entry = pool.find(({ chance }) => (left -= chance) < 0) ?? pool.at(-1);
  if (!entry) throw new Error("The generator's own tables have too few rows.");
  return entry;
}

/** Rolls each part that is not `held`. One comes out other than it was `before`, if its table allows. */
export function rollDraft(entries: Entries, seed: number, held: Partial<Draft> = {}, before?: Draft): Draft {
  const uniform = seededUniform(seed);
  const draft = { ...held };
  for (const part of PARTS) {
    if (draft[part]) continue;
    const pool = narrowed(poolFor(entries, part, draft), (entry) => !isSameEntry(entry, before?.[part]));
    // Three Laws that all wait for the GM would make a fight like any other.
    const needsTrigger = part === "law3" && ![draft.law1, draft.law2].some(setsItselfOff);
    const isWanted = (entry: Entry) => !needsTrigger || entry.of === "" || setsItselfOff(entry);
    draft[part] = pick(narrowed(pool, isWanted), uniform());
  }
  return draft as Draft;
}

function only(draft: Draft, parts: readonly Part[]): Partial<Draft> {
  return Object.fromEntries(parts.map((part) => [part, draft[part]]));
}

/** A kept part that was written for the fascination keeps that too, so that the rest still suits it. */
export function holdsFascination(draft: Draft, kept: readonly Part[]): boolean {
  return kept.some((part) => isSameWord(draft[part].of, draft.fascination.title));
}

export function rollRest(entries: Entries, seed: number, draft: Draft, kept: readonly Part[]): Draft {
  const held = only(draft, holdsFascination(draft, kept) ? [...kept, "fascination"] : kept);
  return rollDraft(entries, seed, held, draft);
}

/** Everything that is not kept follows the new one, which is rolled unless it is given. */
export function changeFascination(entries: Entries, seed: number, draft: Draft, kept: readonly Part[], to?: Entry) {
  return rollDraft(entries, seed, { ...only(draft, kept), fascination: to }, draft);
}

export function rollParts(entries: Entries, seed: number, draft: Draft, parts: readonly Part[]): Draft {
  const others = PARTS.filter((part) => !parts.includes(part));
  return rollDraft(entries, seed, only(draft, others), draft);
}
