import { cpSync } from "node:fs";
import path from "node:path";
import { ROOT, userPath, write } from "../files.js";
import { compilePacks } from "../packs/compile.js";
import { replaceSystem } from "../replace-system.js";
import { bundle } from "./bundle.js";
import { writeIcons } from "./icons.js";
import { mergeLanguage } from "./language.js";
import { bundleStyles } from "./styles.js";

// Not template.json: v14 warns about it, and it overrides the manifest's htmlFields.
const COPIED = ["system.json", "LICENSE", "CREDITS.md", "templates"];

/**
 * Where the build goes: the folder given, or STRANGERS_DIST, or dist/.
 * @param {string} [chosen]
 */
export function distFolder(chosen = process.env.STRANGERS_DIST) {
  return chosen ? userPath(chosen) : path.join(ROOT, "dist");
}

/**
 * Builds the project at `root` into `target`. A build that fails leaves the last one in place.
 * @param {string} root
 * @param {string} target
 */
export function buildSystem(root, target) {
  return replaceSystem(target, async (out) => {
    for (const name of COPIED) cpSync(path.join(root, name), path.join(out, name), { recursive: true });
    write(path.join(out, "lang/en.json"), JSON.stringify(mergeLanguage(path.join(root, "lang/en")), null, 2));
    await bundleStyles(path.join(root, "styles/main.css"), path.join(out, "strangers.css"));
    writeIcons(root, out);
    await compilePacks(root, out);
    await bundle(path.join(root, "src/main.ts"), path.join(out, "strangers.js"), { minify: true, split: true });
  });
}
