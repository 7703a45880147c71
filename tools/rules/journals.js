// Turns the documents that a JournalEntry pack lists into Foundry's records.
import path from "node:path";
import { Problem } from "../command.js";
import { stableId, stats, textPage } from "../packs/records.js";
import { isStarter } from "../packs/starter.js";
import { pageHtml } from "./html.js";
import { readOutline } from "./outline.js";

/**
 * @import { Manifest, Pack } from "../manifest.js"
 * @import { PackRecord } from "../packs/documents.js"
 * @import { Outline, Page } from "./outline.js"
 * @typedef {Outline & { pack: Pack, id: string }} Book
 */

const SORT_GAP = 100000;

/** @type {(book: Book, page: Page) => string} */
const pageId = (book, page) => stableId(`${book.id}/${page.slug}`);

/**
 * @param {string} root
 * @param {{ file: string, pack: Pack, entries: unknown[] }[]} sources
 * @returns {Book[]}
 */
export function readBooks(root, sources) {
  const listed = new Set();
  return sources
    .filter(({ pack }) => pack.type === "JournalEntry" && !isStarter({ pack }))
    .flatMap(({ file, pack, entries }) =>
      entries
        .filter((key) => typeof key !== "object")
        .map((key) => {
          if (typeof key !== "string" || !/^[a-z0-9-]+$/.test(key)) {
            throw new Problem(`${file}: ${JSON.stringify(key)} must be the name of a file in docs/, without .md.`);
          }
          if (listed.has(key)) throw new Problem(`${file}: ${key} is listed twice, so a ref to it would be ambiguous.`);
          listed.add(key);
          return { ...readOutline(root, key), pack, id: stableId(`${pack.name}/${key}`) };
        }),
    );
}

/**
 * Where a relative link leads in the game. A file that is in no pack leads nowhere.
 * @param {string} href
 * @param {Book} from
 * @param {Book[]} books
 * @param {Manifest} manifest
 */
function findUuid(href, from, books, manifest) {
  const [file = "", slug = ""] = href.split("#");
  const book = file ? books.find(({ key }) => path.posix.join("docs", file) === `docs/${key}.md`) : from;
  if (!book) return undefined;
  const entry = `Compendium.${manifest.id}.${book.pack.name}.JournalEntry.${book.id}`;
  if (!slug) return entry;
  const page = book.pages.find((page) => page.slug === slug || page.headings.includes(slug));
  if (!page) throw new Problem(`docs/${from.key}.md links to ${href}, but there is no such heading.`);
  return `${entry}.JournalEntryPage.${pageId(book, page)}${page.slug === slug ? "" : `#${slug}`}`;
}

/**
 * @param {Book} book
 * @param {Book[]} books All that it may link to.
 * @param {Manifest} manifest
 * @returns {PackRecord}
 */
export function toJournal(book, books, manifest) {
  const pages = book.pages.map((page, index) => {
    const html = pageHtml(page.tokens, (href) => findUuid(href, book, books, manifest));
    return {
      ...textPage(book.id, { id: pageId(book, page), name: page.name, html, sort: (index + 1) * SORT_GAP }, manifest),
      flags: { [manifest.id]: { key: page.slug, headings: page.headings } },
    };
  });
  return {
    _id: book.id,
    _key: `!journal!${book.id}`,
    name: book.title,
    pages,
    categories: [],
    flags: { [manifest.id]: { key: book.key } },
    _stats: stats(manifest),
  };
}
