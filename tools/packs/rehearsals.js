// Plays the `rehearsals` that an actor's entry asks for, and adds their figures to its GM's notes.
import { createHash, randomUUID } from "node:crypto";
import { existsSync, readFileSync, renameSync } from "node:fs";
import path from "node:path";
import { importSources } from "../build/import-sources.js";
import { mergeLanguage, translator } from "../build/language.js";
import { Problem } from "../command.js";
import { isRecord, listFiles, readData, write } from "../files.js";

/**
 * @import { Pack } from "../manifest.js"
 * @import { PackRecord } from "./documents.js"
 * @typedef {string | number | { key: string, data?: { [name: string]: Text } } | Text[]} Text
 * @typedef {{ pack: Pack, game: string, file: string, entries: unknown[], records: PackRecord[] }} Built
 * @typedef {{ record: PackRecord, where: string, wanted: object[] }} Order
 * @typedef {{ heading: Text, circumstances: Text, figures: Text[] }} Column
 * @typedef {{ method: Text, labels: Text[], columns: Column[] }} Printed
 * @typedef {(packed: unknown, records: object) => (wanted: object[]) => Promise<Printed>} PrinterFor
 */

const CACHE = "node_modules/.cache/strangers-rehearsals";

/** @type {Map<string, Printed[]>} The figures last printed for each list of rehearsals, whatever has changed since. */
const lastPrinted = new Map();

/**
 * @param {Text} text
 * @param {ReturnType<typeof translator>} say
 * @returns {string}
 */
function inWords(text, say) {
  if (typeof text !== "object") return String(text);
  if (Array.isArray(text)) return text.map((part) => inWords(part, say)).join(", ");
  const data = Object.entries(text.data ?? {}).map(([name, part]) => /** @type {const} */ ([name, inWords(part, say)]));
  return say(text.key, Object.fromEntries(data));
}

/** @param {string} text */
function escaped(text) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

/** @param {Built} built */
function ordersIn({ file, entries, records }) {
  return entries.flatMap((entry, index) => {
    const record = records[index];
    if (!isRecord(entry) || entry.rehearsals === undefined || !record) return [];
    const where = `${file}, ${String(entry.key)}`;
    const listed = /** @type {unknown[]} */ (Array.isArray(entry.rehearsals) ? entry.rehearsals : [undefined]);
    const wanted = listed.map((each) => {
      const { party, enemies = [entry.key], answers, ...rest } = isRecord(each) ? each : {};
      const isParty = typeof party === "string" || Array.isArray(party);
      if (!isParty || !Array.isArray(enemies) || Object.keys(rest).length > 0)
        throw new Problem(`${where}: rehearsals must be a list, each with a party, and perhaps enemies and answers.`);
      return { party, enemies, answers };
    });
    return wanted.length > 0 ? { record, where, wanted } : [];
  });
}

/**
 * A game's rules and tactics import only the engine and their own game, and none of its sheets.
 * @param {string} root
 * @param {string} game
 * @param {unknown} content
 */
function cacheFile(root, game, content) {
  const hash = createHash("sha256").update(JSON.stringify(content));
  for (const folder of ["engine", game].map((name) => path.join(root, "src", name))) {
    for (const file of listFiles(folder).filter((name) => !name.startsWith("sheets/")))
      hash.update(file).update(readFileSync(path.join(folder, file)));
  }
  return path.join(root, CACHE, `${game}-${hash.digest("hex").slice(0, 32)}.json`);
}

/**
 * @param {string} root
 * @param {string} game
 * @param {{ records: object, orders: Order[], say: ReturnType<typeof translator> }} work
 */
async function play(root, game, { records, orders, say }) {
  const [engine, own] = await importSources(root, [
    "src/engine/rehearsal/printed.ts",
    `src/${game}/rehearsal/packed.ts`,
  ]);
  const { printerFor } = /** @type {{ printerFor: PrinterFor }} */ (engine);
  const print = printerFor(own?.PACKED, records);
  const printed = [];
  for (const { where, wanted } of orders) {
    printed.push(
      await print(wanted).catch((/** @type {unknown} */ error) => {
        const isRefusal = error instanceof Error && "text" in error;
        throw isRefusal ? new Problem(`${where}: ${inWords(/** @type {Text} */ (error.text), say)}`) : error;
      }),
    );
  }
  return printed;
}

/**
 * The fights take seconds, so their figures are kept for as long as the rules and the content stay the same.
 * @param {Parameters<typeof play>} given
 */
async function figuresFor(...given) {
  const [root, game, { records, orders }] = given;
  const file = cacheFile(root, game, [records, orders.map(({ wanted }) => wanted)]);
  if (!existsSync(file)) {
    // Another build may be reading it.
    const draft = `${file}.${randomUUID()}`;
    write(draft, JSON.stringify(await play(...given)));
    renameSync(draft, file);
  }
  return /** @type {Printed[]} */ (readData(file));
}

/**
 * It has no class and no head, and a paragraph in each cell, like a table that is made in Foundry's editor.
 * @param {Printed} printed
 * @param {(text: Text) => string} html
 */
function tableOf({ method, labels, columns }, html) {
  const heads = columns.map((it) => `<th><p>${html(it.heading)}</p><p><em>${html(it.circumstances)}</em></p></th>`);
  const rows = labels.map((label, row) => [
    `<th><p>${html(label)}</p></th>`,
    ...columns.map(({ figures }) => `<td><p>${html(figures[row] ?? "")}</p></td>`),
  ]);
  const body = [["<td><p></p></td>", ...heads], ...rows].map((cells) => `<tr>${cells.join("")}</tr>`);
  return `<table><tbody>${body.join("")}</tbody></table><p><em>${html(method)}</em></p>`;
}

/**
 * @param {string} root
 * @param {Built[]} packs Their records are changed in place.
 * @param {{ isWatching?: boolean }} options A build at each save makes do with the figures that it printed last.
 */
export async function addFigures(root, packs, { isWatching = false }) {
  for (const game of new Set(packs.map((built) => built.game))) {
    const own = packs.filter((built) => built.game === game);
    const ofType = (/** @type {string} */ type) => own.filter(({ pack }) => pack.type === type);
    const orders = ofType("Actor").flatMap(ordersIn);
    if (orders.length === 0) continue;
    const say = translator(mergeLanguage(path.join(root, "lang/en")));
    const records = Object.fromEntries(
      ["Actor", "Item", "RollTable"].map((type) => [type, ofType(type).flatMap((built) => built.records)]),
    );
    const asked = JSON.stringify([root, game, orders.map(({ wanted }) => wanted)]);
    const printed = (isWatching && lastPrinted.get(asked)) || (await figuresFor(root, game, { records, orders, say }));
    lastPrinted.set(asked, printed);
    const tables = printed.map((each) => tableOf(each, (text) => escaped(inWords(text, say))));
    for (const [index, { record }] of orders.entries()) {
      const system = /** @type {{ gmNotes?: string }} */ (record.system);
      system.gmNotes = `${system.gmNotes ?? ""}${tables[index]}`;
    }
  }
}
