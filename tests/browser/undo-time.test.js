import { expect, test } from "vitest";
import { ODA, stored } from "./support/stolen-world.js";
import {
  act,
  arrange,
  begunFight,
  button,
  EVENTUALLY,
  everyoneOn,
  openSidebar,
  passUntil,
  question,
  restOfRound,
  scriptDice,
  standingOn,
  takeEvaluations,
  warningsOn,
} from "./support/turns.js";

const seats = ["gm"];

/** Presses Undo on a card, and agrees to take the later ones. Gives what the GM was asked, if anything. */
async function undo({ table, gm }, id, beforeSettling) {
  await button((await openSidebar(gm, "chat")).locator(`[data-message-id="${id}"]`), "Undo").click();
  await table.settle();
  if ((await question(gm).count()) === 0) return undefined;
  const asked = await question(gm).textContent();
  await button(question(gm), "Yes").click();
  await beforeSettling?.();
  await table.settle();
  return asked;
}

const lastCardOn = (page) => page.evaluate(() => game.messages.contents.at(-1).id);

const replaysOn = (page) => page.evaluate(() => game.messages.filter(({ system }) => system.origin.replaces).length);

test("stolen world: undoing a wound after the next turn has begun costs no dice, even across a reload", async () => {
  const fight = await begunFight("stolen-world", { seats });
  const { gm, move, table } = fight;
  const spent = async () => (await stored(gm, ODA)).pools.first.spent;
  await passUntil(fight, ODA);
  await scriptDice(gm, [], { rest: 1 });
  await act(fight, "poolAttack", ODA, { target: "Gleaner 1", first: 2, second: 0, grace: 0 });
  await passUntil(fight, "Orchard Sow");
  // Its last attack would end its turn, and Oda's could then begin before the wound. The order within a side is random.
  await act(fight, "assail", "Orchard Sow", { target: ODA, attacks: 1 });
  const [threat] = Object.keys((await stored(gm, ODA)).threats);
  const wound = await act(fight, "suffer", ODA, { threat });
  await passUntil(fight, ODA);
  const standing = await standingOn(gm);
  expect([standing.round, await spent()]).toEqual([2, 0]);

  const asked = await undo(fight, wound, async () => {
    const hasBegun = (id) => {
      const { request, state } = game.messages.get(id).system;
      return request === "undo" || state !== "applied";
    };
    await gm.waitForFunction(hasBegun, wound, { polling: 1 });
    await gm.reload();
    await gm.waitForFunction(() => globalThis.game?.ready);
  });
  expect(asked).toContain("its effects will be played again");
  await expect.poll(async () => (await stored(gm, ODA)).fight.isDue, EVENTUALLY).toBe(true);
  await table.settle();
  expect([await standingOn(gm), await replaysOn(gm)]).toEqual([standing, 1]);
  await scriptDice(gm, [], { rest: 1 });
  const again = await act(fight, "suffer", ODA, { threat });
  expect(await spent()).toBe(0);

  await move("delete");
  const after = await everyoneOn(gm);
  await undo(fight, await lastCardOn(gm));
  await undo(fight, again);
  expect(await warningsOn(gm)).toEqual([
    expect.stringContaining("This fight has ended"),
    expect.stringContaining("The fight has ended since"),
  ]);
  expect(await everyoneOn(gm)).toEqual(after);
});

test("All the Strangers: an undone Pass gives the turn back with its clocks, even over the top of a round", async () => {
  const fight = await begunFight("all-the-strangers", { seats });
  const { gm, move } = fight;
  const { acting: first } = await standingOn(gm);
  await arrange(gm, first, { "system.conditions.freakOut": 3 });
  const before = [await standingOn(gm), await everyoneOn(gm)];
  const pass = await act(fight, "pass", first);
  await move("nextTurn");
  const { acting: third } = await standingOn(gm);
  const turnsLeft = async () => (await stored(gm, first)).conditions.freakOut;
  expect(await turnsLeft()).toBe(2);
  await undo(fight, pass);
  expect([await standingOn(gm), await everyoneOn(gm)]).toEqual(before);
  await act(fight, "pass", first);
  expect([(await standingOn(gm)).acting, await turnsLeft()]).toEqual([third, 2]);

  await arrange(gm, first, { "system.conditions.blinded": 3 });
  await gm.evaluate(() => game.combat.update({ turn: game.combat.turns.length - 1 }).then(() => true));
  await fight.table.settle();
  const { acting: last } = await standingOn(gm);
  await scriptDice(gm, { d3: [3] }, { rest: 6 });
  const lastPass = await act(fight, "pass", last);
  const second = [await standingOn(gm), await everyoneOn(gm)];
  await undo(fight, await lastCardOn(gm));
  expect(await warningsOn(gm)).toEqual([expect.stringContaining("A round's card cannot be undone by itself")]);
  await takeEvaluations(gm);
  await undo(fight, lastPass);
  expect(await standingOn(gm)).toMatchObject({ round: 1, acting: last });
  expect((await stored(gm, first)).conditions.blinded).toBe(3);
  await move("nextTurn");
  expect(await standingOn(gm)).toEqual(second[0]);
  expect([(await stored(gm, first)).conditions.blinded, await takeEvaluations(gm)]).toEqual([2, []]);
});

test("STR4NG3RS: whoever's attack is undone acts again in that phase, and nobody else does", async () => {
  const fight = await begunFight("str4ng3rs", { seats });
  const { gm } = fight;
  const order = await gm.evaluate(() => game.combat.turns.map(({ name, initiative }) => ({ name, initiative })));
  const [party, enemy] = [2, 1].map((count) => order.filter((it) => it.initiative === count).map(({ name }) => name));
  await scriptDice(gm, [], { rest: 5 });
  const attack = await act(fight, "s4Strike", party[0], { target: "Husk 1" });
  for (const name of party.slice(1)) await act(fight, "s4Pass", name);
  expect((await standingOn(gm)).acting).toBe(enemy[0]);
  expect(await undo(fight, attack)).toBeUndefined();
  expect(await restOfRound(fight)).toEqual([party[0], ...enemy]);
});
