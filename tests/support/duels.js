// The stolen world and STR4NG3RS, ready to rehearse on Node with the content of their packs.
import { expect } from "vitest";
import { snapshotOfRecord, unpack } from "../../src/engine/rehearsal/packed.ts";
import { rehearse, replayFight } from "../../src/engine/rehearsal/rehearse.ts";
import * as stolenWorld from "../../src/stolen-world/rehearsal/packed.ts";
import * as str4ng3rs from "../../src/str4ng3rs/rehearsal/packed.ts";
import { recordsOf } from "../packs/support.js";

function stageFor(id, { PACKED }) {
  const records = Object.fromEntries(["Actor", "Item", "RollTable"].map((type) => [type, recordsOf(id, type)]));
  const { rehearsal: game, actors, library, settings: usual } = unpack(PACKED, records);
  const castOf = (party, enemies, settings) => ({ party, enemies, settings: { ...usual, ...settings }, library });
  let made = 0;

  function make(type, name, system, held = []) {
    const items = held.map((item, index) => ({ ...item, _id: `item${index}` }));
    const _id = `actor${++made}`;
    return snapshotOfRecord(PACKED.fields, { _id, type, name, system, items }, `Actor.${_id}`);
  }

  /** A new copy of one of ours, with each value of `system` in place of its own. */
  function packed(key, system) {
    const { type, name, system: own, items } = records.Actor.find(({ flags }) => flags.strangers.key === key);
    return make(type, name, { ...own, ...system }, items);
  }

  /** The report, with the mean of each measure under `means`. */
  async function play(party, enemies, { settings, ...request } = {}) {
    const report = await rehearse(game, castOf(party, enemies, settings), { seed: 1, fights: 20, ...request });
    return { ...report, means: Object.fromEntries(report.measures.map(({ key, mean }) => [key, mean])) };
  }

  /** Both sides of the game's starter, as it lays them out. */
  function starter() {
    const { flags } = recordsOf(id, "JournalEntry").find((journal) => journal.flags?.strangers?.layout);
    const cast = flags.strangers.layout.cast.flatMap(({ key, system, tokens }) =>
      tokens.map(() => packed(key, system)),
    );
    return ["party", "enemies"].map((side) => cast.filter((actor) => game.sideOf(actor) === side));
  }

  return {
    game,
    keys: actors.map(({ key }) => key),
    castOf,
    make,
    packed,
    play,
    starter,
    stock: (key) => game.stockParties.find((party) => party.key === key).make({ settings: usual, library }),
    replay: (party, enemies, request = {}, number = 0) =>
      replayFight(game, castOf(party, enemies), { seed: 1, ...request }, number),
  };
}

export const STOLEN_WORLD = stageFor("stolen-world", stolenWorld);
export const STR4NG3RS = stageFor("str4ng3rs", str4ng3rs);

/** Within one and a half of its 95% margins, which is three standard errors. */
export function expectNear({ mean, margin }, exact) {
  expect(Math.abs(mean - exact), `${mean} ± ${margin} for ${exact}`).toBeLessThanOrEqual(1.5 * margin);
}

/** The moves of one kind in a fight that has been replayed. */
export function movesIn({ entries }, action) {
  return entries.flatMap(({ move }) => (move?.action === action ? [move] : []));
}

/** What the rules refused as the fights were played, as against what was known beforehand to be left out. */
export function refusalsIn({ unplayed }) {
  return unplayed.filter(({ fights }) => fights !== undefined);
}
