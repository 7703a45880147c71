// Writes the rules' present numbers and tables into a chapter's Markdown, in the places that name them.
import { inspect } from "node:util";
import { errorMessage, Problem } from "../command.js";

/** @import { Evaluate } from "./figures.js" */

const NUMBER = /<data value="([^"]*)">.*?<\/data>|{{(.+?)}}(?!})/g;
// What an earlier run wrote ends at the closing comment, unless another block opens first.
const TABLE = /^<!-- table: (.+?) -->$(?:(?:(?!<!--)[^])*<!-- \/table -->)?/gm;
const CONTENTS = /^<!-- contents -->$(?:(?:(?!<!--)[^])*<!-- \/contents -->)?/gm;

/** @param {unknown} value */
function printed(value) {
  if (typeof value === "number" && Number.isFinite(value)) return String(value).replace("-", "−");
  if (typeof value === "string" && !/\b(undefined|NaN)\b|\[object /.test(value)) return value.trim();
  throw new Problem(`it gives ${inspect(value)}`);
}

/** @param {unknown} rows */
function markdownTable(rows) {
  if (!Array.isArray(rows) || rows.length < 2 || !rows.every(Array.isArray)) {
    throw new Problem("it must give a list of rows, the first being the header");
  }
  const [head = [], ...body] = rows.map((/** @type {unknown[]} */ row) =>
    row.map((cell) => printed(cell).replaceAll("|", "\\|").replaceAll(/\n+/g, " ")),
  );
  if (body.some((row) => row.length !== head.length)) throw new Problem("its rows differ in length");
  return [head, head.map(() => "---"), ...body].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

/**
 * @param {string} text
 * @param {{ evaluate: Evaluate, contents: string, file: string }} book
 */
export function fill(text, { evaluate, contents, file }) {
  /** @type {(expression: string, print: (value: unknown) => string) => string} */
  const show = (expression, print) => {
    try {
      return print(evaluate(expression));
    } catch (error) {
      throw new Problem(`${file}: cannot use ${expression}: ${errorMessage(error)}.`);
    }
  };
  /** @type {(whole: string, written?: string, typed?: string) => string} */
  const number = (_whole, written, typed = "") => {
    const expression = written ?? typed.trim().replaceAll('"', "'");
    return `<data value="${expression}">${show(expression, printed)}</data>`;
  };
  /** @type {(whole: string, expression: string) => string} */
  const table = (_whole, expression) =>
    `<!-- table: ${expression} -->\n\n${show(expression, markdownTable)}\n\n<!-- /table -->`;
  return text
    .replaceAll(NUMBER, number)
    .replaceAll(TABLE, table)
    .replaceAll(CONTENTS, () => `<!-- contents -->\n\n## Contents\n\n${contents}\n\n<!-- /contents -->`);
}
