// Takes the manual's pictures from the practice table, with scripted dice.
import { fileURLToPath } from "node:url";
import { atTable } from "../bench/table.js";
import { closeWindows, openActorSheet, openSidebar, scriptDice } from "../tests/browser/support/gestures.js";

const LONG = { timeout: 300_000 };

const button = (within, name) => within.getByRole("button", { name, exact: true });

const setTheme = (page, theme) => page.evaluate((theme) => (document.body.className = `game theme-${theme}`), theme);

/** Takes the whole page, a `clip` of it, or the window that `selector` finds. A map compresses far better as a JPEG. */
async function take({ settle }, page, file, { selector, clip } = {}) {
  await page.mouse.move(0, 0);
  await settle();
  await page.evaluate(() => {
    document.getElementById("notifications").replaceChildren();
    document.activeElement.blur();
    return document.fonts.ready.then(() => {});
  });
  await (selector ? page.locator(selector) : page).screenshot({
    path: fileURLToPath(new URL(`images/${file}`, import.meta.url)),
    animations: "disabled",
    clip,
    ...(file.endsWith(".jpg") && { quality: 82 }),
  });
}

/** Plays the starter, with the Foreman out in the open and the Flashlights on. */
async function setOut(table, gm) {
  await scriptDice(gm, [], { rest: 5 });
  const welcome = gm.locator(".strangers-welcome");
  await button(welcome.getByRole("region", { name: "All the Strangers" }), "Play the starter").click();
  await button(welcome, "Play").click();
  await table.settle();
  await gm.evaluate(async () => {
    const { tokens } = canvas.scene;
    const size = canvas.scene.grid.size;
    await tokens.getName("Foreman").update({ hidden: false, x: 9 * size, y: 6 * size });
    await tokens.getName("Abara").update({ x: 5 * size, y: 5 * size });
    for (const { items } of game.actors) await items.getName("Flashlight")?.update({ "system.active": true });
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
    for (const pawn of game.actors.filter(({ type }) => type === "pawn")) await pawn.update({ ownership });
  });
}

async function theRehearsal(table, gm) {
  const name = await gm.evaluate(() => game.actors.find(({ type }) => type === "stranger").name);
  const sheet = await openActorSheet(gm, name);
  await take(table, gm, "abilities.png", { selector: ".strangers-sheet" });
  await button(sheet, "Rehearse").click();
  const window = gm.locator(".strangers-rehearsal");
  await window.getByLabel("Seed", { exact: true }).fill("manual");
  await window.getByLabel("Seed", { exact: true }).blur();
  await table.settle();
  await gm.locator(".strangers-rehearsal[data-state=done]").waitFor(LONG);
  await window.locator(".st-what-ifs tbody tr:last-child strong").first().waitFor(LONG);
  await take(table, gm, "rehearsal.png", { selector: ".strangers-rehearsal" });
  await closeWindows(gm);
}

async function theGenerator(table, gm) {
  await button(await openSidebar(gm, "actors"), "Generate a Stranger").click();
  await gm.locator(".strangers-generator [name=fascination]").selectOption({ label: "Queues" });
  await take(table, gm, "generator.png", { selector: ".strangers-generator" });
  await closeWindows(gm);
}

/** Each fighter's square, in the order of their turns. */
const FIGHTERS = {
  Abara: [12, 4],
  Voss: [13, 2],
  Foreman: [21, 2],
  Quill: [9, 5],
  Loader: [19, 10],
  Marchetti: [11, 7],
  Doorman: [17, 5],
  Sunday: [4, 4],
};

/** In the pool hall, the first Pawn has fired a burst, and the second is choosing a target. */
async function theFight(table, gm, player) {
  await gm.evaluate(async (fighters) => {
    const { tokens, grid } = canvas.scene;
    for (const [name, [x, y]] of Object.entries(fighters))
      await tokens.getName(name).update({ hidden: false, x: x * grid.size, y: y * grid.size });
    await game.combat.startCombat();
    const counts = Object.keys(fighters).map((name, place) => ({
      _id: game.combat.combatants.getName(name).id,
      initiative: 12 - place,
    }));
    await game.combat.updateEmbeddedDocuments("Combatant", counts);
    await game.combat.update({ turn: 0 });
  }, FIGHTERS);
  await table.settle();
  await openSidebar(player, "chat");
  await scriptDice(player, { d20: [15, 3, 18], d3: [2], d8: [1], d6: [5, 2], d12: [2] }, { rest: 5 });
  const gun = player.locator(".st-bar-turn .st-pair button").first();
  await gun.click();
  await player.locator("[data-answer=shots]").selectOption("3");
  await table.settle();
  await player.locator(".st-target", { hasText: "Doorman" }).click();
  await table.settle();
  await player.locator("#chat .st-unfold").last().click();
  await gun.click();
  await take(table, player, "turn-bar.jpg");
}

async function theRulebook(table, player) {
  await player.locator("#chat .st-rule").last().click();
  await player.locator(".journal-entry-page").waitFor();
  await take(table, player, "rulebook.png", { selector: ".journal-sheet" });
}

await atTable({ firstLaunch: true }, async (table) => {
  const gm = await table.join("GM");
  const player = await table.join("Player 1");
  await setOut(table, gm);
  for (const page of [gm, player]) await closeWindows(page);
  await setTheme(gm, "light");
  await setTheme(player, "dark");
  await take(table, player, "light.jpg", { clip: { x: 12, y: 48, width: 560, height: 468 } });
  await theRehearsal(table, gm);
  await theGenerator(table, gm);
  await theFight(table, gm, player);
  await theRulebook(table, player);
});
