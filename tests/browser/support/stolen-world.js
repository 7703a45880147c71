import { onTestFinished } from "vitest";
import { actionDialog, openSidebar, openTable, scriptDice } from "./fight.js";

export * from "./fight.js";

export const ODA = "Oda the Bell-Ringer";

export const lastCard = async (page) => (await openSidebar(page, "chat")).locator(".strangers-card").last();

/** An actor's stored data, with its Notes. A token's name finds the token's own actor. */
export function stored(page, name) {
  return page.evaluate((name) => {
    const actor = game.scenes.contents[0]?.tokens.getName(name)?.actor ?? game.actors.getName(name);
    const items = actor.items.map((item) => ({ name: item.name, ...item.system.toObject() }));
    return { ...actor.system.toObject(), items, statuses: [...actor.statuses] };
  }, name);
}

/** The sample fight, with a GM, Oda's player and Wick's. */
export async function orchard({ seat, ...options } = {}) {
  const table = await openTable({ game: "stolen-world", sample: true, ...options });
  onTestFinished(() => table.close());
  const [gm, one, two] = [
    await table.join("GM", seat),
    await table.join("Player 1", seat),
    await table.join("Player 2", seat),
  ];
  await table.settle();

  async function click(locator) {
    await locator.click();
    await table.settle();
  }

  /** Presses the open dialog's button, with exactly these dice to come. */
  async function confirm(page, faces = []) {
    await scriptDice(page, faces, { rest: "fail" });
    await click(actionDialog(page).locator("button[type=submit]"));
  }

  /** Takes an action as a macro would. */
  async function perform(page, action, name, answers = {}, faces = []) {
    await scriptDice(page, faces, { rest: "fail" });
    await page.evaluate(
      async ([action, name, answers]) => {
        const uuidOf = (who) => (game.scenes.contents[0].tokens.getName(who)?.actor ?? game.actors.getName(who))?.uuid;
        const aimed = { ...answers, ...(answers.target && { target: uuidOf(answers.target) }) };
        await game.system.api.perform(action, { actor: uuidOf(name), answers: aimed, skipDialog: true });
      },
      [action, name, answers],
    );
    await table.settle();
  }

  return { table, gm, one, two, click, confirm, perform };
}
