import { PACKED } from "../../src/all-the-strangers/rehearsal/packed.ts";
import { keysOf, withValues } from "../../src/engine/json.ts";
import { unpack } from "../../src/engine/rehearsal/packed.ts";
import { rehearse } from "../../src/engine/rehearsal/rehearse.ts";
import { recordsOf } from "../../tests/packs/support.js";
import { StrangersTable } from "../../tests/support/all-the-strangers.js";

const records = { Actor: [], Item: [], RollTable: [] };
for (const type of keysOf(records)) records[type] = recordsOf("all-the-strangers", type);
const { rehearsal, actors, ...world } = unpack(PACKED, records);

const party = rehearsal.stockParties.map((team) => team.make(world)).find(({ length }) => length === 8);
// Tough enough to last some rounds, whatever it is tuned to.
const lifeguard = withValues(
  actors.find(({ key }) => key.includes("lifeguard")),
  { "downRule.threshold": null, "downRule.injuryLimit": 40 },
);

/** The stock team of 8, with all its gear, against a Stranger with abilities and Laws. */
export function battle(fights, watch) {
  return rehearse(rehearsal, { ...world, party, enemies: [lifeguard] }, { fights, seed: 1 }, watch);
}

function enemyOf(key, place) {
  const actor = actors.find((each) => each.key === key);
  const [id, uuid] = [`enemy${place}`, `Actor.enemy${place}`];
  return { ...actor, id, uuid, items: actor.items.map((item) => ({ ...item, uuid: `${uuid}.Item.${item.id}` })) };
}

/** The same team against everyone in the starter's mission. */
export function starter(fights, watch) {
  const enemies = ["the-lifeguard", "contractor", "contractor", "contractor", "mrs-pargeter"].map(enemyOf);
  return rehearse(rehearsal, { ...world, party, enemies }, { fights, seed: 1 }, watch);
}

const table = new StrangersTable();
const duellists = {
  party: [table.pawn("Pawn", { gear: ["assault-rifle"] })],
  enemies: [table.stranger("Stranger", { downRule: { injuryLimit: 3 } })],
};

/** The same shot as in shots.js, and a round's initiative and turn events with each. */
export function duel(fights) {
  return rehearse(rehearsal, { ...world, ...duellists }, { fights, seed: 1, feet: 100, shots: 1, idle: true });
}
