import { describe, expect, test } from "vitest";
import { castWith } from "../../src/engine/rehearsal/rehearse.ts";
import { attacksOf, woundLimitOf } from "../../src/stolen-world/rules/enemies.ts";
import { expectNear, movesIn, refusalsIn, STOLEN_WORLD } from "../support/duels.js";
import { read } from "../support/words.js";

const { game, keys, packed, make, stock, play, replay, castOf, starter } = STOLEN_WORLD;

const hero = (size, system, notes) =>
  make("character", "Hero", { pools: { first: { size }, second: { size: 0 } }, ...system }, notes);
const foe = (system) => make("foe", "Foe", system);
const curse = (system) => ({ type: "note", name: "Curse", system: { kind: "curse", ...system } });

/** One unsaved blow kills, and nothing but the dice in hand can stop it. */
const TO_THE_DEATH = { killing: "always", strain: false, debt: 0, hounds: false };

describe("duels that can be worked out", () => {
  test("one d6 takes 9 rounds to deal three wounds", async () => {
    expectNear((await play([hero(1)], [foe({ hitDice: 6 })], { idle: true, fights: 150 })).rounds, 3 / (1 / 3));
  });

  test("three d6 deal a wound for every success, the spare ones as Feats", async () => {
    const chances = [8, 12, 6, 1].map((ways) => ways / 27);
    const roundsFor = (wounds) =>
      wounds <= 0
        ? 0
        : (1 + [1, 2, 3].reduce((sum, hits) => sum + chances[hits] * roundsFor(wounds - hits), 0)) / (1 - chances[0]);
    expectNear((await play([hero(3)], [foe({ hitDice: 8 })], { idle: true, fights: 150 })).rounds, roundsFor(4));
  });

  // One die attacks and one saves, so the fight goes on with 2/3 × 1/3. Ambushed, both dice save, and two successes win.
  const GOING_FIRST = 1 / 3 / (1 - 2 / 9);
  test.each([
    ["party", GOING_FIRST],
    ["foes", 1 / 9 + (4 / 9) * GOING_FIRST],
  ])("two d6 split between attack and save, when the %s ambush", async (ambush, chance) => {
    const { won, wiped } = await play([hero(2)], [foe()], { answers: { ...TO_THE_DEATH, ambush }, fights: 300 });
    expectNear(won, chance);
    expectNear(wiped, 1 - chance);
  });

  test("a blessing's die and a foe's thick hide count", async () => {
    const blessed = hero(1, {}, [curse({ modifiers: { luck: { on: "attack", amount: 2 } } })]);
    const hide = foe({ modifiers: { hide: { on: "attack", side: "suffers", amount: -1, secret: true } } });
    expectNear((await play([blessed], [hide], { idle: true, fights: 150 })).rounds, 1 / (1 - (2 / 3) ** 2));
  });
});

test("everyone in the packs can be rehearsed, and the rules refuse none of their moves", async () => {
  for (const actor of keys.map((key) => packed(key))) {
    const sides = actor.type === "character" ? [[actor], [packed("orchard-sow")]] : [await stock("four"), [actor]];
    const report = await play(...sides, { fights: 2 });
    expect([refusalsIn(report), report.draw.mean], actor.name).toEqual([[], 0]);
  }
});

test("each stock party has its number, and the Spear", async () => {
  for (const [key, size] of Object.entries({ two: 2, four: 4, six: 6 })) {
    const party = await stock(key);
    expect([party.length, party[0].items.at(-1).type]).toEqual([size, "spear"]);
  }
});

describe("circumstances", () => {
  const against = async (answers) => play(await stock("two"), [packed("gilded-penitent")], { answers, fights: 6 });

  test.each([
    ["strain", { strain: false }, {}],
    ["debt", { debt: 0 }, {}],
    ["dead", { killing: "never", hounds: false }, { killing: "always" }],
    ["hounds", { hounds: false }, {}],
  ])("%s comes only where it is allowed", async (measure, without, within) => {
    expect((await against(without)).means[measure]).toBe(0);
    expect((await against(within)).means[measure]).toBeGreaterThan(0);
  });

  test.each([
    [{}, 3],
    [{ stance: "bold" }, 6],
    [{ stance: "wary" }, 2],
    [{ grace: 4 }, 5],
  ])("with %o, the first attack is of %i dice", async (answers, dice) => {
    const [{ answers: paid }] = movesIn(await replay([hero(6)], [foe()], { answers }), "poolAttack");
    expect(paid.first + paid.second + paid.grace).toBe(dice);
  });

  test("companions aid a save that falls short, unless told not to", async () => {
    const sides = [await stock("four"), [foe({ attacks: 6, woundLimit: 20 })]];
    expect(movesIn(await replay(...sides), "aid")).not.toEqual([]);
    expect(movesIn(await replay(...sides, { answers: { aid: false } }), "aid")).toEqual([]);
  });

  test("foes who hunt the wounded finish one character before the next", async () => {
    const party = [hero(0), hero(0), hero(0), hero(0)];
    const fight = await replay(party, [foe()], { answers: { gangUp: true, debt: 0, hounds: false } });
    const targets = movesIn(fight, "assail").map(({ targets }) => targets[0]);
    expect(targets).toEqual([...new Set(targets)].flatMap((uuid) => [uuid, uuid]));
  });

  test("the Spear puts the party ahead of an ambush by kin who fear it", async () => {
    const firstBlow = async (answers) => {
      const { entries } = await replay(await stock("two"), [packed("orchard-sow")], { answers });
      return entries.map(({ move }) => move?.action).find((action) => ["assail", "poolAttack"].includes(action));
    };
    expect(await firstBlow({ ambush: "foes" })).toBe("assail");
    expect(await firstBlow({ ambush: "foes", spear: "pig" })).toBe("poolAttack");
  });

  test("a cornered Host makes three attacks", async () => {
    const woundsFrom = async (cornered) => {
      const { entries } = await replay([hero(0)], [packed("host")], { answers: { cornered, hounds: false } });
      const { steps } = entries.find(({ move }) => move?.action === "suffer");
      return steps.filter(({ text }) => text.key === "SW.step.wound").length;
    };
    expect([await woundsFrom(false), await woundsFrom(true)]).toEqual([1, 3]);
  });

  test("only fire drives off the unbodied, and a torch is taken for fire", async () => {
    const [party, enemies] = [await stock("two"), [packed("unbodied")]];
    expect((await play(party, enemies)).won.mean).toBeGreaterThan(0.9);
    const { won, means } = await play(party, enemies, { answers: { fire: false }, fights: 5 });
    expect(won.mean).toBe(0);
    expect(means.possessed).toBeGreaterThan(0);
  });

  test("the Hounds come in the round that the dice name, as many as they say, and attack", async () => {
    const sides = [await stock("four"), [foe({ woundLimit: 60 })]];
    const { records } = await play(...sides, { fights: 3 });
    const fight = await replay(...sides, {}, records.find(({ counts }) => counts.hounds).number);
    const told = (key) => fight.entries.flatMap(({ steps }) => steps).find(({ text }) => key.test(text.key)).text.data;
    const muster = fight.entries.find(({ move }) => move?.action === "musterHounds");
    expect(muster.round).toBe(told(/hounds(Near|Far)/).round);
    const hounds = fight.actors.filter(({ type }) => type === "hound");
    const { hosts, unbodied } = told(/mustered/);
    expect(hounds).toHaveLength(hosts + unbodied);
    expect(
      hounds.every(({ uuid, fallen }) => fallen || movesIn(fight, "assail").some(({ actor }) => actor === uuid)),
    ).toBe(true);
  });
});

test("someone in the middle of another fight brings their combat dice, and owes no save", async () => {
  const busy = hero(4, {
    pools: { first: { size: 4, spent: 4 }, second: { size: 0 } },
    fight: { id: "other", dice: { first: 4 }, isDue: true },
    threats: { owed: { attacker: "Actor.elsewhere", kills: true } },
  });
  const { entries } = await replay([busy], [foe()]);
  expect(entries.find(({ actor }) => actor === busy.uuid).move).toMatchObject({
    action: "poolAttack",
    answers: { first: 2 },
  });
});

test("bars and conditions count", async () => {
  const barred = hero(3, {}, [curse({ bars: { first: true } })]);
  const report = await play([barred], [foe()], { idle: true, fights: 1 });
  expect([report.draw.mean, refusalsIn(report)]).toEqual([1, []]);

  const burning = { name: "Burning", harm: { wounds: 1 }, bars: { attack: true } };
  const { won, rounds, means } = await play([barred], [foe({ hitDice: 6, ownConditions: { burning } })], {
    answers: { hounds: false },
  });
  expect([won.mean, rounds.mean, means.wounds]).toEqual([1, 3, 0]);
});

test("it states its tactics, and names whose text it could not play", async () => {
  const { tactics, unplayed } = await play([packed("oda")], [packed("tithe-reeve")], { fights: 1 });
  expect(read(tactics.party)).toMatch(/half of their dice.*Hunger-Debt of 4/);
  expect(unplayed.map(({ text }) => read(text))).toEqual([
    expect.stringMatching(/^Tithe-Reeve: .*pinned or kneeling/),
    expect.stringMatching(/^Oda the Bell-Ringer: Loud dreams/),
    expect.stringContaining("GM’s call"),
  ]);
});

test("what-ifs move the strongest foe's wounds or attacks by one", () => {
  const cast = castOf([hero(3)], [packed("gleaner"), packed("orchard-sow")]);
  const results = game.whatIfs(cast).map((whatIf) => {
    const sow = castWith(cast, whatIf).enemies[1];
    return [read(whatIf.label), woundLimitOf(sow), attacksOf(sow)];
  });
  expect(results).toEqual([
    [expect.stringMatching(/Orchard Sow.*Wounds 3 → 4/), 4, 3],
    [expect.stringContaining("Wounds 3 → 2"), 2, 3],
    [expect.stringContaining("Attacks 3 → 4"), 3, 4],
    [expect.stringContaining("Attacks 3 → 2"), 3, 2],
  ]);
});

test("what has no meaning here is refused", async () => {
  await expect(play([hero(1)], [foe()], { feet: 30 })).rejects.toThrow("SW.rehearsal.error.feet");
  await expect(play([hero(1)], [foe()], { shots: 1 })).rejects.toThrow("SW.rehearsal.error.shots");
  await expect(play([foe()], [foe()])).rejects.toThrow("wrongSide.party");
  await expect(play([hero(1)], [hero(1)])).rejects.toThrow("wrongSide.enemies");
});

test("the starter is mostly won, and seldom without a wound", async () => {
  const { won, means } = await play(...starter(), { fights: 40 });
  expect(won.mean).toBeGreaterThan(0.8);
  expect(means.wounds).toBeGreaterThan(1);
});
