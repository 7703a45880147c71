import { existsSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import { Problem } from "../command.js";
import { isRecord, listFiles, readData } from "../files.js";
import { readManifest } from "../manifest.js";
import { toRecord } from "./documents.js";
import { inLookOf } from "./records.js";
import { gather } from "./gathered.js";
import { isStarter, toStarter } from "./starter.js";

/**
 * @import { Pack } from "../manifest.js"
 * @import { Library } from "./documents.js"
 */

/**
 * packs/<game>/<name>.yml is the pack <game>-<name>.
 * @param {string} file
 */
function packName(file) {
  return file.replace(/\.ya?ml$/, "").replaceAll("/", "-");
}

/**
 * @param {string} file
 * @returns {unknown[]}
 */
function readEntries(file) {
  const entries = readData(file, parse);
  if (!Array.isArray(entries) || entries.length === 0) throw new Problem(`${file} must hold a list of entries.`);
  const rows = file.replace(/\.ya?ml$/, "");
  return existsSync(rows) ? gather(entries.filter(isRecord), rows) : entries;
}

/**
 * @param {{ file: string, pack: Pack, entries: unknown[] }} source
 * @param {Library} library
 */
function toRecords({ file, pack, entries }, library) {
  const ids = new Set();
  return entries.map((entry, index) => {
    try {
      const record = toRecord(entry, pack, library);
      if (ids.has(record._id)) throw new Problem("its key is used twice");
      ids.add(record._id);
      return record;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const label = isRecord(entry) && typeof entry.key === "string" ? entry.key : `entry ${index + 1}`;
      throw new Problem(`${file}, ${label}: ${error.message}.`);
    }
  });
}

/**
 * Every pack of the project at `root`, checked against the manifest, with its entries as written.
 * @param {string} root
 */
export function readSources(root) {
  const manifest = readManifest(root);
  const folder = path.join(root, "packs");
  const all = listFiles(folder).filter((file) => /\.ya?ml$/.test(file));
  // A folder that is named after a pack's file holds the rows of its tables.
  const files = all.filter((file) => !all.includes(`${path.posix.dirname(file)}.yml`));
  const unlisted = files.find((file) => !manifest.packs.some(({ name }) => name === packName(file)));
  if (unlisted) throw new Problem(`packs/${unlisted} needs a pack named ${packName(unlisted)} in system.json.`);

  return manifest.packs.map((pack) => {
    const [file, ...others] = files.filter((source) => packName(source) === pack.name);
    if (!file || others.length > 0) throw new Problem(`The pack ${pack.name} needs exactly one YAML file in packs/.`);
    if (pack.path !== `packs/${pack.name}` || pack.system !== manifest.id) {
      throw new Problem(`In system.json, ${pack.name} needs "path": "packs/${pack.name}", "system": "${manifest.id}".`);
    }
    const source = path.join(folder, file);
    return { pack, game: path.dirname(file), file: source, entries: readEntries(source) };
  });
}

/**
 * Every pack of the project at `root`, with its finished records. What needs the rules is added by `finishedPacks`.
 * @param {string} root
 */
export function readPacks(root) {
  const manifest = readManifest(root);
  const sources = readSources(root);
  return sources.map((source) => {
    if (source.pack.type === "JournalEntry") {
      const journals = isStarter(source) ? [toStarter(source, sources, manifest)] : [];
      return { ...source, records: journals.map((journal) => inLookOf(source.game, journal)) };
    }
    const packedItems = sources
      .filter(({ pack, game }) => pack.type === "Item" && game === source.game)
      .flatMap(({ entries }) => entries.filter(isRecord));
    return { ...source, records: toRecords(source, { manifest, packedItems }) };
  });
}
