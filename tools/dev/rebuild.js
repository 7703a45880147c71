import { mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { Problem } from "../command.js";
import { withScratch } from "../files.js";
import { hasOpenPack } from "../packs/lock.js";

/** @typedef {import("../build/parts.js").Part} Part */

/**
 * @param {Part} part
 * @param {string} target
 */
async function checkUnlocked({ name }, target) {
  if (name !== "packs" || !(await hasOpenPack(target))) return;
  throw new Problem("A world has the packs open. Return Foundry to its setup screen, then save any source file.");
}

/**
 * Builds one part of the project at `root` over its last build in `target`, which stays if this one fails.
 * @param {Part} part
 * @param {string} root
 * @param {string} target
 */
export async function rebuildPart(part, root, target) {
  await checkUnlocked(part, target);
  // Beside the target, because a rename cannot cross drives; one level down, so Foundry never takes it for a system.
  await withScratch(path.dirname(target), async (scratch) => {
    const fresh = path.join(scratch, "new");
    mkdirSync(fresh);
    await part.build(root, fresh, { isWatching: true });
    // A world may have been launched meanwhile.
    await checkUnlocked(part, target);
    mkdirSync(target, { recursive: true });
    for (const entry of readdirSync(fresh)) {
      rmSync(path.join(target, entry), { recursive: true, force: true, maxRetries: 3 });
      renameSync(path.join(fresh, entry), path.join(target, entry));
    }
  });
}
