// Reads each game's rulebook: the journals that its rules.yml lists, and their chapters with the rules' present numbers.
import path from "node:path";
import { mergeLanguage } from "../build/language.js";
import { Problem } from "../command.js";
import { isRecord, listFiles, readData } from "../files.js";
import { readSources } from "../packs/sources.js";
import { isStarter } from "../packs/starter.js";
import { loadFigures } from "./figures.js";
import { fill } from "./fill.js";
import { sectionsOf } from "./sections.js";

/**
 * @import { Strings } from "../build/language.js"
 * @import { Pack } from "../manifest.js"
 * @import { Section } from "./sections.js"
 * @typedef {{ key: string, name: string, chapters: string[], was?: Record<string, string> }} Listing
 * @typedef {{ key: string, file: string, written: string, text: string, sections: [Section, ...Section[]] }} Chapter
 *   `written` is the file as it stands, and `text` the same with its numbers and tables taken afresh from the rules.
 * @typedef {{ key: string, name: string, chapters: Chapter[], was: Record<string, string> }} Volume One journal.
 * @typedef {{ game: string, pack: Pack, volumes: Volume[], strings: Strings }} Book
 */

/** @type {(entry: unknown, file: string) => Listing} */
function toListing(entry, file) {
  const { key, name, chapters, was = {} } = isRecord(entry) ? entry : {};
  if (typeof key === "string" && typeof name === "string" && Array.isArray(chapters) && isRecord(was)) {
    return /** @type {Listing} */ (entry);
  }
  throw new Problem(`${file}: each journal needs a key, a name and a list of chapters.`);
}

/**
 * @param {string} root
 * @param {string} game
 * @param {Listing[]} listings
 * @param {import("./figures.js").Evaluate} evaluate
 * @returns {Volume[]}
 */
function readVolumes(root, game, listings, evaluate) {
  const fileOf = (/** @type {string} */ key) => `rulebook/${game}/${key}.md`;
  const read = (/** @type {string} */ key) => String(readData(path.join(root, fileOf(key)), String));
  const listed = listings.flatMap(({ chapters }) => chapters);
  const stray = listFiles(path.join(root, "rulebook", game)).find(
    (file) => file.endsWith(".md") && !listed.includes(file.slice(0, -3)),
  );
  if (stray) throw new Problem(`rulebook/${game}/${stray} is in no journal of packs/${game}/rules.yml.`);

  const link = (/** @type {string} */ key) => `[${/^# (.+)/.exec(read(key))?.[1]}](${key}.md)`;
  const contents = listings
    .map(({ name, chapters }) => {
      const links = chapters.filter((key) => key !== "README").map((key, index) => `${index + 1}. ${link(key)}`);
      return `**${name}**\n\n${links.join("\n")}`;
    })
    .join("\n\n");
  return listings.map(({ key, name, chapters, was = {} }) => ({
    key,
    name,
    was,
    chapters: chapters.map((chapter) => {
      const [file, written] = [fileOf(chapter), read(chapter)];
      const text = fill(written, { evaluate, contents, file });
      return { key: chapter, file, written, text, sections: sectionsOf(text, file) };
    }),
  }));
}

/**
 * Every section of a book, with the chapter and journal that hold it.
 * @param {Pick<Book, "volumes">} book
 */
export function placesIn({ volumes }) {
  return volumes.flatMap((volume) =>
    volume.chapters.flatMap((chapter) => chapter.sections.map((section) => ({ volume, chapter, section }))),
  );
}

/**
 * @param {string} root
 * @returns {Promise<Book[]>}
 */
export async function readBooks(root) {
  const sources = readSources(root);
  const listed = sources.filter((source) => source.pack.type === "JournalEntry" && !isStarter(source));
  if (listed.length === 0) return [];
  const strings = mergeLanguage(path.join(root, "lang/en"));
  const games = listed.map(({ game }) => game);
  const figures = await loadFigures(root, games, { sources, strings });
  return listed.map(({ game, pack, file, entries }) => {
    const listings = entries.map((entry) => toListing(entry, file));
    const evaluate = /** @type {import("./figures.js").Evaluate} */ (figures.get(game));
    const volumes = readVolumes(root, game, listings, evaluate);
    /** @type {Map<string, string>} */
    const files = new Map();
    for (const { chapter, section } of placesIn({ volumes })) {
      const other = files.get(section.slug);
      if (other) throw new Problem(`${chapter.file}: the heading "${section.name}" is also in ${other}. Rename one.`);
      files.set(section.slug, chapter.file);
    }
    return { game, pack, volumes, strings };
  });
}
