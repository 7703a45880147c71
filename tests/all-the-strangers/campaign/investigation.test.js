import { describe, expect, test } from "vitest";
import { onRoundEnd } from "../../../src/all-the-strangers/rules/turns/turn-events.ts";
import { cluesOn } from "../../../src/all-the-strangers/rules/dossier/files.ts";
import { CampaignTable } from "../../support/campaign.js";
import { systemOf } from "../../support/world.js";
import { Mission } from "../support.js";

const DEADLINES = {
  van: { text: "A van arrives", minutes: 10, isSecret: true },
  bus: { text: "The first bus", minutes: 20, isSecret: false },
};

/** A briefing with one file to hand, a Stranger that it links to, and a Pawn for each player. */
function prepared() {
  const table = new CampaignTable();
  table.game.otherwise.morale = 6;
  table.stranger("Decoy");
  const stranger = table.stranger("Lodger");
  const system = {
    class: "thirdEye",
    situation: "<p>Rain.</p>",
    insertion: "By boat",
    objectives: { a: { text: "Find it", kind: "main", reward: 1 }, blank: { text: "", kind: "bonus", reward: 1 } },
    deadlines: DEADLINES,
    clues: { wet: { text: "Wet stairs" }, key: { text: "A warm key" } },
    links: { s: { kind: "stranger", uuid: stranger.uuid } },
  };
  const file = { ...systemOf("Item", "mission", system), uuid: "Item.file", id: "file", type: "mission", name: "Damp" };
  table.world.compendium.push(file);
  const ash = table.pawn("Ash", { gear: ["commanding-officer"] });
  return { table, operation: table.operation, stranger, file, ash, bo: table.pawn("Bo", { owner: "other" }) };
}

async function underWay() {
  const mission = prepared();
  await mission.table.rule("publishMission");
  await mission.table.rule("beginMission");
  return mission;
}

describe("publishing", () => {
  test("copies what is written in the file, and Undo restores the briefing", async () => {
    const { table, operation } = prepared();
    operation.briefing.title = "Old";
    const before = structuredClone(operation.briefing);
    expect(table.quote("publishMission", {}, "gm").warnings.join()).toContain("Old");
    const card = await table.rule("publishMission");
    expect(operation).toMatchObject({
      briefing: { title: "Damp", class: "thirdEye", situation: "<p>Rain.</p>", file: "Item.file" },
      deadlines: DEADLINES,
    });
    expect(operation.objectives).toEqual({ a: { text: "Find it", kind: "main", reward: 1, isDone: false } });
    await table.undo([card]);
    expect([operation.briefing, operation.objectives, operation.deadlines]).toEqual([before, {}, {}]);
  });

  test("offers a Refit when it changes the class", async () => {
    const { table } = prepared();
    const offered = async () => (await table.rule("publishMission")).offers.map(({ action }) => action);
    expect([await offered(), await offered()]).toEqual([["refit"], []]);
  });

  test("is the GM's, and only in a briefing", async () => {
    expect(prepared().table.quote("publishMission").problems[0]).toContain("Only the GM");
    expect((await underWay()).table.quote("publishMission", {}, "gm").problems).toHaveLength(1);
  });

  test("leaves nothing behind for the next briefing but the mark that the file was played", async () => {
    const { table, operation } = await underWay();
    await table.rule("revealClue");
    await table.act("passTime", {});
    await table.rule("debrief");
    await table.rule("nextBriefing");
    const { briefing, clues, deadlines, elapsed, played } = operation;
    expect([briefing.situation, briefing.file, clues, deadlines, elapsed]).toEqual(["", "", {}, {}, 0]);
    expect(played).toEqual({ file: 2 });
  });
});

describe("a clue", () => {
  const texts = ({ clues }) => Object.values(clues).map(({ text }) => text);

  test("given from a dossier joins the mission of whoever learns it, and no other", async () => {
    const { table, operation, stranger } = await underWay();
    const second = table.add("operation", "Second", { phase: "mission", takesUnassigned: false });
    const cy = table.pawn("Cy", { operation: second.uuid });
    const give = (answers) => table.act("giveClue", { answers: { stranger: stranger.uuid, ...answers } });
    await give({ text: "Theirs", receiver: cy.uuid });
    const card = await give({ text: "Ours" });
    expect([operation, second, stranger].map(texts)).toEqual([["Ours"], ["Theirs"], ["Theirs", "Ours"]]);
    await table.undo([card]);
    expect([operation, second, stranger].map(texts)).toEqual([[], ["Theirs"], ["Theirs"]]);
  });

  test("that one Pawn knew is listed once when everyone is told, and is theirs again after an Undo", async () => {
    const { table, stranger, ash } = await underWay();
    const listed = async () => {
      const { result } = await table.run((_story, world) => cluesOn(world, world.actor(stranger.uuid)));
      return result.map(({ text, isPrivate }) => [text, isPrivate]);
    };
    await table.rule("revealClue", { clue: "key", receiver: ash.uuid });
    const card = await table.rule("revealClue", { clue: "key" });
    expect(await listed()).toEqual([["A warm key", false]]);
    await table.undo([card]);
    expect(await listed()).toEqual([["A warm key", true]]);
  });

  test("for one Pawn reaches its owner alone, joins the linked Stranger's dossier, and can then go to all", async () => {
    const { table, operation, stranger, ash } = await underWay();
    const answers = { clue: "key", receiver: ash.uuid };
    const card = await table.rule("revealClue", answers);
    expect(table.lines(card, "player").join()).toContain("A warm key");
    expect(table.lines(card, "other")).toEqual([]);
    expect(Object.values(stranger.clues)).toEqual([{ text: "A warm key", pawn: ash.uuid }]);
    expect(table.quote("revealClue", answers, "gm").problems[0]).toContain("already");
    expect(table.lines(await table.rule("revealClue", { clue: "key" }), "other").join()).toContain("A warm key");
    await table.undo([card]);
    expect([texts(operation), texts(stranger)]).toEqual([["A warm key"], ["A warm key"]]);
  });

  test("can be made up, and be about no Stranger", async () => {
    const { table, operation, stranger, ash } = await underWay();
    const card = await table.rule("revealClue", { clue: "new", clueText: "Ash", stranger: "", receiver: ash.uuid });
    expect([texts(operation), texts(stranger), table.lines(card, "other")]).toEqual([["Ash"], [], []]);
  });
});

describe("a player's task outside a fight", () => {
  async function asked() {
    const mission = await underWay();
    const answers = { task: "Hack the cameras", duration: 0 };
    const request = await mission.table.act("task", { actor: mission.ash, answers });
    const judge = (ruling) => mission.table.act("judgeTask", { actor: mission.ash, user: "gm", answers: ruling });
    return { ...mission, request, judge };
  }

  test("waits for the GM, and then takes its time on the mission's clock", async () => {
    const { table, operation, ash, request, judge } = await asked();
    expect(table.lines(request)).toEqual(["Ash wants to try: Hack the cameras"]);
    expect(table.ask("judgeTask", { actor: ash }).problems[0]).toContain("Only the GM");
    const card = await judge({ duration: 7 });
    expect(table.lines(card)).toContain("Ash finishes: Hack the cameras");
    expect([operation.elapsed, ash.tasks]).toEqual([420, {}]);
    expect(table.ask("judgeTask", { actor: ash, user: "gm" }).problems[0]).toContain("no task waiting");
    await table.undo([card]);
    expect([operation.elapsed, Object.keys(ash.tasks)]).toEqual([0, ["asked"]]);
  });

  test("lapses at the debrief if it was never judged", async () => {
    const { table, ash } = await asked();
    await table.rule("debrief");
    expect(ash.tasks).toEqual({});
  });

  test.each([{ allow: false }, { tools: "lacking" }])("is turned down by %o, and takes no time", async (ruling) => {
    const { table, operation, ash, judge } = await asked();
    expect(table.lines(await judge(ruling))).toEqual(["Ash cannot do it: Hack the cameras"]);
    expect([operation.elapsed, ash.tasks]).toEqual([0, {}]);
  });

  test("can run beside another's", async () => {
    const { table, operation, bo, judge } = await asked();
    await judge({ duration: 3, passes: false });
    await table.act("task", { actor: bo, answers: { task: "Search" } });
    const lines = table.lines(await table.act("judgeTask", { actor: bo, user: "gm" }));
    expect(lines).toEqual(expect.arrayContaining(["Ash finishes: Hack the cameras", "Bo finishes: Search"]));
    expect(operation.elapsed).toBe(300);
  });
});

describe("the mission's clock", () => {
  const deadlinesOn = (table, card, user) => table.lines(card, user).filter((line) => line.startsWith("Deadline"));

  test("warns the GM of deadlines, and tells each once, a secret one to the GM alone", async () => {
    const { table } = await underWay();
    const request = { answers: { amount: 20 } };
    expect(table.ask("passTime", request).warnings).toHaveLength(2);
    const card = await table.act("passTime", request);
    expect(deadlinesOn(table, card, "gm")).toHaveLength(2);
    expect(deadlinesOn(table, card, "player")).toEqual(["Deadline at 0:20: The first bus"]);
    expect(deadlinesOn(table, await table.act("passTime", request), "gm")).toEqual([]);
  });

  test("counts a fight's rounds", async () => {
    const { table, operation } = await underWay();
    operation.elapsed = 594;
    table.world.combat = { ...new Mission().prepare().world.combat };
    table.turn = { combat: "fight", round: 1, count: null };
    expect(deadlinesOn(table, await table.run(onRoundEnd), "gm")).toEqual(["Deadline at 0:10: A van arrives"]);
    expect(operation.elapsed).toBe(600);
  });

  test("stands still between missions, and while another operation's time passes", async () => {
    const { table, operation } = prepared();
    await table.act("passTime", {});
    expect(operation.elapsed).toBe(0);
    await table.rule("beginMission");
    const second = table.add("operation", "Second", { phase: "mission", takesUnassigned: false });
    const cy = table.pawn("Cy", { operation: second.uuid });
    await table.act("task", { actor: cy, user: "gm" });
    await table.act("passTime", { answers: { operation: second.uuid } });
    expect([operation.elapsed, second.elapsed]).toEqual([0, 360]);
  });
});
