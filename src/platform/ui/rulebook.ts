import { indexWith, showJournalPage } from "../foundry/calls.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { warn } from "./notifications.ts";

const BOOK = `flags.${SYSTEM_ID}.book`;
const KEY = `flags.${SYSTEM_ID}.key`;
const HEADINGS = `flags.${SYSTEM_ID}.headings`;

const { getProperty } = foundry.utils;

/** The journals of one game's rulebook, the players' first. */
async function* journalsOf(book: string): AsyncGenerator<JournalEntry> {
  for (const pack of game.packs) {
    if (pack.documentName !== "JournalEntry" || !pack.visible || !pack.collection.startsWith(`${SYSTEM_ID}.`)) continue;
    const index = await indexWith(pack, BOOK, KEY);
    const first = index.filter((row) => getProperty(row, KEY) === book);
    const others = index.filter((row) => getProperty(row, BOOK) === book && !first.includes(row));
    for (const { _id } of [...first, ...others]) yield (await pack.getDocument(_id)) as JournalEntry;
  }
}

function findPlace({ pages }: JournalEntry, slug: string): { pageId: string | null; anchor?: string } | undefined {
  const inOrder = pages.contents.toSorted((a, b) => a.sort - b.sort);
  const chapter = slug ? inOrder.find((page) => getProperty(page, KEY) === slug) : inOrder[0];
  if (chapter) return { pageId: chapter.id };
  const holder = inOrder.find((page) => (getProperty(page, HEADINGS) as string[] | undefined)?.includes(slug));
  return holder && { pageId: holder.id, anchor: slug };
}

/** Opens the rules at a ref: a game's id, and optionally `#` and the slug of a heading in its rulebook. */
export async function openRule(ref: string): Promise<void> {
  const [book = "", slug = ""] = ref.split("#");
  for await (const journal of journalsOf(book)) {
    const place = findPlace(journal, slug);
    if (place) return showJournalPage(journal, place);
  }
  warn({ key: "STRANGERS.rulebook.missing", data: { ref } });
}
