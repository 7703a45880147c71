// Splits a chapter at its headings.
import { marked } from "marked";
import { Problem } from "../command.js";

/**
 * @import { MarkedToken, Token } from "marked"
 * @typedef {{ slug: string, name: string, depth: number, teaches: string[], tokens: MarkedToken[] }} Section
 *   Its tokens run to the next heading of any level. `teaches` lists the actions whose rule it holds.
 */

/** GitHub and Foundry make the same anchor from such a heading. They treat other punctuation differently. */
const PLAIN_HEADING = /^(?=.{1,64}$)[a-z\d]+((-|'? |')[a-z\d]+)*$/i;
const TEACHES = /<!-- teaches: (.+?) -->/g;

/** The bold words that open each kind of box. */
const BOXES = { "Example.": "example", "Our ruling.": "ruling", "House rule.": "house", "On screen.": "screen" };

/**
 * @param {Token[]} tokens
 * @returns {string}
 */
export function plainText(tokens) {
  return /** @type {MarkedToken[]} */ (tokens)
    .map((token) => {
      if (token.type === "html") return "";
      if (token.type === "list") return token.items.map((item) => `${plainText(item.tokens)}\n`).join("");
      if (token.type === "table") {
        return [...token.header, ...token.rows.flat()].map((cell) => `${plainText(cell.tokens)}\n`).join("");
      }
      if ("tokens" in token && token.tokens) return plainText(token.tokens) + (token.type === "paragraph" ? "\n" : "");
      return "text" in token ? token.text : "";
    })
    .join("");
}

/**
 * Which kind of box a token is, if it is one.
 * @param {Token} token
 */
export function boxKind(token) {
  const label = token.type === "blockquote" ? /^> \*\*(.+?)\*\*/.exec(token.raw)?.[1] : undefined;
  return Object.entries(BOXES).find(([words]) => words === label)?.[1];
}

/**
 * @param {string} text
 * @param {string} file
 * @returns {[Section, ...Section[]]} The first is the chapter's own, under its title.
 */
export function sectionsOf(text, file) {
  /** @type {Section[]} */
  const sections = [];
  for (const token of /** @type {MarkedToken[]} */ (marked.lexer(text))) {
    if (token.type === "space") continue;
    if ((token.type === "heading" && token.depth === 1) !== (sections.length === 0)) {
      throw new Problem(`${file} must start with its one # title.`);
    }
    if (token.type === "heading") {
      const name = token.text.replaceAll("’", "'");
      if (!PLAIN_HEADING.test(name)) {
        throw new Problem(`${file}: the heading "${name}" may hold only 64 letters, digits, hyphens and apostrophes.`);
      }
      const slug = name.toLowerCase().replaceAll("'", "").replaceAll(" ", "-");
      sections.push({ slug, name, depth: token.depth, teaches: [], tokens: [] });
    } else {
      const section = /** @type {Section} */ (sections.at(-1));
      section.tokens.push(token);
      for (const [, ids = ""] of token.raw.matchAll(TEACHES)) section.teaches.push(...ids.split(/,\s*/));
    }
  }
  const [first, ...rest] = sections;
  if (!first) throw new Problem(`${file} must start with its one # title.`);
  return [first, ...rest];
}
