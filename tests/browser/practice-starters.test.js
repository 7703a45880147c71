// From the page that `npm start` serves, through the welcome window, to the end of each starter's fight.
import { afterEach, beforeAll, expect, test } from "vitest";
import {
  actionDialog,
  actorOn,
  answer,
  button,
  cardStates,
  closeWindow,
  dialog,
  dismissToasts,
  npmStart,
  openSheet,
  openSidebar,
  pressInTracker,
  scriptDice,
  submitDialog,
  targetToken,
  token,
  trackerRows,
  typeOver,
} from "./support/newcomer.js";
import { stored } from "./support/stolen-world.js";
import { defendButtons, stateOn } from "./support/str4ng3rs.js";

let visit;
let isUsed = false;

beforeAll(async () => {
  visit = await npmStart(14);
  return visit.close;
});
afterEach(() => void (isUsed = true));

async function newWorld(title, options) {
  if (isUsed) await visit.startOver();
  return { gm: await visit.playStarter(title, options), player: visit.seat("Player 1") };
}

async function click(locator) {
  await locator.click();
  await visit.table.settle();
}

/** Presses the dialog's button. Dice beyond the script show 5. */
async function confirm(seat, dice = {}) {
  await scriptDice(seat, dice, { rest: 5 });
  await submitDialog(seat);
  await visit.table.settle();
}

/** Takes a seat, targets, and has `choose` click an attack on the attacker's sheet. */
async function attack(user, attacker, target, choose, dice) {
  const seat = await visit.sit(user);
  await targetToken(seat, target);
  const sheet = await openSheet(seat, attacker);
  await choose(sheet);
  await confirm(seat, dice);
  await closeWindow(sheet);
}

async function nextRound(gm) {
  await visit.sit("GM");
  await scriptDice(gm, {}, { rest: 5 });
  await pressInTracker(gm, "Next Round");
  await visit.table.settle();
}

async function endCombat({ gm, player }) {
  await visit.sit("GM");
  await scriptDice(gm, {}, { rest: 5 });
  await pressInTracker(gm, "End Combat");
  await click(button(dialog(gm), "Yes"));
  expect([await player.evaluate(() => game.combats.size), await trackerRows(player).count()]).toEqual([0, 0]);
  expect(new Set(await cardStates(player))).toEqual(new Set(["applied"]));
}

test("No Running", async () => {
  const { gm, player } = await newWorld("All the Strangers");
  const shoot = (sheet) => sheet.locator(".st-kit [data-act=shoot]").first().click();
  await scriptDice(gm, {}, { rest: 5 });
  await pressInTracker(gm, "Begin Combat");
  await visit.table.settle();

  await attack("GM", "Doorman", "Abara", shoot, { d20: [20, 1] });
  expect((await actorOn(player, "Abara")).injuries).toHaveLength(1);
  await attack("Player 1", "Abara", "Doorman", shoot, { d20: [20, 20] });
  expect((await actorOn(gm, "Doorman")).down).not.toBe("no");

  await visit.sit("GM");
  const { width } = await gm.locator("#map").boundingBox();
  const lifeguard = token(gm, "Subject 14: Bather");
  await dismissToasts(gm);
  await lifeguard.dragTo(gm.locator("#map"), { targetPosition: { x: (9.5 * width) / 24, y: (5.5 * width) / 24 } });
  await visit.table.settle();
  await lifeguard.hover();
  await click(button(lifeguard, "Hide from players"));
  await nextRound(gm);
  await attack("Player 1", "Abara", "Subject 14: Bather", shoot, { d20: [20, 20] });
  expect((await actorOn(gm, "Subject 14: Bather")).injuries).toHaveLength(1);

  await endCombat({ gm, player });
  expect(await player.locator("#chat .strangers-card").last().textContent()).toContain("Doorman");

  // Mrs Pargeter is behind the door of the changing rooms.
  await gm.evaluate(async () => {
    await canvas.scene.tokens.getName("Mrs Pargeter").update({ hidden: false });
    await canvas.scene.tokens.getName("Quill").update({ x: 900, y: 600 });
  });
  await visit.sit("Player 1");
  await visit.table.settle();
  expect(await token(player, "Mrs Pargeter").count()).toBe(0);
  await button(player, "Open door").first().press("Enter");
  await visit.table.settle();
  expect(await token(player, "Mrs Pargeter").count()).toBe(1);
});

test("The Tenth Part", async () => {
  const { gm, player } = await newWorld("A system for a stolen world", { reloads: true });
  await pressInTracker(gm, "Begin Combat");
  await confirm(gm);

  await attack("GM", "Gleaner 2", "Wick", (sheet) => button(sheet, "Attack").click());
  await visit.sit("Player 1");
  await button((await openSidebar(player, "chat")).locator(".strangers-card").last(), "Save").click();
  await confirm(player);
  expect((await stored(gm, "Wick")).threats).toEqual({});

  const strike = (sheet) => button(sheet, "Attack").click();
  const foes = ["Gleaner 1", "Gleaner 2", "Tithe-Reeve"];
  for (const foe of foes) {
    // Each blow takes one of her six dice.
    for (let blows = 0; blows < 6 && !(await stored(gm, foe)).fallen; blows++)
      await attack("Player 1", "Oda the Bell-Ringer", foe, strike);
    await nextRound(gm);
    expect((await stored(gm, foe)).fallen, foe).toBe(true);
  }
  await endCombat({ gm, player });
  expect((await stored(player, "Wick")).fight.id).toBe("");
});

test("Closing Time", async () => {
  const { gm, player } = await newWorld("STR4NG3RS", { reloads: true });
  const weapon = (sheet) => sheet.locator(".st-item-name.is-action[data-act=s4Attack]").first().click();
  async function guard(user) {
    const seat = await visit.sit(user);
    await openSidebar(seat, "chat");
    await defendButtons(seat).click();
    await actionDialog(seat)
      .getByRole("radio", { name: /^Guard/ })
      .click();
    await confirm(seat, { d8: [1, 1] });
  }
  await pressInTracker(gm, "Begin Combat");
  await confirm(gm);

  const before = await stateOn(gm, "Nine");
  await attack("GM", "Husk 1", "Nine", weapon, { d8: [8, 8] });
  await guard("Player 1");
  expect((await stateOn(gm, "Nine")).toughness).toBeLessThan(before.toughness);

  // The damage is typed into the dialog, so that each enemy takes one exchange and not five.
  const heavyBlow = async (sheet) => {
    await weapon(sheet);
    await typeOver(answer(player, "formula"), "40");
  };
  for (const enemy of ["Husk 1", "Husk 2", "The Curator"]) {
    await attack("Player 1", "Nine", enemy, heavyBlow, { d8: [8, 8] });
    await guard("GM");
    expect((await stateOn(gm, enemy)).health, enemy).toBe(0);
  }
  await endCombat({ gm, player });
  expect(await stateOn(player, "Nine")).toMatchObject({ toughness: before.toughness, frag: 0 });
});
