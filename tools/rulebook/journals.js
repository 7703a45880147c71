// Turns a rulebook into Foundry's records: a journal for each volume, and a page for each chapter.
import { Problem } from "../command.js";
import { inLookOf, stableId, stats, textPage } from "../packs/records.js";
import { placesIn } from "./books.js";
import { pageHtml } from "./html.js";

/**
 * @import { Strings } from "../build/language.js"
 * @import { Manifest } from "../manifest.js"
 * @import { PackRecord } from "../packs/documents.js"
 * @import { Book, Chapter, Volume } from "./books.js"
 */

const SORT_GAP = 100000;

/** @type {(book: Book, volume: Volume) => string} */
const journalId = (book, volume) => stableId(`${book.pack.name}/${volume.key}`);

/**
 * What a page's id is made from. Worlds link to pages, so a chapter keeps the id of the first page that it replaced.
 * @type {(volume: Volume, chapter: Chapter) => string}
 */
function pageSeed({ was, chapters }, chapter) {
  if (chapter === chapters[0]) return "";
  return Object.keys(was).find((old) => was[old] === chapter.sections[0].slug) ?? `chapter/${chapter.key}`;
}

/** @type {(strings: Strings) => string[]} */
const phrasesIn = (strings) =>
  Object.values(strings).flatMap((value) => (typeof value === "string" ? [value] : phrasesIn(value)));

/**
 * Whether some string of ours reads so. A blank stands for anything, in a string that has a word of its own.
 * @param {Strings} strings
 */
function labelTest(strings) {
  const straight = (/** @type {string} */ words) => words.replaceAll("’", "'");
  const phrases = phrasesIn(strings).map(straight);
  const patterns = phrases
    .filter((phrase) => phrase.includes("{") && /^[A-Z]\w/.test(phrase))
    .map((phrase) => new RegExp(`^${phrase.replaceAll(/[$()*+.?[\\\]^|]/g, "\\$&").replaceAll(/{\w+}/g, ".+")}$`));
  return (/** @type {string} */ words) =>
    phrases.includes(straight(words)) || patterns.some((pattern) => pattern.test(straight(words)));
}

/**
 * @param {Book} book
 * @param {Manifest} manifest
 * @returns {PackRecord[]}
 */
export function toJournals(book, manifest) {
  const places = placesIn(book);
  const isLabel = labelTest(book.strings);
  /** @type {(volume: Volume, seed: string) => string} */
  const pageId = (volume, seed) => stableId(`${journalId(book, volume)}/${seed}`);

  /** @param {(typeof places)[number]} place */
  const uuidOf = ({ volume, chapter, section }) =>
    `Compendium.${manifest.id}.${book.pack.name}.JournalEntry.${journalId(book, volume)}` +
    `.JournalEntryPage.${pageId(volume, pageSeed(volume, chapter))}${section.depth > 1 ? `#${section.slug}` : ""}`;

  /** @type {(from: Chapter, href: string) => string | undefined} A file outside the book is not in the game. */
  const findUuid = (from, href) => {
    if (href.startsWith("../")) return undefined;
    const [file, slug] = href.split("#");
    const place = places.find(
      ({ chapter, section }) =>
        (file ? file === `${chapter.key}.md` : chapter === from) && (!slug || section.slug === slug),
    );
    if (!place) throw new Problem(`the link to ${href} leads nowhere`);
    return uuidOf(place);
  };

  /** @param {Volume} volume An old page that no chapter replaced says where its subject went. */
  const signposts = (volume) =>
    Object.entries(volume.was)
      .filter(([old]) => !volume.chapters.some((chapter) => pageSeed(volume, chapter) === old))
      .map(([old, slug]) => {
        const place = places.find(({ section }) => section.slug === slug);
        if (!place)
          throw new Problem(`packs/${book.game}/rules.yml: ${old} has moved to ${slug}, which is no heading.`);
        const { name } = place.section;
        const html = `<p>This subject is under @UUID[${uuidOf(place)}]{${name}}, in ${place.volume.name}.</p>`;
        return { seed: old, name: `See: ${name}`, html, headings: [] };
      });

  return book.volumes.map((volume) => {
    const id = journalId(book, volume);
    const chapters = volume.chapters.map((chapter) => ({
      seed: pageSeed(volume, chapter),
      name: chapter.sections[0].name,
      html: pageHtml(chapter, { findUuid: (href) => findUuid(chapter, href), isLabel }),
      headings: chapter.sections.map(({ slug }) => slug),
    }));
    const pages = [...chapters, ...signposts(volume)].map(
      ({ seed, name, html, headings: [key, ...headings] }, index) => ({
        ...textPage(id, { id: pageId(volume, seed), name, html, sort: (index + 1) * SORT_GAP }, manifest),
        flags: { [manifest.id]: { key, headings } },
      }),
    );
    return inLookOf(`${book.game} strangers-rulebook`, {
      _id: id,
      _key: `!journal!${id}`,
      name: volume.name,
      pages,
      categories: [],
      flags: { [manifest.id]: { key: volume.key, book: book.game } },
      _stats: stats(manifest),
    });
  });
}
