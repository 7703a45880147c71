import { describe, expect, test } from "vitest";
import { CampaignTable, packed } from "../../support/campaign.js";
import { itemOf } from "../../support/table.js";

const OFFICER = "commanding-officer";
const objective = (kind, text, rest) => ({ kind, text, reward: 1, isDone: false, ...rest });

function breachesAt(table) {
  const { fields, labels } = table.quote("beginMission", {}, "gm");
  return Object.keys(fields).length > 1 ? labels.slice(1) : [];
}

describe("the readiness check", () => {
  test.each([
    ["closedEye", ["assault-rifle"], "Assault Rifle is Large"],
    ["closedEye", [{ key: "assault-rifle", stance: "concealed" }, "soft-armor", "flash-grenade", "smoke-grenade"]],
    ["closedEye", [{ key: "lmg", stance: "cased", requisitioned: true }], "LMG is Bulky"],
    ...["heavy-armor", "helmet", "ballistic-shield"].map((key) => ["closedEye", [key], "cannot be hidden"]),
    ...["frag-grenade", "concussion-grenade", "thermite-grenade", "antipersonnel-mine", "satchel-charge"].map((key) => [
      "closedEye",
      ["grenadier", key],
      "counts as an explosive",
    ]),
    ["openEye", [{ key: "lmg", requisitioned: true }], "LMG is Bulky"],
    ["openEye", ["assault-rifle", "heavy-armor", "helmet", "frag-grenade"]],
    ["openEye", ["assault-rifle", "shotgun", "heavy-armor", "helmet"], "7 slots"],
    ["openEye", ["tear-gas-grenade"], "Grenadiers only"],
    ["openEye", [{ key: "nerve-gas-grenade", requisitioned: true }], "Grenadiers only"],
    ["openEye", ["grenadier", "nerve-gas-grenade"], "not been requisitioned"],
    ["thirdEye", ["lmg"], "not been requisitioned"],
    ["thirdEye", [{ key: "lmg", requisitioned: true }]],
  ])("for %s with %j", (missionClass, gear, breach) => {
    const table = new CampaignTable({ briefing: { class: missionClass } });
    table.pawn("Ada", { gear: [OFFICER, gear].flat() });
    expect(breachesAt(table)).toEqual(breach ? [expect.stringContaining(breach)] : []);
  });

  test.each([
    ["closedEye", 4],
    ["openEye", 6],
    ["thirdEye", 8],
  ])("for %s allows %i Pawns, not counting the reserve or the Down", (missionClass, most) => {
    const table = new CampaignTable({ briefing: { class: missionClass } });
    for (let count = 0; count < most; count++) table.pawn("Ada", { gear: [OFFICER], fireteam: `Team ${count % 2}` });
    table.pawn("Bo", { down: "gut", fate: "stable" });
    const spare = table.pawn("Cy", { gear: [OFFICER], inReserve: true });
    expect(breachesAt(table)).toEqual([]);
    spare.inReserve = false;
    expect(breachesAt(table)).toEqual([`${most + 1} Pawns are going, and this class allows ${most}.`]);
    table.settings.pawnLimitPerFireteam = true;
    expect(breachesAt(table)).toEqual([]);
  });

  test("wants an officer in each fireteam, and stops the mission until the GM waives it", async () => {
    const table = new CampaignTable();
    table.pawn("Ada", { gear: [OFFICER] });
    table.pawn("Bo", { fireteam: "Bravo" });
    expect(breachesAt(table)).toEqual(["Bravo has no Commanding Officer going."]);
    await expect(table.rule("beginMission")).rejects.toThrow("Breaches to fix or waive: 1");
    const key = Object.keys(table.quote("beginMission", {}, "gm").fields).at(-1);
    await expect(table.take("beginMission", { [key]: true })).rejects.toThrow("Only the GM");
    expect(table.lines(await table.rule("beginMission", { [key]: true }))).toContainEqual(
      expect.stringMatching(/^Waived/),
    );
  });

  test("is met by leaving gear in stores, from which it can be drawn again", async () => {
    const table = new CampaignTable();
    const pawn = table.pawn("Ada", { gear: [OFFICER, { key: "lmg", requisitioned: true }] });
    await expect(table.take("leaveBehind", {}, {}, "other")).rejects.toThrow("nothing to choose");
    await table.take("leaveBehind");
    expect([breachesAt(table), table.operation.items.length]).toEqual([[], 1]);
    await table.take("issue");
    expect([itemOf(pawn, "lmg").requisitioned, table.operation.items]).toEqual([true, []]);
  });
});

test("beginning a mission refreshes what is per mission, and keeps secret objectives secret", async () => {
  const table = new CampaignTable({
    objectives: { a: objective("main", "Find it"), b: objective("secret", "Keep it") },
  });
  const gear = [OFFICER, { key: "semiauto", ammo: { value: 2 } }, { key: "extra-ammo", uses: { spent: 2 } }];
  const met = { it: { laws: ["salt"] } };
  const pawn = table.pawn("Ada", { morale: 0, panic: 2, used: { exhaust: 1 }, conditions: { collapse: 0 }, met, gear });
  const card = await table.rule("beginMission");
  expect([pawn.morale, pawn.used.exhaust, pawn.conditions, pawn.panic, pawn.met]).toEqual([1, 0, {}, 2, met]);
  expect([itemOf(pawn, "semiauto").ammo.value, itemOf(pawn, "extra-ammo").uses.spent]).toEqual([16, 0]);
  expect(table.operation).toMatchObject({ phase: "mission", missions: 2, team: [pawn.uuid] });
  expect([table.lines(card, "player").join(), table.lines(card).join()]).toEqual([
    expect.not.stringContaining("Keep it"),
    expect.stringContaining("Keep it"),
  ]);
});

describe("a debrief", () => {
  const objectives = {
    a: objective("main", "Find it"),
    b: objective("bonus", "Be quiet"),
    c: objective("secret", "Keep it", { reward: 3 }),
  };

  test.each(Object.entries({ living: 6, unharmed: 4, injured: 3, ruined: 2, piecemeal: 1 }))(
    "pays for the mission, its objectives and a %s Stranger",
    async (quality, value) => {
      const table = new CampaignTable({ phase: "mission", objectives });
      const { uuid } = table.stranger("True Name", { down: "unspecified" });
      const corpse = { [`corpse-${uuid}`]: quality, [`filedAs-${uuid}`]: "Specimen" };
      const card = await table.rule("debrief", { "objective-a": true, "objective-c": true, ...corpse });
      expect(table.budget).toBe(2 + 1 + 3 + value);
      expect(Object.values(table.operation.corpses)).toEqual([{ name: "Specimen", stranger: uuid, quality }]);
      expect(JSON.stringify([table.lines(card, "player"), table.operation.ledger])).not.toMatch(/Keep it|True Name/);
    },
  );

  test.each([
    [0, false, 0, null],
    [-1, true, 0, null],
    [-1, false, -3, 3],
    [-3, false, -5, 2],
  ])("from %i (completed: %s) with two failed objectives ends at %i", async (budget, complete, after, checksLeft) => {
    const table = new CampaignTable({ budget, phase: "mission", objectives });
    await table.rule("debrief", { complete });
    expect([table.budget, table.operation.checksLeft]).toEqual([after, checksLeft]);
  });

  test("asks before failed objectives lose the game, and stops at −10", async () => {
    const table = new CampaignTable({ budget: -9, phase: "mission", objectives });
    await expect(table.rule("debrief")).rejects.toThrow("loses the game");
    await table.rule("debrief", { collapse: true });
    expect(table.budget).toBe(-10);
  });

  test("settles the Down", async () => {
    const table = new CampaignTable({ phase: "mission" });
    const fates = ["critical", "critical", "none", "none", "laced", "stable", "asleep"];
    const pawns = fates.map((fate) => table.pawn(fate, { down: "gut", fate }));
    await table.rule(
      "debrief",
      { [`treated-${pawns[1].uuid}`]: true, [`treated-${pawns[3].uuid}`]: true },
      { death: [9] },
    );
    expect(pawns.map(({ fate }) => fate)).toEqual(["dead", "stable", "dead", "stable", "stable", "stable", "none"]);
    expect(pawns.at(-1).down).toBe("no");
  });
});

describe("medals and Callsigns", () => {
  function afterMission() {
    const table = new CampaignTable({ phase: "debrief" });
    const [ada, bo] = [table.pawn("Ada"), table.pawn("Bo", { owner: "other" })];
    table.operation.team = [ada.uuid, bo.uuid];
    return { table, ada, bo };
  }

  test("a 4 wins the medal, and each player and Pawn gets one nomination", async () => {
    const { table, ada } = afterMission();
    const card = await table.take("nominate", { medal: packed("viridian-eye") }, { medal: [4] });
    expect(table.lines(card, "other")).toContainEqual(expect.stringMatching(/^“For .*kills/i));
    expect(ada.items.map(({ key }) => key)).toEqual(["viridian-eye"]);
    await expect(table.take("nominate")).rejects.toThrow("no nomination left");
    await expect(table.take("nominate", { pawn: ada.uuid }, {}, "other")).rejects.toThrow("not one of the choices");
    await expect(table.take("callsign", { callsign: "Owl" })).rejects.toThrow("No Callsign is owed");
  });

  test("a 3 leaves one Callsign owed", async () => {
    const { table, ada } = afterMission();
    table.pawn("Cy");
    await table.take("nominate", {}, { medal: [3] });
    expect(table.quote("nextBriefing", {}, "gm").warnings).toEqual([
      "No nomination has been made by other. It is lost once the next briefing opens.",
      "A Callsign is still owed by player, other.",
    ]);
    await expect(table.take("callsign", { callsign: " " })).rejects.toThrow("Fill this in");
    await table.take("callsign", { callsign: "Owl" });
    expect([ada.callsign, ada.items]).toEqual(["Owl", []]);
    await expect(table.take("callsign", { callsign: "Hen" })).rejects.toThrow("No Callsign is owed");
  });

  test("none is owed by a player whose Pawn another nominated, or whose Pawns all have one", async () => {
    const { table, ada, bo } = afterMission();
    ada.callsign = "Owl";
    await table.take("nominate", { pawn: bo.uuid }, { medal: [6] });
    await table.take("nominate", {}, { medal: [1] }, "other");
    expect(table.quote("nextBriefing", {}, "gm").warnings).toEqual([]);
  });
});
