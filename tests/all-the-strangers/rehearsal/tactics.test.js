// That each circumstance, and each rule that a rehearsal promises to play, shows in a fight.
import { describe, expect, test } from "vitest";
import { read } from "../../support/words.js";
import { fight, fights, human, limit, packed, pawn, plan, stranger } from "./support.js";

const RIFLE = ["assault-rifle", "extra-ammo"];
const CALM = { morale: 99 };
const SURE = ["assault-rifle", { hitAdvantage: 0, modifiers: { aim: { on: "hit", kind: "bonus", amount: 20 } } }];
const ability = (effect, more) => ({
  abilities: { it: { name: "Power", targets: { kind: "one" }, effects: { effect }, ...more } },
});

/** What counted on the first roll to hit that someone made. */
function toHit({ entriesOf }, name) {
  const { modifiers } = entriesOf(name)
    .flatMap(({ steps }) => steps)
    .find(({ text }) => /step\.(hit|miss)$/.test(text.key));
  return modifiers.filter(({ value, kind }) => value !== 0 && kind === "advantage").map(({ value }) => value);
}

describe("the circumstances", () => {
  const exchange = (answers, gear = RIFLE) =>
    fight(pawn("Ash", [...gear, ["helmet", { uses: { max: 99 } }]], CALM), stranger(limit(12), ["revolver"]), {
      answers,
    });

  test.each([
    ["none", {}, [], []],
    ["Medium range", { feet: 400 }, [-1], [-1]],
    ["the Pawns' cover", { cover: "pawns" }, [], [-1]],
    ["the enemies' cover", { cover: "others" }, [-1], []],
    ["darkness", { dark: true }, [-1], [-1]],
  ])("%s", async (_name, answers, ours, theirs) => {
    const played = await exchange(answers);
    expect([toHit(played, "Ash"), toHit(played, "It")]).toEqual([ours, theirs]);
  });

  test("goggles are put on in the dark", async () => {
    const played = await exchange({ dark: true }, [...RIFLE, "night-vision-goggles"]);
    expect([toHit(played, "Ash"), toHit(played, "It")]).toEqual([[], [-1]]);
  });

  test.each([
    ["pawns", "Ash", "It"],
    ["others", "It", "Ash"],
  ])("an ambush by the %s takes the first round", async (ambush, first, second) => {
    const { entriesOf } = await exchange({ ambush });
    expect([entriesOf(first)[0].round, entriesOf(second)[0].round]).toEqual([1, 2]);
  });

  test("a concealed rifle costs a turn, unless its bearer springs the ambush", async () => {
    const gear = [["assault-rifle", { stance: "concealed" }]];
    const firstTwo = async (answers) =>
      (await exchange(answers, gear))
        .entriesOf("Ash")
        .slice(0, 2)
        .map(({ round, move }) => `${round} ${move.action}`);
    expect(await firstTwo({})).toEqual(["1 ready", "2 shoot"]);
    expect(await firstTwo({ ambush: "pawns" })).toEqual(["0 ready", "1 shoot"]);
  });

  test("a Law can be put in force, or out of it", async () => {
    const laws = {
      still: { text: "Still", force: "switched", bars: { attack: true, move: true } },
      dread: { text: "Dread", trigger: { on: "fires" }, effects: { it: { kind: "panic" } } },
    };
    const play = (answers) => fight(pawn("Ash", [SURE], CALM), stranger({ ...limit(3), laws }), { shots: 1, answers });
    const usual = await play({});
    expect([usual.counts.panic, usual.movesOf("It")[0]]).toEqual([3, "move"]);
    const changed = await play({ "law-Actor.It-still": true, "law-Actor.It-dread": false });
    expect([changed.counts.panic, changed.movesOf("It")]).toEqual([0, []]);
  });

  test("nobody fights on the wrong side, but a human can be an ally", async () => {
    expect(() => plan(stranger(), human("Bob"))).toThrow("wrongSide.party");
    expect(() => plan(pawn("Ash"), pawn("Bo"))).toThrow("wrongSide.enemies");
    const { result, ended } = await fight(human("Bob", [SURE]), stranger(limit(1)));
    expect([result, ended("Bob").ally]).toEqual(["won", true]);
  });
});

describe("a Pawn", () => {
  const sureWith = (ammo) => [SURE[0], { ...SURE[1], ammo: { magazine: 2, value: 2, feed: "magazine", ...ammo } }];

  test("reloads, then draws another gun, then closes in", async () => {
    const gear = [sureWith(), "extra-ammo", ["line-thrower", { stance: "stowed" }]];
    const still = { laws: { still: { text: "Still", bars: { move: true, attack: true } } } };
    const { movesOf } = await fight(pawn("Ash", gear, CALM), stranger(still), { feet: 60 });
    expect(movesOf("Ash").slice(0, 10).join(" ")).toBe("shoot reload shoot reload shoot ready shoot move move melee");
  });

  test("fires the longest burst that the gun, the world and the macro allow", async () => {
    const burst = async (gun, request) => {
      const { entriesOf } = await fight(pawn("Ash", [gun]), human("Bob"), { idle: true, ...request });
      return entriesOf("Ash")[0].move.answers.shots;
    };
    expect(await burst("assault-rifle")).toBe(10);
    expect(await burst("assault-rifle", { settings: { automaticShots: 5 } })).toBe(5);
    expect(await burst("assault-rifle", { shots: 4 })).toBe(4);
    expect([await burst("semiauto"), await burst("semiauto", { shots: 2 })]).toEqual([3, 1]);
  });

  test("throws a grenade only from cover, since it would catch them in the open", async () => {
    const first = async (cover) => {
      const request = { feet: 30, answers: { cover, ambush: "pawns" } };
      return (await fight(pawn("Ash", [SURE, "frag-grenade"], CALM), stranger(limit(4)), request)).movesOf("Ash")[0];
    };
    expect([await first("none"), await first("pawns")]).toEqual(["shoot", "throwGrenade"]);
  });

  test("launches what is loaded, and suppresses with a flamethrower", async () => {
    const launcher = ["grenade-launcher", ["frag-grenade", { container: "item0" }]];
    const team = [pawn("Ash", launcher, CALM), pawn("Bo", ["flamethrower"], CALM)];
    const { movesOf } = await fight(team, stranger(limit(9), ["revolver"]), { answers: { ambush: "pawns" } });
    expect([movesOf("Ash")[0], movesOf("Bo")[0]]).toEqual(["launch", "suppress"]);
  });

  test.each([
    ["fire", ["extinguish"]],
    ["poison", ["escape"]],
  ])("sees to %s before shooting", async (kind, moves) => {
    const burning = pawn("Ash", [SURE], { ...CALM, exposures: { [kind]: { count: 1, clings: true } } });
    const { movesOf } = await fight(burning, stranger(limit(1)));
    expect(movesOf("Ash")).toEqual([...moves, "shoot"]);
  });

  test("who is a Medic walks over and gets a comrade up, who fights on", async () => {
    const team = [pawn("Ash", ["medic", "first-aid-kit"], CALM), pawn("Bo", [SURE], { ...CALM, down: "gut" })];
    const { movesOf, counts } = await fight(team, stranger(limit(1)), { feet: 200 });
    expect([movesOf("Ash").slice(0, 2), movesOf("Bo"), counts.down]).toEqual([["move", "treat"], ["shoot"], 0]);
  });

  test("acts out Panic: runs for cover, screams, or shoots a friend", async () => {
    const firstMove = async (conditions) => {
      const team = [pawn("Ash", [SURE], { ...CALM, conditions }), pawn("Bo", [], CALM)];
      const [{ round, move }] = (await fight(team, stranger(limit(1)), { feet: 200 })).entriesOf("Ash");
      return [round, move.action, move.targets];
    };
    expect(await firstMove({ scramble: 3 })).toEqual([1, "cover", undefined]);
    expect(await firstMove({ freakOut: 2 })).toEqual([3, "shoot", ["Actor.It"]]);
    expect(await firstMove({ berserk: 0 })).toEqual([1, "shoot", ["Actor.Bo"]]);
  });
});

describe("the rules", () => {
  test("one Panic runs through the team, whoever the world's dials leave the dice to", async () => {
    const team = ["Ash", "Bo", "Cy", "Di"].map((name) => pawn(name, RIFLE, { morale: 0, panic: 6 }));
    const settings = { moraleChecks: "owners", firstSight: "off", deathRolls: "owners" };
    const { entries, counts, actors } = await fight(team, stranger(limit(1)), { settings });
    const causes = entries.flatMap(({ steps }) => steps.flatMap(({ text }) => text.data?.trigger?.key ?? []));
    expect(causes).toEqual(expect.arrayContaining(["ATS.trigger.firstSight", "ATS.trigger.panic"]));
    expect(counts.panic).toBeGreaterThan(24);
    expect(actors.flatMap(({ owedRolls = {} }) => Object.keys(owedRolls))).toEqual([]);
  });

  test("a Helmet and armor are used up, and billed with the Injuries", async () => {
    const it = stranger({ ...limit(3), ...ability({ kind: "injury", amount: 4 }, { uses: 1 }) }, []);
    const laws = { still: { ...packed("the-last-post").laws.dog, force: "always" } };
    const ash = pawn("Ash", [SURE, "helmet", "soft-armor"], CALM);
    const { counts, ended } = await fight(ash, { ...it, laws }, { shots: 1 });
    expect(Object.keys(ended("Ash").injuries)).toHaveLength(3);
    // Two checks for three Injuries, and one for two pieces of gear.
    expect(counts).toEqual({ down: 0, dead: 0, panic: 0, checks: 3, cost: 0 });
  });

  test("the Down roll for death: a survivor Costs 1 to revive, and the dead a check to replace", async () => {
    const team = [pawn("Ash", [SURE], CALM), pawn("Bo", [], { down: "gut" })];
    const bills = new Set();
    for (let number = 1; number <= 12; number++) {
      const { counts, ended } = await fight(team, stranger(limit(1)), {}, number);
      bills.add(`${ended("Bo").fate} ${counts.dead} ${counts.checks} ${counts.cost}`);
    }
    expect(bills).toEqual(new Set(["dead 1 1 0", "stable 0 0 1"]));
  });

  test("a Stranger acts as often as its Action Die says, and closes in to strike", async () => {
    const it = stranger({ ...limit(99), actionDie: 6 }, ["katana"]);
    const { entries, entriesOf, movesOf } = await fight(pawn("Ash", RIFLE, CALM), it, { feet: 600 });
    const { roll } = entries[0].steps.find(({ text }) => text.key === "ATS.step.actionDie");
    expect(entriesOf("It").filter(({ round }) => round === 1)).toHaveLength(roll.total);
    expect(movesOf("It").lastIndexOf("move")).toBeLessThan(movesOf("It").indexOf("strike"));
  });

  test("a Stranger heals itself only when it is hurt", async () => {
    const still = { laws: { still: { text: "Still", bars: { move: true } } } };
    const it = stranger({
      ...limit(2),
      ...still,
      ...ability({ kind: "heal" }, { targets: { kind: "self" }, uses: 1 }),
    });
    const { movesOf, entriesOf } = await fight(pawn("Ash", [SURE], CALM), it, {
      shots: 1,
      answers: { ambush: "others" },
    });
    expect(movesOf("It")).toEqual(["useAbility"]);
    expect(entriesOf("It")[0].round).toBeGreaterThan(1);
  });

  test("an NPC whose nerve breaks is beaten, and a bystander is left alone", async () => {
    const feeble = [SURE[0], { ...SURE[1], damageBonus: -20 }];
    const enemies = [human("Cleaner"), human("Bob", ["revolver"])];
    const request = { shots: 1, answers: { ambush: "pawns" } };
    const { result, rounds, ended, movesOf } = await fight(pawn("Ash", [feeble]), enemies, request);
    expect([result, rounds, ended("Bob").down, movesOf("Bob")]).toEqual(["won", 1, "no", ["loseNerve"]]);
    expect(ended("Cleaner").injuries).toEqual({});
  });
});

test("it states its tactics, and names whatever it leaves out by its owner", () => {
  const { script } = plan(
    [packed("quill"), pawn("Ash", ["black-mark"])],
    ["many-happy-returns", "the-school-photographer", "mrs-pargeter"].map(packed),
  );
  expect(script.tactics.party.map(read).join()).toContain("30 ft a move");
  expect(script.tactics.enemies.map(read).join()).toMatch(/nerve.*at random/);
  expect(script.unplayed.map(read)).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^Many Happy Returns has a Law that is only text: It cannot enter a room/),
      "Many Happy Returns has an ability that would not help it to win: Make a Wish.",
      expect.stringMatching(/^Many Happy Returns has a note on going Down: .*every candle/),
      expect.stringMatching(/^The School Photographer has a Law that nothing here sets off: .*mirror/),
      "Mrs Pargeter is unarmed and untrained, and keeps out of the fight.",
      "Quill never uses: Smoke Grenade.",
      "Ash never passes an Injury on with the Black Mark.",
    ]),
  );
  expect(script.unplayed.map(read).join()).not.toMatch(/Trick Candles|singing/);
});

test("a Pawn who was dead before the fight is no part of what it cost", async () => {
  const party = [pawn("Ash", [SURE]), pawn("Late", [], { down: "chest", fate: "dead", panic: 3 })];
  const { won, measures } = await fights(party, stranger(limit(1)), { idle: true, shots: 1, fights: 2 });
  expect([won.mean, measures.map(({ mean }) => mean)]).toEqual([1, [0, 0, 0, 0, 0]]);
});
