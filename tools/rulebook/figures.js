// What an expression in a rulebook can name: the rules' exports, the packs, the translations and the book's own tables.
import { existsSync } from "node:fs";
import path from "node:path";
import { compileFunction } from "node:vm";
import { importSources } from "../build/import-sources.js";
import { translator } from "../build/language.js";
import { Problem } from "../command.js";
import { isRecord, listFiles } from "../files.js";

/**
 * @import { Strings } from "../build/language.js"
 * @typedef {{ game: string, file: string, entries: unknown[] }} Source
 * @typedef {(expression: string) => unknown} Evaluate
 * @typedef {{ name: string, range: number | number[], description: string }} Result
 */

/** @type {(low: number | undefined, high: number | undefined) => string} */
const span = (low, high) => (low === high ? `${low}` : `${low}–${high}`);

const WORDING = {
  signed: (/** @type {number} */ number) => (number < 0 ? `−${-number}` : `+${number}`),
  percent: (/** @type {number} */ chance) => `${Math.round(chance * 100)}%`,
  list: (/** @type {unknown[]} */ items) => new Intl.ListFormat("en-GB").format(items.map(String)),
  /** @type {(rows: { upTo: number }[], lowest?: number, isOpen?: boolean) => string[]} */
  ranges: (rows, lowest = 1, isOpen = false) =>
    rows.map(({ upTo }, index) => {
      const low = (rows[index - 1]?.upTo ?? lowest - 1) + 1;
      return isOpen && index === rows.length - 1 ? `${low}+` : span(low, upTo);
    }),
};

/** @param {Source[]} sources One game's. */
function packReaders(sources) {
  /** @param {string} name */
  const pack = (name) => {
    const source = sources.find(({ file }) => path.parse(file).name === name);
    if (!source) throw new Problem(`this game has no pack ${name}`);
    return source.entries;
  };
  /** @type {(key: string, entries?: unknown[]) => Record<string, unknown>} */
  const entry = (key, entries = sources.flatMap((source) => source.entries)) => {
    const found = entries.filter(isRecord).find((candidate) => candidate.key === key);
    if (!found) throw new Problem(`no entry of this game's packs has the key ${key}`);
    return found;
  };
  /** @param {string} key */
  const rollTable = (key) => {
    const tables = sources.flatMap(({ entries }) => entries).filter((it) => isRecord(it) && "results" in it);
    const { formula, results } = /** @type {{ formula: string, results: (string | Result)[] }} */ (entry(key, tables));
    const rows = results.map((result, index) => {
      if (typeof result === "string") return [index + 1, result];
      const bounds = [result.range].flat();
      return [span(bounds[0], bounds.at(-1)), `**${result.name}.** ${result.description}`];
    });
    return [[formula, "Result"], ...rows];
  };
  return { pack, entry: (/** @type {string} */ key) => entry(key), rollTable };
}

/**
 * A name that two modules export with different values could mean either, so it can be used for neither.
 * @param {Record<string, unknown>[]} modules
 */
function exportsOf(modules) {
  /** @type {Map<string, Set<unknown>>} */
  const values = new Map();
  for (const [name, value] of modules.flatMap((module) => Object.entries(module))) {
    values.set(name, (values.get(name) ?? new Set()).add(value));
  }
  return Object.fromEntries(
    [...values].map(([name, [value, ...others]]) => {
      const get = () => {
        if (others.length > 0) throw new Problem(`two files export ${name}; import the right one in figures.js`);
        return value;
      };
      return [name, { get, configurable: true }];
    }),
  );
}

/**
 * How each game's book evaluates an expression. The sources of all are bundled at once, as they share the engine.
 * @param {string} root
 * @param {string[]} games
 * @param {{ sources: Source[], strings: Strings }} project
 * @returns {Promise<Map<string, Evaluate>>}
 */
export async function loadFigures(root, games, { sources, strings }) {
  const under = (/** @type {string} */ folder) => listFiles(path.join(root, folder)).map((file) => `${folder}/${file}`);
  const engine = under("src/engine").filter((file) => path.posix.dirname(file) === "src/engine");
  const rulesOf = (/** @type {string} */ game) => under(`src/${game}/rules`);
  const ownOf = (/** @type {string} */ game) =>
    [`rulebook/${game}/figures.js`].filter((file) => existsSync(path.join(root, file)));
  const files = [...engine, ...games.flatMap((game) => [...rulesOf(game), ...ownOf(game)])];
  const modules = await importSources(root, files);
  const loaded = (/** @type {string[]} */ names) => names.map((name) => modules[files.indexOf(name)] ?? {});

  return new Map(
    games.map((game) => {
      const readers = packReaders(sources.filter((source) => source.game === game));
      const scope = Object.defineProperties(
        {},
        {
          ...exportsOf(loaded(engine)),
          ...exportsOf(loaded(rulesOf(game))),
          ...exportsOf([{ ...WORDING, ...readers, say: translator(strings) }]),
        },
      );
      for (const own of loaded(ownOf(game))) {
        const figures = /** @type {(rules: object) => Record<string, unknown>} */ (own.default);
        Object.defineProperties(scope, exportsOf([figures(scope)]));
      }
      /** @type {Evaluate} */
      const evaluate = (expression) =>
        /** @type {() => unknown} */ (compileFunction(`return (${expression});`, [], { contextExtensions: [scope] }))();
      return [game, evaluate];
    }),
  );
}
