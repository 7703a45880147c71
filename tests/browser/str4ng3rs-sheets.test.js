import { describe, expect, test } from "vitest";
import { accessFaults, WCAG_AA } from "./support/axe.js";
import {
  actionDialog,
  answer,
  arrange,
  attack,
  button,
  cards,
  closeWindows,
  confirmWith,
  defendButtons,
  dragFromCompendium,
  GAME,
  JUNO,
  openSheet,
  openSidebar,
  openTab,
  pressInTracker,
  sharedFight,
  stateOn,
  typeOver,
  warningsOn,
} from "./support/str4ng3rs.js";

/** Opens the sheet of an actor's item, clear of the sidebar and of any compendium window. */
async function openItem(page, actor, name) {
  await closeWindows(page);
  const id = await page.evaluate(
    async ([actor, name]) => {
      const { sheet } = game.actors.getName(actor).items.getName(name);
      await sheet.render({ force: true });
      sheet.setPosition({ left: 0, top: 0 });
      return sheet.id;
    },
    [actor, name],
  );
  return page.locator(`[id="${id}"]`);
}

/** The practice table has no Items tab to drag from, so this sends what such a drag would. */
function dropOn(target, uuid) {
  return target.evaluate((element, uuid) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, uuid);
}

describe.each([13, 14])("STR4NG3RS sheets on v%i", (generation) => {
  const fight = sharedFight({ generation, game: GAME });

  test("a Paradigm from the pack brings its powers, names what is unmet, and takes them when it goes", async () => {
    const { table, player } = fight;
    const before = (await stateOn(player, JUNO)).items;
    const sheet = await openTab(player, JUNO, "Paradigms");
    await dragFromCompendium(player, "Ironhide", sheet.locator(".st-name"));
    await table.settle();
    expect((await stateOn(player, JUNO)).items).toEqual([
      ...before,
      "Ironhide",
      "Molt",
      "Barbed Plates",
      "Stampede",
      "Horn Toss",
    ]);
    expect(await warningsOn(player)).toEqual([expect.stringContaining("Hybrid, Endurance 7+")]);
    const panel = sheet.locator(".s4-paradigm", { hasText: "Ironhide" });
    expect(await panel.locator(".is-unmet").count()).toBe(2);
    await button(panel, "Delete").first().click();
    await button(player, "Yes").click();
    await table.settle();
    expect((await stateOn(player, JUNO)).items).toEqual(before);
  });

  test("a GM writes a Paradigm by drag and drop, and a player uses it", async () => {
    const { table, gm, player } = fight;
    const [paradigm, skill, weapon] = await gm.evaluate(async () => {
      const made = await Item.implementation.createDocuments([
        { type: "paradigm", name: "<b>O'Hara</b> & {{x}}" },
        { type: "skill", name: "Home Brew", system: { formula: "7", cost: 0 } },
        { type: "armament", name: "Stick" },
      ]);
      await made[0].sheet.render({ force: true });
      made[0].sheet.setPosition({ left: 0, top: 0 });
      return made.map(({ uuid }) => uuid);
    });
    const zone = gm.locator(".s4-drop");
    await dragFromCompendium(gm, "Shriek", zone);
    for (const uuid of [skill, skill, weapon]) {
      await table.settle();
      await dropOn(zone, uuid);
    }
    await table.settle();
    expect(await gm.locator("[data-lesson] b").allInnerTexts()).toEqual(["Shriek", "Home Brew"]);
    expect(await warningsOn(gm)).toEqual([
      expect.stringContaining("already teaches"),
      expect.stringContaining("Stick is none of those"),
    ]);

    const sheet = await openTab(player, "Nine", "Fight");
    await dropOn(sheet, paradigm);
    await table.settle();
    expect(await sheet.locator(".is-action", { hasText: "Home Brew" }).count()).toBe(0);
    await sheet.locator("button.st-chip", { hasText: "<b>O'Hara</b> & {{x}}" }).click();
    await table.settle();
    expect(await cards(player).last().textContent()).toContain("Nine switches to <b>O'Hara</b> & {{x}}");
    await attack(table, player, ["Nine", "Home Brew", "Husk 1"], { general: [9] });
    expect((await stateOn(gm, "Husk 1")).owed).toBe(1);
  });

  test("hand edits stay within the maximums, and full Toughness follows its own", async () => {
    const { table, player } = fight;
    const sheet = await openTab(player, JUNO, "Profile");
    const type = async (path, text) => {
      await typeOver(sheet.locator(`[name="system.${path}"]`), text);
      await table.settle();
      return stateOn(player, JUNO);
    };
    expect(await type("stats.endurance", "8")).toMatchObject({ toughness: 13, maximums: [10, 13] });
    await dragFromCompendium(player, "Thick-Skinned", sheet.locator(".st-name"));
    await table.settle();
    expect(await sheet.locator(".st-notice").innerText()).toContain("Traits 2, Quirks 1");
    expect(await type("toughness.value", "-4")).toMatchObject({ toughness: 11, maximums: [10, 15] });
    expect((await type("toughness.value", "99")).toughness).toBe(15);
    expect((await type("health.value", "+5")).health).toBe(10);
    await arrange(fight.gm, JUNO, { "system.frag.value": 9 });
    await table.settle();
    expect((await stateOn(player, JUNO)).frag).toBe(4);
    expect((await type("frag.value", "9")).frag).toBe(4);
    expect(await sheet.locator('[name="system.frag.value"]').inputValue()).toBe("4");
  });

  test("a new character gets token bars, and an enemy's tokens are unlinked", async () => {
    const tokens = await fight.gm.evaluate(async () => {
      const actor = await Actor.implementation.create({ type: "str4ng3r", name: "New" });
      const asParty = structuredClone(actor.toObject().prototypeToken);
      await actor.update({ "system.side": "enemy" });
      return [asParty, actor.toObject().prototypeToken];
    });
    const bars = { bar1: { attribute: "health" }, bar2: { attribute: "toughness" } };
    expect(tokens).toMatchObject([
      { ...bars, actorLink: true },
      { ...bars, actorLink: false },
    ]);
  });

  test("an item's sheet keeps a bad formula out", async () => {
    const { table, player } = fight;
    const sheet = await openItem(player, JUNO, "Switchblade");
    await button(sheet, "Rules").click();
    await typeOver(sheet.locator('[name="system.formula"]'), "2d");
    await table.settle();
    expect(await warningsOn(player)).toEqual([expect.stringContaining("“2d” is not a formula")]);
    expect([await sheet.locator('[name="system.formula"]').inputValue(), table.server.writes]).toEqual(["1d4", []]);
  });

  test("a stat is tested from the sheet, and a player's view of an enemy shows no numbers", async () => {
    const { table, player } = fight;
    await button(await openSheet(player, JUNO), "Intelligence").click();
    await answer(player, "threshold").fill("9");
    await confirmWith(table, player);
    expect(await cards(player).last().innerText()).toContain("meets Intelligence 9");
    await closeWindows(player);
    expect(await (await openSheet(player, "The Curator")).innerHTML()).not.toMatch(/Toughness|Stigma|Pane Storm/);
  });

  test("the house rules page saves all or nothing, and open sheets follow it", async () => {
    const { table, gm, player } = fight;
    const basicAttack = (await openSheet(player, JUNO)).locator(".s4-row", { hasText: "Basic Attack" });
    const open = () =>
      gm.evaluate(async () => {
        const { type } = game.settings.menus.get("strangers.str4ng3rsHouseRules");
        await new type().render({ force: true });
      });
    const save = async () => {
      await button(gm, "Save").click();
      await table.settle();
    };
    await open();
    await answer(gm, "basicDamage").fill("5");
    await answer(gm, "bonusAt").fill("10");
    await save();
    expect([await warningsOn(gm), table.server.writes]).toEqual([[expect.stringContaining("cannot be lower")], []]);
    await answer(gm, "bonusAt").fill("7");
    await save();
    expect(await basicAttack.innerText()).toContain("5 damage");
    await pressInTracker(gm, "House rules");
    await button(gm, "Show the defaults").click();
    await table.settle();
    await save();
    expect(await basicAttack.innerText()).toContain("3 damage");
  });
});

describe("STR4NG3RS without a map", () => {
  const fight = sharedFight({ game: GAME, canvas: false, seats: ["gm"] });

  test("an attack picks its target from a list", async () => {
    const { table, gm } = fight;
    await gm.evaluate(() => void game.system.api.perform("s4Strike", { actor: game.actors.getName("Nine").uuid }));
    await actionDialog(gm).getByRole("checkbox", { name: "Husk 2" }).check();
    await confirmWith(table, gm, { general: [9] });
    expect([(await stateOn(gm, "Husk 1")).owed, (await stateOn(gm, "Husk 2")).owed]).toEqual([0, 1]);
  });
});

describe("the look of STR4NG3RS", () => {
  const fight = sharedFight({ game: GAME, seats: ["gm"] });

  test.each(["light", "dark"])("row 18: meets WCAG AA and fits the screen in the %s theme", async (theme) => {
    const { table, gm } = fight;
    await arrange(gm, JUNO, { "system.frag.value": 3 });
    await pressInTracker(gm, "Begin Combat");
    await confirmWith(table, gm);
    await attack(table, gm, ["Husk 1", "Basic Attack", JUNO], { general: [9] });
    const page = await table.join("Player 1", { theme, hostile: true });
    const check = async (selector) => {
      await table.settle();
      expect(await accessFaults(page, selector, WCAG_AA)).toEqual([]);
      const { y, height } = await page.locator(selector).boundingBox();
      expect(y + height).toBeLessThanOrEqual(768);
    };
    for (const tab of ["Fight", "Paradigms", "Profile"]) {
      await openTab(page, JUNO, tab);
      await check(".strangers-sheet .window-content");
    }
    const paradigm = await openItem(page, JUNO, "Pyre Saint");
    await check(".strangers-sheet .window-content");
    await button(paradigm, "Rules").click();
    await check(".strangers-sheet .window-content");
    await closeWindows(page);
    await openSidebar(page, "combat");
    await check(".strangers-tracker");
    await openSidebar(page, "chat");
    await check("#chat .chat-message:last-child .strangers-card");
    await defendButtons(page).click();
    await check(".strangers-dialog .window-content");
    await page.close();
  });
});
