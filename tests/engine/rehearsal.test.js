// The engine's part of rehearsal, played with All the Strangers' rules and the plainest of tactics.
import { describe, expect, it } from "vitest";
import { REHEARSAL } from "../../src/all-the-strangers/rehearsal/index.ts";
import { isDown } from "../../src/all-the-strangers/rules/actors.ts";
import { weaponMaximums } from "../../src/all-the-strangers/rules/gear/maximums.ts";
import { frozen } from "../../src/engine/json.ts";
import { rehearse, replayFight, tryWhatIf } from "../../src/engine/rehearsal/rehearse.ts";
import { estimateChance, estimateMean, estimateShift } from "../../src/engine/rehearsal/tally.ts";
import { Refusal } from "../../src/engine/text.ts";
import { StrangersTable } from "../support/all-the-strangers.js";
import { read } from "../support/words.js";

const gunOf = ({ items }) => items.find(({ type }) => type === "weapon");

function shotBy(actor, bout) {
  const target = bout[bout.sideOf(actor) === "party" ? "enemies" : "party"].find((other) => !isDown(other));
  return { action: "shoot", actor: actor.uuid, item: gunOf(actor)?.uuid, targets: target ? [target.uuid] : [] };
}

/** Whoever has a gun fires it. `script` and `combat` replace parts of the tactics and of the rules. */
function gameWith(script = {}, combat = {}) {
  return {
    rules: { ...REHEARSAL.rules, combat: { ...REHEARSAL.rules.combat, ...combat } },
    sideOf: ({ type }) => ({ pawn: "party", human: "enemies", stranger: "enemies" })[type],
    plan: ({ form, options }) => ({
      feet: form.number("feet", { label: "Range", initial: options.feet ?? 100, min: 5, max: 2000 }),
      tactics: { party: ["Fire."], enemies: ["Fire back."] },
      unplayed: ["Talk"],
      measures: [{ key: "down", label: "Down", kind: "count" }],
      takeTurn: (actor, bout) => gunOf(actor) && bout.attempt(shotBy(actor, bout)),
      isBeaten: (side, bout) => bout[side].every(isDown),
      onDecided: (bout) => bout.count("down", bout.party.filter(isDown).length),
      severity: ({ down }) => down,
      ...script,
    }),
  };
}

/** It is frozen, so any change to it throws. */
function castOf({ pawns = 2, humans = 2, stranger, settings } = {}) {
  const table = new StrangersTable(settings);
  const some = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));
  const party = some(pawns, (n) => table.pawn(`Pawn ${n}`, { gear: ["assault-rifle"] }));
  const enemies = some(humans, (n) => table.human(`Guard ${n}`, { gear: ["assault-rifle"], training: "much" }));
  if (stranger) enemies.push(table.stranger("It", stranger));
  return frozen({ party, enemies, settings: table.settings, library: { items: () => [], table: () => undefined } });
}

const refusalOf = (promise) => promise.then(expect.unreachable, ({ text }) => read(text));
const once = (game, cast = castOf()) => replayFight(game, cast, { seed: 1 }, 1);

/** Everyone keeps these counts, in the order of the cast. */
const countsOf = (counts) => ({ rollInitiative: (_story, fighters) => fighters.map(({ name }) => counts[name]) });

describe("many fights", () => {
  it("repeat with their seed, and each can be played again alone", async () => {
    const [game, cast] = [gameWith(), castOf()];
    const report = await rehearse(game, cast, { fights: 12 });
    expect(await rehearse(game, cast, { fights: 12, seed: String(report.seed) })).toEqual({
      ...report,
      seed: String(report.seed),
    });
    const { entries, actors, ...record } = await replayFight(game, cast, { seed: report.seed }, 7);
    expect(record).toEqual(report.records[6]);
    expect(entries.filter(({ move }) => move)).toHaveLength(record.actions);
    expect(entries.flatMap(({ title, steps }) => [title, ...steps.map(({ text }) => text)]).map(read)).toContain(
      "Shoot",
    );
    expect(actors.map(({ name }) => name)).toEqual(["Pawn 1", "Pawn 2", "Guard 1", "Guard 2"]);
  });

  it("add up, and name a typical fight and the worst", async () => {
    const report = await rehearse(gameWith(), castOf({ pawns: 3 }), { fights: 40, seed: 1 });
    const other = await rehearse(gameWith(), castOf({ pawns: 3 }), { fights: 5, seed: 2 });
    expect(other.records).not.toEqual(report.records.slice(0, 5));
    expect(report.won.mean + report.wiped.mean + report.draw.mean).toBeCloseTo(1);
    expect(report.won.mean).toBeGreaterThan(0.5);
    expect(report.records[report.typical - 1].result).toBe("won");
    expect(report.records[report.worst - 1]).toMatchObject({ result: "wiped", counts: { down: 3 } });
    const [{ spread, mean }] = report.measures;
    expect(spread.reduce((total, [down, fights]) => total + down * fights, 0)).toBeCloseTo(mean * 40);
  });

  it("compare a what-if on the same seeds", async () => {
    const [game, cast] = [gameWith(), castOf({ humans: 0, stranger: { downRule: { injuryLimit: 1 } } })];
    const base = await rehearse(game, cast, { fights: 20, seed: 1 });
    const whatIf = { key: "more", label: "", uuid: cast.enemies[0].uuid, values: { "downRule.injuryLimit": 3 } };
    const { change, report } = await tryWhatIf(game, cast, {}, base, whatIf);
    expect(change.rounds.low).toBeGreaterThan(0);
    expect(change.rounds.mean).toBeCloseTo(report.rounds.mean - base.rounds.mean);
    const same = await tryWhatIf(game, cast, {}, base, { ...whatIf, values: {} });
    expect(same.change.rounds).toMatchObject({ mean: 0, margin: 0 });
  });

  it("give figures as they go, let other tasks run, and stop when they are cancelled", async () => {
    const controller = new AbortController();
    const seen = [];
    const onProgress = ({ fights, wanted }) => {
      seen.push(fights / wanted);
      setTimeout(() => controller.abort("enough"));
    };
    const running = rehearse(gameWith(), castOf(), { fights: 10_000 }, { signal: controller.signal, onProgress });
    await expect(running).rejects.toBe("enough");
    expect(seen[0]).toBeLessThan(1);
  });

  it.each([
    [{ party: [] }, {}, "There is no party"],
    [{ enemies: [] }, {}, "There is no enemy"],
    [{}, { fights: 10_001 }, "at most 10000 fights"],
    [{}, { fights: 0 }, "Fights: “0” is not a whole number"],
    [{}, { fights: "many" }, "Fights: “many”"],
    [{}, { feet: NaN }, "Feet: “NaN”"],
    [{}, { shots: 1.5 }, "Shots: “1.5”"],
    [{}, { idle: "yes" }, "must be true or false"],
    [{}, { seed: {} }, "“{}” cannot be a seed"],
    [{}, { answers: { feet: 1 } }, "Range: “1”"],
    [{ enemies: castOf().party }, {}, "Pawn 1 is in the rehearsal twice"],
    [{ enemies: [{ type: "operation", name: "Op" }] }, {}, "Op cannot take part"],
    [{ party: [{ ...castOf().party[0], down: "head" }] }, {}, "Nobody in the party is fit"],
  ])("are refused clearly (%#)", async (cast, request, reason) => {
    expect(await refusalOf(rehearse(gameWith(), { ...castOf(), ...cast }, request))).toContain(reason);
  });
});

describe("a fight", () => {
  it("is a draw after 50 rounds, and reports what the rules refused", async () => {
    const takeTurn = (actor, bout) => bout.act({ ...shotBy(actor, bout), item: undefined });
    const report = await rehearse(gameWith({ takeTurn }), castOf({ pawns: 1, humans: 1 }), { fights: 2 });
    expect(report).toMatchObject({ draw: { mean: 1 }, rounds: { mean: 50 }, actions: 0 });
    expect(report.unplayed.map(({ text, fights }) => [read(text), fights])).toEqual([
      ["Talk", undefined],
      [expect.stringMatching(/^Shoot was refused: .* item is missing/), 2],
    ]);
  });

  it("stops tactics that never end a turn", async () => {
    const takeTurn = async (actor, bout) => {
      for (;;) await bout.attempt({ action: "shoot", actor: actor.uuid });
    };
    await expect(once(gameWith({ takeTurn }))).rejects.toThrow("never end a turn");
  });

  it("stands everyone at the range, and lets them close to arm's length", async () => {
    const feet = [];
    const onBegin = (bout) => {
      const [pawn, guard] = [bout.party[3], bout.enemies[0]];
      feet.push(...bout.party.map((each) => bout.world.feetBetween(each, guard)));
      feet.push(bout.world.feetBetween(pawn, bout.party[2]));
      for (const step of [30, 500, -20]) {
        bout.approach(pawn, guard, step);
        feet.push(bout.world.feetBetween(pawn, guard));
      }
    };
    await once(gameWith({ onBegin }), castOf({ pawns: 4 }));
    expect(feet.map(Math.round)).toEqual([100, 100, 100, 100, 10, 70, 5, 25]);
  });

  it("gives each count its turn, takes the turn of whoever joins in, and seats a latecomer", async () => {
    const turns = [];
    const { enemies, ...cast } = castOf({ pawns: 1, humans: 3 });
    const takeTurn = async (actor, bout) => {
      turns.push(actor.name);
      if (turns.length === 1) await bout.join(enemies[2], "enemies");
      if (actor.name !== "Guard 1") return;
      const shooters = enemies.slice(0, 2).map(({ uuid }) => [`shooters-${uuid}`, true]);
      const answers = { mode: "suppress", ...Object.fromEntries(shooters), [`shooters-${enemies[2].uuid}`]: false };
      await bout.act({ action: "groupFire", targets: [cast.party[0].uuid], answers });
    };
    const combat = countsOf({ "Pawn 1": [9, 2], "Guard 1": [7], "Guard 2": [5], "Guard 3": [3] });
    const isBeaten = () => turns.length === 4;
    await once(gameWith({ takeTurn, isBeaten }, combat), { ...cast, enemies: enemies.slice(0, 2) });
    expect(turns).toEqual(["Pawn 1", "Guard 1", "Guard 3", "Pawn 1"]);
  });

  it("lets a side that falls on its own count fire back, and no later", async () => {
    const cast = castOf({ pawns: 1, humans: 1 });
    const bothFell = async (guard) => {
      const onDecided = (bout) => bout.count("down", [...bout.party, ...bout.enemies].filter(isDown).length);
      const game = gameWith({ onDecided }, countsOf({ "Pawn 1": [5], "Guard 1": [guard] }));
      const { records } = await rehearse(game, cast, { fights: 60, seed: 1 });
      return records.filter(({ counts }) => counts.down === 2).map(({ result }) => result);
    };
    expect(new Set(await bothFell(5))).toEqual(new Set(["wiped"]));
    expect(await bothFell(4)).toEqual([]);
  });
});

describe("a card's changes", () => {
  /** Gives everyone as `onBegin` leaves them. */
  async function after(onBegin) {
    let isOver = false;
    const script = {
      onBegin: (bout) => onBegin(bout, ...bout.party).then(() => void (isOver = true)),
      isBeaten: () => isOver,
    };
    return (await once(gameWith(script))).actors;
  }

  it("stop at a counter's bounds, and at a maximum", async () => {
    const [first, second] = await after((bout, a, b) =>
      bout.run("", () => {
        gunOf(a).ammo.value -= 500;
        gunOf(b).ammo.value += 500;
      }),
    );
    const [{ most }] = weaponMaximums(gunOf(second));
    expect([first, second].map((pawn) => gunOf(pawn).ammo.value)).toEqual([0, most]);
  });

  it("move an item, with values set anew", async () => {
    const [giver, taker] = await after((bout, a, b) =>
      bout.run("", ({ draft }) => draft.transfer("move", gunOf(a).uuid, b.uuid, { "ammo.value": 7 })),
    );
    expect(giver.items).toEqual([]);
    expect(taker.items[1]).toMatchObject({ uuid: `${taker.uuid}.Item.${taker.items[1].id}`, ammo: { value: 7 } });
  });

  it("leave no value shared between two documents", async () => {
    const [first, second] = await after(async (bout, a, b) => {
      await bout.run("", () => (a.injuries.cut = b.injuries.cut = { location: "chest", cause: "wound" }));
      await bout.run("", () => (a.injuries.cut.cause = "fire"));
      await bout.run("", () => (a.conditions = b.conditions));
      await bout.run("", () => (a.conditions.dark = 0));
    });
    expect([first, second].map(({ injuries }) => injuries.cut.cause)).toEqual(["fire", "wound"]);
    expect([first.conditions, second.conditions]).toEqual([{ dark: 0 }, {}]);
  });

  it("are all taken back if the rule is refused half way", async () => {
    const plan =
      ({ actor }) =>
      () => {
        actor.panic += 2;
        actor.injuries.cut = { location: "chest", cause: "wound" };
        throw new Refusal("ATS.error.noFight");
      };
    const game = gameWith({ takeTurn: ({ uuid }, bout) => bout.attempt({ action: "fail", actor: uuid }) });
    game.rules.actions = [{ id: "fail", labels: "", actors: ["pawn"], plan }];
    const { actors, actions } = await once(game, castOf({ pawns: 1, humans: 1 }));
    expect([actions, actors[0].panic, actors[0].injuries]).toEqual([0, 0, {}]);
  });

  it.each([
    ["a rule, to what has no track", (bout, a) => bout.run("", () => (gunOf(a).ammo.magazine = 1)), '"ammo.magazine"'],
    ["tactics", async (_bout, a) => void (a.panic = 3), 'Only a rule may change "panic"'],
  ])("throw if they are made by %s", async (_by, onBegin, error) => {
    await expect(after(onBegin)).rejects.toThrow(error);
  });
});

describe("margins", () => {
  const some = (hits, count) => Array.from({ length: count }, (_, index) => Number(index < hits));

  it("match the published figures", () => {
    expect(estimateChance(some(81, 263))).toMatchObject({
      low: expect.closeTo(0.2553, 4),
      high: expect.closeTo(0.3662, 4),
    });
    expect(estimateMean([1, 2, 3]).margin).toBeCloseTo(4.303 / Math.sqrt(3), 3);
    expect(estimateMean([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]).margin).toBeCloseTo(2.228, 2);
  });

  it("never claim certainty from a sample", () => {
    expect(estimateChance(some(0, 400))).toMatchObject({ mean: 0, low: 0, high: expect.closeTo(0.0095, 4) });
    expect(estimateChance(some(400, 400)).margin).toBeCloseTo(0.0095, 4);
    expect(estimateShift(some(0, 400)).margin).toBeGreaterThan(0);
    expect(estimateMean([3]).margin).toBe(Infinity);
  });
});
