import { expect, test } from "vitest";
import { Draft } from "../../src/engine/draft.ts";
import * as field from "../../src/engine/fields.ts";
import { isSame } from "../../src/engine/json.ts";
import { fitEdits, reverseEdits, tracksOf } from "../../src/engine/tracks.ts";

const { arrayField, counter, initialData, integerField, mapField, schemaField, settable, stringField } = field;

const FIELDS = {
  title: stringField(),
  mood: settable(stringField({ initial: "calm" })),
  ammo: schemaField({ value: counter(integerField({ initial: 3, min: -2, max: 5 })), magazine: integerField() }),
  marks: settable(mapField(schemaField({ depth: integerField() }))),
  tags: arrayField(stringField()),
  grants: mapField(integerField()),
};

const TRACKS = tracksOf({ hero: FIELDS, medal: { title: stringField() } });

function open() {
  const medal = { uuid: "Actor.a.Item.m", id: "m", type: "medal", name: "Medal", title: "" };
  const name = { masked: "Ada", actor: "Actor.a" };
  const before = { ...initialData(FIELDS), grants: { aim: 1 }, uuid: "Actor.a", type: "hero", name, items: [medal] };
  const draft = new Draft(TRACKS, () => "new");
  return { before, draft, hero: draft.open(before) };
}

test("the tracks are the values declared as settable or as counters", () => {
  expect(Object.keys(TRACKS)).toEqual(["hero"]);
  const kinds = Object.entries(TRACKS.hero).map(([path, { kind }]) => `${path}: ${kind}`);
  expect(kinds).toEqual(["mood: value", "ammo.value: counter", "marks: map"]);
});

test("changes to them become edits, and leave the original alone", () => {
  const { before, draft, hero } = open();
  const original = structuredClone(before);
  hero.ammo.value -= 2;
  hero.marks.cut = { depth: 1 };
  Object.assign(hero, { mood: "grim" });
  expect(draft.changes[0].edits).toEqual([
    { op: "set", track: "mood", from: "calm", to: "grim" },
    { op: "add", track: "ammo.value", by: -2 },
    { op: "set", track: "marks", key: "cut", from: null, to: { depth: 1 } },
  ]);
  expect(before).toEqual(original);
});

test("a group may be replaced whole if only its tracks differ", () => {
  const { draft, hero } = open();
  hero.ammo = { ...hero.ammo, value: 4 };
  expect(draft.changes[0].edits).toEqual([{ op: "add", track: "ammo.value", by: 1 }]);
});

test("a counter stops at its field's bounds, so Undo takes back only what landed", () => {
  const { before } = open();
  const landed = (by) => fitEdits(TRACKS, before, [{ op: "add", track: "ammo.value", by }]);
  expect([landed(9)[0].by, landed(-9)[0].by, reverseEdits(before, landed(9))[0].by]).toEqual([2, -5, -2]);
});

test.each([
  ["sets an untracked value", (hero) => (hero.title = "x"), '"title" of a hero'],
  ["assigns a misspelt one", (hero) => Object.assign(hero, { mod: "grim" }), '"mod" of a hero'],
  ["defines one", (hero) => Object.defineProperty(hero, "title", { value: "x" }), '"title" of a hero'],
  ["deletes a field", (hero) => delete hero.mood, '"mood" of a hero'],
  ["renames a document", (hero) => (hero.name = "Bo"), '"name" of a hero'],
  ["changes an item of a type with no tracks", (hero) => (hero.items[0].title = "x"), '"title" of a medal'],
  ["takes an item off the list", (hero) => hero.items.pop(), TypeError],
])("a rule that %s throws at once", (_name, rule, error) => {
  const { hero } = open();
  expect(() => rule(hero)).toThrow(error);
});

test.each([
  ["sets a track's neighbour", (hero) => (hero.ammo.magazine = 9), "ammo.magazine"],
  ["replaces the group around it", (hero) => (hero.ammo = { value: 3, magazine: 9 }), "ammo.magazine"],
  ["adds a stray member to a group", (hero) => Object.assign(hero.ammo, { valeu: 1 }), "ammo.valeu"],
  ["pushes onto an untracked list", (hero) => hero.tags.push("x"), "tags"],
  ["deletes from an untracked map", (hero) => delete hero.grants.aim, "grants.aim"],
  ["changes a value through a shallow copy", (hero) => ({ ...hero }).grants.aim++, "grants.aim"],
  ["alters a masked name", (hero) => (hero.name.masked = "Bo"), "name.masked"],
])("a rule that %s gives no outcome", (_name, rule, path) => {
  const { draft, hero } = open();
  rule(hero);
  expect(() => draft.changes).toThrow(`"${path}" of a hero`);
});

test("an item is one working copy, whether it is found first by its UUID or on its holder", () => {
  const { draft, hero } = open();
  const medal = draft.find("Actor.a.Item.m");
  expect(draft.reads).toEqual([]);
  expect(hero.items[0]).toBe(medal);
  expect(draft.reads).toEqual([{ uuid: "Actor.a", keys: ["items"] }]);
});

test("an entry that is appended is not read, and the map can still be changed without harm to the original", () => {
  const { before, draft, hero } = open();
  before.marks.old = { depth: 1 };
  draft.append("Actor.a", "marks", { depth: 2 });
  expect(draft.reads).toEqual([]);
  hero.marks.old.depth = 5;
  expect(before.marks).toEqual({ old: { depth: 1 } });
  expect(draft.changes[0].edits.map(({ key, to }) => [key, to.depth])).toEqual([
    ["old", 5],
    ["new", 2],
  ]);
});

test("two values are the same just when they would be stored alike", () => {
  const values = [
    null,
    NaN,
    0,
    "",
    false,
    [],
    [null],
    [undefined],
    [0],
    {},
    { a: undefined },
    { a: null },
    { b: null },
  ];
  const all = [...values, ...values.map((a) => ({ a }))];
  for (const a of all)
    for (const b of all) expect([a, b, isSame(a, b)]).toEqual([a, b, JSON.stringify(a) === JSON.stringify(b)]);
  expect(isSame({ a: 1, b: 2 }, { b: 2, a: 1 })).toBe(true);
});
