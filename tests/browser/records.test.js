import { expect, test } from "vitest";
import { watchForLeaks } from "./evening/watch.js";
import { accessFaults, WCAG_AA } from "./support/axe.js";
import {
  actionDialog,
  actorOn,
  answer,
  arrange,
  beginCombat,
  button,
  closeWindows,
  DOWNS,
  fire,
  INJURES,
  MISSES,
  openActorSheet,
  openSidebar,
  ownFight,
  pressOnCard,
  scriptDice,
  shoot,
  submitDialog,
  takeAim,
  typeOver,
} from "./support/fight.js";

const OPERATION = "Operation Wet Wick";

const sheet = (page) => page.locator(".st-operation");
const panel = (page) => sheet(page).locator(".tab.active");
const report = (page) => page.locator("#strangers-report");
const wordsOf = async (locator) => (await locator.innerText()).replace(/\s+/g, " ");

async function openOperation(page, tab = "mission") {
  await closeWindows(page);
  await button(await openSidebar(page, "actors"), "Operation").click();
  await sheet(page).locator(`nav [data-tab=${tab}]`).click();
}

/** Presses a button on the Operation, and fills in its dialog by label: a boolean ticks, and `[label]` selects. */
async function take({ table }, page, press, answers = {}) {
  await (typeof press === "string" ? button(panel(page), press).first() : press).click();
  await actionDialog(page).waitFor();
  for (const [label, value] of Object.entries(answers)) {
    const field = actionDialog(page).locator("label", { hasText: label }).locator("[data-answer]").first();
    if (typeof value === "boolean") await field.setChecked(value);
    else await (Array.isArray(value) ? field.selectOption({ label: value[0] }) : field.fill(value));
  }
  await submitDialog(page);
  await table.settle();
}

async function readReport(page, title) {
  await openOperation(page, "records");
  await button(panel(page).locator("li", { hasText: title }), "Report").click();
  await report(page).locator("h1", { hasText: title }).waitFor();
  return wordsOf(report(page));
}

async function readRecord(page, name) {
  await closeWindows(page);
  const pawn = await openActorSheet(page, name);
  await button(pawn, "Service record").click();
  return wordsOf(pawn.locator(".tab.active"));
}

function expectAll(text, parts) {
  for (const part of parts) expect(text.toLowerCase()).toContain(part.toLowerCase());
}

async function expectAccessible(page, selector) {
  expect(await accessFaults(page, `${selector} .window-content`, WCAG_AA)).toEqual([]);
}

async function prepareTwoMissions() {
  const operation = game.actors.find(({ type }) => type === "operation");
  const system = { ...operation.system.toObject(), phase: "briefing", missions: 0, objectives: {} };
  await operation.update({ system }, { recursive: false });
  await game.actors.getName("Tanaka").update({ "system.fireteam": "Alpha" });
  const objectives = { a: { text: "Put out the lamps." }, b: { text: "SECRET lantern", kind: "secret" } };
  const situation = '<p>The depot is lit again.</p><section class="secret">SECRET cause</section>';
  const clues = { soot: { text: "Soot on the rails." }, oil: { text: "A smell of oil." }, no: { text: "SECRET clue" } };
  await Item.implementation.createDocuments([
    {
      type: "mission",
      name: "Low <b>Tide</b>",
      system: { class: "thirdEye", insertion: "By tram.", situation, objectives, clues },
    },
    {
      type: "mission",
      name: "High Water",
      system: { class: "thirdEye", objectives: { a: { text: "Hold the gate." } } },
    },
  ]);
}

async function sendIn(fight, title) {
  const { gm } = fight;
  await openOperation(gm, "files");
  await take(fight, gm, panel(gm).locator("li", { hasText: title }).locator("[data-act=publishMission]"));
  await openOperation(gm);
  await button(panel(gm), "Begin mission").click();
  await actionDialog(gm).waitFor();
  for (const breach of await actionDialog(gm).locator("input[type=checkbox]").all()) await breach.check();
  await submitDialog(gm);
  await fight.table.settle();
}

test.each([13, 14])(
  "on v%i, two missions are played, the chat is cleared, and every report and record is right after a reload",
  async (generation) => {
    const fight = await ownFight({ generation, seats: ["gm", "player", "other"] });
    const { table, gm, player, other } = fight;
    await gm.evaluate(prepareTwoMissions);
    const leaks = [
      await watchForLeaks(table, player, [/relight/]),
      await watchForLeaks(table, other, [/relight/, /smell of oil/]),
    ];
    const fired = async (...shot) => (await shoot(...shot), table.settle());

    await sendIn(fight, "Low <b>Tide</b>");
    const clue = (text) => panel(gm).locator("li", { hasText: text }).locator("[data-act=revealClue]");
    await take(fight, gm, clue("Soot"));
    await take(fight, gm, clue("smell of oil"), { "Who learns": ["Okafor"] });
    await closeWindows(gm);
    await beginCombat(fight);
    await takeAim(player, "Lindqvist", "Assault Rifle", "Guard 1");
    await answer(player, "shots").selectOption("3");
    await fire(player, MISSES);
    await table.settle();
    await fired(other, "Tanaka", "Revolver", "Guard 1", MISSES);
    await fired(other, "Tanaka", "Revolver", "Guard 1", MISSES);
    await pressOnCard(gm, "Undo");
    await table.settle();
    await arrange(gm, "Reyes", { "system.morale": 0 });
    await fired(gm, "Guard 2", "Semiauto", "Reyes", { ...INJURES, d6: [1, 1] });
    await gm.evaluate(async () => {
      await game.combat.delete();
      const actor = game.actors.getName("The Lamplighter");
      await game.system.api.perform("revealLaw", { actor, answers: { entry: "dark" }, skipDialog: true });
    });
    await arrange(gm, "Reyes", { "system.panic": 2 });
    await arrange(gm, "Reyes", { "system.stance": "dropped" }, "Shotgun");
    await table.settle();
    for (const page of [gm, player, other]) await openOperation(page);
    await take(fight, other, "Log a witness", { "Who saw": "A postman" });
    await take(fight, gm, "Debrief", { "Put out the lamps": true, "Comfort Reyes": true, "Recover the Shotgun": true });
    expect(await actorOn(player, "Reyes")).toMatchObject({ panic: 0, gear: { Shotgun: { stance: "stowed" } } });

    // A witness who is logged in the debrief can be given a Cost, or removed.
    await take(fight, player, "Log a witness", { "Who saw": "A cat" });
    await typeOver(panel(gm).locator("li:has(input)", { hasText: "A cat" }).getByLabel("Cost"), "2");
    await table.settle();
    expect(await wordsOf(panel(player).locator(".st-bill"))).toContain("Cost 2");
    await button(panel(gm).locator("li:has(input)", { hasText: "A cat" }), "Delete").click();
    expect(await button(panel(other), "Give a Callsign").count()).toBe(0);
    await scriptDice(player, [6]);
    await take(fight, player, "Nominate", {
      Pawn: ["Reyes"],
      Medal: ["Gold Triskelion"],
      Citation: "Kept <i>calm</i>",
    });
    await scriptDice(other, [1]);
    await take(fight, other, "Nominate");
    await take(fight, other, "Give a Callsign", { Callsign: "Postage" });
    await scriptDice(other, [], { rest: 2 });
    await take(fight, other, "Pay the bill");
    await take(fight, other, "Invest");
    await button(panel(other), "After-action report").click();
    await report(other).locator("textarea").fill("I hit nothing.\nNor did <b>anyone</b>.");
    await button(report(other), "Save my account").click();
    await table.settle();
    await button(panel(gm), "Next briefing").click();
    await table.settle();
    await gm.evaluate(async () => {
      await ChatMessage.implementation.deleteDocuments(game.messages.map(({ id }) => id));
    });

    await sendIn(fight, "High Water");
    await fired(player, "Okafor", "Semiauto", "Guard 3", MISSES);
    await fired(gm, "Guard 1", "Semiauto", "Reyes", DOWNS);
    await openOperation(gm);
    await take(fight, gm, "Debrief");
    for (const page of [gm, player, other]) await table.reload(page);
    await table.settle();

    const first = await readReport(other, "Mission 1: Low <b>Tide</b>");
    expectAll(first, [
      "THIRD-EYE",
      "4 Went 0 Killed 1 Injuries 1 Panics 4 Rounds fired",
      "The depot is lit again. Insertion: By tram. Main Put out the lamps. Achieved",
      "Okafor Commanding Officer Came back",
      "Lindqvist Grenadier Rounds fired: 3 (Assault Rifle) Came back",
      "Reyes Medic Injured: Gut (Guard 2, with Semiauto) Panicked:",
      "Tanaka Marksman Rounds fired: 1 (Revolver) Came back",
      "Seen for the first time: The Lamplighter Soot on the rails. A Law of The Lamplighter: It cannot harm",
      "Reyes receives the Gold Triskelion",
      "Kept <i>calm</i>",
      "Tanaka is now “Postage”",
      "Witnesses A postman Covered up Budget: 2 before, 3 after",
      "Player 2 I hit nothing. Nor did <b>anyone</b>.",
    ]);
    await expectAccessible(other, "#strangers-report");
    await expectAccessible(other, ".st-operation");
    expect(await readReport(player, "Mission 1")).toContain("A smell of oil.");
    expectAll(await readReport(gm, "Mission 1"), ["SECRET lantern", "SECRET cause"]);
    const second = await readReport(player, "Mission 2: High Water");
    expectAll(second, [
      "4 Went 1 Killed 0 Injuries 0 Panics 1 Rounds fired",
      "Hold the gate. Failed",
      "Reyes Medic Down: Gut (Guard 1, with Semiauto) Fell at The tram depot Killed",
      "What was learned Nothing new. Medals and Callsigns None. Witnesses None. Budget: 3 before, 3 after",
    ]);

    const [low, high] = ["Mission 1: Low <b>Tide</b>", "Mission 2: High Water"];
    const met = `Strangers met The Lamplighter ${low}`;
    const unmarked = `Wounds None. Medals None. Investments None. ${met}`;
    expectAll(await readRecord(player, "Okafor"), [
      `Missions 2 ${high} Failed · Rounds fired: 1 Came back Report ${low} Completed Came back Report ${unmarked}`,
    ]);
    expectAll(await readRecord(player, "Lindqvist"), [
      `Missions 2 ${high} Failed Came back Report ${low} Completed · Rounds fired: 3 Came back Report ${unmarked}`,
    ]);
    const tanaka = await readRecord(other, "Tanaka");
    expectAll(tanaka, [`${low} Completed · Rounds fired: 1 Came back Report Wounds None. Medals None.`, met]);
    expect(tanaka).toMatch(/Investments (?!None)/i);
    expectAll(await readRecord(player, "Reyes"), [
      `In memory. ${high} · The tram depot Down: Gut (Guard 1, with Semiauto) Missions 2 ${high} Failed Killed`,
      `Wounds Down: Gut (Guard 1, with Semiauto) ${high} Injured: Gut (Guard 2, with Semiauto) ${low}`,
      `Medals Gold Triskelion For Enviable Success snatched from the Jaws of Failure. Nobody had budgeted for it. Kept <i>calm</i> ${low}`,
      met,
    ]);
    await expectAccessible(player, ".strangers-sheet");

    // The memorial and the reports outlast the actor.
    await gm.evaluate(async () => {
      await game.actors.getName("Reyes").delete();
    });
    await table.settle();
    await openOperation(other, "roster");
    expect(await wordsOf(panel(other).locator(".st-fallen"))).toMatch(
      /^Reyes Medic Mission 2: High Water · The tram depot Down: Gut \(Guard 1, with Semiauto\) Gold Triskelion/,
    );
    await expectAccessible(other, ".st-operation");
    expect(await readReport(other, "Mission 1")).toBe(first);
    expect(leaks).toEqual([[], []]);
  },
  600_000,
);

test("a deleted Pawn keeps their name at the debrief, and a lost game has a closing report and no purchases", async () => {
  const fight = await ownFight();
  const { table, gm, player } = fight;
  for (const page of [gm, player]) await openOperation(page);
  await take(fight, gm, "Debrief");
  await scriptDice(player, [6]);
  await take(fight, player, "Nominate", { Pawn: ["Reyes"], Medal: ["Black Mark"] });
  await gm.evaluate(async () => {
    await game.actors.getName("Reyes").delete();
  });
  await table.settle();
  expect(await wordsOf(panel(player))).toContain("Reyes receives the Black Mark");

  await sheet(gm).locator("nav [data-tab=budget]").click();
  await take(fight, gm, "Adjust Budget", { Change: "-12", Reason: "The inquiry", "lose the game": true });
  expectAll(await wordsOf(panel(player)), [
    "Closing report 1 Missions 0 Completed 0 Strangers taken 0 Killed 1 Medals",
    "The last straw: The inquiry",
    "Let go: Okafor, Lindqvist, Tanaka",
  ]);
  await expectAccessible(player, ".st-operation");
  const offered = (page) =>
    sheet(page)
      .locator("[data-act], [data-action=recruitNow]")
      .evaluateAll((links) => links.map(({ dataset }) => dataset.act));
  expect([await offered(player), await offered(gm)]).toEqual([[], ["adjustBudget"]]);
  await pressOnCard(gm, "Undo");
  await table.settle();
  expect(await offered(player)).toContain("requisition");
});

test("missions from before reports were kept are listed from the ledger, and long lists unfold", async () => {
  const { table, gm, player } = await ownFight();
  const line = (number) => {
    const mission = { key: "ATS.mission.untitled", data: { number } };
    const reason = { key: "ATS.ledger.completed", data: { mission } };
    return [`line${number}`, { order: number, amount: 1, reason, mission: number, by: "GM" }];
  };
  const ledger = Object.fromEntries(Array.from({ length: 60 }, (_, index) => line(index + 1)));
  await arrange(gm, OPERATION, { system: { ledger, missions: 61 } });
  await table.settle();
  for (const [tab, rows, all] of [
    ["budget", ".st-ledger > div:not(.st-heading)", 61],
    ["records", ".st-past > li", 60],
  ]) {
    await openOperation(player, tab);
    await button(panel(player), `Show all ${all}`).click();
    await table.settle();
    expect(await panel(player).locator(rows).count()).toBe(all);
  }
  expect(await panel(player).locator(".st-plot circle").count()).toBe(60);
  expectAll(await readReport(player, "Mission 60"), ["only its ledger is left", "Budget: 61 before, 62 after"]);

  // What has been typed outlasts a redraw, and a look at another report.
  await report(player).locator("textarea").fill("Half a thought");
  await button(report(player), "Previous").click();
  await arrange(gm, OPERATION, { "system.missions": 62 });
  await table.settle();
  await button(report(player), "Next").click();
  await table.settle();
  expect(await report(player).locator("textarea").inputValue()).toBe("Half a thought");
  await button(report(player), "Save my account").click();
  await table.settle();
  await readReport(gm, "Mission 60");
  await button(report(gm), "Delete").click();
  await table.settle();
  expect(await report(player).locator(".st-account").count()).toBe(0);
});
