import { describe, expect, test } from "vitest";
import { checksLeftOf } from "../../../src/all-the-strangers/rules/campaign/budget.ts";
import { debriefsIn } from "../../../src/all-the-strangers/rules/records/history.ts";
import { CampaignTable, packed } from "../../support/campaign.js";
import { itemOf } from "../../support/table.js";
import { read } from "../../support/words.js";

const HITS_AND_DOWNS = { hit: [20], damage: [20] };
const HITS_AND_INJURES = { hit: [20], damage: [1] };

async function onMission(options) {
  const table = new CampaignTable({ missions: 0, briefing: { title: "Low Tide" }, ...options });
  Object.assign(table.game.otherwise, { location: 5, morale: 6 });
  const ada = table.pawn("Ada", { gear: ["commanding-officer", "assault-rifle"] });
  const bo = table.pawn("Bo", { owner: "other", gear: ["assault-rifle", "shotgun"] });
  const guard = table.human("Guard", { gear: ["assault-rifle"] });
  const laws = { old: { text: "It is wet.", revealed: true }, salt: { text: "It hates salt." }, kept: { text: "No." } };
  const it = table.stranger("Subject 9", { laws, designation: "Subject 9" });
  await table.rule("beginMission");
  const shoot = (actor, target, dice, shots = 1) =>
    table.act("shoot", { actor, item: "assault-rifle", answers: { target: target.uuid, shots }, dice });
  const report = () => table.operation.reports[debriefsIn(table.operation).at(-1).key];
  return { table, ada, bo, guard, it, shoot, report };
}

const told = ({ events }) => events.map(({ words }) => read(words.text));

describe("the report", () => {
  test("holds who went, how they fell, their Panics and their rounds, less what was undone", async () => {
    const { table, ada, bo, guard, shoot, report } = await onMission();
    await shoot(ada, guard, { hit: [1] }, 3);
    const mistake = await shoot(bo, guard, { hit: [1] }, 2);
    await shoot(guard, ada, HITS_AND_INJURES);
    expect(table.dependentsOf(mistake)).toEqual([]);
    await table.undo(mistake);
    ada.morale = 0;
    await table.act("morale", { actor: ada, dice: { morale: [1], panic: [1] } });
    await shoot(guard, bo, HITS_AND_DOWNS);
    await table.rule("debrief");

    const [first, second] = report().team;
    expect(first).toMatchObject({ name: "Ada", role: "Commanding Officer", outcome: "returned" });
    expect(first.fired).toEqual([{ weapon: "Assault Rifle", rounds: 3 }]);
    expect(first.events.map(({ kind }) => kind)).toEqual(["injury", "panic"]);
    expect(told(first)[0]).toBe("Injured: Gut (Guard, with Assault Rifle)");
    expect([second.outcome, second.fired, told(second)]).toEqual([
      "dead",
      [],
      ["Down: Gut (Guard, with Assault Rifle)"],
    ]);
    expect(debriefsIn(table.operation)).toMatchObject([{ mission: 1, isComplete: true, before: 2, after: 3 }]);
    expect([ada.log, itemOf(ada, "assault-rifle").fired]).toEqual([{}, 0]);
  });

  test("leaves the rounds with whoever fired them when a weapon changes hands", async () => {
    const { table, ada, bo, guard, shoot, report } = await onMission();
    await shoot(ada, guard, { hit: [1] }, 3);
    const give = () => table.act("give", { actor: ada, item: "assault-rifle", answers: { receiver: bo.uuid } });
    await table.undo(await give());
    expect([ada.firedEarlier, itemOf(ada, "assault-rifle").fired]).toEqual([{}, 3]);
    await give();
    await table.rule("debrief");
    expect(report().team.map(({ fired }) => fired)).toEqual([[{ weapon: "Assault Rifle", rounds: 3 }], []]);
    expect(ada.firedEarlier).toEqual({});
  });

  test("leaves out the clues of another table", async () => {
    const { table, it, report } = await onMission();
    const second = table.add("operation", "Second", { phase: "mission", takesUnassigned: false });
    await table.act("revealClue", { actor: second, answers: { clueText: "Theirs.", stranger: it.uuid } });
    await table.rule("revealClue", { clueText: "Ours.", stranger: it.uuid });
    await table.rule("debrief");
    expect(Object.keys(it.clues)).toHaveLength(2);
    expect(report().learned.map(({ words }) => read(words.text))).toEqual(["Ours."]);
  });

  test("costs a shot no further document, and ties it to no other Pawn's", async () => {
    const { table, ada, bo, guard, shoot } = await onMission();
    const cards = [await shoot(ada, guard, { hit: [1] }), await shoot(bo, guard, { hit: [1] })];
    await shoot(ada, guard, { hit: [1] });
    expect(cards[0].writes.map(({ uuid }) => uuid)).toEqual([itemOf(ada, "assault-rifle").uuid]);
    expect(cards.map((card) => table.dependentsOf(card))).toEqual([[], []]);
  });

  test("goes with its debrief, and the debrief with any shot that it counted", async () => {
    const { table, ada, guard, shoot, report } = await onMission();
    const shot = await shoot(ada, guard, { hit: [1] });
    await shoot(guard, ada, HITS_AND_INJURES);
    const before = table.world.dump();
    const debrief = await table.rule("debrief");
    const written = structuredClone(report());
    expect(table.dependentsOf(shot)).toContain(debrief);
    await table.undo(debrief);
    expect(table.world.dump()).toEqual(before);
    await table.rule("debrief");
    expect([Object.keys(table.operation.reports).length, report()]).toEqual([1, written]);
  });

  test("names nobody who was hidden, and no Stranger whose Law is secret", async () => {
    const { table, ada, guard, it, shoot } = await onMission();
    guard.name = { masked: "Guard", actor: guard.uuid };
    await shoot(guard, ada, HITS_AND_INJURES);
    const law = { text: "It bites.", effects: { bite: { kind: "injury", amount: 1 } } };
    it.laws.bite = table.stranger("Model", { laws: { law } }).laws.law;
    await table.act("useLaw", { actor: it, answers: { entry: "bite", [`targets-${ada.uuid}`]: true } });
    expect(told({ events: Object.values(ada.log).filter(({ kind }) => kind === "injury") })).toEqual([
      "Injured: Gut",
      "Injured: Gut",
    ]);
  });

  test("lists what this mission taught, and nothing that was known or is still secret", async () => {
    const { table, ada, it, report } = await onMission();
    table.stranger("Unheard of", { laws: { ready: { text: "Prepared.", revealed: true } } });
    await table.act("reveal", { actor: it });
    await table.act("revealLaw", { actor: it, answers: { entry: "salt" } });
    await table.act("giveClue", { answers: { stranger: it.uuid, receiver: ada.uuid, text: "Footprints." } });
    await table.rule("debrief");
    expect(report().learned.map(({ words, pawn }) => [read(words.text), pawn])).toEqual([
      ["Footprints.", ada.uuid],
      ["A Law of Subject 9: It hates salt.", ""],
    ]);
    expect(report().team[0].events).toMatchObject([{ kind: "met", stranger: it.id }]);
  });

  test("tells of a name that was revealed, and not again on the next mission", async () => {
    const { table, it, report } = await onMission();
    Object.assign(it, { name: "The Bather", isNamed: true });
    await table.rule("debrief");
    expect(report().learned.map(({ words }) => read(words.text))).toEqual([
      "The Bather is the true name of Subject 9.",
    ]);
    for (const action of ["nextBriefing", "beginMission"]) await table.rule(action);
    // Foundry trims what it stores.
    table.operation.outset.known = table.operation.outset.known.map((key) => key.trim());
    await table.rule("debrief");
    expect(report().learned).toEqual([]);
  });

  test("keeps one who was deleted on the way, takes in one who joined, and leaves out the reserve", async () => {
    const { table, bo, guard, shoot, report } = await onMission();
    table.world.remove(bo);
    table.pawn("Di", { inReserve: true });
    await shoot(table.pawn("Cy", { gear: ["assault-rifle"] }), guard, { hit: [1] });
    await table.rule("debrief");
    expect(report().team.map(({ name, outcome }) => `${name} ${outcome}`)).toEqual([
      "Ada returned",
      "Cy returned",
      "Bo missing",
    ]);
  });

  test("keeps its witnesses and medals through the bill and the next briefing", async () => {
    const { table, ada } = await onMission({ budget: 9 });
    await table.take("logWitness", { witness: "A postman" });
    await table.rule("debrief");
    await table.take("logWitness", { witness: "His dog" });
    await table.take("nominate", { medal: packed("black-mark"), citation: "Held the door" }, { medal: [6] });
    await table.take("payBill", {}, { budget: [2, 2] });
    await table.rule("nextBriefing");
    const { witnesses, sightings, honours } = table.operation;
    expect([witnesses, Object.values(sightings).map(({ name, mission }) => [name, mission])]).toEqual([
      {},
      [
        ["A postman", 1],
        ["His dog", 1],
      ],
    ]);
    expect(Object.values(honours)).toMatchObject([
      { name: "Ada", mission: 1, what: "Black Mark", citation: "Held the door", item: itemOf(ada, "black-mark").id },
    ]);
  });

  test("takes one account from each player, even once the game is lost, and each is undone alone", async () => {
    const { table } = await onMission();
    await expect(table.take("writeAccount", { text: "Early." })).rejects.toThrow("No mission has been debriefed");
    await table.rule("debrief");
    await table.rule("adjustBudget", { amount: -13, collapse: true });
    const texts = () => Object.values(table.operation.accounts).map(({ by, text }) => `${by}: ${text}`);
    const first = await table.take("writeAccount", { text: "We ran." });
    await table.take("writeAccount", { text: "They ran." }, {}, "other");
    await table.take("writeAccount", { text: "We walked." }, {}, "other");
    expect([texts(), table.dependentsOf(first)]).toEqual([["player: We ran.", "other: We walked."], []]);
    await expect(table.take("writeAccount", { text: "x".repeat(5001) })).rejects.toThrow("at most 5000");
    await table.take("writeAccount", { text: "" });
    expect(texts()).toEqual(["other: We walked."]);
  });
});

describe("faults", () => {
  test("the debrief offers to Comfort and to recover what was dropped, and says what it costs not to", async () => {
    const { table, bo } = await onMission();
    const shotgun = Object.assign(itemOf(bo, "shotgun"), { stance: "dropped" });
    bo.panic = 12;
    expect(table.quote("debrief", {}, "gm").warnings).toEqual([
      expect.stringContaining("12 Panic left goes on the bill"),
      "What is not recovered must be replaced: Shotgun.",
    ]);
    const answers = { [`comfort-${bo.uuid}`]: true, [`recover-${shotgun.uuid}`]: true };
    expect(table.quote("debrief", answers, "gm").warnings).toEqual([]);
    await table.rule("debrief", answers);
    expect([bo.panic, shotgun.stance, table.operation.elapsed]).toEqual([0, "stowed", 3600]);
    expect(table.quote("payBill").problems).toEqual(["Nothing is owed."]);
  });

  test("it offers neither when nobody is left standing", async () => {
    const { table, ada, bo } = await onMission();
    for (const pawn of [ada, bo]) Object.assign(pawn, { down: "gut", fate: "stable", panic: 1 });
    expect(Object.keys(table.quote("debrief", {}, "gm").fields).join()).not.toContain("comfort");
  });

  test("the nomination comes before a Callsign, and Next briefing warns that it will be lost", async () => {
    const { table } = await onMission();
    await table.rule("debrief");
    for (const user of ["player", "gm"])
      await expect(table.take("callsign", { callsign: "Owl" }, {}, user)).rejects.toThrow("nomination comes first");
    expect(table.quote("nextBriefing", {}, "gm").warnings[0]).toMatch(/No nomination has been made by player, other/);
    await table.take("nominate", {}, { medal: [1] });
    expect(table.quote("callsign", { callsign: "Owl" })).toMatchObject({
      problems: [],
      warnings: [expect.stringContaining("Still to nominate: other")],
    });
  });

  test.each([
    [-1, 2, -8, 1],
    [-1, 0, -8, 0],
    [-1, 2, -2, 2],
    [-8, 1, -1, 3],
    [-8, 0, -1, 2],
    [-8, 0, 1, Infinity],
  ])("Budget %i with %i checks left, corrected to %i, allows %d", async (budget, checksLeft, wanted, left) => {
    const table = new CampaignTable({ budget, checksLeft });
    await table.rule("adjustBudget", { amount: wanted - budget });
    expect(checksLeftOf(table.operation)).toBe(left);
  });

  test("at Budget 2, a bill that is too long is refused with no talk of Debt", () => {
    const table = new CampaignTable({ phase: "debrief" });
    table.pawn("Ada", { panic: 12 });
    const { problems, warnings, labels } = table.quote("payBill");
    expect(problems).toEqual([expect.stringContaining("at most 5 can be made")]);
    expect([problems, warnings, labels].join()).not.toContain("Debt");
  });

  test("at −9, two failed objectives forecast −10, which is where it ends", async () => {
    const failed = (text) => ({ kind: "bonus", text, reward: 1, isDone: false });
    const table = new CampaignTable({ budget: -9, phase: "mission", objectives: { a: failed("A"), b: failed("B") } });
    const answers = { complete: false, collapse: true };
    expect(table.quote("debrief", answers, "gm").fields[""].value).toBe("−10");
    await table.rule("debrief", answers);
    expect(debriefsIn(table.operation)).toMatchObject([{ isComplete: false, before: -9, after: -10 }]);
  });
});
