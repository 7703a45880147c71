import path from "node:path";
import { format, resolveConfig } from "prettier";

/** @import { Book } from "./books.js" */

/**
 * The chapters whose written copy is behind the rules, each with the text that it should have.
 * @param {string} root
 * @param {Book[]} books
 */
export async function staleChapters(root, books) {
  const stale = [];
  for (const { file, written, text } of books.flatMap(({ volumes }) => volumes.flatMap(({ chapters }) => chapters))) {
    if (text === written) continue;
    const filepath = path.join(root, file);
    const fresh = await format(text, { ...(await resolveConfig(filepath)), filepath });
    if (fresh !== written) stale.push({ file, fresh });
  }
  return stale;
}

/**
 * The lines of prose that hold a number which comes from no constant. An example's are checked by playing it.
 * @param {Book[]} books
 */
export function bareNumbers(books) {
  const marked = /<data .*?<\/data>|<!-- (table|contents)[^]*?<!-- \/\1 -->|^> \*\*Example\.\*\*.*(\n>.*)*|^ *\d+\. /gm;
  return books
    .flatMap(({ volumes }) => volumes.flatMap(({ chapters }) => chapters))
    .flatMap(({ file, text }) =>
      text
        .replaceAll(marked, "…")
        .split("\n")
        .filter((line) => /\b\d+\b/.test(line))
        .map((line) => `${file}: ${line}`),
    );
}
