import fc from "fast-check";
import { expect, test } from "vitest";
import { seededDice } from "../support/dice.js";
import { purseOf, StolenTable } from "../support/stolen-world.js";

const some = fc.constantFrom(0, 0, 1, 1, 2, 4);
const payment = fc.record({ first: some, second: some, grace: some });
const who = fc.constantFrom(0, 1);
const KINDS = [
  "poolAct",
  "poolAttack",
  "aid",
  "aid",
  "strain",
  "strain",
  "strain",
  "strain",
  "assail",
  "poolSave",
  "suffer",
  "turn",
  "turn",
  "fight",
  "undo",
  "leave",
];
const move = fc.record({ kind: fc.constantFrom(...KINDS), who, payment, die: fc.nat(1) });
const purse = fc.record({ first: fc.nat(5), second: fc.nat(5), grace: fc.integer({ min: -13, max: 6 }) });

/**
 * A ledger kept apart from the rules: `most` is the most that each pool can ever hold again, and `inFight` the most
 * until this fight ends. Nobody sleeps, so only an undo raises either.
 */
class Game {
  table = new StolenTable();
  history = [];
  taken = new Set();

  constructor(purses, seed) {
    this.dice = seededDice(seed);
    this.party = purses.map(({ first, second, grace }, index) =>
      this.table.character(`P${index}`, { grace, pools: { first: { size: first }, second: { size: second } } }),
    );
    this.foe = this.table.add("foe", "Foe", { hitDice: 4, woundLimit: 99 });
    this.ledger = this.party.map((character) => ({ most: purseOf(character), inFight: purseOf(character) }));
  }

  async play({ kind, who, payment, die }) {
    const { table } = this;
    const actor = this.party[who];
    if (kind === "undo") return this.undo();
    if (kind === "fight") return this.toggleFight();
    if (kind === "leave") return table.absent.delete(actor) || table.absent.add(actor);
    const past = { world: table.world.dump(), ledger: structuredClone(this.ledger) };
    const isFighting = Boolean(table.turn) && !table.absent.has(actor);
    if (kind === "turn") return isFighting && this.history.push({ ...past, card: await table.startTurn(actor) });

    const lead = this.party[kind === "aid" ? 1 - who : who].uuid;
    const request = kind === "assail" ? { actor: this.foe, targets: [actor] } : { actor, targets: [this.foe] };
    Object.assign(request, { answers: { ...payment, lead, die, starve: true }, dice: this.dice });
    if (table.ask(kind, request).problems.length > 0) return expect(table.world.dump()).toEqual(past.world);
    const [before, wasDue] = [purseOf(actor), actor.fight.isDue];
    this.history.push({ ...past, card: await table.act(kind, request) });
    this.taken.add(isFighting ? `${kind} in combat` : kind);
    if (kind === "assail" || kind === "suffer") return;

    const paid = [payment.first, payment.second, payment.grace];
    const less = (values) => values.map((value, pool) => value - paid[pool]);
    // A save that was holding up a turn's dice releases them.
    if (!wasDue) expect(purseOf(actor)).toEqual(less(before));
    const entry = this.ledger[who];
    if (!isFighting) entry.most = less(entry.most);
    if (!isFighting || kind === "strain") entry.inFight = less(entry.inFight);
  }

  async toggleFight() {
    await (this.table.turn ? this.table.end() : this.table.begin());
    this.history = [];
    for (const entry of this.ledger) entry.inFight = [...entry.most];
  }

  async undo() {
    const last = this.history.pop();
    if (!last) return;
    await this.table.undo(last.card);
    expect(this.table.world.dump()).toEqual(last.world);
    this.ledger = last.ledger;
    this.taken.add("undo");
  }

  check() {
    for (const [index, character] of this.party.entries()) {
      const { most, inFight } = this.ledger[index];
      for (const [pool, held] of purseOf(character).entries())
        expect(held).toBeLessThanOrEqual(Math.min(most[pool], inFight[pool]));
      for (const { size, spent } of Object.values(character.pools)) expect(spent).toBeLessThanOrEqual(size);
      expect(character.grace).toBeGreaterThanOrEqual(-14);
    }
  }
}

test("no sequence of spending, Strain, turns and undo makes dice from nothing", async () => {
  const taken = new Set();
  const moves = fc.array(move, { minLength: 20, maxLength: 60 });
  await fc.assert(
    fc.asyncProperty(fc.tuple(purse, purse), fc.nat(), moves, async (purses, seed, sequence) => {
      const game = new Game(purses, seed);
      for (const step of [{ kind: seed % 4 ? "fight" : "undo" }, ...sequence]) {
        await game.play(step);
        game.check();
      }
      for (const kind of game.taken) taken.add(kind);
    }),
    { seed: 2023, numRuns: 200 },
  );
  expect([...taken]).toEqual(
    expect.arrayContaining(["strain", "strain in combat", "aid in combat", "poolSave in combat", "undo"]),
  );
}, 120_000);
