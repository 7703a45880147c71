// Presses, types in, drags from and drops on everything on every sheet that its viewer cannot edit.
import { describe, expect, test } from "vitest";
import { savedWorlds } from "../fixtures/worlds.js";
import { ownFight } from "./support/fight.js";

const WORLDS = savedWorlds().filter(({ name }) => name.startsWith("format-2/"));

/** Runs in the page. Gives what each sheet did that it should not have, and how much was tried. */
async function tryEverything({ uuids, dropped, skipped }) {
  const faults = [];
  let tried = 0;
  const pause = async () => {
    await new Promise((resolve) => setTimeout(resolve));
    await standIn.catchUp();
  };
  const fire = (element, Kind, type, init) =>
    element.dispatchEvent(new Kind(type, { bubbles: true, cancelable: true, ...init }));

  for (const uuid of uuids) {
    const { sheet, name } = await fromUuid(uuid);
    await sheet.render({ force: true });
    if (sheet.isEditable) faults.push(`${name} is editable`);
    const content = sheet.element.querySelector(".window-content");
    const all = (selector) => [...content.querySelectorAll(selector)].filter((each) => !each.matches(skipped));
    // Whether core disables a viewer's buttons is unconfirmed, so the sheet must not count on it.
    for (const control of all(":disabled")) control.disabled = false;

    for (const control of all("a, button, summary, [data-action]")) {
      for (const shiftKey of [false, true]) fire(control, MouseEvent, "click", { shiftKey });
      for (const key of ["Enter", " "]) fire(control, KeyboardEvent, "keydown", { key });
      for (const key of ["ArrowUp", "ArrowDown"]) fire(control, KeyboardEvent, "keydown", { key, altKey: true });
      tried++;
    }
    for (const input of all("input, select, textarea")) {
      if (input.type === "checkbox") input.checked = !input.checked;
      else if (input.matches("select")) input.selectedIndex = input.options.length - 1;
      else input.value = "3";
      fire(input, Event, "change");
      tried++;
    }
    for (const source of all(".draggable, [draggable=true]:not(.content-link)")) {
      const dataTransfer = new DataTransfer();
      fire(source, DragEvent, "dragstart", { dataTransfer });
      if (dataTransfer.items.length > 0) faults.push(`${name}: ${source.className} can be dragged`);
    }
    const own = [...(sheet.document.items ?? [])].slice(0, 1).map((item) => item.uuid);
    for (const item of [...dropped, ...own]) {
      for (const target of [content, ...all("[data-item-id]").slice(-1)]) {
        const dataTransfer = new DataTransfer();
        dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid: item }));
        fire(target, DragEvent, "drop", { dataTransfer });
      }
    }
    await pause();
    for (const app of foundry.applications.instances.values()) {
      if (!app.hasFrame) continue;
      // The dossier is for reading, like a sheet, and so is a GM's rehearsal.
      const isForReading = app.id === "strangers-dossier" || (game.user.isGM && app.title === "Rehearse");
      if (!app.document && !isForReading) faults.push(`${name} opened ${app.title}`);
      await app.close();
    }
  }
  return { faults, tried };
}

const oneOfEachType = (records) => [...new Map(records.map((record) => [record.type, record])).values()];

/** An item of each of the game's types, from its packs. */
const packedItems = (page, id) =>
  page
    .evaluate((id) => {
      const packs = game.packs.filter(({ metadata }) => metadata.type === "Item" && metadata.name.startsWith(id));
      return packs.flatMap(({ index }) => index.map(({ type, uuid }) => ({ type, uuid })));
    }, id)
    .then((rows) => oneOfEachType(rows).map(({ uuid }) => uuid));

function sheetsOf(actors, prefix = "") {
  const items = actors.flatMap(({ _id, items }) => items.map((item) => ({ ...item, holder: _id })));
  return [
    ...actors.map(({ _id }) => `${prefix}Actor.${_id}`),
    ...oneOfEachType(items).map(({ _id, holder }) => `${prefix}Actor.${holder}.Item.${_id}`),
  ];
}

async function expectNoChange(table, page, plan) {
  table.server.clearWrites();
  const { faults, tried } = await page.evaluate(tryEverything, { skipped: "#none", ...plan });
  await table.settle();
  expect(faults).toEqual([]);
  expect(table.server.writes).toEqual([]);
  return tried;
}

describe.each(WORLDS)("$game", ({ game, world: saved }) => {
  test("nothing changes through a sheet that is only observed, or limited", async () => {
    const { table, gm, other } = await ownFight({ game, world: saved, seats: ["gm", "other"] });
    const dropped = await packedItems(other, game);
    const userId = saved.users.find(({ name }) => name === "Player 2")._id;
    const actors = saved.actors.filter(({ ownership }) => !ownership[userId]);
    for (const level of [2, 1]) {
      await gm.evaluate(
        (updates) => Actor.updateDocuments(updates).then(() => undefined),
        actors.map(({ _id }) => ({ _id, ownership: { default: level } })),
      );
      await table.settle();
      // An operation's shared actions are meant for its observers, and a guess at a Stranger is the reader's own Pawn's.
      const skipped =
        ".st-operation :is([data-act], [data-action=recruitNow], [data-action=leaveBehind], [data-action=toggleReserve]), .st-file [data-offer]";
      const tried = await expectNoChange(table, other, { uuids: sheetsOf(actors), dropped, skipped });
      expect(tried).toBeGreaterThan(level === 2 ? 50 : 0);
    }
  });

  test("nothing changes through an entry of a locked compendium, even for the GM", async () => {
    const world = structuredClone(saved);
    world.packs = [{ _id: "cast", label: "Cast", type: "Actor", actors: structuredClone(saved.actors) }];
    const value = JSON.stringify({ "world.cast": { locked: true } });
    world.settings.push({ _id: "packSettings0001", key: "core.compendiumConfiguration", value, user: null });
    const { table, gm, player } = await ownFight({ game, world, generation: 14 });
    const packed = await packedItems(gm, game);
    const uuids = [...sheetsOf(saved.actors, "Compendium.world.cast."), ...packed];
    // Gear that someone at the table holds would be given, not copied.
    const dropped = [...packed, ...sheetsOf(saved.actors).filter((uuid) => uuid.includes(".Item."))];
    for (const page of [gm, player]) expect(await expectNoChange(table, page, { uuids, dropped })).toBeGreaterThan(50);
  });
});

test("an operation in an unlocked compendium can be edited, but does nothing at the table", async () => {
  const world = structuredClone(WORLDS.find(({ game }) => game === "all-the-strangers").world);
  const operation = structuredClone(world.actors.find(({ type }) => type === "operation"));
  world.packs = [{ _id: "plans", label: "Plans", type: "Actor", actors: [operation] }];
  const { table, gm } = await ownFight({ world, seats: ["gm"] });
  table.server.clearWrites();
  const windows = await gm.evaluate(async (id) => {
    const { sheet } = await fromUuid(`Compendium.world.plans.Actor.${id}`);
    await sheet.render({ force: true });
    const actions = ["act", "recruitNow", "leaveBehind", "toggleReserve", "callAirstrike", "addObjective"];
    for (const action of actions) sheet.element.querySelector(`[data-action=${action}]`)?.click();
    await standIn.catchUp();
    return [...foundry.applications.instances.values()].filter(({ hasFrame }) => hasFrame).length;
  }, operation._id);
  await table.settle();
  expect(windows).toBe(1);
  expect(table.server.writes.map(({ uuids }) => uuids)).toEqual([[`Compendium.world.plans.Actor.${operation._id}`]]);
});
