import { cpSync } from "node:fs";
import path from "node:path";
import { write } from "../files.js";
import { readManifest } from "../manifest.js";
import { compilePacks, finishedPacks } from "../packs/compile.js";
import { bundleScripts } from "./bundle.js";
import { SEARCHED, writeIcons } from "./icons.js";
import { mergeLanguage } from "./language.js";
import { writePortraits } from "./portraits.js";
import { compileStyles } from "./styles.js";

/**
 * A piece of the system that can be built alone.
 * @typedef {object} Part
 * @property {string} name
 * @property {string[]} sources The files and folders at the top of the project that it is made from.
 * @property {{ sources: string[], digest: (root: string) => Promise<string> }} [reads] Further sources, which call for
 *   a new build only if they change the digest.
 * @property {(root: string, out: string, options?: { isWatching: boolean }) => void | Promise<void>} build
 */

/**
 * @param {string} name
 * @param {string[]} sources
 * @returns {Part}
 */
function copied(name, sources) {
  return {
    name,
    sources,
    build(root, out) {
      for (const source of sources) cpSync(path.join(root, source), path.join(out, source), { recursive: true });
    },
  };
}

/** @type {Part[]} */
export const PARTS = [
  // Not template.json: v14 warns about it, and it overrides the manifest's htmlFields.
  {
    name: "manifest",
    sources: ["system.json"],
    build(root, out) {
      // A folder whose manifest cannot be read would no longer be known as ours to replace.
      readManifest(root);
      cpSync(path.join(root, "system.json"), path.join(out, "system.json"));
    },
  },
  copied("licences", ["LICENSE", "CREDITS.md"]),
  copied("templates", ["templates"]),
  {
    name: "translations",
    sources: ["lang"],
    build: (root, out) =>
      write(path.join(out, "lang/en.json"), JSON.stringify(mergeLanguage(path.join(root, "lang/en")), null, 2)),
  },
  {
    name: "styles",
    sources: ["styles"],
    build: (root, out) => compileStyles(root, "styles/main.scss", path.join(out, "strangers.css")),
  },
  {
    name: "icons",
    sources: SEARCHED,
    build(root, out) {
      writeIcons(root, out);
      writePortraits(root, out);
    },
  },
  {
    name: "packs",
    sources: ["packs", "rulebook", "system.json"],
    build: compilePacks,
    // New packs cost a restart, and few changes to the code reach the rulebooks.
    reads: {
      sources: ["src", "lang"],
      digest: async (root) => JSON.stringify(await finishedPacks(root, { isWatching: true })),
    },
  },
  {
    name: "scripts",
    sources: ["src"],
    build: (root, out) => bundleScripts(root, "src/main.ts", path.join(out, "strangers.js")),
  },
];
