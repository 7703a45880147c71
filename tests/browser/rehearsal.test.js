import { describe, expect, test } from "vitest";
import { accessFaults } from "./support/axe.js";
import {
  arrange,
  button,
  closeWindows,
  compendiumEntry,
  dragFromCompendium,
  openActorSheet,
  openSheet,
  openSidebar,
  ownFight,
  sharedFight,
  takeEvaluations,
  warningsOn,
} from "./support/fight.js";

const STRANGER = "The Lamplighter";
const LONG = { timeout: 90_000 };

const windows = (page) => page.locator(".strangers-rehearsal");
const box = (window, label) => window.getByLabel(label, { exact: true });
const members = (window, side) => window.locator(`[data-side=${side}] li > span`).allTextContents();
const figures = (window) => window.locator(".st-results strong").allTextContents();
const reaches = (window, state) => window.and(window.page().locator(`[data-state=${state}]`)).waitFor(LONG);

/** Presses a sheet's button, and gives the new window. */
async function rehearseFrom(sheet, fights) {
  const page = sheet.page();
  const before = await windows(page).evaluateAll((all) => all.map(({ id }) => `:not([id="${id}"])`).join(""));
  await button(sheet, "Rehearse").press("Enter");
  const window = page.locator(`[id="${await page.locator(`.strangers-rehearsal${before}`).getAttribute("id")}"]`);
  await box(window, "Fights").fill(String(fights));
  return window;
}

async function played(window) {
  await reaches(window, "done");
  await window.locator(".st-what-ifs tbody tr:last-child strong").first().waitFor();
  return figures(window);
}

describe("in All the Strangers", () => {
  const fight = sharedFight();

  test("the API plays the duel that takes 12 rounds, the same for one seed, and leaves no trace", async () => {
    const { table, gm } = fight;
    const duel = await gm.evaluate(async () => {
      const rifle = game.actors.getName("Lindqvist").items.getName("Assault Rifle").toObject();
      const pawn = await Actor.implementation.create({ name: "Lone", type: "pawn", items: [rifle] });
      const system = { downRule: { injuryLimit: 3, threshold: null } };
      const stranger = await Actor.implementation.create({ name: "Post", type: "stranger", system });
      return { party: [pawn.uuid], enemies: [stranger.uuid], feet: 100, shots: 1, idle: true };
    });
    await table.settle();
    table.server.clearWrites();
    await takeEvaluations(gm);
    const rehearse = (options) => gm.evaluate((options) => game.system.api.rehearse(options), { ...duel, ...options });

    const result = await rehearse({ seed: 1 });
    expect([result.fights, result.won + result.draws, result.wiped]).toEqual([400, 400, 0]);
    expect(result.estimates.rounds.margin).toBeLessThan(0.8);
    expect(Math.abs(result.rounds - 12)).toBeLessThan(2 * result.estimates.rounds.margin);

    const short = await rehearse({ seed: "moth", fights: 20 });
    expect(await rehearse({ seed: "moth", fights: 20 })).toEqual(short);
    expect((await rehearse({ seed: "flame", fights: 20 })).estimates).not.toEqual(short.estimates);
    const twice = await rehearse({ seed: "moth", fights: 20, enemies: [...duel.enemies, ...duel.enemies] });
    expect(twice.rounds).toBeGreaterThan(1.4 * short.rounds);

    const mixed = await gm.evaluate(async () => {
      const guard = canvas.tokens.placeables.find(({ name }) => name === "Guard 1");
      const [packed] = game.packs.get("strangers.all-the-strangers-strangers").index;
      const enemies = [guard, guard.document, guard.document.uuid, guard.actor.uuid, packed.uuid];
      return (await game.system.api.rehearse({ party: game.actors.getName("Reyes"), enemies, fights: 2 })).fights;
    });
    expect(mixed).toBe(2);
    await table.settle();
    expect([table.server.writes, await takeEvaluations(gm), await warningsOn(gm)]).toEqual([[], [], []]);
  });

  test("the API refuses what it cannot play, and says why", async () => {
    const { gm, player } = fight;
    const [pawn, stranger, operation, item] = await gm.evaluate((name) => {
      const actors = [game.actors.getName("Reyes"), game.actors.getName(name)];
      const operation = game.actors.find(({ type }) => type === "operation");
      return [...actors, operation, actors[0].items.contents[0]].map(({ uuid }) => uuid);
    }, STRANGER);
    for (const [options, reason, page = gm] of [
      [{ party: [] }, /no party/],
      [{ enemies: null }, /no enemy/],
      [{ fights: 10_001 }, /at most 10000 fights/],
      [{ fights: 2.5 }, /not a whole number/],
      [{ enemies: ["Actor.nobody"] }, /Actor\.nobody.+not the UUID/],
      [{ enemies: ["nonsense"] }, /not the UUID/],
      [{ enemies: [item] }, /not the UUID of an actor/],
      [{ party: [7] }, /must list actors/],
      [{ enemies: [operation] }, /cannot take part/],
      [{ party: [stranger] }, new RegExp(STRANGER)],
      [{ range: 30 }, /no option called “range”/],
      [{}, /Only the GM/, player],
    ]) {
      const given = { party: [pawn], enemies: [stranger], fights: 1, ...options };
      expect(await page.evaluate((options) => game.system.api.rehearse(options), given)).toBeUndefined();
      expect(await warningsOn(page)).toEqual([expect.stringMatching(reason)]);
    }
    await arrange(gm, STRANGER, { "ownership.default": 3 });
    await fight.table.settle();
    expect(await button(await openActorSheet(player, STRANGER), "Rehearse").count()).toBe(0);
  });

  test("a window shows figures as it plays, can be cancelled, and never shows those of another fight", async () => {
    const { table, gm } = fight;
    table.server.clearWrites();
    const sheet = await openSheet(gm, STRANGER);
    const window = await rehearseFrom(sheet, 10_000);
    const typedIn = await box(window, "Fights").elementHandle();
    await window.getByText(/from \d+ of 10000 fights/).waitFor(LONG);
    expect(await members(window, "party")).toHaveLength(4);
    expect(await typedIn.evaluate((input) => input === document.activeElement)).toBe(true);

    await button(window, "Cancel").click();
    await reaches(window, "cancelled");
    await button(window, "The worst fight").click();
    await window.locator(".st-replay.active .st-lead").first().click();
    await window.locator(".st-replay.active .st-step").first().waitFor();
    await button(window, "Figures").click();
    expect(await figures(window)).not.toContain("–");

    await box(window, "Fights").fill("10001");
    await window
      .getByRole("alert")
      .getByText(/from 1 to 10000/)
      .waitFor();
    expect(new Set(await figures(window))).toEqual(new Set(["–"]));

    await box(window, "Seed").fill("moth");
    await box(window, "Fights").fill("6");
    const other = await rehearseFrom(sheet, 6);
    await box(other, "Seed").fill("moth");
    const alike = await played(other);
    expect(await played(window)).toEqual(alike);

    await button(other, `Remove ${STRANGER}`).click();
    await other
      .getByRole("alert")
      .getByText(/no enemy/)
      .waitFor();
    await button(other, "Add an enemy").click();
    await gm.locator("dialog select").selectOption({ label: "Guard 2 (The tram depot)" });
    await gm.locator("dialog button[type=submit]").click();
    await expect.poll(() => members(other, "enemies")).toEqual(["Guard 2"]);
    await dragFromCompendium(gm, "The Lifeguard", other.locator(".st-progress [data-action]"));
    await expect.poll(() => members(other, "enemies")).toEqual(["Guard 2", "The Lifeguard"]);
    expect(await figures(window)).toEqual(alike);

    await box(window, "Fights").fill("10000");
    await window.getByText(/of 10000 fights/).waitFor(LONG);
    const run = await window.evaluateHandle(({ id }) => foundry.applications.instances.get(id).session.run);
    await closeWindows(gm);
    expect(await run.evaluate(({ state }) => state)).toBe("cancelled");
    await table.settle();
    expect([table.server.writes, await takeEvaluations(gm)]).toEqual([[], []]);
  });

  test("Apply writes one stored value once, right under an effect, and explains when it cannot", async () => {
    const { table, gm } = fight;
    const setEffect = (mode) =>
      gm.evaluate(
        async ([name, mode]) => {
          const actor = game.actors.getName(name);
          for (const effect of actor.effects.contents) await effect.delete();
          const changes = [{ key: "system.downRule.injuryLimit", mode, value: "2" }];
          await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Swollen", changes }]);
        },
        [STRANGER, mode],
      );
    const oneMore = (window, change = "") => window.getByRole("button", { name: RegExp(`Apply: One more.*${change}`) });
    await arrange(gm, STRANGER, { "system.downRule.injuryLimit": 3 });
    await setEffect(2);
    const sheet = await openActorSheet(gm, STRANGER);
    const both = [await rehearseFrom(sheet, 1), await rehearseFrom(sheet, 1)];
    for (const window of both) await oneMore(window, "5 → 6").waitFor();
    await table.settle();
    table.server.clearWrites();
    await oneMore(gm).evaluateAll((buttons) => [...buttons, ...buttons].forEach((button) => button.click()));
    for (const window of both) await oneMore(window, "6 → 7").waitFor();
    await played(both[1]);
    expect(table.server.writes).toHaveLength(1);
    const stored = (name) => game.actors.getName(name).toObject().system.downRule.injuryLimit;
    expect(await gm.evaluate(stored, STRANGER)).toBe(4);

    await setEffect(5);
    await oneMore(both[1], "2 → 3").click();
    await expect.poll(() => warningsOn(gm)).toEqual([expect.stringMatching(/An Active Effect/)]);

    await closeWindows(gm);
    await table.settle();
    table.server.clearWrites();
    await (await compendiumEntry(gm, "The Lifeguard")).click();
    await oneMore(await rehearseFrom(gm.locator(".strangers-sheet"), 1)).click();
    await expect.poll(() => warningsOn(gm)).toEqual([expect.stringMatching(/locked compendium/)]);
    expect(table.server.writes).toEqual([]);
  });

  test("a mission file brings its enemies in their numbers, and its class's team if there is no other", async () => {
    const { table, gm } = fight;
    await gm.evaluate(async () => {
      for (const pawn of game.actors.filter(({ type }) => type === "pawn")) await pawn.delete();
      const { baseActor } = canvas.scene.tokens.getName("Guard 1");
      const copy = JSON.stringify({ name: "The Absentee", type: "stranger", system: { downRule: { injuryLimit: 2 } } });
      const links = {
        a: { kind: "stranger", uuid: "Actor.absent0000000000", copy },
        b: { kind: "npc", uuid: baseActor.uuid },
        c: { kind: "npc", uuid: "Actor.absent0000000001", copy: JSON.stringify({ name: "Porter", type: "human" }) },
        d: { kind: "scene", uuid: canvas.scene.uuid },
      };
      const file = await Item.implementation.create({
        name: "Depot",
        type: "mission",
        system: { class: "thirdEye", links },
      });
      await file.sheet.render({ force: true });
    });
    await table.settle();
    const window = await rehearseFrom(gm.locator(".st-mission-file"), 1);
    await played(window);
    const counts = await window
      .locator("[data-side=enemies] select")
      .evaluateAll((all) => all.map(({ value }) => value));
    expect([(await members(window, "enemies"))[0], counts]).toEqual(["The Absentee", ["1", "3", "0"]]);
    expect([await box(window, "Team").inputValue(), (await members(window, "party")).length]).toEqual(["thirdEye", 8]);
    expect(await window.getByRole("button", { name: /^Apply/ }).count()).toBe(0);
  });

  test("a mission file leaves out those whom a wall hides from its Stranger", async () => {
    const { table, gm } = fight;
    await gm.evaluate(async (name) => {
      const { scene } = canvas;
      const [stranger, ...guards] = [name, "Guard 1", "Guard 2", "Guard 3"].map((each) => scene.tokens.getName(each));
      for (const [index, token] of [stranger, ...guards].entries()) await token.update({ x: 200 * index, y: 0 });
      await scene.createEmbeddedDocuments("Wall", [{ c: [550, 0, 550, 100] }]);
      const links = {
        a: { kind: "stranger", uuid: stranger.baseActor.uuid },
        b: { kind: "npc", uuid: guards[0].baseActor.uuid },
        c: { kind: "scene", uuid: scene.uuid },
      };
      const file = await Item.implementation.create({ name: "Yard", type: "mission", system: { links } });
      await file.sheet.render({ force: true });
    }, STRANGER);
    await table.settle();
    const window = await rehearseFrom(gm.locator(".st-mission-file"), 1);
    expect(await window.locator("[data-side=enemies] select").last().inputValue()).toBe("2");
    expect(await window.textContent()).toContain("These all fight at once");
  });
});

test.each([
  ["all-the-strangers", STRANGER, 14],
  ["stolen-world", "Gleaner 1", 14],
  ["str4ng3rs", "Husk 1", 13],
])("%s: every tab is accessible in both themes, and Apply rehearses again", async (game, foe, generation) => {
  const { table } = await ownFight({ game, generation, seats: [] });
  const gm = await table.join("GM", { hostile: true });
  const window = await rehearseFrom(await openSheet(gm, foe), 3);
  await box(window, "Seed").fill("1");
  await played(window);
  for (const [tab, themes] of [
    ["A typical fight", ["light"]],
    ["Tactics", ["dark"]],
    ["Figures", ["light", "dark"]],
  ]) {
    await button(window, tab).click();
    await window.locator(".st-page.active li").first().waitFor();
    for (const theme of themes) {
      await gm.evaluate((theme) => void (document.body.className = `game theme-${theme}`), theme);
      expect(await accessFaults(gm, ".strangers-rehearsal .window-content")).toEqual([]);
    }
  }
  const change = window.locator(".st-what-ifs tbody th").first();
  const before = await change.textContent();
  await window
    .getByRole("button", { name: /^Apply/ })
    .first()
    .click();
  await expect.poll(() => change.textContent()).not.toBe(before);
  await played(window);

  await closeWindows(gm);
  await button(await openSidebar(gm, "actors"), "Rehearse").click();
  await windows(gm).waitFor();
  expect(await members(windows(gm), "party")).not.toEqual([]);
});
