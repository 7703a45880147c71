// Runs the manual's examples as they are printed.
import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT } from "../../tools/files.js";
import {
  actionDialog,
  actorOn,
  answer,
  arrange,
  button,
  closeWindows,
  openSheet,
  scriptDice,
  selectToken,
  sharedFight,
  submitDialog,
  targetToken,
  warningsOn,
} from "./support/fight.js";
import { begin, GAMES } from "./support/games.js";

const read = (page) => readFileSync(path.join(ROOT, "docs", page), "utf8");

/** The text under each heading. */
const SECTIONS = new Map(
  read("macros.md")
    .split(/^#+ /m)
    .map((text) => [text.split("\n")[0], text]),
);

const EXAMPLES = [...SECTIONS].flatMap(([section, text]) =>
  [...text.matchAll(/^```\w*\n([^]*?)^```/gm)].map(([, code]) => ({ section, code })),
);

const exampleIn = (wanted) => EXAMPLES.find(({ section }) => section === wanted).code;

/** Runs code as a script macro does, with `actor` in scope. Gives the value of each line that is only an expression. */
function runAsMacro(page, name, code) {
  const script = code.replaceAll(/^(?!const |\/\/)(.+?);( \/\/.*)?$/gm, "values.push($1);");
  return page.evaluate(
    async ([name, script]) => {
      const AsyncFunction = (async () => {}).constructor;
      const values = [];
      await new AsyncFunction("actor", "values", script)(game.actors.getName(name), values);
      return values.map((value) => (value instanceof ChatMessage ? value.system.state : value));
    },
    [name, script],
  );
}

/** What a getter gives for each Roll of this class, once a reload has rebuilt them from the saved messages. */
async function savedRolls({ table, player }, className, getter) {
  await table.settle();
  await table.reload(player);
  return player.evaluate(
    ([className, getter]) =>
      game.messages.contents
        .flatMap(({ rolls }) => rolls)
        .filter((roll) => roll.constructor.name === className)
        .map((roll) => roll[getter]),
    [className, getter],
  );
}

async function roll({ table, player }, name, action, dice) {
  const actor = await player.evaluate((name) => game.actors.getName(name).uuid, name);
  await begin(player, { action, actor, dice });
  await table.settle();
}

test("every example in the manual has a test below", () => {
  expect(EXAMPLES.map(({ section }) => section)).toEqual([
    "Links in journals",
    "Taking an action",
    "All the Strangers",
    "The stolen world",
    "STR4NG3RS",
    "Rehearsing",
    "Rolls",
  ]);
});

describe("in All the Strangers, on v13", () => {
  const { hero, foe } = GAMES["all-the-strangers"];
  const fight = sharedFight({ generation: 13 });

  test("the manual names every setting, and gives the true defaults", async () => {
    const page = read("settings.md");
    const registered = await fight.gm.evaluate(() =>
      [...game.settings.settings]
        .filter(([id]) => id.startsWith("strangers."))
        .map(([id, setting]) => [id.split(".")[1], setting.default]),
    );
    const words = new Map([
      [true, "On"],
      [false, "Off"],
      ["", "Blank"],
    ]);
    const defaults = Object.fromEntries(registered.map(([key, value]) => [key, words.get(value) ?? `\`${value}\``]));
    const rows = [...page.matchAll(/^\|[^|]+\| `([\w-]+)` +\| (.+?) +\|/gm)].map(([, key, value]) => [key, value]);
    expect(Object.keys(defaults).filter((key) => !page.includes(`\`${key}\``))).toEqual([]);
    expect(rows.length).toBeGreaterThan(20);
    expect(defaults).toMatchObject(Object.fromEntries(rows));
  });

  test("the journal links open their actions with the answers given", async () => {
    const { gm, player } = fight;
    await arrange(gm, "The Lamplighter", { "system.appearance": `<p>${exampleIn("Links in journals")}</p>` });
    await selectToken(player, "Reyes");
    for (const [label, question, given] of [
      ["Check Morale", "trigger", "hopeless"],
      ["Look for a ladder", "odds", "2"],
    ]) {
      await button(await openSheet(player, "The Lamplighter"), label).click();
      expect(await answer(player, question).inputValue()).toBe(given);
      await closeWindows(player);
    }
  });

  test("the macro fires a burst, whose saved Rolls read as the manual says", async () => {
    const { table, gm, player } = fight;
    await targetToken(player, foe);
    await scriptDice(player, { d20: [20, 3, 11], d3: [2] }, { rest: 1 });
    expect(await runAsMacro(player, hero, exampleIn("Taking an action"))).toEqual(["applied"]);
    expect((await actorOn(gm, hero)).gear["Assault Rifle"].ammo.value).toBe(28);

    await table.settle();
    await table.reload(player);
    const example = exampleIn("Rolls");
    const printed = [...example.matchAll(/; \/\/ (.+)$/gm)].map(([, value]) => JSON.parse(value));
    expect(printed).toHaveLength(4);
    for (const page of [player, gm]) expect(await runAsMacro(page, hero, example)).toEqual(printed);
  });

  test("the GM's macro passes ten minutes", async () => {
    const { table, gm, player } = fight;
    await gm.evaluate(() => game.combat.delete().then(Boolean));
    await table.settle();
    const timeNow = () => player.evaluate(() => game.time.worldTime);
    const before = await timeNow();
    expect(await runAsMacro(gm, hero, exampleIn("All the Strangers"))).toEqual(["applied"]);
    await table.settle();
    expect((await timeNow()) - before).toBe(600);
  });

  test("the GM's macro rehearses a duel with the target", async () => {
    const { gm } = fight;
    await targetToken(gm, foe);
    await runAsMacro(gm, hero, exampleIn("Rehearsing").replace("ui.", "void ui."));
    expect(await warningsOn(gm)).toEqual([expect.stringMatching(/^Won \d+ of 200 fights, in \d+\.\d rounds/)]);
  });

  test("a saved MoraleRoll says whether Morale holds", async () => {
    for (const face of [4, 3]) await roll(fight, hero, "morale", [face]);
    expect(await savedRolls(fight, "MoraleRoll", "holds")).toEqual([[true], [false]]);
  });

  test("the manual names every Roll class and every getter", async () => {
    const text = SECTIONS.get("Rolls");
    const getters = await fight.gm.evaluate(() =>
      CONFIG.Dice.rolls
        .filter((Class) => Class !== Roll)
        .map(({ name, prototype }) => [name, Object.getOwnPropertyNames(prototype).slice(1)]),
    );
    const rows = [...text.matchAll(/^\| (?:`(\w+Roll)` +\| )?`(\w+)`/gm)];
    const documented = [...new Set(text.match(/(?<=`)[A-Z]\w+Roll(?=`)/g))].map((name) => [
      name,
      rows.filter(([, owner = "ProcedureRoll"]) => owner === name).map(([, , getter]) => getter),
    ]);
    const asSets = (classes) => new Map(classes.map(([name, names]) => [name, new Set(names)]));
    expect(asSets(documented)).toEqual(asSets(getters));
  });
});

describe("in the stolen world, on v14", () => {
  const { hero } = GAMES["stolen-world"];
  const fight = sharedFight({ game: "stolen-world", generation: 14, canvas: false });

  test("the macro gives odds, rolls a pool and sleeps, and the saved PoolRoll counts its successes", async () => {
    const { gm } = fight;
    await scriptDice(gm, [6, 1, 5], { rest: 1 });
    const running = runAsMacro(gm, hero, exampleIn("The stolen world"));
    await submitDialog(gm);
    const [odds, ...states] = await running;
    expect([Object.keys(odds), states]).toEqual([
      ["success", "feat"],
      ["applied", "applied"],
    ]);
    expect(await savedRolls(fight, "PoolRoll", "successes")).toEqual([2]);
  });
});

describe("in STR4NG3RS, on v14", () => {
  const { hero, foe } = GAMES.str4ng3rs;
  const fight = sharedFight({ game: "str4ng3rs", generation: 14 });

  test("the macro gives odds and attacks with a Longblade", async () => {
    const { gm, player } = fight;
    await gm.evaluate(async (hero) => {
      const pack = game.packs.find(({ index }) => index.getName("Longblade"));
      const blade = await pack.getDocument(pack.index.getName("Longblade")._id);
      await game.actors.getName(hero).createEmbeddedDocuments("Item", [blade.toObject()]);
    }, hero);
    await fight.table.settle();
    await targetToken(player, foe);
    await scriptDice(player, [7, 5], { rest: 4 });
    const running = runAsMacro(player, hero, exampleIn("STR4NG3RS"));
    expect(await actionDialog(player).textContent()).toContain("Longblade");
    await submitDialog(player);
    const [odds, state] = await running;
    expect([Object.keys(odds), state]).toEqual([["miss", "clash", "parried", "dodged", "halved", "hit"], "applied"]);
    expect(await warningsOn(player)).toEqual([]);
  });

  test("a saved GeneralRoll and FractureRoll give their bands", async () => {
    for (const face of [1, 4, 8]) await roll(fight, hero, "s4General", [face, face]);
    for (const face of [1, 3, 6]) await roll(fight, hero, "s4Fracture", [face, face]);
    expect(await savedRolls(fight, "GeneralRoll", "band")).toEqual(["failure", "mixed", "complete"]);
    expect(await savedRolls(fight, "FractureRoll", "band")).toEqual(["burnout", "standard", "overclock"]);
  });
});
