// A chapter as the HTML of a journal page, in markup that Foundry's cleaning keeps.
import { Parser, Renderer } from "marked";
import { Problem } from "../command.js";
import { boxKind, plainText } from "./sections.js";

/**
 * @import { Tokens } from "marked"
 * @import { Chapter } from "./books.js"
 * @typedef {{ findUuid: (href: string) => string | undefined, isLabel: (words: string) => boolean }} Lookups
 */

const DICE = /^(\d*d\d+)(?: \+ (\D+))?$/;
const RANGE = /^(?:(−?\d+–)?(?<top>−?\d+)( or less)?|\d+(\+| or more))$/;
const KEPT_TAG = /^<(\/?(kbd|mark|em|strong|sub|sup)|br)>$/;

/** @param {string} what */
function refuse(what) {
  return new Problem(`a rulebook holds no ${what}`);
}

/** @param {string} words A highlight alone would not say whose they are. */
function ruling(words) {
  return `<mark class="strangers-ruling">${words}${/\bours?\b/i.test(words) ? "" : " <small>(ours)</small>"}</mark>`;
}

/**
 * The link that rolls on a table whose first column is headed by dice. It bears the top of each row's range.
 * @param {Tokens.Table} table
 */
function rollLink({ header, rows }) {
  const [dice, formula, plus] = DICE.exec(plainText(header[0]?.tokens ?? [])) ?? [];
  if (!dice) return "";
  const tops = rows.map(([cell]) => {
    const range = RANGE.exec(plainText(cell?.tokens ?? []));
    if (!range) throw new Problem(`"${cell?.text}" is no range, in a table that rolls ${dice}`);
    return Number(range.groups?.top?.replace("−", "-") ?? Infinity);
  });
  if (tops.some((top, index) => top <= (tops[index - 1] ?? -Infinity))) {
    throw new Problem(`the ranges of a table that rolls ${dice} must rise`);
  }
  return `<p class="strangers-roll">@TableAbove[${formula}|${tops.join()}${plus ? `|${plus}` : ""}]</p>`;
}

class PageRenderer extends Renderer {
  /** @param {Lookups["findUuid"]} findUuid */
  constructor(findUuid) {
    super();
    this.findUuid = findUuid;
  }

  /**
   * @override
   * @param {Tokens.Link} token
   */
  link(token) {
    if (/^https?:/.test(token.href)) return super.link(token);
    const label = this.parser.parseInline(token.tokens);
    const uuid = this.findUuid(token.href);
    // Foundry finds a link within one run of text, so its label can hold no markup.
    return uuid ? `@UUID[${uuid}]{${label.replaceAll(/<[^>]*>|[{}]/g, "")}}` : label;
  }

  /**
   * @override
   * @param {Tokens.Blockquote} token
   */
  blockquote(token) {
    const kind = boxKind(token);
    if (!kind && token.text.startsWith("**")) throw new Problem(`no box is labelled ${token.text.split("**")[1]}`);
    if (!kind) return super.blockquote(token);
    return `<div class="strangers-box ${kind}">${this.parser.parse(token.tokens)}</div>\n`;
  }

  /**
   * @override
   * @param {Tokens.HTML | Tokens.Tag} token
   */
  html({ text }) {
    const markup = text.replaceAll(/<!--.*?-->|<data value="[^"]*">|<\/data>/gs, "").trim();
    if (markup && !KEPT_TAG.test(markup)) throw refuse(`HTML such as ${markup}`);
    return markup;
  }

  /**
   * @override
   * @param {Tokens.Table} token
   */
  table(token) {
    return `<div class="strangers-table">${super.table(token)}${rollLink(token)}</div>\n`;
  }

  /**
   * @override
   * @returns {never}
   */
  code() {
    throw refuse("code");
  }

  /** @override */
  codespan() {
    return this.code();
  }

  /**
   * @override
   * @returns {never}
   */
  image() {
    throw refuse("images");
  }
}

/**
 * @param {Chapter} chapter
 * @param {Lookups} lookups
 */
export function pageHtml({ file, text, sections }, { findUuid, isLabel }) {
  const parser = new Parser({ renderer: new PageRenderer(findUuid) });
  try {
    const unknown = [...text.matchAll(/<kbd>(.*?)<\/kbd>/gs)]
      .map(([, words = ""]) => words.replaceAll(/<[^>]*>/g, "").replaceAll(/\s+(> )?/g, " "))
      .filter((words) => !isLabel(words));
    if (unknown.length > 0) throw new Problem(`nothing on screen is labelled "${unknown.join('" or "')}"`);
    // Foundry draws the page's title, as its first level.
    return sections
      .map(({ name, depth, tokens }) => (depth > 1 ? `<h${depth}>${name}</h${depth}>\n` : "") + parser.parse(tokens))
      .join("")
      .replaceAll(/<mark>(.*?)<\/mark>/gs, (_whole, /** @type {string} */ words) => ruling(words));
  } catch (error) {
    throw error instanceof Problem ? new Problem(`${file}: ${error.message}.`) : error;
  }
}
