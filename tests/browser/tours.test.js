import { expect, onTestFinished, test } from "vitest";
import { accessFaults, WCAG_AA } from "./support/axe.js";
import { beginAnyFight, button, openTable, ownFight, scriptDice } from "./support/fight.js";
import { welcome } from "./support/newcomer.js";

const coach = (page) => page.locator(".strangers-tour");
const marked = (page) => page.locator("[data-strangers-toured]");
const press = (page, name) => button(coach(page), name).click();

/** Waits for a step, whose target must be on screen with nothing over it. */
async function reach(page, title) {
  await coach(page).getByRole("heading", { name: title, exact: true }).waitFor();
  await marked(page).click({ trial: true });
}

async function startFromSettings(page) {
  // As if this browser had saved a step, which makes a tour of one step a completed one.
  await page.evaluate(() => void (game.tours.get("strangers.firstFight").stepIndex = 1));
  await button(page, "Settings").click();
  await button(page, "Start the tour").click();
  await coach(page).getByRole("heading").waitFor();
  await page.evaluate(() => {
    for (const app of foundry.applications.instances.values()) if (app.hasFrame && !app.actor) void app.close();
  });
}

const ownCard = (page) =>
  page.evaluate(() => {
    const { origin, state } = game.messages.contents.findLast((it) => it.isAuthor && it.system.origin?.actor).system;
    return [origin.action, state];
  });

const GAMES = [
  { id: "all-the-strangers", title: "All the Strangers", action: "shoot", generation: 13, theme: "light" },
  { id: "stolen-world", title: /stolen world/, action: "poolAttack", generation: 14, theme: "dark" },
  { id: "str4ng3rs", title: "STR4NG3RS", action: "s4Attack", generation: 13, theme: "dark" },
];

test.each(GAMES)("a GM follows the tour of $id from the welcome window to a card, and undoes it", async (each) => {
  const table = await openTable({ generation: each.generation, firstLaunch: true });
  onTestFinished(() => table.close());
  const gm = await table.join("GM", { theme: each.theme, hostile: true });
  await button(welcome(gm).getByRole("region", { name: each.title }), "Play the starter").click();
  await button(welcome(gm), "Take the tour").click({ timeout: 60_000 });
  await scriptDice(gm, [], { rest: 4 });
  await marked(gm).waitFor();
  expect(await accessFaults(gm, ".strangers-tour", WCAG_AA)).toEqual([]);
  await press(gm, "Next");

  await reach(gm, "Begin the fight");
  await marked(gm).click();
  if (each.action !== "shoot") await gm.locator(".strangers-dialog [type=submit]").click();
  await table.settle();
  await reach(gm, "The turn bar");
  expect(await button(coach(gm), "Next").count()).toBe(0);
  await marked(gm).click();
  await reach(gm, "The odds come first");
  await button(gm.locator(".strangers-bar"), "Cancel").click();
  await reach(gm, "The turn bar");
  await marked(gm).click();
  await reach(gm, "The odds come first");
  await marked(gm).locator(".st-target").first().click();

  await table.settle();
  await reach(gm, "What happened");
  expect(await ownCard(gm)).toEqual([each.action, "applied"]);
  const said = await marked(gm).locator(".st-said").first().textContent();
  expect(await coach(gm).textContent()).toContain(said.replace(/\s+/g, " ").trim());
  await press(gm, "Next");
  await reach(gm, "The working");
  await marked(gm).click();
  await coach(gm).getByText("every die").waitFor();
  await press(gm, "Next");
  await reach(gm, "The book");
  await marked(gm).click();
  await gm.locator(".strangers-journal").first().waitFor();
  await press(gm, "Next");
  await reach(gm, "Undo");
  await marked(gm).click();
  await table.settle();
  await reach(gm, "Undone");
  expect(await ownCard(gm)).toEqual([each.action, "undone"]);
  await press(gm, "Finish");
  expect([await coach(gm).count(), await marked(gm).count()]).toEqual([0, 0]);
});

test.each([
  { ...GAMES[0], when: "with the bar off", isBegun: true, isBarOff: true, generation: 14 },
  { ...GAMES[1], when: "before the fight", generation: 13 },
  { ...GAMES[2], when: "before the fight", generation: 14 },
])("a player takes the tour of $id from Foundry's list, $when", async ({ id, generation, action, ...how }) => {
  const fight = await ownFight({ game: id, generation });
  const { table, player } = fight;
  if (how.isBegun) await beginAnyFight(fight);
  if (how.isBarOff) await button(player, "Turn the bar off").click();
  await scriptDice(player, [], { rest: 4 });
  await startFromSettings(player);
  await press(player, "Next");
  await reach(player, "Choose an action");
  await button(player.locator(".strangers-sheet"), "Close Window").click();
  await press(player, "Open the sheet");
  await marked(player).click();
  await reach(player, "Answer the dialog");
  const target = marked(player).locator("[data-answer^=target]").first();
  await (id === "str4ng3rs" ? target.click() : target.selectOption({ index: 1 }));
  await reach(player, "The odds come first");
  await player.locator(".strangers-dialog [type=submit]").click();
  await table.settle();
  await reach(player, "What happened");
  expect(await ownCard(player)).toEqual([action, "applied"]);
  await player.keyboard.press("Escape");
  expect([await coach(player).count(), await marked(player).count()]).toEqual([0, 0]);
});

test("the tour ends core's own, and gives the bar to a player whose turn it is not", async () => {
  const fight = await ownFight({ game: "str4ng3rs" });
  const { table, gm, player } = fight;
  await beginAnyFight(fight);
  while (await gm.evaluate(() => game.combat.combatant.actor.hasPlayerOwner)) {
    await gm.evaluate(() => game.combat.nextTurn().then(() => undefined));
    await table.settle();
  }
  await player.evaluate(async () => {
    await new foundry.nue.Tour({ title: "Core", steps: [{ id: "one", title: "One", content: "" }] }).start();
    await game.tours.get("strangers.firstFight").start();
  });
  await press(player, "Next");
  await reach(player, "The turn bar");
  await coach(player).getByText("It is not the turn of").waitFor();
  await marked(player).click();
  await reach(player, "The odds come first");
  await scriptDice(player, [], { rest: 4 });
  await marked(player).locator(".st-target").first().click();
  await table.settle();
  await reach(player, "What happened");

  // Core's sidebar slides, so the card is still past the edge when the next step opens it.
  const content = "#sidebar { transition: translate 0.2s } #sidebar.collapsed { translate: 100% }";
  const slid = () => Promise.all(ui.sidebar.element.getAnimations().map(({ finished }) => finished));
  await player.addStyleTag({ content });
  await player.evaluate(() => ui.sidebar.collapse());
  await player.evaluate(slid);
  await press(player, "Next");
  await player.evaluate(slid);
  await player.waitForFunction(() => {
    const box = document.querySelector(".strangers-tour").getBoundingClientRect();
    return ui.sidebar.expanded && box.right <= ui.sidebar.element.getBoundingClientRect().left;
  });
  await reach(player, "The working");
  await press(player, "Leave the tour");
  expect(await coach(player).count()).toBe(0);
});

test("with no GM online the tour waits on the player's card, and goes on when a GM applies it", async () => {
  const fight = await ownFight({ game: "str4ng3rs", generation: 14 });
  const { table, gm, player } = fight;
  await beginAnyFight(fight);
  await gm.close();
  await scriptDice(player, [], { rest: 4 });
  await startFromSettings(player);
  await press(player, "Next");
  await reach(player, "The turn bar");
  await marked(player).click();
  await reach(player, "The odds come first");
  await marked(player).locator(".st-target").first().click();
  await table.settle();
  await reach(player, "The dice are thrown");
  expect(await ownCard(player)).toEqual(["s4Attack", "pending"]);

  await table.join("GM");
  await table.settle();
  await reach(player, "What happened");
  expect(await ownCard(player)).toEqual(["s4Attack", "applied"]);
});
