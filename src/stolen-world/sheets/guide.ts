import type { World } from "../../engine/action.ts";
import type { GuideStep } from "../../engine/guide.ts";
import { keysOf } from "../../engine/json.ts";
import { isSameWord, say, type Text } from "../../engine/text.ts";
import type { GuidePlan, GuideSetup } from "../../platform/documents/guided.ts";
import { snapshotAs } from "../../platform/documents/snapshots.ts";
import { copiesFrom } from "../../platform/sheets/item-list.ts";
import { isCharacter, isPossession, notesOf, type Anyone, type Character, type Note } from "../rules/actors.ts";
import { costOfPools, DIE_COSTS, POOL_POINTS, STARTING_NOTES } from "../rules/creation.ts";
import { OWN_POOLS, type OwnPool } from "../rules/purse.ts";
import { findSpear } from "../rules/spear.ts";

const POOL_EXAMPLES = {
  first: ["sinew", "tallow", "spadework", "slither", "patience", "spite"],
  second: ["clamour", "flinch", "rites", "snare", "courtesy", "gall"],
};
const NOTE_EXAMPLES = ["tooth", "shoes", "name"];
const REASON_EXAMPLES = ["flame", "face", "hooks", "fed"];
const STARTING_KINDS = ["gear", "blessing", "curse", "other"] as const;

const examples = (keys: string[]): Text[] => keys.map((key) => say(`SW.guide.example.${key}`));

function askPool({ isFilled }: GuideSetup, step: GuideStep, character: Character, pool: OwnPool) {
  let { name, size, die } = character.pools[pool];
  step.section(say(`SW.guide.dice.${pool}`));
  if (!step.keeps(name))
    name = step.words(`${pool}Name`, say(`SW.guide.dice.name.${pool}`), examples(POOL_EXAMPLES[pool]));

  const isKept = isFilled(`pools.${pool}.size`) || isFilled(`pools.${pool}.die`);
  if (isKept) step.keeps(`${size}${die}`);
  else {
    const most = POOL_POINTS / DIE_COSTS.d6 - 1;
    size = step.number(`${pool}Size`, { label: say("SW.guide.dice.size"), initial: size, min: 1, max: most });
    const options = keysOf(DIE_COSTS).map((key) => ({
      key,
      label: say(`SW.guide.dice.${key}`, { cost: DIE_COSTS[key] }),
    }));
    die = step.pickOne(`${pool}Die`, say("SW.guide.dice.die"), options);
  }
  return { pool, name, size, die, isKept };
}

function askDice(setup: GuideSetup, character: Character) {
  const step = setup.step("SW.guide.dice", "stolen-world#making-your-own");
  const pools = OWN_POOLS.map((pool) => askPool(setup, step, character, pool));
  const [first = "", second = ""] = pools.map(({ name }) => name);
  if (!first || !second) step.refuse("SW.guide.dice.unnamed");
  else if (isSameWord(first, second) && !setup.isFilled("pools")) step.refuse("SW.guide.dice.alike");

  const spent = costOfPools(pools);
  step.tally = say("STRANGERS.guide.points", { spent, points: POOL_POINTS });
  const left = POOL_POINTS - spent;
  if (left < 0 && !pools.some(({ isKept }) => isKept)) step.refuse("STRANGERS.guide.overspent", { count: -left });
  if (left >= DIE_COSTS.d6) step.warn(say("STRANGERS.guide.unspent", { count: left }));
  return Object.fromEntries(
    pools.flatMap(({ pool, name, size, die }) =>
      Object.entries({ name, size, die }).map(([field, value]) => [`pools.${pool}.${field}`, value]),
    ),
  );
}

function askNotes({ actor, stock, optionOf, ...setup }: GuideSetup, character: Character) {
  const step = setup.step("SW.guide.notes", "stolen-world#what-a-note-is");
  const held = notesOf(character);
  step.keeps(held.map(({ name }) => name));
  const isNew = (note: Note) => !held.some(({ id, key }) => id === note.id || (key && key === note.key));
  const notes = stock.filter(isPossession).filter((item): item is Note => item.type === "note" && isNew(item));
  const ids = STARTING_KINDS.flatMap((kind) => {
    step.section(say(`SW.noteKind.${kind}`));
    return step.pickAny("note", notes.filter((note) => note.kind === kind).map(optionOf));
  });

  // The written Note takes the actor's id as its own.
  step.section(say("SW.guide.notes.own"));
  const isWritten = actor.items.has(actor.id ?? "");
  const written = isWritten ? "" : step.words("ownNote", say("SW.guide.notes.write"), examples(NOTE_EXAMPLES));
  const added = ids.length + Number(written !== "");
  const count = held.length + added;
  step.tally = say("SW.guide.notes.tally", { count, most: STARTING_NOTES });
  if (added > 0 && count > STARTING_NOTES) step.refuse("SW.guide.notes.tooMany", { most: STARTING_NOTES });
  return { notes: notes.filter(({ id }) => ids.includes(id)), written };
}

function askFear({ world, stock, optionOf, ...setup }: GuideSetup, character: Character) {
  const step = setup.step("SW.guide.fear", "stolen-world#who-goes-first");
  step.keeps(character.reasons);
  const reasons = character.reasons || step.words("reason", say("SW.guide.fear.reason"), examples(REASON_EXAMPLES));

  step.section(say("SW.guide.fear.spear"));
  const bearer = findSpear(world as World<Anyone>)?.bearer;
  if (bearer) step.note(say("SW.guide.fear.bearer"), bearer.name);
  const spear = bearer ? undefined : stock.findLast(({ type }) => type === "spear");
  const offer = spear && { ...optionOf(spear), label: say("SW.guide.fear.carry"), hint: say("SW.guide.fear.burden") };
  return { reasons, spear: spear && offer && step.pickAny("spear", [offer]).length > 0 ? [spear] : [] };
}

export const plan: GuidePlan = (setup) => {
  const { actor } = setup;
  const character = snapshotAs(actor, isCharacter);
  const pools = askDice(setup, character);
  const { notes, written } = askNotes(setup, character);
  const { reasons, spear } = askFear(setup, character);
  const own = written
    ? [{ _id: actor.id, type: "note" as const, name: written, system: { kind: "other" as const } }]
    : [];
  return {
    values: { ...pools, reasons },
    items: async () => [...(await copiesFrom(actor, [...notes, ...spear])), ...own],
  };
};
