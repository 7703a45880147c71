import { readEntries } from "../../../src/all-the-strangers/generator/entries.ts";
import { strangerData } from "../../../src/all-the-strangers/generator/stranger.ts";
import { PACKED } from "../../../src/all-the-strangers/rehearsal/packed.ts";
import { stockTeam } from "../../../src/all-the-strangers/rehearsal/stock-team.ts";
import { isRecord } from "../../../src/engine/json.ts";
import { snapshotOfRecord, unpack } from "../../../src/engine/rehearsal/packed.ts";
import { rehearse } from "../../../src/engine/rehearsal/rehearse.ts";
import { readTable } from "../../../src/engine/roll-table.ts";
import { packs, recordsOf } from "../../packs/support.js";
import { read } from "../../support/words.js";

export const { pack, records } = packs.find(({ pack: { name } }) => name === "all-the-strangers-generator");

/** A row as the platform reads it. */
function rowOf({ range: [low, high], name, description, img, flags }) {
  const lines = description.split("</p>").flatMap((line) => line.replaceAll(/<[^>]+>/g, "") || []);
  const text = name || lines.join("");
  return { low, high, text, detail: name ? lines.join("") : "", lines, img, rules: flags?.strangers.rules };
}

const tableOf = ({ name, formula, results }) => readTable({ name, formula, rows: results.map(rowOf) });

export const OURS = Object.fromEntries(records.map((table) => [table.flags.strangers.key, tableOf(table)]));

/** A GM's own table. A row is its name, or its name and then its paragraphs. */
export function homeMade(...rows) {
  const results = rows.map((row, index) => {
    const [name, ...lines] = [row].flat();
    return { range: [index + 1, index + 1], name, description: lines.map((line) => `<p>${line}</p>`).join("") };
  });
  return tableOf({ name: "Mine", formula: `1d${rows.length}`, results });
}

export const entriesWith = (tables) => readEntries({ ...OURS, ...tables }, OURS);

export const ENTRIES = entriesWith({});

export const FINISH = { words: read, subject: "Subject 100" };

/** Whatever Foundry would drop, change or refuse in data that is given to these fields. */
function faultsIn(field, value, path) {
  const whole = (min, max = Infinity) => Number.isInteger(value) && value >= min && value <= max;
  if (field?.kind === "schema" || field?.kind === "map") {
    if (!isRecord(value)) return [path];
    return Object.entries(value).flatMap(([name, inner]) =>
      faultsIn(field.kind === "map" ? field.element : field.fields[name], inner, `${path}.${name}`),
    );
  }
  const isValid = {
    integer: () => whole(field.min, field.max),
    nullableInteger: () => value === null || whole(field.min),
    boolean: () => typeof value === "boolean",
    string: () => typeof value === "string",
    html: () => typeof value === "string",
    choice: () => field.keys.includes(value),
  }[field?.kind];
  return isValid?.() ? [] : [`${path}: ${JSON.stringify(value)}`];
}

export function faultsOf({ type, name, system: { gmNotes: _notes, ...system }, items = [] }, fields = PACKED.fields) {
  return [
    ...(name.trim() ? [] : ["no name"]),
    ...faultsIn({ kind: "schema", fields: fields[type] }, system, name),
    ...items.flatMap((item) => faultsOf(item)),
  ];
}

export function snapshotFrom(draft) {
  return snapshotOfRecord(PACKED.fields, { ...strangerData(draft, FINISH), _id: "drafted" }, "Actor.drafted");
}

const { rehearsal, library, settings } = unpack(PACKED, {
  Actor: [],
  Item: recordsOf("all-the-strangers", "Item"),
  RollTable: [],
});

const [PAWN] = stockTeam(library, "openEye");

/** Against one Pawn at 20 ft, with one Injury left to take, so that the fight is short. */
export function oneFight(stranger, seed) {
  const enemies = [{ ...stranger, downRule: { ...stranger.downRule, injuryLimit: 1 } }];
  return rehearse(rehearsal, { party: [PAWN], enemies, library, settings }, { fights: 1, seed, feet: 20 });
}
