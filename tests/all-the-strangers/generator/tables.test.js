import { describe, expect, test } from "vitest";
import { rollDraft } from "../../../src/all-the-strangers/generator/draft.ts";
import { SPARE } from "../../../src/all-the-strangers/generator/entries.ts";
import { missionData, witnessData } from "../../../src/all-the-strangers/generator/mission.ts";
import { attackFrom, strangerData } from "../../../src/all-the-strangers/generator/stranger.ts";
import { TABLE_KEYS } from "../../../src/all-the-strangers/generator/table-keys.ts";
import { FILE_FIELDS } from "../../../src/all-the-strangers/rules/missions/file.ts";
import { abilityLacks, impactLacks, lawLacks } from "../../../src/all-the-strangers/rules/powers/lacks.ts";
import { lawSummary } from "../../../src/all-the-strangers/rules/powers/summaries.ts";
import { times } from "../../../src/engine/numbers.ts";
import { expandRules } from "../../../tools/packs/gathered.js";
import { recordsOf } from "../../packs/support.js";
import { FEET, injured, StrangersTable } from "../../support/all-the-strangers.js";
import { seededDice } from "../../support/dice.js";
import { ENTRIES, faultsOf, FINISH, oneFight, OURS, pack, snapshotFrom } from "./support.js";

const rowsOf = (key) => ENTRIES[key].ours;
const FASCINATIONS = rowsOf("fascinations").map(({ title }) => title);
const BASE = rollDraft(ENTRIES, 1);
const repeats = (values) => values.filter((value, index) => values.indexOf(value) !== index);

describe("the tables", () => {
  test("are the generator's, read without a fault, and are closed to players", () => {
    expect(Object.keys(OURS)).toEqual([...TABLE_KEYS]);
    expect(Object.values(OURS).flatMap(({ faults }) => faults)).toEqual([]);
    expect(pack.ownership).toMatchObject({ PLAYER: "NONE", TRUSTED: "NONE" });
  });

  test("give each of 32 fascinations, and the spares, more rows than a draft takes", () => {
    expect(new Set(FASCINATIONS).size).toBe(32);
    const least = { aliases: 2, bodies: 2, laws: 5, abilities: 3, attacks: 3, weaknesses: 2, missions: 2 };
    const short = [...FASCINATIONS, SPARE].flatMap((name) =>
      Object.entries(least).flatMap(([key, count]) =>
        rowsOf(key).filter(({ of }) => of === name).length < count ? `${name} ${key}` : [],
      ),
    );
    expect(short).toEqual([]);
  });

  test("repeat no text, name or codeword, and nothing of our six Strangers", () => {
    const six = recordsOf("all-the-strangers", "Actor").map(({ name }) => name);
    expect(repeats(TABLE_KEYS.flatMap((key) => rowsOf(key).flatMap(({ text }) => text || [])))).toEqual([]);
    expect(repeats([...six, ...rowsOf("aliases").flatMap(({ title, notes }) => [title, ...notes.Codeword])])).toEqual(
      [],
    );
  });

  test("have a clue to every Law and weakness, and rules for all but some Laws", () => {
    const unclued = [...rowsOf("laws"), ...rowsOf("weaknesses")].filter(({ notes }) => notes.Clue.length !== 1);
    const ruleless = ["bodies", "abilities", "attacks", "weaknesses"].flatMap(rowsOf).filter(({ rules }) => !rules);
    expect([...unclued, ...ruleless]).toEqual([]);
    // So any three of five hold one that the rules play.
    const texts = rowsOf("laws").flatMap(({ of, rules }) => (rules ? [] : of));
    expect(repeats(repeats(texts))).toEqual([]);
  });

  test("state the distances that their rules use", () => {
    const wrong = [...rowsOf("laws"), ...rowsOf("abilities")].filter(({ text, rules }) => {
      const said = [...text.matchAll(/(\d+) m\b/g)].map(([, metres]) => Number(metres));
      return said.join() !== [rules?.trigger?.metres, rules?.targets?.metres].filter(Boolean).join();
    });
    expect(wrong.map(({ text }) => text)).toEqual([]);
  });

  test.each([
    ["easy to hit", /easy to hit/, ({ modifiers }) => modifiers?.exposed],
    ["an easy target", /easy target/, ({ effects }) => effects?.marked],
    ["hard to hit", /hard to hit/, ({ effects }) => effects?.veiled],
    ["shooting badly", /shoot(s|ing)? badly/, ({ modifiers, effects }) => modifiers?.wild ?? effects?.shaky],
    [
      "losing an action",
      /its next (two )?actions?(?<!(badly|better) for its next.*|hit for its next.*)/,
      ({ effects }) => effects?.pauses,
    ],
    ["Morale checks", /checks? Morale/, ({ effects }) => effects?.check],
    ["gaining Panic", /gains? \d Panic/, ({ effects }) => effects?.panic ?? effects?.dread],
    ["damage rolls", /a damage roll/, ({ effects }) => effects?.damage ?? effects?.burn],
    ["barred abilities", /cannot use its abilities|no harm|to use its abilities/, ({ bars }) => bars?.other],
  ])("speak of %s just where their rules have it", (_name, words, has) => {
    const rows = [...rowsOf("laws"), ...rowsOf("abilities")];
    const wrong = rows.filter(({ text, rules = {} }) => words.test(text) !== Boolean(has(rules)));
    expect(wrong.map(({ text }) => text)).toEqual([]);
  });

  test("give players no true name, in anything that they may be shown", () => {
    const leaks = rowsOf("aliases").flatMap(({ of, title }) =>
      ["bodies", "laws", "abilities", "attacks", "missions"]
        .flatMap(rowsOf)
        .filter((row) => row.of === of)
        .filter(({ title: name, text, notes, rules }) =>
          JSON.stringify([name, text, notes.Clue, notes.Insertion, notes.Objective, rules]).includes(title),
        )
        .map(() => title),
    );
    expect(leaks).toEqual([]);
  });

  test("bring only humans that we have", () => {
    const humans = recordsOf("all-the-strangers", "Actor").map(({ flags }) => flags.strangers.key);
    expect(humans).toEqual(expect.arrayContaining(rowsOf("complications").map(({ rules }) => rules.npc)));
  });

  test("fail the build for a word that is no template, or a value that is missing", () => {
    const templates = { fires: { trigger: { metres: "=1" } }, named: { trigger: { name: "$1+" } } };
    expect(expandRules("fires 10, named Two Words", templates)).toEqual({ trigger: { metres: 10, name: "Two Words" } });
    expect(() => expandRules("fries 10", templates)).toThrow('no template named "fries"');
    expect(() => expandRules("fires near", templates)).toThrow("needs a number");
  });
});

describe("every row", () => {
  test("of Laws lacks nothing, and does something if it has rules", () => {
    const faulty = rowsOf("laws").filter((law1) => {
      const law = snapshotFrom({ ...BASE, law1 }).laws.law1;
      return lawLacks(law).length > 0 || lawSummary(law).length > 0 !== Boolean(law1.rules);
    });
    expect(faulty).toEqual([]);
  });

  function scene(draft, at) {
    const table = new StrangersTable();
    const { abilities } = strangerData(draft, FINISH).system;
    const gear = [attackFrom(draft.attack1)].map(({ type, name, system }) => ({ type, name, ...system }));
    const stranger = table.add("stranger", "It", { at, abilities, gear, ...injured(1) });
    return { table, stranger, pawn: table.pawn("Ash") };
  }

  test("of abilities can be used, and changes someone", async () => {
    for (const ability1 of rowsOf("abilities")) {
      const { table, stranger, pawn } = scene({ ...BASE, ability1 }, FEET.melee);
      expect(abilityLacks(stranger.abilities.ability1), ability1.title).toEqual([]);
      Object.assign(stranger.abilities.ability1, { revealed: true, resist: { kind: "none", odds: 3 } });
      const dice = seededDice(1, { morale: () => 1 });
      const request = { actor: stranger, targets: [pawn], answers: { entry: "ability1" }, dice };
      const { changes } = await table.rehearse("useAbility", request);
      expect(
        changes.flatMap(({ edits }) => edits).filter((edit) => !JSON.stringify(edit).includes("abilityUse")),
        ability1.title,
      ).not.toEqual([]);
    }
  });

  test("of attacks can be made", async () => {
    for (const attack1 of rowsOf("attacks")) {
      const isMelee = attack1.rules.system.kind === "melee";
      const { table, stranger, pawn } = scene({ ...BASE, attack1 }, isMelee ? FEET.melee : FEET.thrown);
      const [item] = stranger.items;
      expect(impactLacks(item.onHit), attack1.title).toEqual([]);
      const action = item.type === "explosive" ? "throwGrenade" : isMelee ? "strike" : "shoot";
      const { steps } = await table.rehearse(action, { actor: stranger, item, targets: [pawn], dice: seededDice(1) });
      expect(steps, attack1.title).not.toEqual([]);
    }
  });
});

test("1,000 seeded Strangers and their missions are all valid, and can all be rehearsed", async () => {
  const drafts = times(1000, (seed) => rollDraft(ENTRIES, seed));
  const faults = drafts.flatMap((draft) => [
    ...faultsOf(strangerData(draft, FINISH)),
    ...faultsOf(missionData(draft, FINISH, "openEye"), { mission: FILE_FIELDS }),
    ...witnessData(draft).flatMap((witness) => faultsOf(witness)),
  ]);
  expect(faults).toEqual([]);
  const used = new Set(drafts.flatMap(Object.values));
  expect(TABLE_KEYS.flatMap((key) => ENTRIES[key].chosen).filter((row) => row.of !== SPARE && !used.has(row))).toEqual(
    [],
  );
  for (const [seed, draft] of drafts.entries()) {
    const { fights, actions, unplayed } = await oneFight(snapshotFrom(draft), seed);
    // What came up in the fight and was refused has a count; a Law that is only text has none.
    expect([fights, actions > 0, unplayed.filter((each) => each.fights)], `seed ${seed}`).toEqual([1, true, []]);
  }
}, 120_000);
