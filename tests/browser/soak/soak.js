// A soak is a run of spells: play through one mishap, let the table fall quiet, audit it, top it up.
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect } from "vitest";
import { EVENTUALLY, ownFight } from "../support/fight.js";
import { expectAgreement } from "./agreement.js";
import { chanceFrom } from "./chance.js";
import { castPlayers, fundOperation, setUpFight, topUp } from "./in-page.js";
import { Mishaps } from "./mishaps.js";
import { beginAudit } from "./oracle.js";
import { play, tally } from "./play.js";
import { actorsIn, isOpen } from "./records.js";
import { Seat } from "./seat.js";

const USERS = ["GM", "GM", "Second GM", "Player 1", "Player 2", "Player 3", "Player 4"];

/** Few enough that nobody runs out of dice, rounds or health for long. */
const MOST_IN_A_SPELL = 50;
const FEWEST_SPELLS = 3;
const SPELLS_IN_A_FIGHT = 5;
const CARDS_KEPT = 100;

/** A spell that has not had its fill by then has run dry, or hangs. */
const LONGEST_SPELL_MS = 300_000;

async function seatEveryone({ game, generation }, chance) {
  const { table, gm } = await ownFight({ game, generation, canvas: false, seats: ["gm"] });
  table.addUser("Second GM", "ASSISTANT");
  const newcomers = ["Player 3", "Player 4"].map((name) => table.addUser(name));
  await table.settle({ timers: false });
  await gm.evaluate(castPlayers, newcomers);
  await gm.evaluate(fundOperation);
  const pages = [gm, ...(await Promise.all(USERS.slice(1).map((user) => table.join(user))))];
  const seats = pages.map((page, index) => new Seat(USERS[index], page, chance.fork()));
  await Promise.all(seats.map((seat) => seat.sitDown()));
  return { table, seats };
}

/** The timing differs from run to run, so a fault may not come again. Gives the file. */
function keepLog(log) {
  const file = path.join(mkdtempSync(path.join(tmpdir(), "strangers-soak-")), "spell.json");
  writeFileSync(file, JSON.stringify(log));
  return file;
}

/** Gives what happened, in numbers. It fails at the first spell that leaves a fault. */
export async function soak({ game: gameId, generation, seed, count }) {
  const chance = chanceFrom(seed);
  const { table, seats } = await seatEveryone({ game: gameId, generation }, chance);
  const { server } = table;
  const { world } = server;
  const gm = seats[0].page;
  const mishaps = new Mishaps(server, seats, chance.fork());
  const totals = { actions: 0, undos: 0, rounds: 0, writes: 0, spells: 0, missedAnActor: 0, states: {}, kinds: {} };
  const size = Math.min(MOST_IN_A_SPELL, Math.ceil(count / FEWEST_SPELLS));

  async function quiet() {
    await table.settle(EVENTUALLY);
    // The audit names any card that stays open.
    await expect
      .poll(() => world.messages.some(isOpen), EVENTUALLY)
      .toBe(false)
      .catch(() => undefined);
    await table.settle(EVENTUALLY);
  }

  async function playSpell(index) {
    let isMishapOver = false;
    const deadline = Date.now() + LONGEST_SPELL_MS;
    const isOver = () => {
      if (Date.now() > deadline) throw new Error(`Spell ${index} of seed ${seed} did not end`);
      const { cards, undos } = tally(server.writes);
      return isMishapOver && cards.length + undos >= size;
    };
    mishaps.delayWrites();
    await Promise.all([
      play({ game: gameId, world, seats, chance: chance.fork() }, isOver),
      Promise.resolve(mishaps.strike(index)).finally(() => (isMishapOver = true)),
    ]);
    server.delayWrites(0);
    await quiet();
  }

  function addUp() {
    const { cards, undos } = tally(server.writes);
    for (const { system } of world.messages.filter(({ _id }) => cards.includes(_id))) {
      totals.states[system.state] = (totals.states[system.state] ?? 0) + 1;
      if (system.missed.length > 0) totals.missedAnActor++;
      totals.kinds[system.origin.action] = (totals.kinds[system.origin.action] ?? 0) + 1;
    }
    totals.actions += cards.length;
    totals.undos += undos;
    totals.rounds += server.writes.filter(({ type, data }) => type === "Combat" && data[0].round).length;
    totals.writes += server.writes.length;
    totals.spells++;
  }

  await quiet();
  const start = structuredClone(world);
  for (let index = 0; totals.actions + totals.undos < count || index < FEWEST_SPELLS; index++) {
    const before = structuredClone(world);
    const audit = beginAudit(server);
    // The last spell of each fight is played with the fight over.
    const place = index % SPELLS_IN_A_FIGHT;
    if (place === 0) await gm.evaluate(() => game.combat.startCombat().then(Boolean));
    if (place === SPELLS_IN_A_FIGHT - 1) await gm.evaluate(() => game.combat.delete().then(Boolean));
    await playSpell(index);
    const faults = audit();
    const evidence = faults.length > 0 && keepLog({ start: before, writes: server.writes });
    expect(faults, `Spell ${index} of seed ${seed}, logged in ${evidence}`).toEqual([]);
    await expectAgreement(world, seats);
    addUp();

    await gm.evaluate(topUp, { actors: actorsIn(start), cardsKept: CARDS_KEPT });
    if (world.combats.length === 0) await gm.evaluate(setUpFight, start);
    await quiet();
  }
  return { ...totals, ...mishaps.counts };
}
