import { expect } from "vitest";
import { PACKED } from "../../../src/all-the-strangers/rehearsal/packed.ts";
import { snapshotOfRecord, unpack } from "../../../src/engine/rehearsal/packed.ts";
import { planRehearsal, rehearse, replayFight } from "../../../src/engine/rehearsal/rehearse.ts";
import { recordsOf } from "../../packs/support.js";
import { read } from "../../support/words.js";

export const records = Object.fromEntries(
  ["Actor", "Item", "RollTable"].map((type) => [type, recordsOf("all-the-strangers", type)]),
);

export const { rehearsal, actors, library, settings } = unpack(PACKED, records);

export const packed = (key) => actors.find((actor) => actor.key === key);

/** Each item is a key in the packs, or `[key, changes to its data]`. */
function make(type, name, system, gear) {
  const items = gear.map((entry, index) => {
    const [key, changes] = [entry].flat();
    const record = records.Item.find((item) => item.system.key === key);
    return { ...record, _id: `item${index}`, system: { ...record.system, ...changes } };
  });
  return snapshotOfRecord(PACKED.fields, { _id: name, type, name, system, items }, `Actor.${name}`);
}

export const pawn = (name, gear = [], system = {}) => make("pawn", name, system, gear);
export const human = (name, gear = [], system = {}) => make("human", name, system, gear);
export const stranger = (system = {}, gear = []) => make("stranger", "It", { actionDie: 1, ...system }, gear);
export const limit = (injuryLimit) => ({ downRule: { injuryLimit } });

/** `request.settings` are laid over the defaults. */
function argumentsOf(party, enemies, { settings: own, ...request } = {}) {
  const cast = { party: [party].flat(), enemies: [enemies].flat(), library, settings: { ...settings, ...own } };
  return [rehearsal, cast, { seed: 1, ...request }];
}

export const plan = (...given) => planRehearsal(...argumentsOf(...given));
export const fights = (...given) => rehearse(...argumentsOf(...given));

/** One fight, with the moves of each fighter and everything that it told. */
export async function fight(party, enemies, request, number = 1) {
  const replay = await replayFight(...argumentsOf(party, enemies, request), number);
  expect(replay.unplayed.map(read)).toEqual([]);
  const entriesOf = (name) => replay.entries.filter(({ actor }) => actor === `Actor.${name}`);
  return {
    ...replay,
    entriesOf,
    movesOf: (name) => entriesOf(name).map(({ move }) => move.action),
    ended: (name) => replay.actors.find((actor) => actor.name === name),
    told: replay.entries.flatMap(({ steps }) => steps.map(({ text }) => read(text))).join("\n"),
  };
}

/** Within three standard errors, which is half as much again as its margin. */
export function expectNear({ mean, margin }, exact) {
  expect(Math.abs(mean - exact)).toBeLessThan(1.5 * margin);
}
