import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { ACTIONS as ATS } from "../../src/all-the-strangers/actions/index.ts";
import { COMBAT_RULES } from "../../src/all-the-strangers/rules/turns/combat-rules.ts";
import { actionsWith } from "../../src/stolen-world/actions/index.ts";
import { combatRulesWith } from "../../src/stolen-world/rules/combat-rules.ts";
import { ACTIONS as S4 } from "../../src/str4ng3rs/actions/index.ts";
import { phaseRules } from "../../src/str4ng3rs/rules/combat-rules.ts";
import { listFiles, ROOT } from "../../tools/files.js";
import { boxKind, plainText } from "../../tools/rulebook/sections.js";
import { read } from "../support/words.js";
import { books, sectionsIn } from "./support.js";

const FEWEST_WORDS = 30;

/** Whatever has a book on its card. */
function linked(actions, combat) {
  const titled = actions.map(({ id, rule, labels }) => ({ id, rule, title: read({ key: `${labels}.title` }) }));
  return [...titled, { id: "fight", rule: combat.rule, title: "" }];
}

const LINKED = {
  "all-the-strangers": linked(ATS, COMBAT_RULES),
  "stolen-world": linked(actionsWith(), combatRulesWith()),
  str4ng3rs: linked(S4, phaseRules),
};

const wordsOf = (text) => text.toLowerCase().replaceAll("’", "'").split(/\s+/).filter(Boolean);

function faultOf(game, sections, { id, rule, title }) {
  const section = sections.find(({ slug }) => rule === `${game}#${slug}`);
  if (!section) return `${id}: ${rule} is no heading`;
  if (!section.teaches.includes(id)) return `${id}: ${rule} does not teach it`;
  const text = wordsOf(`${section.name} ${plainText(section.tokens)}`).join(" ");
  if (!text.includes(wordsOf(title).join(" "))) return `${id}: ${rule} never says "${title}"`;
  const rules = plainText(section.tokens.filter((token) => boxKind(token) !== "screen"));
  return wordsOf(rules).length < FEWEST_WORDS ? `${id}: ${rule} says too little` : undefined;
}

describe.each(books.map(({ game }) => game))("the rule links of %s", (game) => {
  const sections = sectionsIn(game);
  const faults = (actions, among = sections) => actions.flatMap((action) => faultOf(game, among, action) ?? []);

  test("each lands on a section that holds its rule", () => {
    expect(faults(LINKED[game])).toEqual([]);
  });

  test("any other ref in its source, such as a guide's, is to a heading", () => {
    const folder = path.join(ROOT, "src", game);
    const source = listFiles(folder).map((file) => readFileSync(path.join(folder, file), "utf8"));
    const slugs = source.join("\n").match(new RegExp(`(?<="${game}#)[^"]+`, "g"));
    expect(slugs.filter((wanted) => !sections.some(({ slug }) => slug === wanted))).toEqual([]);
  });

  test("a section teaches only actions that link to it", () => {
    const taught = sections.flatMap(({ slug, teaches }) => teaches.map((id) => `${id} ${game}#${slug}`));
    const links = LINKED[game].map(({ id, rule }) => `${id} ${rule}`);
    expect(taught.filter((pair) => !links.includes(pair))).toEqual([]);
  });

  test("a link that is missing, or leads to any other section, is found", () => {
    for (const action of LINKED[game]) {
      const wrong = [undefined, "", game, ...sections.map(({ slug }) => `${game}#${slug}`)]
        .filter((rule) => rule !== action.rule)
        .map((rule) => ({ ...action, rule }));
      expect(faults(wrong)).toHaveLength(wrong.length);
    }
  });

  test("so is a section that has lost its rule, or does not name the action", () => {
    const gutted = sections.map((it) => ({ ...it, tokens: it.tokens.filter((token) => boxKind(token) === "screen") }));
    expect(faults(LINKED[game], gutted)).toHaveLength(LINKED[game].length);
    expect(faults([{ ...LINKED[game][0], title: "Go fishing" }])).toEqual([expect.stringContaining("never says")]);
  });
});

test("every game has a rulebook", () => {
  expect(books.map(({ game }) => game)).toEqual(expect.arrayContaining(Object.keys(LINKED)));
});
