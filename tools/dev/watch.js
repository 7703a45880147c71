import { once } from "node:events";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { watch } from "chokidar";
import { PARTS } from "../build/parts.js";
import { errorMessage } from "../command.js";
import { checkReplaceable } from "../replace-system.js";
import { rebuildPart } from "./rebuild.js";

/** An editor's save, or a checkout, is several changes. */
const GATHERING_MS = 100;

const SOURCES = [...new Set(PARTS.flatMap(({ sources }) => sources))];

/**
 * @typedef {object} Rebuild
 * @property {string[]} changed The files and folders at the top of the project in which something was saved.
 * @property {string[]} built The parts that were built.
 * @property {{ name: string, reason: string }[]} failed The parts that were not. The next save tries them again.
 */

/**
 * Builds the project at `root` into `target`, and after each save builds the parts that it affects.
 * @param {string} root
 * @param {string} target
 * @returns {AsyncGenerator<Rebuild, never>}
 */
export async function* rebuilds(root, target) {
  checkReplaceable(target);
  const saved = new Set(SOURCES);
  const stale = new Set(PARTS);
  /** @type {Map<import("../build/parts.js").Part, string>} */
  const digests = new Map();
  // The root itself, so that a folder which is deleted and made again is still watched.
  const sourceOf = (/** @type {string} */ file) => path.relative(root, file).split(path.sep)[0] ?? "";
  const watcher = watch(root, { ignoreInitial: true, ignored: (file) => !["", ...SOURCES].includes(sourceOf(file)) });
  let wake = () => {};
  watcher.on("all", (_event, file) => (saved.add(sourceOf(file)), wake()));
  watcher.on("error", (error) => console.error(`A change may go unseen: ${errorMessage(error)}`));
  try {
    await once(watcher, "ready");
    for (;;) {
      /** @type {Rebuild} */
      const rebuild = { changed: [...saved], built: [], failed: [] };
      saved.clear();
      for (const part of PARTS) {
        const isChanged = (/** @type {string} */ source) => rebuild.changed.includes(source);
        if (part.sources.some(isChanged)) stale.add(part);
        if (part.reads && [...part.sources, ...part.reads.sources].some(isChanged)) {
          const digest = await part.reads.digest(root).catch(errorMessage);
          if (digest !== digests.get(part)) stale.add(part);
          digests.set(part, digest);
        }
        if (!stale.has(part)) continue;
        try {
          await rebuildPart(part, root, target);
          stale.delete(part);
          rebuild.built.push(part.name);
        } catch (error) {
          rebuild.failed.push({ name: part.name, reason: errorMessage(error) });
        }
      }
      yield rebuild;
      if (saved.size === 0) await new Promise((resolve) => (wake = () => resolve(undefined)));
      await sleep(GATHERING_MS);
    }
  } finally {
    await watcher.close();
  }
}
