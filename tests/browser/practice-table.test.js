// One world, built up by clicking from the page that `npm start` serves. Each test goes on from the one before.
import { readFile } from "node:fs/promises";
import { beforeAll, expect, test } from "vitest";
import {
  button,
  closeWindow,
  command,
  compendiumEntry,
  create,
  dialog,
  npmStart,
  openSidebar,
  token,
  trackerRows,
  warningsOn,
  welcome,
} from "./support/newcomer.js";

let visit;
let gm;
let player;

const settle = () => visit.table.settle({ timers: false });
const names = (directory) => directory.locator(".entry").allTextContents();
const caption = (seat) => seat.locator(".map-caption").textContent();
const tokenData = (name) => gm.evaluate((name) => canvas.scene.tokens.getName(name).toObject(), name);

async function dropOnSquare(entry, column, row) {
  const side = (await gm.locator("#map").boundingBox()).width / 24;
  await entry.dragTo(gm.locator("#map"), { targetPosition: { x: (column + 0.5) * side, y: (row + 0.5) * side } });
  await settle();
}

async function openHUD(seat, name) {
  await token(seat, name).locator(".token-body").click({ button: "right" });
  return seat.locator("#token-hud");
}

async function exportData(directory, name) {
  const [download] = await Promise.all([visit.page.waitForEvent("download"), command(gm, directory, name, "Export")]);
  return {
    name: download.suggestedFilename(),
    mimeType: "application/json",
    buffer: await readFile(await download.path()),
  };
}

async function importData(directory, name, file) {
  await command(gm, directory, name, "Import Data");
  await dialog(gm).getByLabel("File").setInputFiles(file);
  await button(dialog(gm), "Import").click();
  await dialog(gm).waitFor({ state: "detached" });
}

beforeAll(async () => {
  visit = await npmStart();
  [gm, player] = [visit.seat("GM"), visit.seat("Player 1")];
  return visit.close;
});

test("the world is empty, and only its GM is welcomed", async () => {
  await welcome(gm).waitFor();
  expect(await gm.evaluate(() => [game.actors.size, game.scenes.size, game.combats.size])).toEqual([0, 0, 0]);
  expect(await welcome(player).count()).toBe(0);
  await button(welcome(gm).getByRole("region", { name: "All the Strangers" }), "Just the game").click();
  await welcome(gm).waitFor({ state: "detached" });
  expect(await caption(gm)).toContain("Get started");
});

test("a new actor is given to one player, who makes it their character", async () => {
  const actors = await create(gm, "Actor", "Ash <b>", "pawn");
  await command(gm, actors, "Ash <b>", "Configure Ownership");
  await dialog(gm).getByLabel("Player 1").selectOption("Owner");
  await button(dialog(gm), "Save Changes").click();
  await actors.getByText("Player 1").waitFor();

  await visit.sit("Player 1");
  const own = await openSidebar(player, "actors");
  await button(own, "Ash <b>").click({ button: "right" });
  expect(await player.getByRole("menuitem").allInnerTexts()).not.toContain("Delete");
  await player.getByRole("menuitem", { name: "Make my character" }).click();
  await own.getByText("Yours").waitFor();
  const owners = () => game.users.players.map((user) => game.actors.contents[0].testUserPermission(user, "OWNER"));
  expect(await gm.evaluate(owners)).toEqual([true, false]);
  await visit.sit("GM");
});

test("compendia are filed by game, and their entries are imported by menu or by dragging", async () => {
  const compendia = await openSidebar(gm, "compendium");
  expect(await compendia.locator("summary").allInnerTexts()).toHaveLength(3);
  expect(await compendia.locator("[open] > summary").allInnerTexts()).toEqual(["All the Strangers"]);
  await compendia.getByText("All the Strangers").click();
  await compendia.getByText("STR4NG3RS").click();
  expect(await compendia.getByRole("button").allInnerTexts()).toContain("Paradigms");
  expect(await player.locator("#compendium").textContent()).not.toContain("Enemies");

  const pack = gm.locator(".application.compendium");
  const shotgun = await compendiumEntry(gm, "Shotgun");
  await command(gm, pack, "Assault Rifle", "Import");
  await button(gm.locator("#items"), "Assault Rifle").waitFor();
  await shotgun.dragTo(gm.locator("#items .directory-header"));
  await settle();
  await closeWindow(pack);
  expect(await names(gm.locator("#items"))).toEqual(["Assault Rifle", "Shotgun"]);

  await button(await openSidebar(gm, "actors"), "Ash <b>").click();
  const sheet = gm.locator(".application.sheet");
  await button(await openSidebar(gm, "items"), "Shotgun").dragTo(sheet);
  await sheet.getByText("Shotgun").first().waitFor();
  await closeWindow(sheet);
});

test.each([
  ["Actor", "pawn", "Ash <b>"],
  ["Item", "weapon", "Shotgun"],
])("an %s is exported, imported over a new one, and deleted", async (kind, type, name) => {
  const directory = await create(gm, kind, "Blank", type);
  const file = await exportData(directory, name);
  await importData(directory, "Blank", file);
  await button(directory, name).nth(1).waitFor();
  const copies = () => directory.locator(".entry", { hasText: name });
  const uuids = await copies().evaluateAll((entries) => entries.map(({ dataset }) => dataset.uuid));
  const [original, copy] = await gm.evaluate((uuids) => uuids.map((uuid) => fromUuidSync(uuid).toObject()), uuids);
  expect(copy.system).toEqual(original.system);
  expect(copy.items?.map(({ name }) => name)).toEqual(original.items?.map(({ name }) => name));

  await copies().last().click({ button: "right" });
  await gm.getByRole("menuitem", { name: "Delete" }).click();
  await button(dialog(gm), "Yes").click();
  await settle();
  expect(await copies().getAttribute("data-uuid")).toBe(uuids[0]);
});

test("a file that is no export of an actor is refused by name, and changes nothing", async () => {
  const item = await exportData(await openSidebar(gm, "items"), "Shotgun");
  const actors = await openSidebar(gm, "actors");
  const stored = () => gm.evaluate(() => game.actors.contents[0].toObject());
  const before = await stored();
  const text = (name, body) => ({ name, mimeType: "application/json", buffer: Buffer.from(body) });
  for (const file of [text("torn.json", '{"name":'), text("list.json", "[]"), item]) {
    await importData(actors, "Ash <b>", file);
    await gm.locator(".notification", { hasText: file.name }).waitFor();
  }
  expect(await warningsOn(gm)).toEqual([
    "torn.json was not imported: it is not JSON.",
    "list.json was not imported: it is not an exported document.",
    "fvtt-Item-shotgun.json was not imported: it holds no Actor.",
  ]);
  expect(await stored()).toEqual(before);
});

test("actors are dragged onto a blank scene, from the sidebar and from a compendium, and put in a fight", async () => {
  await create(gm, "Scene", "Yard");
  await dropOnSquare(button(await openSidebar(gm, "actors"), "Ash <b>"), 5, 8);
  await dropOnSquare(await compendiumEntry(gm, "The Lifeguard"), 12, 8);
  await closeWindow(gm.locator(".application.compendium"));
  expect(await tokenData("Ash <b>")).toMatchObject({ x: 500, y: 800, actorLink: true });
  expect(await names(gm.locator("#actors"))).toEqual(["Ash <b>", "Subject 14: Bather"]);

  for (const name of ["Subject 14: Bather", "Ash <b>"]) {
    await button(await openHUD(gm, name), "In combat").click();
    await settle();
  }
  expect(await trackerRows(player).count()).toBe(2);
});

test("the HUD covers its token, and offers the statuses that are meant for its actor", async () => {
  await gm.evaluate(() => {
    const status = (id, hud) => ({ id, name: id, img: "icons/svg/aura.svg", hud });
    const added = [status("Pawns", { actorTypes: ["pawn"] }), status("Foes", { actorTypes: ["foe"] })];
    CONFIG.statusEffects = [...Object.values(CONFIG.statusEffects), ...added, status("Nobody", false)];
  });
  const hud = await openHUD(gm, "Ash <b>");
  const [box, square] = [await hud.boundingBox(), await token(gm, "Ash <b>").boundingBox()];
  for (const side of ["x", "y", "width", "height"]) expect(box[side], side).toBeCloseTo(square[side], 0);

  await button(hud, "Status effects").click();
  expect(await Promise.all(["Pawns", "Foes", "Nobody"].map((name) => button(hud, name).count()))).toEqual([1, 0, 0]);
  await hud.locator("[data-status-id=blinded]").click();
  await hud.locator("[data-status-id=blinded][aria-pressed=true]").waitFor();
  await token(player, "Ash <b>").getByAltText("Blinded").waitFor({ state: "attached" });
  await visit.page.keyboard.press("Escape");
  expect(await hud.count()).toBe(0);
});

test("a token is targeted, hidden, shown and deleted", async () => {
  const hud = await openHUD(gm, "Subject 14: Bather");
  const press = async (name) => {
    await button(hud, name).click();
    await settle();
    return token(player, "Subject 14: Bather").count();
  };
  await press("Target");
  expect(await gm.evaluate(() => [...game.user.targets].map(({ name }) => name))).toEqual(["Subject 14: Bather"]);
  expect([await press("Hide from players"), await press("Hide from players")]).toEqual([0, 1]);
  expect([await press("Delete token"), await hud.count(), await trackerRows(player).count()]).toEqual([0, 0, 1]);
});

test("the map pans and zooms, and a token still lands on the square under the pointer", async () => {
  const { mouse } = visit.page;
  const map = () => gm.locator("#map").boundingBox();
  const fitted = await map();
  await mouse.move(700, 200);
  await mouse.down();
  await mouse.move(800, 250);
  await mouse.up();
  expect((await map()).x).toBeCloseTo(fitted.x + 100, 0);
  await button(gm, "Zoom in").click();
  const { width } = await map();
  expect(width).toBeCloseTo(fitted.width * 1.25, 0);

  const { x, y } = await token(gm, "Ash <b>").boundingBox();
  await mouse.move(x + 20, y + 20);
  await mouse.down();
  await mouse.move(x + 20 + (6 * width) / 24, y + 20);
  await mouse.up();
  await settle();
  expect(await tokenData("Ash <b>")).toMatchObject({ x: 1100, y: 800 });
  await button(gm, "Show the whole map").click();
  expect(await map()).toEqual(fitted);
});

test("a player opens a door unless the GM has locked it, and sees no secret one", async () => {
  const walls = [1, 2].map((door) => ({ c: [1500, 400 * door, 1500, 400 * door + 200], door }));
  await gm.evaluate((walls) => canvas.scene.createEmbeddedDocuments("Wall", walls).then(() => {}), walls);
  const states = () => gm.evaluate(() => canvas.scene.walls.map(({ ds }) => ds));
  await visit.sit("Player 1");
  await button(player, "Open door").click();
  await settle();
  expect(await states()).toEqual([1, 0]);

  await visit.sit("GM");
  await button(gm, "Close door").click();
  await settle();
  await button(gm, "Open door").first().click({ button: "right" });
  await settle();
  await visit.sit("Player 1");
  await button(player, "Open door").click();
  expect([await warningsOn(player), await states()]).toEqual([["The door is locked."], [2, 0]]);
  await visit.sit("GM");
});

test("the GM looks at another scene alone, activates it for everyone, and changes combat", async () => {
  const scenes = await create(gm, "Scene", "Cellar");
  const viewed = async () => (
    await settle(),
    Promise.all([gm, player].map((seat) => seat.evaluate(() => canvas.scene.name)))
  );
  await button(scenes, "Cellar").click();
  expect(await viewed()).toEqual(["Cellar", "Yard"]);
  expect([await token(gm, "Ash <b>").count(), await token(player, "Ash <b>").count()]).toEqual([0, 1]);
  await command(gm, scenes, "Cellar", "Activate");
  expect(await viewed()).toEqual(["Cellar", "Cellar"]);
  await command(gm, scenes, "Yard", "Activate");
  expect(await viewed()).toEqual(["Yard", "Yard"]);

  const tracker = await openSidebar(gm, "combat");
  const press = async (name) => {
    await button(tracker, name).click();
    await settle();
    return trackerRows(gm).count();
  };
  expect([await press("Create Encounter"), await press("Encounter 1")]).toEqual([0, 1]);
});

test("an imported journal is read by the GM, and by a player once it is shared", async () => {
  await compendiumEntry(gm, "No Running");
  await command(gm, gm.locator(".application.compendium"), "No Running", "Import");
  await closeWindow(gm.locator(".application.compendium"));
  await button(gm.locator("#journal"), "No Running").waitFor();
  expect(await names(player.locator("#journal"))).toEqual([]);
  await command(gm, gm.locator("#journal"), "No Running", "Configure Ownership");
  await dialog(gm).getByRole("combobox").first().selectOption("Observer");
  await button(dialog(gm), "Save Changes").click();

  await visit.sit("Player 1");
  await button(await openSidebar(player, "journal"), "No Running").click();
  expect((await player.locator(".journal-entry-page").innerText()).length).toBeGreaterThan(200);
  await closeWindow(player.locator(".journal-sheet"));
  await visit.sit("GM");
});

test("an imported roll table is in Tables, where its UUID is copied for a setting", async () => {
  await button(await openSidebar(gm, "compendium"), "Recruiting Tables").click();
  const pack = gm.locator(".application.compendium");
  const name = await pack.locator(".entry").first().textContent();
  await command(gm, pack, name, "Import");
  await closeWindow(pack);
  await visit.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await command(gm, gm.locator("#tables"), name, "Copy UUID");
  const copied = await gm.evaluate(() => navigator.clipboard.readText());
  expect(copied).toBe(await gm.evaluate((name) => game.tables.getName(name).uuid, name));
});

test("the tour starts from Settings", async () => {
  await button(gm, "Settings").click();
  await button(gm, "Start the tour").click();
  expect(await gm.locator(".strangers-tour:has(h2)").innerText()).toMatch(/1 of \d/);
  await button(gm.locator(".strangers-tour"), "Leave the tour").click();
  await closeWindow(gm.locator(".application.sheet"));
});

test("the sidebar collapses, and a tab opens it again", async () => {
  const board = async () => (await gm.locator("#board").boundingBox()).width;
  const narrow = await board();
  await button(gm, "Collapse").click();
  expect([await board(), await gm.evaluate(() => ui.sidebar.expanded)]).toEqual([narrow + 301, false]);
  expect(await (await openSidebar(gm, "chat")).isVisible()).toBe(true);
  expect(await board()).toBe(narrow);
});

test("every setting can be changed by the GM, within its range, and a new game reloads every seat", async () => {
  const form = gm.locator("#settings-config");
  const field = (key) => form.locator(`[name="strangers.${key}"]`);
  const listed = (seat) => seat.locator("#settings-config [name]").evaluateAll((all) => all.map(({ name }) => name));
  await button(gm, "Settings").click();
  await form.waitFor();
  const offered = () => [...game.settings.settings].filter(([, { config }]) => config).map(([id]) => id);
  expect(await listed(gm)).toEqual([...(await gm.evaluate(offered)), "core.noCanvas"]);

  await field("confirmResults").check();
  await field("budgetDice").fill("d4 d6");
  await field("automaticShots").fill("31");
  await button(form, "Save Changes").click();
  const values = () =>
    ["confirmResults", "budgetDice", "automaticShots"].map((key) => game.settings.get("strangers", key));
  await settle();
  expect(await player.evaluate(values)).toEqual([false, "d2 d3 d4 d6 d8 d10 d12 d20", 10]);
  await field("automaticShots").fill("30");
  await field("game").selectOption("str4ng3rs");
  await button(form, "Save Changes").click();
  await visit.reloading(() => button(dialog(gm), "Yes").click());
  expect(await player.evaluate(values)).toEqual([true, "d4 d6", 30]);
  expect(await player.locator(".strangers-tracker.str4ng3rs").count()).toBe(1);

  await button(gm, "Settings").click();
  await form.getByRole("button", { name: /House rules/i }).click();
  await gm
    .getByRole("heading", { name: /House rules/i })
    .first()
    .waitFor();

  await visit.sit("Player 1");
  await button(player, "Settings").click();
  await player.getByLabel("Turn off the map").check();
  expect(await listed(player)).toEqual(["strangers.unfoldCards", "strangers.showsBar", "core.noCanvas"]);
  await button(player, "Save Changes").click();
  await button(dialog(player), "Yes").click();
  await player.getByText("The map is turned off").waitFor({ timeout: 60_000 });
  expect(await caption(gm)).toContain("Yard");
});

test("Start over erases the world and its settings", async () => {
  await visit.startOver();
  await welcome(visit.seat("GM")).waitFor();
  const state = () => [game.actors.size, game.settings.get("strangers", "game"), game.settings.get("core", "noCanvas")];
  expect(await visit.seat("Player 1").evaluate(state)).toEqual([0, "all-the-strangers", false]);
});
