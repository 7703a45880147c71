import { describe, expect, onTestFinished, test } from "vitest";
import {
  beginAnyFight,
  button,
  closeWindows,
  openActorSheet,
  openSidebar,
  openTable,
  ownFight,
  warningsOn,
} from "./support/fight.js";

const TITLES = {
  "all-the-strangers": "All the Strangers",
  "stolen-world": "A system for a stolen world",
  str4ng3rs: "STR4NG3RS",
};

const welcome = (page) => page.locator(".strangers-welcome");
const ready = (page) => welcome(page).getByRole("heading", { name: "is ready" });
const useTool = async (page, name) => button(await openSidebar(page, "actors"), name).click();
const play = (page, game = "all-the-strangers") =>
  button(welcome(page).getByRole("region", { name: TITLES[game] }), "Play the starter").click();

async function playInUsedWorld({ table, gm }, game) {
  await useTool(gm, "Get started");
  await play(gm, game);
  await ready(gm).waitFor();
  await table.settle();
}

async function newWorld(generation) {
  const table = await openTable({ generation, firstLaunch: true });
  onTestFinished(() => table.close());
  return { table, gm: await table.join("GM") };
}

function expectWholeMission({ server: { world } }) {
  const { actors, scenes, combats, journal } = world;
  expect([actors.length, journal.length]).toEqual([9, 1]);
  expect(scenes.map(({ active, tokens }) => [active, tokens.length])).toEqual([[true, 10]]);
  expect(combats.map(({ active, combatants }) => [active, combatants.length])).toEqual([[true, 9]]);
}

describe.each([13, 14])("as v%i", (generation) => {
  test.each(Object.keys(TITLES))("Begin Combat starts the fight of %s's starter, not an old one", async (game) => {
    const fight = await ownFight({ game, generation });
    const { table, gm, player } = fight;
    // As core makes them, it belongs to no scene, so every tracker offers it.
    await gm.evaluate(async () => {
      await globalThis.game.combat.update({ scene: null });
    });
    table.server.clearWrites();
    await playInUsedWorld(fight, game);

    const { world, writes } = table.server;
    const onMap = writes.filter(({ type }) => ["Scene", "Token"].includes(type));
    expect(onMap.slice(0, 3).map(({ action, type }) => `${action} ${type}`)).toEqual([
      "create Scene",
      "create Token",
      "update Scene",
    ]);
    expect(onMap[0].data).toMatchObject([{ active: false, tokens: [] }]);
    const isHidden = (id) => world.scenes[1].tokens.find(({ _id }) => _id === id).hidden;
    const { combatants } = world.combats[1];
    expect(combatants.map(({ hidden }) => hidden)).toEqual(combatants.map(({ tokenId }) => isHidden(tokenId)));

    await closeWindows(gm);
    await beginAnyFight(fight);
    expect(world.combats.map(({ round }) => round)).toEqual([0, 1]);
    expect(await player.evaluate(() => globalThis.game.combat.id)).toBe(world.combats[1]._id);
  });

  test("the button, the links and the tour take the starter's operation and cast, until the GM goes back", async () => {
    const fight = await ownFight({ generation });
    const { table, gm, player } = fight;
    await gm.evaluate(async () => {
      for (const operation of game.actors.filter(({ type }) => type === "operation")) await operation.delete();
      await Actor.implementation.create({ name: "Old", type: "operation", system: { phase: "mission", missions: 3 } });
    });
    await playInUsedWorld(fight);
    const openNames = (page) =>
      page.evaluate(() => [...foundry.applications.instances.values()].flatMap(({ actor }) => actor?.name ?? []));
    const operationFor = async (page) => {
      await closeWindows(page);
      await useTool(page, "Operation");
      await table.settle();
      return openNames(page);
    };

    await button(welcome(gm), "Take the tour").click();
    await gm.locator(".strangers-tour h2").waitFor();
    expect(await openNames(gm)).toEqual(["Abara"]);
    await button(gm, "Leave the tour").click();
    expect([await operationFor(gm), await operationFor(player)]).toEqual([
      ["Operation Shallow End"],
      ["Operation Shallow End"],
    ]);
    expect(await button(gm, "Make current").count()).toBe(0);
    const starter = gm.locator(".st-operation");
    expect(await starter.locator(".st-ranks > li").count()).toBe(5);
    await button(starter, "Open its file").click();
    await button(gm.locator(".st-mission-file"), "Clues and links").click();
    expect(await gm.locator(".st-mission-file [data-action=openLink]").count()).toBe(5);
    const witnessed = await gm.evaluate(async () => {
      await game.system.api.perform("logWitness", { answers: { witness: "A jogger" }, skipDialog: true });
      return game.actors.filter(({ system }) => Object.keys(system.witnesses ?? {}).length).map(({ name }) => name);
    });
    expect([witnessed, await warningsOn(gm)]).toEqual([["Operation Shallow End"], []]);

    await closeWindows(gm);
    const goBack = button(await openActorSheet(gm, "Old"), "Make current");
    await goBack.click();
    await goBack.waitFor({ state: "detached" });
    expect(await operationFor(player)).toEqual(["Old"]);

    await closeWindows(gm);
    await gm.evaluate(async () => {
      const { sheet, pages } = game.journal.getName("No Running");
      await sheet.render(true, { pageId: pages.find(({ text }) => text.content.includes("[debrief")).id });
    });
    await button(gm.locator(".journal-sheet"), "Debrief").click();
    await gm.locator(".strangers-dialog button[type=submit]").click();
    await table.settle();
    const phases = await gm.evaluate(() =>
      ["Old", "Operation Shallow End"].map((name) => game.actors.getName(name).system.phase),
    );
    expect(phases).toEqual(["mission", "debrief"]);
  });

  test("whichever step fails is named, and a retry finishes the job, after a reload too", async () => {
    const { table, gm } = await newWorld(generation);
    const failWith = async (hook, name, message) => {
      const id = await gm.evaluate(
        ([hook, name]) => Hooks.on(hook, (document) => Boolean(name) && (document.name ?? document.key) !== name),
        [hook, name],
      );
      await play(gm);
      await welcome(gm).getByRole("alert").filter({ hasText: message }).waitFor();
      expect(await ready(gm).count()).toBe(0);
      await gm.evaluate(([hook, id]) => Hooks.off(hook, id), [hook, id]);
    };
    await failWith("preCreateActor", "Quill", "The actor Quill could not be created: a module cancelled it");
    await failWith("preCreateScene", "", "The scene Corporation Street Baths could not be created");

    await table.reload(gm);
    await useTool(gm, "Get started");
    await gm.evaluate(() => {
      Scene.implementation.create = () => {
        delete Scene.implementation.create;
        return Promise.reject(new Error("The <disk> is full"));
      };
    });
    await failWith("none", "", "could not be created: The <disk> is full");
    await failWith("preCreateToken", "Loader", "The tokens could not be placed");
    await gm.evaluate(async () => {
      await game.scenes.active.update({ active: false });
    });
    await failWith("preUpdateScene", "", "could not be activated");
    await failWith("preCreateCombat", "", "The combat on Corporation Street Baths could not be set up");
    await failWith("preCreateSetting", "strangers.currentOperation", "could not be saved");
    await failWith("preCreateJournalEntry", "", "The journal No Running could not be created");

    await play(gm);
    await ready(gm).waitFor();
    await table.settle();
    expectWholeMission(table);
  });
});

test("a tab that is cut off while laying out goes on after its reload", async () => {
  const { table, gm } = await newWorld(13);
  await table.settle();
  // The answer, nine actors, the mission file and the scene.
  table.server.dropAfter("GM", 12);
  await play(gm);
  await expect.poll(() => table.server.world.scenes.length, { timeout: 20_000 }).toBe(1);
  expect(table.server.world.scenes[0].tokens).toEqual([]);
  await table.reload(gm);
  await ready(gm).waitFor();
  await table.settle();
  expectWholeMission(table);
});

test("a starter whose scene has been deleted is not called ready, and comes back whole", async () => {
  const { table, gm } = await newWorld(13);
  await play(gm);
  await button(welcome(gm), "Play").click();
  await gm.evaluate(async () => {
    await game.scenes.active.delete();
  });
  await table.settle();
  await playInUsedWorld({ table, gm });
  expectWholeMission(table);
});
