import { expect, test } from "vitest";
import { watchForLeaks } from "./evening/watch.js";
import { accessFaults, WCAG_AA } from "./support/axe.js";
import {
  actionDialog,
  button,
  closeWindows,
  EVENTUALLY,
  openActorSheet,
  openSidebar,
  openTable,
  ownFight,
  submitDialog,
  warningsOn,
} from "./support/fight.js";

const TITLE = "Generate a Stranger";

async function openGenerator(gm) {
  await openSidebar(gm, "actors");
  await button(gm.locator(".strangers-tools"), TITLE).click();
  const window = gm.locator(".strangers-generator");
  await window.locator(".st-draft").waitFor();
  return window;
}

const textOf = (window, part) => window.locator(`[data-part=${part}] .st-draft-text`).textContent();

test.each([13, 14])("on v%i a GM drafts a Stranger and its mission, and plays it unseen", async (generation) => {
  const { table, gm, player } = await ownFight({ generation });
  const press = async (within, name) => {
    await button(within, name).first().click();
    await table.settle();
  };
  await gm.evaluate(async () => {
    await game.combats.contents[0].delete();
    await game.actors.getName("Operation Wet Wick").update({ "system.phase": "briefing" });
    const scene = game.scenes.contents[0];
    await scene.deleteEmbeddedDocuments(
      "Token",
      scene.tokens.filter(({ actor }) => actor.type === "pawn").map(({ id }) => id),
    );
  });
  await table.settle();
  await openSidebar(player, "actors");
  expect(await button(player, TITLE).count()).toBe(0);
  expect(await player.evaluate(() => game.packs.get("strangers.all-the-strangers-generator").visible)).toBe(false);

  table.server.clearWrites();
  const window = await openGenerator(gm);
  await window.locator("[name=fascination]").selectOption({ label: "Queues" });
  await table.settle();
  const [law, body] = [await textOf(window, "law2"), await textOf(window, "body")];
  await press(window, "Keep: Second Law");
  await press(window, "Roll the rest, on this fascination");
  expect(await textOf(window, "law2")).toBe(law);
  expect(await textOf(window, "body")).not.toBe(body);
  await press(window, "Draft a mission");
  expect(table.server.writes).toEqual([]);

  const trueName = await window.locator(".st-draft-name h2").textContent();
  await button(window, "Create the Stranger and the mission").dblclick();
  await gm.locator(".st-mission-file").waitFor();
  await table.settle();
  const made = await gm.evaluate((name) => {
    const [stranger, ...more] = game.actors.filter(({ system }) => system.trueName === name);
    const [file, ...others] = game.items.filter(({ type }) => type === "mission");
    const links = Object.values(file.system.links).map(({ kind, uuid }) => [kind, Boolean(fromUuidSync(uuid))].join());
    const { laws } = stranger.system;
    const names = [stranger.name, stranger.prototypeToken.name];
    return { extra: more.length + others.length, links, names, law: laws.law2.text, items: stranger.items.size };
  }, trueName);
  expect(made).toMatchObject({ extra: 0, law, items: 2, links: ["stranger,true", "npc,true", "npc,true"] });
  expect(made.names).toEqual(Array(2).fill(expect.stringMatching(/^Subject \d{3}: \w+$/)));

  const leaks = await watchForLeaks(
    table,
    player,
    [trueName, law, "It saw forty people"].map((it) => new RegExp(it)),
  );
  await openActorSheet(player, "Operation Wet Wick");
  await press(gm.locator(".st-mission-file"), "Publish");
  await submitDialog(gm);
  await table.settle();
  await closeWindows(gm);
  await openActorSheet(gm, "Operation Wet Wick");
  const operation = gm.locator(".st-operation:not(.st-mission-file)");
  await button(operation, "Insert").first().click();
  await gm.locator("body.strangers-picking").waitFor();
  const { x, y, width } = await gm.locator("#map").boundingBox();
  await gm.mouse.click(x + (2.5 * width) / 24, y + (5.5 * width) / 24);
  await table.settle();
  expect(await warningsOn(gm)).toEqual([expect.stringContaining("4"), expect.stringContaining("Press Place")]);
  await gm.evaluate(() => void game.items.find(({ type }) => type === "mission").sheet.render({ force: true }));
  const file = gm.locator(".st-mission-file");
  await press(file, "Clues and links");
  await button(file, `Place ${trueName} (${made.names[0]})`).click();
  await gm.locator("body.strangers-picking").waitFor();
  await gm.mouse.click(x + (6.5 * width) / 24, y + (5.5 * width) / 24);
  await table.settle();
  expect(await gm.evaluate((name) => canvas.scene.tokens.getName(name).hidden, made.names[0])).toBe(true);
  await press(file, "Close Window");
  await press(operation, "Begin mission");
  for (const breach of await actionDialog(gm).getByRole("checkbox").all()) await breach.check();
  await submitDialog(gm);
  await table.settle();
  const [clue, ability] = await gm.evaluate(async (name) => {
    const { api } = game.system;
    const stranger = game.actors.find(({ system }) => system.trueName === name);
    const actor = game.actors.getName("Operation Wet Wick");
    await api.perform("revealClue", { actor, skipDialog: true });
    const pawn = game.actors.find(({ type }) => type === "pawn");
    const [entry] = Object.keys(stranger.system.abilities);
    const { kind } = stranger.system.abilities[entry].targets;
    const whom = kind === "one" ? { target: pawn.uuid } : { [`targets-${pawn.uuid}`]: true };
    await api.perform("useAbility", { actor: stranger, answers: { entry, seen: true, ...whom }, skipDialog: true });
    const { clues } = game.items.find(({ type }) => type === "mission").system;
    return [clues["law1-1"].text, stranger.system.abilities[entry].text];
  }, trueName);
  await table.settle();
  const pawns = await player.evaluate(
    () => game.scenes.contents[0].tokens.filter(({ actor }) => actor.type === "pawn").length,
  );
  expect(pawns).toBe(4);
  const seen = await player.locator("body").textContent();
  for (const text of [`Remove ${made.names[0]}`, clue, ability]) expect(seen).toContain(text);
  expect(await warningsOn(gm)).toEqual([expect.stringContaining("hidden from the players")]);
  expect(leaks).toEqual([]);

  // The last draft has been created, so this is a new one.
  await press(operation, "Mission files");
  await press(operation, TITLE);
  await button(window, "Create the Stranger").waitFor();
});

test("a draft is tuned to a threat, tuning can be cancelled, and the models take a sample of drafts whole", async () => {
  const table = await openTable({ canvas: false });
  const gm = await table.join("GM", { theme: "light", hostile: true });
  const window = await openGenerator(gm);
  const status = window.getByRole("status");
  await window.locator("[name=team]").selectOption("present");
  await window.locator("[name=threat]").selectOption("deadly");
  await expect.poll(() => warningsOn(gm), EVENTUALLY).toEqual([expect.stringContaining("no present team")]);
  await window.locator("[name=team]").selectOption("thirdEye");
  await window.locator("[name=threat]").selectOption("overwhelming");
  await button(window, "Cancel").click();
  await expect.poll(() => window.locator("[name=threat]").inputValue(), EVENTUALLY).toBe("");

  await window.locator("[name=team]").selectOption("suited");
  await window.locator("[name=threat]").selectOption("nuisance");
  await expect.poll(() => status.textContent(), EVENTUALLY).toMatch(/Stock CLOSED-EYE team, \d+ fights.* won \d/);
  const build = await window.locator("[data-part=body] .st-draft-rules").textContent();
  await button(window, "Draft a mission").click();
  await window.locator(".st-draft-mission", { hasText: "CLOSED-EYE" }).waitFor();
  expect(await accessFaults(gm, ".strangers-generator", WCAG_AA)).toEqual([]);
  await button(window, "Leave out the mission").click();
  const designation = await window.locator(".st-draft-name b").textContent();
  await button(window, "Rehearse").click();
  const rehearsal = gm.locator(".strangers-rehearsal", { hasText: designation });
  await button(rehearsal, "Close Window").click();
  await button(window, "Create the Stranger").click();
  await button(window, "Created: open the Stranger").waitFor();
  const { actionDie, downRule, gmNotes } = await gm.evaluate(() => game.actors.contents[0].toObject().system);
  expect(build).toBe(`Action Die d${actionDie}, Down at ${downRule.injuryLimit} Injuries`);
  expect(gmNotes).toContain("Stock CLOSED-EYE team");

  // The window builds an actor of each draft, which throws if the model refuses it.
  await window.locator("[name=threat]").selectOption("", { force: true });
  const labels = await window.locator("[name=fascination] option").allTextContents();
  for (const label of labels.filter((_label, index) => index % 3 === 0)) {
    await window.locator("[name=fascination]").selectOption({ label }, { force: true });
    await window.locator("[data-part=fascination] h3 b", { hasText: label }).waitFor({ state: "attached" });
    const rules = await window.locator("[data-part^=a] .st-draft-rules").allTextContents();
    expect(rules.join()).not.toContain("Text only");
    expect(rules[2]).toMatch(/^Ranged/);
  }
});

test.each([13, 14])("on v%i a GM edits a copy of a table, empties it and deletes it", async (generation) => {
  const table = await openTable({ generation, canvas: false });
  const gm = await table.join("GM", { hostile: true });
  const window = await openGenerator(gm);
  await button(window, "Tables").click();
  const tables = gm.locator(".strangers-generator-tables");
  await button(tables.locator("[data-table=weaknesses]"), "Edit a copy").dblclick();
  await table.settle();
  expect(await accessFaults(gm, ".strangers-generator-tables", WCAG_AA)).toEqual([]);
  expect(await gm.evaluate(() => game.tables.map(({ ownership }) => ownership.default))).toEqual([0]);
  await button(gm.locator(".sheet.roll-table"), "Close Window").click();
  await button(tables, "Close Window").click();
  const roll = async () => {
    await button(window, "Roll again: Weakness").click();
    await table.settle();
    return window.locator("[data-part=weakness]").textContent();
  };
  expect(await roll()).toContain("double");
  expect(await roll()).not.toContain("Text only");

  await gm.evaluate(() => {
    const [copy] = game.tables.contents;
    const description = "<p>It dreads &lt;b&gt;salt&lt;/b&gt;.</p><p>Clue: No chips.</p>";
    return copy.updateEmbeddedDocuments(
      "TableResult",
      copy.results.map(({ id }) => ({ _id: id, description })),
    );
  });
  expect(await roll()).toMatch(/It dreads <b>salt<\/b>\.\s+Clue: No chips\.\s+Text only/);

  await gm.evaluate(() =>
    game.tables.contents[0].deleteEmbeddedDocuments("TableResult", [...game.tables.contents[0].results.keys()]),
  );
  expect(await roll()).toContain("double");
  expect(await window.getByRole("alert").textContent()).toContain("has no row that can come up");
  await gm.evaluate(() => game.tables.contents[0].delete());
  await roll();
  expect(await window.getByRole("alert").textContent()).toContain("chosen for Weaknesses no longer exists");
});
