// Makes one mistake at a time in a copy of the source, and expects the compiler to object to it.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ROOT, write } from "../../tools/files.js";

const read = (...parts) => readFileSync(path.join(ROOT, ...parts), "utf8");

const TSC = path.join(ROOT, "node_modules/typescript-native/bin/tsc");

// Foundry's types and the DOM's are slow to load, and no mistake here involves them.
const OPTIONS = { ...JSON.parse(read("tsconfig.json")).compilerOptions, types: [], lib: ["ES2023"] };

const SOURCES = new Map(
  readdirSync(path.join(ROOT, "src"), { recursive: true })
    .filter((file) => /(?<!\.d)\.ts$/.test(file))
    .map((file) => [file.replaceAll(path.sep, "/"), read("src", file)]),
);

let copy;
/** Those that come of leaving the types out. */
let usualErrors;

function errorsFrom(files) {
  write(path.join(copy, "tsconfig.json"), JSON.stringify({ compilerOptions: OPTIONS, files }));
  const { stdout } = spawnSync(process.execPath, [TSC, "--pretty", "false"], { cwd: copy, encoding: "utf8" });
  return stdout.split(/\n(?=\S)/);
}

beforeAll(() => {
  copy = mkdtempSync(path.join(tmpdir(), "strangers-test-"));
  for (const [file, source] of SOURCES) write(path.join(copy, file), source);
  usualErrors = errorsFrom([...SOURCES.keys()]);
}, 60_000);

afterAll(() => rmSync(copy, { recursive: true, force: true }));

function fileWith(text) {
  const [file] = [...SOURCES].find(([, source]) => source.includes(text)) ?? [];
  if (!file) throw new Error(`No source file holds ${text}`);
  return file;
}

/** `seenAt` is some text of the file that must stop compiling, if that is not the changed one. */
function objectionsTo({ right, wrong, seenAt = right, alsoRead = [] }) {
  const [file, checked] = [fileWith(right), fileWith(seenAt)];
  write(
    path.join(copy, file),
    SOURCES.get(file).replace(right, () => wrong),
  );
  const errors = errorsFrom([checked, ...alsoRead]);
  write(path.join(copy, file), SOURCES.get(file));
  return errors.filter((error) => error.startsWith(checked));
}

const GRUDGE = 'actor.grudge = "";';
const AMMO = "return ammo.magazine +";

/** A line of a rule that has a Pawn as `actor`. */
const inRule = (line, error) => ({ right: GRUDGE, wrong: `${line};`, error });

/** The files that declare the action ids. */
const ACTION_LISTS = [...SOURCES.keys()].filter((file) => file.endsWith("actions/index.ts"));

/** Drops the last letter of the first quoted word in `right`. */
function misspelt(right) {
  const [, word] = /"(\w+)\w"/.exec(right);
  const wrong = right.replace(/"\w+"/, `"${word}"`);
  return { right, wrong, alsoRead: ACTION_LISTS, error: new RegExp(`"${word}"`) };
}

test.each(
  Object.entries({
    "a deleted field": {
      right: "grudge: settable(stringField()),",
      wrong: "",
      seenAt: GRUDGE,
      error: /'grudge' does not exist/,
    },
    "a field of another kind": {
      right: "morale: counter(integerField({ initial: FULL_MORALE })),",
      wrong: "morale: settable(stringField()),",
      seenAt: "pawn.morale -= 1",
      error: /arithmetic operation must be of type/,
    },
    "a counter that is no number": {
      right: "panic: counter(integerField()),",
      wrong: "panic: counter(stringField()),",
      error: /'Field<string>' is not assignable/,
    },
    "a default that is not among the choices": { right: 'initial: "large"', wrong: 'initial: "lrage"', error: /lrage/ },
    "a changed field that has lost its track": {
      right: "grudge: settable(stringField()),",
      wrong: "grudge: stringField(),",
      seenAt: GRUDGE,
      error: /'grudge' because it is a read-only/,
    },
    "a rule that sets an untracked field": inRule(
      "actor.meleeTraining = 1",
      /'meleeTraining' because it is a read-only/,
    ),
    "a rule that sets a track's neighbour": {
      right: AMMO,
      wrong: `ammo.magazine = 1; ${AMMO}`,
      error: /'magazine' because it is a read-only/,
    },
    "a rule that sets a value deep in an untracked map": inRule(
      "actor.items[0]!.grants.aim!.amount = 2",
      /'amount' because it is a read-only/,
    ),
    "a rule that deletes from an untracked map": inRule("delete actor.items[0]!.grants.aim", /only permits reading/),
    "a misspelt key of a map": inRule("actor.conditions.aimign = 1", /'aimign' does not exist/),
    "a misspelt path in an offer": { right: '"roll.stamp"', wrong: '"roll.stmap"', error: /roll\.stmap/ },
    "a misspelt path within a map's entry": { right: "}.clashes`", wrong: "}.clahses`", error: /clahses/ },
    "an offer that waits for an impossible value": {
      right: '"phase", "debrief"',
      wrong: '"phase", "over"',
      error: /"over"/,
    },
    "a misspelt path in a status": { right: '["fateKnown", true]', wrong: '["fateKnwon", true]', error: /fateKnwon/ },
    "a status that writes an unknown choice": { right: '["fate", "dead"]', wrong: '["fate", "daed"]', error: /daed/ },
    "a status for a misspelt flag": { right: 'Status("cornered"', wrong: 'Status("cornerd"', error: /cornerd/ },
    "a misspelt track among the floats": {
      right: '"frag.value": "S4',
      wrong: '"frag.valeu": "S4',
      error: /frag.valeu/,
    },
    "an untracked value among the floats": { right: 'grace: "SW.pool', wrong: 'reasons: "SW.pool', error: /'reasons'/ },
    "a misspelt field on a sheet": { right: '"requires.stigma"]', wrong: '"requires.stgima"]', error: /stgima/ },
    "another type's field on a sheet": { right: '["timing", "cost"]', wrong: '["timing", "reach"]', error: /"reach"/ },
    "a misspelt group on a sheet": { right: '(sensing, "senses")', wrong: '(sensing, "sneses")', error: /sneses/ },
    "a misspelt action in its definition": misspelt('id: "throwGrenade"'),
    "a misspelt action in an offer": misspelt('action: "poolSave"'),
    "a misspelt action in an offer that bears its title": misspelt('offerOf("recordFinding"'),
    "a misspelt action in a call to perform": misspelt('perform("adjustBudget"'),
    "a misspelt action in a replay": misspelt('action === "blackMark"'),
    "a misspelt action for the self-check": misspelt('sampleAction: { action: "quickdraw"'),
    "a misspelt action to open a fight": misspelt('opening: "s4OpenFight"'),
    "a misspelt place for an action": misspelt('"gmScreen")'),
    "an action id that no listed action has": { right: "  switchAction,\n", wrong: "", error: /missing: "s4Switch"/ },
  }),
)("the compiler objects to %s", (_name, mistake) => {
  expect(usualErrors).not.toContainEqual(expect.stringMatching(mistake.error));
  expect(objectionsTo(mistake)).toContainEqual(expect.stringMatching(mistake.error));
});
