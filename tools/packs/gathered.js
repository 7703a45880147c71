// A pack of roll tables whose rows are written by subject, in a folder of the pack's name, and gathered into the tables.
import path from "node:path";
import { parse } from "yaml";
import { Problem } from "../command.js";
import { isRecord, listFiles, readData } from "../files.js";

/** @import { Entry } from "./documents.js" */

const TEMPLATES = "templates.yml";

/**
 * @param {unknown} under
 * @param {unknown} over
 * @returns {unknown}
 */
function merged(under, over) {
  if (!isRecord(under) || !isRecord(over)) return over;
  return { ...under, ...Object.fromEntries(Object.keys(over).map((key) => [key, merged(under[key], over[key])])) };
}

/**
 * @param {unknown} template
 * @param {string[]} words The template's name, and then its values.
 * @returns {unknown}
 */
function filledIn(template, words) {
  if (isRecord(template)) {
    return Object.fromEntries(Object.entries(template).map((pair) => pair.map((part) => filledIn(part, words))));
  }
  const [, sign, place, andRest] = /^([=$])(\d)(\+)?$/.exec(String(template)) ?? [];
  if (!place) return template;
  const value = words.slice(Number(place), andRest ? undefined : Number(place) + 1).join(" ");
  if (!value || (sign === "=" && !/^-?\d+$/.test(value)))
    throw new Problem(`"${words.join(" ")}" needs ${sign === "=" ? "a number" : "a word"} as its value ${place}`);
  return sign === "=" ? Number(value) : value;
}

/**
 * @param {string} written Such as "fires 10, panic 1".
 * @param {Entry} templates
 */
export function expandRules(written, templates) {
  const parts = written.split(",").map((part) => {
    const words = part.trim().split(/\s+/);
    const [name = ""] = words;
    if (!Object.hasOwn(templates, name)) throw new Problem(`${TEMPLATES} has no template named "${name}"`);
    return filledIn(templates[name], words);
  });
  return parts.reduce(merged);
}

/**
 * @param {unknown} row
 * @param {string[]} columns
 * @returns {Entry}
 */
function cellsOf(row, columns) {
  if (isRecord(row)) return row;
  const cells = String(row).split(" | ");
  if (cells.length > columns.length) throw new Problem(`"${cells[0]}" has more than ${columns.length} columns`);
  return Object.fromEntries(cells.map((cell, index) => [columns[index] ?? "", cell]));
}

/**
 * @param {Entry} cells
 * @param {string | undefined} subject Its name goes before the row's own.
 * @param {Entry} templates
 */
function resultOf({ name, text, img, rules, ...rest }, subject, templates) {
  const stray = Object.keys(rest).find((label) => !/^[A-Z]/.test(label));
  if (stray) throw new Problem(`unknown field ${stray.slice(0, 60)}`);
  const labelled = Object.entries(rest).map(([label, line]) => `<strong>${label}:</strong> ${String(line)}`);
  return {
    name: [subject, name].filter(Boolean).join(": "),
    description: [text, ...labelled].filter(Boolean).join("\n"),
    ...(img !== undefined && { img }),
    ...(typeof rules === "string" && { rules: expandRules(rules, templates) }),
  };
}

/**
 * A subject with a `text` is itself a row of the first table.
 * @param {Entry} subject
 * @param {Entry[]} tables
 * @param {Entry} templates
 */
function resultsBy(subject, tables, templates) {
  const name = typeof subject.name === "string" ? subject.name : undefined;
  const own = Object.fromEntries(Object.entries(subject).filter(([field]) => !tables.some(({ key }) => key === field)));
  const prefix = name?.toLowerCase().replaceAll(/[^a-z0-9]+/g, "-") ?? "any";
  return tables.map(({ key, columns = [] }, place) => {
    const rows = /** @type {unknown[]} */ (place === 0 && own.text ? [own] : (subject[String(key)] ?? []));
    return rows.map((row, index) => ({
      key: `${prefix}-${index + 1}`,
      ...resultOf(cellsOf(row, /** @type {string[]} */ (columns)), place === 0 ? undefined : name, templates),
    }));
  });
}

/**
 * Gives each table its results, at one chance each, and a formula to match.
 * @param {Entry[]} tables
 * @param {string} folder
 */
export function gather(tables, folder) {
  /** @param {string} file */
  const read = (file) => readData(path.join(folder, file), (text) => parse(text, { merge: true }));
  const templates = /** @type {Entry} */ (read(TEMPLATES));
  const files = listFiles(folder).filter((file) => file !== TEMPLATES);
  const subjects = files.flatMap((file) =>
    /** @type {Entry[]} */ (read(file)).map((subject) => {
      try {
        return resultsBy(subject, tables, templates);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        throw new Problem(`${path.join(folder, file)}, ${String(subject.name)}: ${error.message}.`);
      }
    }),
  );
  return tables.map(({ columns: _columns, ...table }, place) => {
    const results = subjects.flatMap((rows) => rows[place] ?? []).map((row, index) => ({ ...row, range: index + 1 }));
    return { ...table, formula: `1d${results.length}`, results };
  });
}
