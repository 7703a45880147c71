// What users do in the STR4NG3RS sample fight.
import { pairs } from "../../support/str4ng3rs.js";
import {
  actionDialog,
  answer,
  button,
  closeWindows,
  openSheet,
  openSidebar,
  scriptDice,
  submitDialog,
  targetToken,
} from "./fight.js";

export * from "./fight.js";

export const GAME = "str4ng3rs";
export const JUNO = "Juno Ashgrove";

/** Prepared data, as a token's bars read it. */
export function stateOn(page, name) {
  return page.evaluate((name) => {
    const { system, items, statuses } =
      game.scenes.contents[0].tokens.getName(name)?.actor ?? game.actors.getName(name);
    const { health, toughness, frag, incoming } = system;
    return {
      health: health.value,
      toughness: toughness.value,
      maximums: [health.max, toughness.max],
      frag: frag.value,
      owed: Object.keys(incoming).length,
      items: items.map((item) => item.name),
      statuses: [...statuses],
    };
  }, name);
}

/** `general` and `fracture` are totals before modifiers; any other key is a die's size with its faces. */
export async function confirmWith(table, page, { general = [], fracture = [], d6 = [], ...others } = {}) {
  await scriptDice(page, { d8: pairs(...general), d6: [...pairs(...fracture), ...d6], ...others }, { rest: "fail" });
  await submitDialog(page);
  await table.settle();
}

export async function pickAttack(page, attacker, means, target) {
  await closeWindows(page);
  await targetToken(page, target);
  await (await openSheet(page, attacker)).locator(".st-item-name.is-action", { hasText: means }).click();
}

export async function attack(table, page, [attacker, means, target], { effect, ...dice }) {
  await pickAttack(page, attacker, means, target);
  if (effect) await answer(page, "effect").selectOption({ label: effect });
  await confirmWith(table, page, dice);
}

export const defendButtons = (page) => page.locator("#chat").getByRole("button", { name: /^Defend:/ });

export async function defend(table, page, defense, dice) {
  await closeWindows(page);
  await openSidebar(page, "chat");
  await defendButtons(page).click();
  await actionDialog(page)
    .getByRole("radio", { name: new RegExp(`^${defense}`) })
    .click();
  await confirmWith(table, page, dice);
}

export async function openTab(page, name, tab) {
  await closeWindows(page);
  const sheet = await openSheet(page, name);
  await button(sheet, tab).click();
  return sheet;
}
