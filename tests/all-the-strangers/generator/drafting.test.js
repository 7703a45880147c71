import { describe, expect, test } from "vitest";
import {
  changeFascination,
  isBorrowed,
  PARTS,
  rollDraft,
  rollParts,
  rollRest,
} from "../../../src/all-the-strangers/generator/draft.ts";
import { readEntries, SPARE } from "../../../src/all-the-strangers/generator/entries.ts";
import { classFor, deadlinesOf, missionData, witnessData } from "../../../src/all-the-strangers/generator/mission.ts";
import { strangerData } from "../../../src/all-the-strangers/generator/stranger.ts";
import { TABLE_KEYS } from "../../../src/all-the-strangers/generator/table-keys.ts";
import { FILE_FIELDS } from "../../../src/all-the-strangers/rules/missions/file.ts";
import { times } from "../../../src/engine/numbers.ts";
import { ENTRIES, entriesWith, faultsOf, FINISH, homeMade, oneFight, OURS, snapshotFrom } from "./support.js";

const fascinationIn = (entries, name) => entries.fascinations.chosen.find(({ title }) => title === name);
const ofQueues = (entries, seed) => rollDraft(entries, seed, { fascination: fascinationIn(entries, "Queues") });
const lawsOf = ({ law1, law2, law3 }) => [law1, law2, law3];
const changed = (before, after) => PARTS.filter((part) => before[part] !== after[part]);

describe("a draft", () => {
  test("follows its seed, and all of it follows its fascination", () => {
    expect(rollDraft(ENTRIES, 7)).toEqual(rollDraft(ENTRIES, 7));
    for (const draft of times(200, (seed) => rollDraft(ENTRIES, seed))) {
      const { complication: _any, ...own } = draft;
      expect(new Set(Object.values(own).map(({ of }) => of))).toEqual(new Set([draft.fascination.title]));
      expect(new Set(Object.values(draft)).size).toBe(PARTS.length);
      expect(lawsOf(draft).some(({ rules }) => rules?.trigger)).toBe(true);
      expect(draft.attack1.rules.system.kind).toBe("firearm");
    }
  });

  test("goes by its designation, and has the values and figures of its tuning", () => {
    const draft = ofQueues(ENTRIES, 1);
    const tuning = { actionDie: 8, injuryLimit: 31, figures: "Deadly <enough>." };
    const { name, system } = strangerData(draft, { ...FINISH, tuning });
    expect([name, system.trueName]).toEqual([`Subject 100: ${draft.name.notes.Codeword[0]}`, draft.name.title]);
    expect(system).toMatchObject({ actionDie: 8, downRule: { injuryLimit: 31, note: draft.weakness.text } });
    expect(system.gmNotes).toContain("Deadly &lt;enough&gt;.");
    for (const { notes } of [...lawsOf(draft), draft.weakness]) expect(system.gmNotes).toContain(notes.Clue[0]);
  });

  test("has a mission with a clue to each Law and the weakness, a task, deadlines and a witness", () => {
    const draft = ofQueues(ENTRIES, 1);
    const { system } = missionData(draft, FINISH, classFor("nuisance"));
    expect(system.class).toBe("closedEye");
    expect(Object.values(system.clues)).toEqual(
      [...lawsOf(draft), draft.weakness].map(({ notes }) => ({ text: notes.Clue[0] })),
    );
    expect(Object.values(system.objectives).map(({ kind }) => kind)).toEqual(["main", "bonus", "secret"]);
    expect(Object.values(system.deadlines).map(({ text }) => /^\d/.test(text))).toEqual([false, false]);
    expect(system.gmNotes).toContain(`@Action[task]{${draft.mission.notes.Task[0]}}`);
    expect(witnessData(draft)).toHaveLength(1);
  });
});

describe("rolling again", () => {
  const draft = ofQueues(ENTRIES, 3);

  test("one part changes that part alone, and never to a row that the draft has", () => {
    for (const part of PARTS.slice(1)) {
      for (const after of times(10, (seed) => rollParts(ENTRIES, seed, draft, [part]))) {
        expect(changed(draft, after)).toEqual([part]);
        expect(Object.values(draft)).not.toContain(after[part]);
      }
    }
  });

  test("with nothing kept gives another fascination, as it does if what is kept suits any", () => {
    for (const kept of [[], ["complication"]])
      expect(times(50, (seed) => rollRest(ENTRIES, seed, draft, kept).fascination)).not.toContain(draft.fascination);
  });

  test("with a Law kept stays on its fascination", () => {
    const after = rollRest(ENTRIES, 1, draft, ["law2"]);
    expect(changed(draft, after)).toEqual(expect.arrayContaining(["name", "body", "law1", "weakness"]));
    expect([after.fascination, after.law2]).toEqual([draft.fascination, draft.law2]);
  });

  test("the fascination carries over what is kept, as borrowed, and all else follows the new one", () => {
    const after = changeFascination(ENTRIES, 1, draft, ["body"], fascinationIn(ENTRIES, "Sneezes"));
    expect(PARTS.filter((part) => isBorrowed(after[part], after.fascination))).toEqual(["body"]);
    expect([after.body, after.law1.of]).toEqual([draft.body, "Sneezes"]);
    expect(changeFascination(ENTRIES, 1, draft, []).fascination).not.toBe(draft.fascination);
  });
});

describe("a GM's own tables", () => {
  const [original] = ENTRIES.laws.ours.filter(({ of, rules }) => of === "Queues" && rules);

  test("of one plain row each give a valid Stranger that can be rehearsed, with their words as text", async () => {
    const entries = entriesWith(Object.fromEntries(TABLE_KEYS.map((key) => [key, homeMade(`My ${key} & 1 < 2`)])));
    const draft = rollDraft(entries, 1);
    const data = strangerData(draft, FINISH);
    expect([...faultsOf(data), ...faultsOf(missionData(draft, FINISH, "openEye"), { mission: FILE_FIELDS })]).toEqual(
      [],
    );
    expect(data).toMatchObject({ name: "Subject 100", system: { appearance: "<p>My bodies &amp; 1 &lt; 2</p>" } });
    expect(lawsOf(draft).map(({ of }) => of)).toEqual(["", SPARE, SPARE]);
    expect(data.items[0]).toMatchObject({ name: "My attacks & 1 < 2", system: { kind: "firearm" } });
    expect((await oneFight(snapshotFrom(draft), 1)).actions).toBeGreaterThan(0);
  });

  test("keep a row's rules while its text is ours, whatever its clue or fascination, and drop them once it is not", () => {
    const rows = [
      ["Queues", original.text, "Clue: Mine."],
      ["Sneezes", original.text],
      ["Queues", `${original.text} Or not.`],
    ];
    const { chosen } = entriesWith({ laws: homeMade(...rows) }).laws;
    expect(chosen.map(({ rules }) => rules)).toEqual([original.rules, original.rules, undefined]);
    expect(chosen[0].notes.Clue).toEqual(["Mine."]);
  });

  test("tie a row to a fascination by its name, and take any other colon as part of the text", () => {
    const laws = homeMade(
      "dentists: It rinses.",
      "Warning: it bites.",
      ["", "It hums.", "clue: A tune."],
      "Queues: It waits.",
    );
    const entries = entriesWith({ fascinations: homeMade("Dentists"), laws });
    const texts = lawsOf(rollDraft(entries, 1)).map(({ text }) => text);
    expect(new Set(texts)).toEqual(new Set(["It hums.", "It rinses.", "Warning: it bites."]));
    expect(entries.laws.chosen[2].notes.Clue).toEqual(["A tune."]);
  });

  test("come up beside ours, as often as their ranges say", () => {
    const mine = { ...homeMade("It hums.").rows[0], low: 1000, high: 1999 };
    const laws = {
      ...OURS.laws,
      check: { terms: [{ count: 1, faces: 1999 }], bonus: 0 },
      rows: [...OURS.laws.rows, mine],
    };
    const entries = entriesWith({ laws });
    const firsts = times(20, (seed) => ofQueues(entries, seed).law1.text);
    expect(firsts.filter((text) => text === "It hums.").length).toBeGreaterThan(17);
  });

  test("may give a deadline with its unit", () => {
    const lines = ["10; Rain", "20 minutes; Hail", "30min ; Snow", "2 Hours; Dawn"].map((line) => `Deadline: ${line}`);
    const entries = entriesWith({ missions: homeMade(["Weather", ...lines]), complications: homeMade("None") });
    expect(deadlinesOf(rollDraft(entries, 1)).map(({ minutes, text }) => `${minutes} ${text}`)).toEqual([
      "10 Rain",
      "20 Hail",
      "30 Snow",
      "120 Dawn",
    ]);
  });

  test("give an attack the rules of the item that its row links to", () => {
    const attacks = homeMade("Axe");
    attacks.rows[0].item = "Item.axe";
    const rules = { type: "weapon", img: "axe.svg", system: { kind: "melee", meleeBonus: 3, slots: 2 } };
    const draft = rollDraft(
      readEntries({ ...OURS, attacks }, OURS, () => rules),
      1,
    );
    const { items } = strangerData(draft, FINISH);
    expect(items.map(({ system }) => system.kind)).toEqual(["firearm", "melee"]);
    expect(items[1]).toMatchObject({ name: "Axe", img: "axe.svg", system: { meleeBonus: 3, slots: 0 } });
  });
});
