import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { listFiles, ROOT } from "../../tools/files.js";
import { accessFaults, WCAG_AA } from "./support/axe.js";
import {
  beginCombat,
  closeWindows,
  DOWNS,
  openSheet,
  openSidebar,
  sharedFight,
  shoot,
  takeAim,
} from "./support/fight.js";

const fight = sharedFight({ seats: ["gm"] });

describe("the look", () => {
  test.each(["light", "dark"])("row 18: All the Strangers meets WCAG AA in the %s theme", async (theme) => {
    const { table, gm } = fight;
    await beginCombat(fight);
    await shoot(gm, "Guard 1", "Semiauto", "Reyes", DOWNS);
    const page = await table.join("Player 1", { theme, hostile: true });
    async function check(selector) {
      await table.settle();
      expect(await accessFaults(page, selector, WCAG_AA)).toEqual([]);
    }
    await check(".strangers-card");
    await openSidebar(page, "combat");
    await check(".strangers-tracker");
    for (const name of ["Reyes", "The Lamplighter"]) {
      await openSheet(page, name);
      await check(".strangers-sheet .window-content");
      await closeWindows(page);
    }
    await takeAim(page, "Lindqvist", "Assault Rifle", "Guard 1");
    await check(".strangers-dialog .window-content");
    await page.close();
  });

  test("row 18: core's own windows and messages look the same without our stylesheet", async () => {
    const { table, gm } = fight;
    await gm.evaluate(async () => {
      const content = `<h2>Title</h2><p class="hint"><a href="#">Link</a> <b>bold</b></p><ul><li>Item</li></ul>
        <table><tr><td>Cell</td></tr></table><label>Box <input></label><select><option>One</option></select>`;
      await ChatMessage.implementation.create({ content });
      void foundry.applications.api.DialogV2.confirm({ window: { title: "Core" }, content });
    });
    await table.settle();
    const { count, changed } = await gm.evaluate(() => {
      const isOurs = (element) => element.closest("[class*=strangers]");
      const elements = [...document.querySelectorAll("html, body, dialog, dialog *, #chat *, #sidebar-tabs *")];
      const core = elements.filter((element) => !isOurs(element));
      const looks = () =>
        core.map((element) => {
          const style = getComputedStyle(element);
          const own = [...style].filter((name) => !name.startsWith("--"));
          return own.map((name) => style.getPropertyValue(name)).join();
        });
      const { sheet } = [...document.querySelectorAll("style")].find((style) => style.innerHTML.includes("systems/"));
      const before = looks();
      sheet.disabled = true;
      const after = looks();
      sheet.disabled = false;
      const changed = core.filter((_element, index) => before[index] !== after[index]);
      return { count: core.length, changed: changed.map((element) => element.cloneNode().outerHTML) };
    });
    expect([count > 40, changed]).toEqual([true, []]);
  });
});

// The stand-in serves a file only by its exact name and under a route prefix, and any failed request fails the test.
test("row 23: every sheet opens, and every file that the system names loads", async () => {
  const { table, gm } = fight;
  const dist = process.env.STRANGERS_DIST || path.join(ROOT, "dist");
  const texts = listFiles(dist)
    .filter((name) => /\.(js|css|hbs|json)$/.test(name))
    .map((name) => readFileSync(path.join(dist, name), "utf8"));
  const packs = await gm.evaluate(async () => {
    const documents = (await Promise.all(game.packs.map((pack) => pack.getDocuments()))).flat();
    return JSON.stringify(documents.map((document) => document.toObject()));
  });
  const all = [...texts, packs].join();
  const icons = all.match(/(?<=`)icons\/[\w-]+\.svg/g).map((file) => `systems/strangers/${file}`);
  const named = new Set([...all.match(/\/?systems\/strangers\/[\w./-]+\.\w+/g), ...icons]);
  const styled = readFileSync(path.join(dist, "strangers.css"), "utf8").matchAll(/url\(["']?(?!["']?data:)([^"')]+)/g);
  const addresses = [...named, ...[...styled].map(([, file]) => `systems/strangers/${file}`)];
  const load = (list) => Promise.all(list.map(async (address) => (await fetch(address)).status));
  expect(await gm.evaluate(load, addresses)).toEqual(addresses.map(() => 200));
  expect(addresses.length).toBeGreaterThan(100);

  const broken = await gm.evaluate(async () => {
    const broken = [];
    for (const Class of [Actor, Item]) {
      for (const type of Object.keys(CONFIG[Class.documentName].dataModels)) {
        const made = await Class.implementation.create({ name: type, type });
        const { element } = await made.sheet.render({ force: true });
        for (const image of element.querySelectorAll("img")) await image.decode().catch(() => broken.push(image.src));
        await made.sheet.close();
        await made.delete();
      }
    }
    await document.fonts.ready;
    return [...broken, ...[...document.fonts].filter(({ status }) => status === "error").map(({ family }) => family)];
  });
  await table.settle();
  expect(broken).toEqual([]);
});
