import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { bundle, root } from "../../preview/load.js";
import { books } from "../rulebook/support.js";
import { accessFaults } from "./support/axe.js";
import {
  button,
  cards,
  fire,
  MISSES,
  openSheet,
  openTable,
  ownFight,
  scriptDice,
  setRollMode,
  takeAim,
  warningsOn,
} from "./support/fight.js";

const code = await bundle(join(root, "src/platform/ui/rulebook.ts"));
const rulebook = `data:text/javascript;base64,${Buffer.from(code).toString("base64")}`;

// A string, because the test runner would rewrite `import()` in a function.
const openRule = (page, ref) => page.evaluate(`import("${rulebook}").then(({ openRule }) => openRule("${ref}"))`);
const closeJournal = (page) =>
  page.evaluate(() =>
    foundry.applications.instances
      .get(document.querySelector(".journal-sheet").id)
      .close()
      .then(() => {}),
  );

/** The slug of the first heading that is in view, unless the page has no room to bring the wanted one to its top. */
const headingAtTop = (shown, wanted) =>
  shown.evaluate((page, wanted) => {
    const slugOf = ({ textContent }) => textContent.toLowerCase().replaceAll(" ", "-");
    const { top } = page.getBoundingClientRect();
    const inView = [...page.querySelectorAll("h1, h2, h3")].filter((it) => it.getBoundingClientRect().top > top - 2);
    const isAtEnd = page.scrollTop > 0 && page.scrollTop + page.clientHeight >= page.scrollHeight - 2;
    return isAtEnd && inView.map(slugOf).includes(wanted) ? wanted : slugOf(inView[0]);
  }, wanted);

describe.each([
  [13, "dark"],
  [14, "light"],
])("the rules in the game, as v%i", (generation, theme) => {
  let table, player, shown;
  beforeAll(async () => {
    table = await openTable({ generation });
    player = await table.join("Player 1", { theme });
    shown = player.locator(".journal-entry-page");
  });
  afterAll(() => table?.close());

  test("a player opens a rule at its heading, and the next one turns the page", async () => {
    await openRule(player, "str4ng3rs#parry");
    expect(await shown.locator("h1").innerText()).toBe("Attack and defense");
    expect(await headingAtTop(shown)).toBe("parry");
    await openRule(player, "str4ng3rs#reference");
    expect(await shown.locator("h1").allInnerTexts()).toEqual(["Reference"]);
    expect(await shown.locator("mark").allInnerTexts()).toContain("A total of 4 or less misses. (ours)");
    await closeJournal(player);
  });

  test("a ref finds the GM's journal too, and a link in its text leads back", async () => {
    await openRule(player, "str4ng3rs#asking-for-a-roll");
    await shown.getByRole("link", { name: "General Dice" }).press("Enter");
    const rolls = shown.filter({ has: player.getByRole("heading", { name: "Rolls and stats" }) });
    await rolls.waitFor();
    expect(await headingAtTop(rolls)).toBe("general-dice");
    while ((await shown.count()) > 0) await closeJournal(player);
  });

  test("a player rolls on a printed table, by key and in their own roll mode", async () => {
    const roll = async (dice, faces, bonus) => {
      const before = await player.evaluate(() => game.messages.size);
      await scriptDice(player, faces);
      await shown.getByRole("button", { name: `Roll ${dice}` }).press("Enter");
      await player.locator("input[name=bonus]").fill(String(bonus));
      await button(player, "Roll").click();
      await player.waitForFunction((before) => game.messages.size > before, before);
      await player.locator("input[name=bonus]").waitFor({ state: "detached" });
      return player.evaluate(() => {
        const { flavor, rolls, whisper } = game.messages.contents.at(-1);
        return [rolls[0].total, flavor.match(/<\/strong> ([^<]+)/)[1], whisper.length > 0];
      });
    };
    await openRule(player, "str4ng3rs#reference");
    expect(await roll("2d8", [3, 4], 0)).toEqual([7, "Mixed Success, at a steep cost", false]);
    expect(await roll("2d8", [8, 8], 4)).toEqual([20, "Complete Success", false]);
    await setRollMode(player, "gm");
    expect(await roll("2d6", [1, 1], -3)).toEqual([-1, "Burnout", true]);

    await shown.evaluate((page) => page.querySelector("tbody tr").remove());
    await shown.getByRole("button", { name: "Roll 2d8" }).click();
    await expect.poll(() => warningsOn(player)).toEqual([expect.stringContaining("gained or lost rows")]);
    await closeJournal(player);
  });

  test.each(books)("every page of $game is drawn whole, and its boxes and tables are legible", async (book) => {
    const chapters = book.volumes.flatMap((volume) => volume.chapters);
    const kinds = ["**Example.**", "**Our ruling.**", "**House rule.**", "<mark>", "# Reference"];
    const samples = new Set(kinds.map((kind) => chapters.find(({ text }) => text.includes(kind))));
    // The second theme needs only the pages that are checked for contrast.
    for (const chapter of chapters.filter((each) => theme === "light" || samples.has(each))) {
      await openRule(player, `${book.game}#${chapter.sections[0].slug}`);
      expect(await shown.locator("h1").innerText()).toBe(chapter.sections[0].name);
      expect(await shown.innerText(), chapter.file).not.toMatch(/@\w+\[|\*\*|{{|&\w+;|&#/);
      expect(await shown.locator(".broken").count(), chapter.file).toBe(0);
      expect(await shown.evaluate((page) => page.scrollWidth - page.clientWidth), chapter.file).toBe(0);
      if (samples.has(chapter)) expect(await accessFaults(player, ".journal-entry-page"), chapter.file).toEqual([]);
      await closeJournal(player);
    }
  });

  test.each(["all-the-strangers#fishing", "chess#openings"])("%s opens nothing, and says so", async (ref) => {
    await openRule(player, ref);
    expect(await player.locator("#notifications").innerText()).toContain(`The rules have no page for ${ref}.`);
    expect(await shown.count()).toBe(0);
  });
});

test("a tooltip, a dialog and a card each lead to the rule that the API names", async () => {
  const { table, player } = await ownFight();
  const actions = await player.evaluate(() => game.system.api.actions());
  const expectRuleOf = async (action, link) => {
    const [, slug] = actions.find(({ id }) => id === action).rule.split("#");
    await link.click();
    await expect.poll(() => headingAtTop(player.locator(".journal-entry-page"), slug)).toBe(slug);
    await closeJournal(player);
  };
  await button(await openSheet(player, "Reyes"), "Aim").click({ button: "middle" });
  await expectRuleOf("aim", player.locator(".locked-tooltip a"));
  const dialog = await takeAim(player, "Reyes", "Shotgun", "Guard 1");
  await expectRuleOf("shoot", button(dialog, "Read the rule"));
  await fire(player, MISSES);
  await table.settle();
  await button(cards(player).last(), "Show the working").press("Enter");
  await expectRuleOf("shoot", button(cards(player).last(), "Read the rule"));
});
