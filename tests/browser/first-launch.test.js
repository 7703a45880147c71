import { describe, expect, onTestFinished, test } from "vitest";
import {
  actionDialog,
  actorOn,
  answer,
  beginCombat,
  button,
  cards,
  cardStates,
  closeWindows,
  dismissToasts,
  itemRow,
  openActorSheet,
  openSheet,
  openSidebar,
  openTable,
  scriptDice,
  selectToken,
  targetToken,
  token,
  trackerOn,
  trackerRows,
  warningsOn,
} from "./support/fight.js";

const MISSION = "All the Strangers";

const welcome = (page) => page.locator(".strangers-welcome");
const choose = (page, title, how = "Play the starter") =>
  button(welcome(page).getByRole("region", { name: title }), how).click();
const untilReady = (page) => welcome(page).getByRole("heading", { name: "is ready" }).waitFor({ timeout: 40_000 });
const reopen = async (page) => button(await openSidebar(page, "actors"), "Get started").click();

async function newWorld(generation, options) {
  const table = await openTable({ generation, firstLaunch: true, ...options });
  onTestFinished(() => table.close());
  return { table, gm: await table.join("GM") };
}

async function withMission(generation, options) {
  const world = await newWorld(generation, options);
  await choose(world.gm, MISSION);
  await untilReady(world.gm);
  await world.table.settle();
  return world;
}

function contentOf({ server: { world } }) {
  const { actors, journal, scenes, combats } = world;
  return structuredClone({ actors, journal, scenes, combats });
}

/** Counts what really reaches the page, so a double click is two. */
function countGestures() {
  globalThis.gestures = 0;
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => globalThis.gestures++, true);
}

describe.each([13, 14])("as v%i", (generation) => {
  test("a GM goes from an empty world to a resolved shot in 7 clicks", async () => {
    const { table, gm } = await newWorld(generation);
    await gm.evaluate(countGestures);
    await scriptDice(gm, { d20: [20, 20] }, { rest: 5 });

    await choose(gm, MISSION);
    await button(welcome(gm), "Play").click();
    await targetToken(gm, "Doorman");
    await itemRow(await openSheet(gm, "Abara"), "Assault Rifle")
      .locator("[data-act=shoot]")
      .click();
    await button(actionDialog(gm), "Fire").click();
    await cards(gm).waitFor();
    await table.settle();

    expect(await cardStates(gm)).toEqual(["applied"]);
    expect((await actorOn(gm, "Doorman")).down).not.toBe("no");
    expect(await gm.evaluate(() => globalThis.gestures)).toBe(7);
  });

  test("the scene's picture is where this version keeps it", async () => {
    const { table } = await withMission(generation);
    const [scene] = table.server.world.scenes;
    const { src } = (generation === 14 ? scene.levels[0] : scene).background;
    expect(await (await fetch(table.url + src)).text()).toContain("POOL HALL");
  });

  test.each([
    ["A system for a stolen world", "stolen-world", "Wick", 7],
    ["STR4NG3RS", "str4ng3rs", "Nine", 6],
  ])("one click reloads everyone into %s, with a fight that can begin", async (title, id, hero, fighters) => {
    const { table, gm } = await newWorld(generation);
    const player = await table.join("Player 1");
    await Promise.all([gm.waitForEvent("load"), player.waitForEvent("load"), choose(gm, title)]);
    await untilReady(gm);
    await button(welcome(gm), "Play").click();
    await table.settle();

    expect(await trackerRows(player).count()).toBe(fighters);
    expect(await player.locator(`.strangers-tracker.${id}`).count()).toBe(1);
    expect(await (await openSheet(player, hero)).locator("input[name=name]").isEditable()).toBe(true);
    await button(await openSidebar(gm, "combat"), "Begin Combat").click();
    await actionDialog(gm).locator("button[type=submit]").click();
    await expect.poll(() => player.evaluate(() => game.combat.round), { timeout: 20_000 }).toBe(1);
  });

  test("a second run changes nothing, and a third restores only what was deleted", async () => {
    const { table, gm } = await withMission(generation);
    const runAgain = async () => {
      await table.settle();
      const before = contentOf(table);
      await closeWindows(gm);
      await reopen(gm);
      await button(welcome(gm), "All games").click();
      await choose(gm, MISSION);
      await untilReady(gm);
      await table.settle();
      return [before, contentOf(table)];
    };
    await gm.evaluate(async () => {
      await game.actors.getName("Voss").update({ name: "Renamed", "system.panic": 3 });
      await game.scenes.active.tokens.getName("Doorman").delete();
    });
    const [edited, second] = await runAgain();
    expect(second).toEqual(edited);

    await gm.evaluate(() => game.actors.getName("Quill").delete());
    const [reduced, third] = await runAgain();
    expect(third).toEqual({ ...reduced, actors: [...reduced.actors, expect.objectContaining({ name: "Quill" })] });
  });

  test("a player who joins later owns the Pawns, and sees none of the mission's secrets", async () => {
    const world = await withMission(generation);
    const { table, gm } = world;
    table.addUser("Latecomer", "TRUSTED");
    const player = await table.join("Latecomer");
    await closeWindows(gm);
    await beginCombat(world, {}, { rest: "highest" });

    expect(await (await openSheet(player, "Quill")).locator("input[name=name]").isEditable()).toBe(true);
    await closeWindows(player);
    const operation = await openActorSheet(player, "Operation Shallow End");
    expect(await operation.innerHTML()).toContain("Get the caretaker out unhurt.");
    expect((await trackerOn(player)).rows).toHaveLength(6);
    const secrets =
      /Lifeguard|Bather|whistle|Pargeter|Foreman|shipping papers|posted rule|Starter (Mission|Cast)|Get started/;
    expect(await player.locator("body").innerHTML()).not.toMatch(secrets);
    expect(await gm.locator("body").innerHTML()).toMatch(secrets);
    expect(await player.evaluate(() => game.journal.map(({ visible }) => visible))).toEqual([false]);
  });
});

test("only the GM is asked, and only once", async () => {
  const { table, gm } = await newWorld(13);
  const player = await table.join("Player 1");
  await button(welcome(gm), "Close Window").click();
  await table.settle();
  await table.reload(gm);
  await table.settle();
  expect([await welcome(gm).count(), await welcome(player).count()]).toEqual([0, 0]);

  await gm.evaluate(() => new (game.settings.menus.get("strangers.welcome").type)().render({ force: true }));
  expect(await button(welcome(gm), "Play the starter").count()).toBe(3);
});

test("a game can be chosen without its starter", async () => {
  const { table, gm } = await newWorld(13);
  await Promise.all([gm.waitForEvent("load"), choose(gm, "STR4NG3RS", "Just the game")]);
  await gm.locator(".strangers-tracker.str4ng3rs").waitFor({ state: "attached" });
  await table.settle();
  expect(await welcome(gm).count()).toBe(0);
  expect(contentOf(table)).toEqual({ actors: [], journal: [], scenes: [], combats: [] });
});

test("a sample world asks nothing", async () => {
  const table = await openTable({ sample: true });
  onTestFinished(() => table.close());
  const gm = await table.join("GM");
  await table.settle();
  expect(await welcome(gm).count()).toBe(0);
});

test("the GM gives a Pawn to one player, and shares it again, with the map turned off", async () => {
  const { table, gm } = await withMission(13, { canvas: false });
  const seatVoss = async (label) => {
    await welcome(gm).getByRole("combobox", { name: "Voss" }).selectOption({ label });
    await table.settle();
    return gm.evaluate(() =>
      game.users.players.map((user) => [
        game.actors.getName("Voss").testUserPermission(user, "OWNER"),
        user.character?.name,
      ]),
    );
  };
  expect(await seatVoss("Player 1")).toEqual([
    [true, "Voss"],
    [false, undefined],
  ]);
  expect(await seatVoss("Player 2")).toEqual([
    [false, undefined],
    [true, "Voss"],
  ]);
  expect(await seatVoss("Every player")).toEqual([
    [true, undefined],
    [true, "Voss"],
  ]);
});

test("the fireteam is legal for the mission, and is the one that went on it", async () => {
  const { table, gm } = await withMission(13);
  await closeWindows(gm);
  const sheet = await openActorSheet(gm, "Operation Shallow End");
  const mission = sheet.locator("section[data-tab=mission]");
  for (const name of ["Abara", "Voss", "Quill", "Marchetti", "Sunday"])
    expect(await mission.innerText()).toContain(name);

  await gm.evaluate(() => game.actors.getName("Operation Shallow End").update({ "system.phase": "briefing" }));
  await table.settle();
  expect(await sheet.locator("[data-action=toggleWaiver]").count()).toBe(0);
  await gm.evaluate(() =>
    game.actors.getName("Operation Shallow End").update({ "system.briefing.class": "closedEye" }),
  );
  await table.settle();
  expect(await sheet.locator("[data-action=toggleWaiver]").count()).toBeGreaterThan(0);
});

test("every link in the briefing leads somewhere, and unhiding the Stranger tests Morale", async () => {
  const { table, gm } = await withMission(13);
  await button(welcome(gm), "Read the briefing").click();
  const journal = gm.locator(".journal-sheet");
  await journal.waitFor();
  const followed = [];
  for (const page of await journal.locator("nav button").allInnerTexts()) {
    await button(journal.locator("nav"), page).click();
    await journal.getByRole("heading", { name: page, level: 1 }).waitFor();
    expect(await journal.innerText()).not.toContain("@");
    expect(await journal.locator(".broken").count()).toBe(0);
    for (const link of await journal.locator(".strangers-link").all()) {
      const action = await link.getAttribute("data-strangers-action");
      await selectToken(gm, action === "react" ? "Doorman" : "Abara");
      const before = (await cardStates(gm)).length;
      await link.press("Enter");
      await table.settle();
      // Nobody is Down yet.
      expect(await warningsOn(gm), action).toHaveLength(action === "investigate" ? 1 : 0);
      if (action === "investigate") continue;
      const dialog = gm.locator(".strangers-dialog:not(.strangers-welcome)");
      if (action === "react") expect(await answer(gm, "coverStory").isChecked()).toBe(true);
      // The link has answered all that this one asks.
      if (action === "switchLaw") expect(await cardStates(gm)).toHaveLength(before + 1);
      else await button(dialog, "Close Window").click();
      followed.push(action);
    }
  }
  expect(followed).toEqual(expect.arrayContaining(["groupMorale", "revealLaw", "debrief"]));

  await closeWindows(gm);
  await gm.evaluate(() => game.scenes.active.tokens.getName("Quill").update({ x: 1200, y: 500 }));
  await dismissToasts(gm);
  // While Abara is selected, the GM sees only the street.
  await gm.locator("#map").click();
  await token(gm, "Subject 14: Bather").hover();
  await token(gm, "Subject 14: Bather").getByRole("button", { name: /Hid/ }).click();
  await table.settle();
  expect(Object.keys((await actorOn(gm, "Quill")).met)).toHaveLength(1);
  expect((await actorOn(gm, "Voss")).met).toEqual({});
});

test("every attack of the six Strangers resolves against a Pawn", async () => {
  const { table, gm } = await withMission(13, { canvas: false });
  await closeWindows(gm);
  await scriptDice(gm, [], { rest: 5 });
  const states = await gm.evaluate(async () => {
    const target = game.actors.getName("Abara").uuid;
    const results = [];
    for (const packed of await game.packs.get("strangers.all-the-strangers-strangers").getDocuments()) {
      const stranger = await Actor.implementation.create(packed.toObject());
      await stranger.sheet.render({ force: true });
      const actOf = ({ id }) => stranger.sheet.element.querySelector(`[data-item-id="${id}"] .is-action`).dataset.act;
      for (const [item, act] of stranger.items.map((item) => [item, actOf(item)])) {
        const { zones, cloud, flash } = item.system;
        const ring = zones && String(Math.max(...Object.values(zones), cloud.radius, flash.radius));
        const answers = ring ? { [`ring-${target}`]: ring } : { target, ...(act !== "strike" && { band: "thrown" }) };
        const card = await game.system.api.perform(act, { item, answers, skipDialog: true });
        results.push(`${item.name} ${card?.system.state}`);
      }
    }
    return results;
  });
  await table.settle();
  expect(states).toHaveLength(16);
  expect(states.filter((state) => !state.endsWith(" applied"))).toEqual([]);
});
