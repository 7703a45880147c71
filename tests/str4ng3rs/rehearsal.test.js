import { describe, expect, test } from "vitest";
import { castWith } from "../../src/engine/rehearsal/rehearse.ts";
import { fullToughness } from "../../src/str4ng3rs/rules/character.ts";
import { recordsOf } from "../packs/support.js";
import { expectNear, movesIn, refusalsIn, STR4NG3RS } from "../support/duels.js";
import { read } from "../support/words.js";

const { game, keys, packed, make, stock, play, replay, castOf, starter } = STR4NG3RS;

/** Every stat is 5, so nothing but FRAG adds to a roll. */
const plain = (system, items) => make("str4ng3r", "Plain", system, items);
const frail = () => plain({ health: { value: 1 }, toughness: { value: 0 } });
const item = (type, system) => ({ type, name: `Own ${type}`, system });

const TOTALS = Array.from({ length: 15 }, (_, index) => [index + 2, (8 - Math.abs(index - 7)) / 64]);
const over2d8 = (valueOf) => TOTALS.reduce((sum, [total, chance]) => sum + chance * valueOf(total), 0);
const filled = (frag) => Math.min(4, frag);

function remembered(work) {
  const known = new Map();
  return (...state) => known.get(state.join()) ?? known.set(state.join(), work(...state)).get(state.join());
}

describe("duels that can be worked out", () => {
  /** A total of 4 or less misses and empties the gauge. Each hit adds 1 FRAG. */
  const roundsToLand = (blows, bonus) => {
    const rounds = remembered((left, frag, time) =>
      left === 0 || time === 0
        ? 0
        : 1 +
          over2d8((total) =>
            total + frag + bonus <= 4 ? rounds(left, 0, time - 1) : rounds(left - 1, filled(frag + 1), time - 1),
          ),
    );
    return rounds(blows, 0, 50);
  };

  test("an idle enemy's 20 points take seven blows of 3", async () => {
    expectNear((await play([plain()], [plain()], { idle: true, fights: 100 })).rounds, roundsToLand(7, 0));
  });

  test("a Quirk, a condition and a house rule count", async () => {
    const clumsy = plain({}, [item("trait", { modifiers: { own: { on: "attack", amount: -4 } } })]);
    const soft = plain({
      ownConditions: { soft: { modifiers: { own: { on: "damage", side: "suffers", amount: 2 } } } },
    });
    const { rounds } = await play([clumsy], [soft], { idle: true, fights: 100, settings: { "s4-basicDamage": 5 } });
    expectNear(rounds, roundsToLand(3, -4));
  });

  test.each(["guard", "parry", "dodge"])("the first blow to land wins, and both always %s", async (defense) => {
    // The chance that whoever now attacks wins, by the FRAG of each and the Clashes so far.
    const wins = remembered((own, other, clashes, time) => {
      if (time === 0) return 0.5;
      const passes = (kept, theirs) => 1 - wins(filled(theirs), filled(kept), 0, time - 1);
      const clash = () =>
        clashes === 2 ? passes(own + 1, other + 1) : wins(filled(own + 1), filled(other + 1), clashes + 1, time);
      return over2d8((attack) => {
        if (attack + own <= 4) return passes(0, other);
        return over2d8((answer) => {
          const gap = Math.abs(answer + other - attack - own);
          if (gap > 1) return 1;
          if (defense === "parry") return 10 / 36 + (26 / 36) * passes(own, 4);
          return defense === "dodge" && gap === 0 ? passes(own, other + 1) : clash();
        });
      });
    });
    const answers = { "party-defense": defense, "enemies-defense": defense };
    expectNear((await play([frail()], [frail()], { answers, fights: 300 })).won, wins(0, 0, 0, 12));
  });
});

test("everyone in the packs can be rehearsed on either side, and the rules refuse none of their moves", async () => {
  for (const key of keys) {
    for (const sides of [
      [[packed(key)], [packed("needle-widow")]],
      [await stock("two"), [packed(key)]],
    ]) {
      const report = await play(...sides, { fights: 1 });
      expect([refusalsIn(report), report.draw.mean], key).toEqual([[], 0]);
    }
  }
});

test("every Power in the packs gets used", async () => {
  const powers = recordsOf("str4ng3rs", "Item").filter(({ type }) => /^(skill|breaker)/.test(type));
  expect(powers.length).toBeGreaterThan(40);
  for (const power of powers) {
    const user = plain({ frag: { value: 4 }, toughness: { value: 0 }, health: { value: 4 } }, [power]);
    const [{ uuid, id }] = user.items;
    const { entries, unplayed } = await replay([user], [frail()], {
      answers: { first: power.system.timing === "defense" ? "enemy" : "party", "enemies-edge": 8 },
    });
    const isUsed = entries.some(({ move }) => move?.item === uuid || move?.answers?.effect === id);
    expect([isUsed, unplayed], power.name).toEqual([true, []]);
  }
});

describe("tactics", () => {
  test("they switch Paradigm to mend a friend who is out", async () => {
    const [juno, friend] = [packed("juno-ashgrove", { frag: { value: 3 } }), plain({ health: { value: 0 } })];
    const { entries } = await replay([juno, friend], [plain()]);
    const moves = entries.filter(({ move }) => move?.actor === juno.uuid).slice(0, 2);
    expect(moves.map(({ subtitle }) => subtitle)).toEqual(["Candle Keeper", "Rekindle"]);
    expect(moves[1].move.targets).toEqual([friend.uuid]);
  });

  test("a home-made stun costs its target their action", async () => {
    const gives = { stun: { condition: { name: "Stunned", duration: "1", bars: { attack: true, defend: true } } } };
    const stunner = plain({}, [item("armament", { hitBonus: 20, gives })]);
    const { won, means } = await play([stunner], [plain()], { answers: { "party-edge": 8 }, fights: 5 });
    expect([won.mean, means.health]).toEqual([1, 0]);
  });

  test("the best defense is a Guard against a low total, and a Parry or a Dodge against a high one", async () => {
    const defenses = async (edge) => {
      const [hero, enemy] = [plain(), plain()];
      const answers = { "enemies-edge": edge, "party-edge": -8 };
      const fight = await replay([hero], [enemy], { answers });
      return movesIn(fight, "s4Defend").flatMap(({ actor, answers }) => (actor === hero.uuid ? answers.defense : []));
    };
    expect(await defenses(-4)).toContain("guard");
    expect((await defenses(2)).filter((defense) => defense !== "guard")).not.toEqual([]);
  });
});

describe("circumstances", () => {
  const firstMove = async (party, enemies, answers) =>
    (await replay(party, enemies, { answers })).entries.find(({ move }) => /Strike|Attack/.test(move?.action));

  test("either side can open", async () => {
    const [hero, enemy] = [plain(), plain()];
    expect((await firstMove([hero], [enemy], {})).actor).toBe(hero.uuid);
    expect((await firstMove([hero], [enemy], { first: "enemy" })).actor).toBe(enemy.uuid);
  });

  test.each([
    ["spend", 1, "Votive Lash"],
    ["save", 1, "Stigma Focus"],
    ["save", 4, "Last Rites"],
    ["keep", 4, "Stigma Focus"],
  ])("told to %s FRAG and given %i, Juno opens with %s", async (frag, extra, name) => {
    const answers = { "party-frag": frag, "party-extraFrag": extra };
    expect((await firstMove([packed("juno-ashgrove")], [plain()], answers)).subtitle).toBe(name);
  });

  test("a side aims at the weakest, or at anyone", async () => {
    const enemies = [plain(), plain(), frail()];
    const aimedAt = async (aim) => {
      const fights = [0, 1, 2, 3, 4, 5].map((number) =>
        replay([frail()], enemies, { answers: { "party-aim": aim } }, number),
      );
      return new Set((await Promise.all(fights)).map((fight) => movesIn(fight, "s4Strike")[0].targets[0]));
    };
    expect(await aimedAt("weakest")).toEqual(new Set([enemies[2].uuid]));
    expect((await aimedAt("random")).size).toBeGreaterThan(1);
  });

  test("rest refills both bars, and a bonus ends the misses", async () => {
    const roundsWith = async (answers) => (await play([plain()], [frail()], { idle: true, answers })).rounds.spread;
    expect(await roundsWith({ "party-edge": 3 })).toEqual([[1, 20]]);
    expect(await roundsWith({ "party-edge": 3, rested: true })).toEqual([[7, 20]]);
  });
});

test("it counts what the party lost and spent", async () => {
  const { wiped, means } = await play([packed("nine")], [packed("the-curator"), packed("the-curator")], { fights: 10 });
  expect([wiped.mean, means.anyOut, means.out, means.health]).toEqual([1, 1, 1, 10]);
  for (const measure of ["breakers", "burnouts", "clashes"]) expect(means[measure], measure).toBeGreaterThan(0);
});

test("it names whose Powers it could not play", async () => {
  const odd = plain({}, [
    item("skill", { purpose: "other" }),
    item("breakerEffect", { breaker: { kind: "condition" } }),
  ]);
  const { unplayed } = await play([odd], [frail()], { fights: 1 });
  expect(unplayed.map(({ text }) => read(text))).toEqual([
    "Plain: Own skill (only text).",
    expect.stringMatching(/^Plain: Own breakerEffect \(not finished/),
    expect.stringContaining("GM’s call"),
  ]);
});

test("what-ifs change the toughest enemy, and leave it at full Toughness", () => {
  const cast = castOf([plain()], [packed("static-husk"), packed("the-curator")]);
  const results = game.whatIfs(cast).map((whatIf) => {
    const chief = castWith(cast, whatIf).enemies[1];
    return [read(whatIf.label), fullToughness(chief), chief.toughness.value, chief.stats.perception, chief.frag.value];
  });
  expect(results).toEqual([
    [expect.stringMatching(/The Curator.*Toughness 13 → 18/), 18, 18, 7, 0],
    [expect.stringContaining("Toughness 13 → 8"), 8, 8, 7, 0],
    [expect.stringContaining("Perception 7 → 9"), 13, 13, 9, 0],
    [expect.stringContaining("FRAG 0 → 2"), 13, 13, 7, 2],
  ]);
});

test("someone who was out before the fight is not counted as its loss", async () => {
  const { means } = await play([plain(), plain({ health: { value: 0 } })], [frail()], { idle: true, fights: 2 });
  expect([means.anyOut, means.out, means.health]).toEqual([0, 0, 0]);
});

test("what has no meaning here is refused", async () => {
  await expect(play([plain()], [plain()], { feet: 30 })).rejects.toThrow("S4.rehearsal.error.feet");
  await expect(play([plain()], [plain()], { shots: 1 })).rejects.toThrow("S4.rehearsal.error.shots");
});

test("the starter is mostly won, and seldom without a loss of General Health", async () => {
  const { won, means } = await play(...starter(), { fights: 20 });
  expect(won.mean).toBeGreaterThan(0.8);
  expect(means.health).toBeGreaterThan(3);
});
