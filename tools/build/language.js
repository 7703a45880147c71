import path from "node:path";
import { parse } from "yaml";
import { Problem } from "../command.js";
import { isRecord, listFiles, readData } from "../files.js";

/** @typedef {{ [name: string]: string | Strings }} Strings */

/**
 * Each string with its full key. Foundry expands dots, so "A.b" and { A: { b } } are the same key.
 * @param {unknown} value
 * @param {string} file
 * @param {string[]} names
 * @returns {[string, string][]}
 */
function flatten(value, file, names = []) {
  if (isRecord(value)) return Object.entries(value).flatMap(([name, inner]) => flatten(inner, file, [...names, name]));
  if (names.length === 0) throw new Problem(`${file} must hold an object.`);
  if (typeof value !== "string") throw new Problem(`${file}: ${names.join(".")} must be a string or an object.`);
  return [[names.join("."), value]];
}

/**
 * Merges every JSON file under a folder into one tree of strings.
 * @param {string} folder
 */
export function mergeLanguage(folder) {
  /** @type {Strings} */
  const merged = {};
  /** @type {Map<string, string>} The file in which each key or prefix first appears. */
  const origins = new Map();

  for (const name of listFiles(folder).filter((file) => file.endsWith(".json"))) {
    const file = path.join(folder, name);
    for (const [key, text] of flatten(readData(file, parseStrictly), file)) {
      const names = key.split(".");
      let branch = merged;
      for (const [index, part] of names.entries()) {
        const prefix = names.slice(0, index + 1).join(".");
        const isLast = prefix === key;
        const origin = origins.get(prefix);
        if (origin === undefined) {
          origins.set(prefix, file);
          branch[part] = isLast ? text : {};
        }
        const next = branch[part];
        if (origin !== undefined && (isLast || typeof next === "string")) {
          const fault = isLast && typeof next === "string" ? "is defined twice" : "is both a string and a prefix";
          throw new Problem(`The translation key ${prefix} ${fault}: in ${origin} and in ${file}.`);
        }
        if (typeof next === "object") branch = next;
      }
    }
  }
  return merged;
}

/**
 * JSON.parse keeps the last of a repeated key in silence. JSON is also YAML, whose parser objects.
 * @param {string} text
 * @returns {unknown}
 */
function parseStrictly(text) {
  JSON.parse(text);
  return parse(text, { schema: "json" });
}

/** @param {Strings} strings */
export function translator(strings) {
  /** @type {(key: string, data?: Record<string, string | number>) => string} */
  return (key, data = {}) => {
    /** @type {string | Strings | undefined} */
    let found = strings;
    for (const name of key.split(".")) found = typeof found === "object" ? found[name] : undefined;
    if (typeof found !== "string") throw new Problem(`lang/ has no string ${key}`);
    return found.replaceAll(/{(\w+)}/g, (_blank, /** @type {string} */ name) => {
      if (data[name] === undefined) throw new Problem(`${key} was given no ${name}`);
      return String(data[name]);
    });
  };
}
