// The same seed and choices, played through cards and a real Combat, end in the same state as the rehearsal.
import { expect, onTestFinished, test } from "vitest";
import { PACKED as ALL_THE_STRANGERS } from "../../src/all-the-strangers/rehearsal/packed.ts";
import { recordOf } from "../../src/engine/json.ts";
import { unpack } from "../../src/engine/rehearsal/packed.ts";
import { PACKED as STOLEN_WORLD } from "../../src/stolen-world/rehearsal/packed.ts";
import { PACKED as STR4NG3RS } from "../../src/str4ng3rs/rehearsal/packed.ts";
import { recordsOf } from "../packs/support.js";
import { enlisted, expectSameAtTable, takeDown } from "./support/rehearsed-fight.js";
import { openTable } from "./support/table.js";

/** Enough to find a fight that has all that is wanted, however our content is tuned. */
const FIGHTS_TO_CHOOSE_FROM = 40;

const threw = (wanted) => (card) => card.dice.some(({ procedure }) => procedure === wanted);
const took = (wanted) => (card) => card.move?.action === wanted;
const told = (key) => (card) => card.steps.some(({ text }) => text.key === key);
const inRound = (round) => (card) => card.turn?.round === round;

const FIGHTS = [
  {
    game: "all-the-strangers",
    generation: 13,
    packed: ALL_THE_STRANGERS,
    size: 2,
    enemy: "the-lifeguard",
    // With a designation, the table would rename it as it is made.
    changes: { designation: "", actionDie: 2, downRule: { threshold: null, injuryLimit: 12, note: "" } },
    answers: { feet: 35, cover: "pawns" },
    wanted: [threw("panic"), told("ATS.power.step.law"), took("useAbility"), threw("death"), took("move"), inRound(3)],
  },
  {
    game: "stolen-world",
    generation: 14,
    packed: STOLEN_WORLD,
    size: 2,
    enemy: "orchard-sow",
    answers: { hounds: false },
    wanted: [(card) => card.changes.some(({ op }) => op === "copy"), told("SW.step.woundsTaken"), inRound(2)],
  },
  {
    game: "str4ng3rs",
    generation: 13,
    packed: STR4NG3RS,
    size: 2,
    enemy: "nine",
    wanted: [took("s4Defend"), inRound(2)],
  },
];

/** The shortest that has all that is wanted. */
async function chooseFight({ game, packed, size, enemy, changes, answers, wanted }) {
  const records = recordOf(["Actor", "Item", "RollTable"], (type) => recordsOf(game, type));
  const { rehearsal, actors, ...world } = unpack(packed, records);
  const party = (await rehearsal.stockParties[0].make(world)).slice(0, size).map(enlisted);
  const enemies = [enlisted({ ...actors.find(({ key }) => key === enemy), ...changes }, size)];
  const fights = [];
  for (let number = 1; number <= FIGHTS_TO_CHOOSE_FROM; number++)
    fights.push(await takeDown(rehearsal, { ...world, party, enemies }, { seed: 1, answers }, number));
  const whole = fights.filter(({ cards }) => wanted.every((isWanted) => cards.some(isWanted)));
  expect(whole.length, "fights that have all that is wanted").toBeGreaterThan(0);
  return whole.sort((a, b) => a.cards.length - b.cards.length)[0];
}

test.for(FIGHTS)("a rehearsed fight of $game goes the same way at the table", { timeout: 600_000 }, async (plan) => {
  const fight = await chooseFight(plan);
  const table = await openTable({ game: plan.game, generation: plan.generation });
  onTestFinished(() => table.close());
  await expectSameAtTable(table, await table.join("GM"), fight);
});
