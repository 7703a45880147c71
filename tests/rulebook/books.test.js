import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../tools/files.js";
import { readManifest } from "../../tools/manifest.js";
import { stableId } from "../../tools/packs/records.js";
import { toJournals } from "../../tools/rulebook/journals.js";
import { staleChapters } from "../../tools/rulebook/refresh.js";
import { books } from "./support.js";

/** The journals that worlds may link to, by pack and key, with the slugs from which their pages' ids were made. */
const RELEASED = {
  "all-the-strangers": {
    "all-the-strangers": `the-sheet gear turns harm morale-and-panic time-outside-a-fight npcs-and-strangers the-dossier
      the-gms-screen aftermath house-rules-and-automation`,
    campaign: "the-operation rosters recruiting briefing refit debrief reports budget",
    missions: "mission-files clues tasks the-missions-clock",
    "home-made": `modifiers secret-modifiers abilities what-hurts-it laws conditions-of-your-own
      str4ng3rs-and-the-stolen-world active-effects`,
  },
  "stolen-world": {
    "stolen-world": `dice-and-actions combat curses-blessings-and-conditions the-hounds days the-lead-spear settings
      macros`,
  },
  str4ng3rs: { str4ng3rs: "an-exchange each-rule modifiers-and-conditions house-rules writing-a-paradigm macros" },
};

test("the written numbers and tables are the rules' own (`npm run rulebook` refreshes them)", async () => {
  expect((await staleChapters(ROOT, books)).map(({ file }) => file)).toEqual([]);
});

for (const book of books) {
  const journals = () => toJournals(book, readManifest(ROOT));

  test(`a link to any earlier journal or page of ${book.game} still opens one`, () => {
    const built = journals();
    const lost = Object.entries(RELEASED[book.game]).flatMap(([key, slugs]) => {
      const id = stableId(`${book.game}-rules/${key}`);
      const pages = built.find(({ _id }) => _id === id)?.pages ?? [];
      const isKept = (slug) => pages.some(({ _id }) => _id === stableId(`${id}/${slug}`));
      return ["", ...slugs.split(/\s+/)].filter((slug) => !isKept(slug)).map((slug) => `${key}#${slug}`);
    });
    expect(lost).toEqual([]);
  });

  test(`the first page of ${book.game} links to its author's text, and its reference has a table to roll`, () => {
    const [, address] = journals()[0].pages[0].text.content.match(/href="(https:[^"]+)"/);
    expect(readFileSync(path.join(ROOT, "CREDITS.md"), "utf8")).toContain(address);
    const references = journals().flatMap(({ pages }) => pages.filter(({ name }) => /reference/i.test(name)));
    expect(references.map(({ text }) => text.content).join()).toContain("@TableAbove");
  });
}
