import { tmpdir } from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { ClassicLevel } from "classic-level";
import { withScratch, write } from "../files.js";
import { readManifest } from "../manifest.js";
import { readBooks } from "../rulebook/books.js";
import { toJournals } from "../rulebook/journals.js";
import { drawFloorPlan, floorPlanPath } from "./floor-plan.js";
import { addFigures } from "./rehearsals.js";
import { readPacks, readSources } from "./sources.js";
import { isStarter, starterIn } from "./starter.js";

/** @param {string} folder */
async function countStored(folder) {
  const database = new ClassicLevel(folder);
  try {
    return (await database.keys().all()).length;
  } finally {
    await database.close();
  }
}

/**
 * Every pack with its records, those that are made from the rules included.
 * @param {string} root
 * @param {{ isWatching?: boolean }} [options]
 */
export async function finishedPacks(root, options = {}) {
  const books = await readBooks(root);
  const packs = readPacks(root);
  await addFigures(root, packs, options);
  return packs.map(({ pack, records }) => {
    const book = books.find((candidate) => candidate.pack.name === pack.name);
    return { pack, records: book ? toJournals(book, readManifest(root)) : records };
  });
}

/**
 * Compiles the YAML packs of the project at `root` into LevelDB packs under `out`, and draws its starters' maps.
 * @param {string} root
 * @param {string} out
 * @param {{ isWatching?: boolean }} [options]
 */
export async function compilePacks(root, out, options) {
  for (const { pack, records } of await finishedPacks(root, options)) {
    const target = path.join(out, pack.path);
    await withScratch(tmpdir(), async (source) => {
      for (const record of records) write(path.join(source, `${record._id}.json`), JSON.stringify(record));
      await compilePack(source, target);
    });
    // The CLI skips a record that it does not understand without a word.
    const children = records.flatMap(({ results = [], items = [], pages = [] }) => [...results, ...items, ...pages]);
    const expected = records.length + children.length;
    const stored = await countStored(target);
    if (stored !== expected) throw new Error(`The pack ${pack.name} holds ${stored} of its ${expected} records.`);
  }
  for (const source of readSources(root).filter(isStarter)) {
    write(path.join(out, floorPlanPath(source.game)), drawFloorPlan(starterIn(source).scene));
  }
}
