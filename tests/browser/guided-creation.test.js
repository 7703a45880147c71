import { expect, onTestFinished, test } from "vitest";
import { accessFaults, WCAG_AA } from "./support/axe.js";
import { button, closeWindows, openActorSheet, openSidebar, openTable, warningsOn } from "./support/fight.js";
import { dialog } from "./support/newcomer.js";

const guide = (page) => page.locator(".st-guide:visible");
const press = (page, name) => button(guide(page), name).click();
const tile = (page, name) => guide(page).locator(".st-choice", { has: page.locator("strong", { hasText: name }) });

/** The GM presses Create Actor, and gives the character to Player 1. The others may observe it. */
async function newCharacter(game, type, generation) {
  const table = await openTable({ game, generation });
  onTestFinished(() => table.close());
  const gm = await table.join("GM");
  await button(await openSidebar(gm, "actors"), "Create Actor").click();
  await dialog(gm).getByLabel("Name").fill("Ash");
  await dialog(gm).getByLabel("Type").selectOption(type);
  await button(dialog(gm), "Confirm").click();
  await guide(gm).waitFor();
  await gm.evaluate(async () => {
    const ownership = { default: 2, [game.users.getName("Player 1").id]: 3 };
    await game.actors.getName("Ash").update({ ownership });
  });
  const player = await table.join("Player 1", { theme: "light", hostile: true });
  await openActorSheet(player, "Ash");
  return { table, gm, player };
}

/** Waits for a step, which must be accessible and have its rule. */
async function reach(table, page, title) {
  await guide(page).getByRole("heading", { name: title, exact: true, level: 2 }).waitFor();
  expect(await accessFaults(page, ".st-guide", WCAG_AA)).toEqual([]);
  await guide(page).locator(".st-rule").click();
  await button(page.locator(".application:has(.strangers-journal)"), "Close Window").click();
  await table.settle();
}

const ashOn = (page) =>
  page.evaluate(() => {
    const { system, items } = game.actors.getName("Ash").toObject();
    return { ...system, items: items.map(({ name }) => name).sort() };
  });

test("a player makes a STR4NG3RS character with no GM online, within the budget and across a reload", async () => {
  const { table, gm, player } = await newCharacter("str4ng3rs", "str4ng3r", 13);
  await press(gm, "Skip the guide");
  await button(gm, "Open the guide").waitFor();
  await gm.close();

  await reach(table, player, "Classification");
  await press(player, "Next");
  await table.settle();
  expect(await warningsOn(player)).toEqual([expect.stringContaining("Everyone has a Stigma")]);
  await tile(player, "Hybrid").click();
  await table.settle();
  table.server.clearWrites();
  await guide(player)
    .getByRole("textbox", { name: "element" })
    .evaluate((box) => {
      box.focus();
      for (const key of "Salt <b>") document.execCommand("insertText", false, key);
      box.closest(".st-guide").querySelector("[data-guide=next]").click();
    });

  await reach(table, player, "Stats");
  expect(table.server.writes, "one for the word, and one for the step").toHaveLength(2);
  await guide(player).getByRole("textbox", { name: "Endurance" }).fill("10");
  await press(player, "Raise: Luck");
  await guide(player).getByText("1 over the budget").waitFor();
  await table.settle();
  await table.reload(player);
  await openActorSheet(player, "Ash");
  await guide(player).getByText("41 of 40 points").waitFor();
  await press(player, "Lower: Luck");
  await press(player, "Next");

  await reach(table, player, "Traits and Quirks");
  await tile(player, "Thick-Skinned").click();
  await guide(player).getByText("out of balance").waitFor();
  await tile(player, "In Debt").click();
  await press(player, "Next");
  await reach(table, player, "Paradigm");
  await tile(player, "Echo Scout").click();
  await guide(player).getByText("Echo Scout needs Perception 7").waitFor();
  await tile(player, "Ironhide").click();
  await press(player, "Next");
  await reach(table, player, "Weapon");
  await tile(player, "Sledge").click();
  await table.settle();
  expect((await ashOn(player)).items).toEqual([]);
  // The page is cut off once its claim and the items have landed.
  table.server.dropAfter("Player 1", 2);
  await press(player, "Finish");
  await player.waitForFunction(() => !standIn.isConnected());
  await table.reload(player);
  const halfMade = await ashOn(player);
  expect([halfMade.stigma, halfMade.items.includes("Ironhide")]).toEqual(["", true]);
  await openActorSheet(player, "Ash");
  await press(player, "Finish");
  await table.settle();

  const ash = await ashOn(player);
  expect(ash).toMatchObject({ classification: "hybrid", stigma: "Salt <b>", stats: { endurance: 10, luck: 5 } });
  expect(ash.items).toEqual(expect.arrayContaining(["In Debt", "Ironhide", "Sledge", "Thick-Skinned"]));
  const made = await player.evaluate(() => {
    const { system, items } = game.actors.getName("Ash");
    const paradigm = items.get(system.activeParadigm);
    const lessons = Object.keys(paradigm.system.lessons).length;
    return [paradigm.name, items.size - lessons, system.toughness.max - system.toughness.value];
  });
  expect(made).toEqual(["Ironhide", 4, 0]);
  expect(await button(player, "Open the guide").count()).toBe(0);
  await player.locator(".strangers-sheet [data-act=s4Attack]").first().waitFor();
});

test("two people make a character of the stolen world together, and what is on its sheet is kept", async () => {
  const { table, gm, player } = await newCharacter("stolen-world", "character", 14);
  await reach(table, player, "Dice");
  const release = table.server.holdWrites();
  await press(player, "Sinew");
  await press(gm, "Gall");
  release();
  await tile(player, "d8").last().click();
  await guide(gm).getByText("3 over the budget").waitFor();
  await button(guide(player), "Lower: Dice").last().click();
  await press(player, "Next");

  await reach(table, player, "Notes");
  await tile(player, "Pitch torch").click();
  await press(player, "Somebody’s gold tooth");
  await press(player, "Next");
  await reach(table, player, "Fear");
  await press(player, "Too many hooks");
  await tile(player, "I carry the Spear").click();
  await gm.evaluate(() =>
    game.actors
      .getName("Ash")
      .update({ "system.reasons": "Owes nothing" })
      .then(() => {}),
  );
  await guide(player).getByText("Owes nothing").waitFor();
  for (const _ of ["Dice", "Notes"]) {
    await press(gm, "Next");
    await table.settle();
  }
  // Both finish at once, and neither meets an error.
  const finish = table.server.holdWrites();
  for (const page of [player, gm]) await press(page, "Finish");
  await expect.poll(() => table.server.writesInFlight).toBe(2);
  finish();
  await table.settle();
  expect(await ashOn(gm)).toMatchObject({
    pools: { first: { name: "Sinew", size: 3, die: "d6" }, second: { name: "Gall", size: 2, die: "d8" } },
    reasons: "Owes nothing",
    grace: 0,
    items: ["Lead Spear", "Pitch torch", "Somebody’s gold tooth"],
  });
  expect(await guide(gm).count()).toBe(0);

  await player.locator("[data-act=poolAct]").click({ modifiers: ["Shift"] });
  await table.settle();
  expect(await player.evaluate(() => game.messages.contents.at(-1).system.state)).toBe("applied");
});

test("the guide can be skipped and reopened, and is for no observer, copy, import or filled-in character", async () => {
  const { table, gm, player } = await newCharacter("stolen-world", "character", 13);
  await press(player, "Spite");
  await press(player, "Skip the guide");
  await button(player, "Open the guide").click();
  expect(await guide(player).getByRole("textbox", { name: "first pool" }).inputValue()).toBe("Spite");
  await press(player, "Skip the guide");
  await gm.evaluate(async () => {
    const ash = game.actors.getName("Ash");
    const create = (data) => Actor.implementation.create({ type: "character", ...data });
    await create({ ...ash.toObject(), name: "Copy" });
    await (await create({ name: "Import" })).importFromJSON(JSON.stringify({ ...ash.toObject(), name: "Import" }));
    await create({ name: "Given", system: { grace: 2 } });
    await create({ name: "Macro" });
    await create({ name: "Watched", ownership: { default: 2 } });
    await ash.update({ "system.pools.first.name": "Tallow" });
  });
  await table.settle();
  const signsOn = async (page, name) => {
    await closeWindows(page);
    const sheet = await openActorSheet(page, name);
    await sheet.locator("[data-act=poolAct]").waitFor();
    return sheet.locator(".st-guide:visible, .st-guide-offer:visible").count();
  };
  for (const name of ["Ash", "Copy", "Import", "Given"]) expect(await signsOn(gm, name), name).toBe(0);
  expect([await signsOn(gm, "Macro"), await signsOn(player, "Watched"), await signsOn(player, "Ash")]).toEqual([
    1, 0, 0,
  ]);
});
