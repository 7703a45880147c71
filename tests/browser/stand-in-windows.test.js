// The stand-in's windows, keys and chat log, on a bare system.
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { openActorSheet, openTable } from "./support/table.js";

const dist = fileURLToPath(new URL("support/probe-system", import.meta.url));

let table, gm, player, sheet;

beforeAll(async () => {
  table = await openTable({ dist });
  gm = await table.join("GM");
  player = await table.join("Player 1");
  await gm.evaluate(async () => {
    await Actor.create({ name: "Hero", type: "hero", img: "icons/svg/skull.svg" });
    await Scene.create({ name: "Field", active: true });
  });
  await table.settle();
  sheet = await openActorSheet(gm, "Hero");
});
afterAll(() => table?.close());

/** Puts some HTML first in the sheet's part, and gives its element. */
async function addToSheet(html) {
  const part = sheet.locator("[data-application-part]");
  await part.evaluate((element, text) => element.insertAdjacentHTML("afterbegin", text), html);
  return part.locator("> :first-child");
}

test.each([
  ['<a tabindex="0">Link</a>', "stays on"],
  ['<a tabindex="0" data-keyboard-focus="true">Link</a>', "leaves"],
  ['<button type="button">In a form</button>', "leaves"],
])("with %s in focus, Tab %s it", async (html, expected) => {
  const control = await addToSheet(html);
  await control.press("Tab");
  expect(await control.evaluate((element) => (element.matches(":focus") ? "stays on" : "leaves"))).toBe(expected);
});

test("an editor that is saved untouched raises no change", async () => {
  const editor = await addToSheet('<prose-mirror value="<p>Raw</p>" toggled><p>Enriched</p></prose-mirror>');
  await editor.evaluate((element) => element.addEventListener("change", () => (globalThis.isChanged = true)));
  for (const name of ["Edit", "Save"]) await editor.getByRole("button", { name }).dispatchEvent("click");
  expect([await editor.textContent(), await gm.evaluate(() => globalThis.isChanged)]).toEqual(["Enriched", undefined]);
});

test("a picked portrait is saved by the form", async () => {
  await sheet.getByAltText("Portrait").click();
  await gm.getByLabel("Image path").fill("icons/svg/mystery-man.svg");
  await gm.getByRole("button", { name: "Confirm" }).click();
  await expect.poll(() => gm.evaluate(() => game.actors.getName("Hero").img)).toBe("icons/svg/mystery-man.svg");
});

test("a value named after one of core's helpers is shadowed", async () => {
  const draw = () => outcomeOf(() => Handlebars.compile("{{editor}}")({ editor: "Reyes" }));
  expect(await gm.evaluate(draw)).toContain("not supported");
});

test("a scrolled-up log follows only its reader's own messages", async () => {
  const post = async (page, count) => {
    await page.evaluate(
      (length) => ChatMessage.createDocuments(Array.from({ length }, () => ({ content: "Hello" }))).then(() => {}),
      count,
    );
    await table.settle();
  };
  const log = player.locator("#chat .chat-scroll");
  const isAtTop = () => log.evaluate(({ scrollTop }) => scrollTop === 0);
  await post(gm, 30);
  expect(await isAtTop()).toBe(false);
  await log.evaluate((element) => element.scrollTo(0, 0));
  await expect.poll(() => player.evaluate(() => ui.chat.isAtBottom)).toBe(false);
  await post(gm, 1);
  expect(await isAtTop()).toBe(true);
  await post(player, 1);
  expect(await isAtTop()).toBe(false);
});
