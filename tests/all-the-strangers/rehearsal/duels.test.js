// Fights whose figures can be worked out with a pencil.
import { expect, test } from "vitest";
import { expectNear, fight, fights, human, limit, pawn, stranger } from "./support.js";

const rifleman = (system) => pawn("Ash", ["assault-rifle", "extra-ammo"], system);
const SINGLE = { feet: 100, shots: 1, idle: true };

// 100 ft is Close, so a bare d20 hits on 16: one round in four. Each hit is an Injury, and three take 3 × 4 rounds.
// One fight in 120 outlasts the 31 rounds in the rifle, so reloading adds less than a hundredth to that.
test("single shots from an Assault Rifle take 12 rounds to give an idle Stranger 3 Injuries", async () => {
  const report = await fights(rifleman(), stranger(limit(3)), { ...SINGLE, fights: 300 });
  expectNear(report.rounds, 12);
  expect(report.rounds.margin).toBeLessThan(0.8);
  expect(report.won.mean).toBe(1);
});

test("nothing but the shots decides that duel, even for a Pawn with no Morale under a Law that terrifies", async () => {
  const laws = { dread: { text: "Dread", trigger: { on: "fires" }, effects: { it: { kind: "panicRoll" } } } };
  const it = stranger({ ...limit(3), laws, actionDie: 6 }, ["lmg"]);
  const { movesOf, rounds, ended } = await fight(rifleman({ morale: 0, panic: 9 }), it, SINGLE);
  expect(movesOf("Ash")).toEqual(Array(rounds).fill("shoot"));
  expect(movesOf("It")).toEqual([]);
  expect(ended("Ash")).toMatchObject({ panic: 9, conditions: {} });
  expect(ended("Ash").items[0].ammo.value).toBe(31 - rounds);
});

// Nine more shots make it 7 to hit, and then a d10 says how many land: 14/20 × 5/10.
test("one burst of ten gives 6 Injuries 35 times in 100", async () => {
  const { records } = await fights(rifleman(), stranger(limit(6)), { shots: 10, idle: true, fights: 200 });
  const share = records.filter(({ rounds }) => rounds === 1).length / records.length;
  expectNear({ mean: share, margin: 1.96 * Math.sqrt((0.35 * 0.65) / records.length) }, 0.35);
});

// A hit fails to put him Down on 5 faces of the d20, then on 3, then on 1, as each Injury adds 2.
test("an idle man with no armor lasts 4 × (1 + 5/20 + 15/400 + 15/8000) rounds", async () => {
  const report = await fights(rifleman(), human("Bob"), { ...SINGLE, fights: 200 });
  expectNear(report.rounds, 5.1575);
});

// The first exchange ends it, and only a lead of 2 or more on two d12s leaves the Pawn standing.
test("a Pawn wins a brawl 55 times in 144, and nobody is left to treat a loser", async () => {
  const report = await fights(pawn("Ash"), human("Bob"), { feet: 5, fights: 300 });
  expectNear(report.won, 55 / 144);
  expect(report.rounds.spread).toEqual([[1, 300]]);
  expect(report.measures.find(({ key }) => key === "dead").mean).toBeCloseTo(report.wiped.mean);
});

test("a Stranger that ambushes at arm's length fells one unaware Pawn with each action", async () => {
  const request = { feet: 5, fights: 10, answers: { ambush: "others" } };
  const report = await fights(rifleman(), stranger(limit(1)), request);
  expect([report.wiped.mean, report.rounds.mean]).toEqual([1, 1]);
});
