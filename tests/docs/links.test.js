import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { marked } from "marked";
import { expect, test } from "vitest";
import { ROOT } from "../../tools/files.js";

const inFolder = (folder) => readdirSync(path.join(ROOT, folder)).map((name) => `${folder}/${name}`);

const MANUAL = inFolder("docs").filter((file) => file.endsWith(".md"));
const PAGES = ["README.md", "CHANGELOG.md", "CREDITS.md", ...MANUAL];

function tokensOf(page) {
  const tokens = [];
  const text = readFileSync(path.join(ROOT, page), "utf8");
  void marked.walkTokens(marked.lexer(text), (token) => void tokens.push(token));
  return tokens;
}

/** As GitHub makes them. */
const anchorsOf = (page) =>
  tokensOf(page)
    .filter(({ type }) => type === "heading")
    .map(({ text }) => text.toLowerCase().replaceAll(/[^\p{L}\d _-]/gu, ""))
    .map((words) => words.replaceAll(" ", "-"));

const linksOf = (page) =>
  tokensOf(page)
    .flatMap(({ type, href, raw }) => (type === "html" ? raw.match(/(?<=\b(src|href)=")[^"]+/g) : href) ?? [])
    .filter((href) => !/^[a-z]+:/.test(href))
    .map((href) => {
      const [file, anchor] = href.split("#");
      return { href, anchor, file: file ? path.posix.join(path.posix.dirname(page), file) : page };
    });

const filesLinkedFrom = (pages) => pages.flatMap(linksOf).map(({ file }) => file);

test.each(PAGES)("every relative link in %s leads to a file, and to its heading", (page) => {
  const resolves = ({ file, anchor }) =>
    existsSync(path.join(ROOT, file)) && (!anchor || anchorsOf(file).includes(anchor));
  const broken = linksOf(page).filter((link) => !resolves(link));
  expect(broken.map(({ href }) => href)).toEqual([]);
});

test("the manual's index lists every page", () => {
  const listed = filesLinkedFrom(["docs/README.md"]);
  expect(MANUAL.filter((page) => !listed.includes(page))).toEqual(["docs/README.md"]);
});

test("every picture is shown somewhere", () => {
  const shown = filesLinkedFrom(PAGES);
  expect(inFolder("docs/images").filter((image) => !shown.includes(image))).toEqual([]);
});
