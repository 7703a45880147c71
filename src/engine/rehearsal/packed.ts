// A game as its packs hold it, for rehearsing where there is no Foundry to fill in the defaults: in the build.
import type { Library } from "../action.ts";
import { SOUND_FIELDS } from "../cues.ts";
import { initialData, type Field, type Fields } from "../fields.ts";
import { isRecord } from "../json.ts";
import { readTable, type Table } from "../roll-table.ts";
import { SENSE_FIELDS } from "../senses.ts";
import type { Snapshot } from "../snapshot.ts";
import type { Cast, Rehearsal } from "./game.ts";

interface Named {
  _id: string;
  name: string;
  /** Ours holds its key. */
  flags?: Record<string, { key?: string }>;
}

export interface DocumentRecord extends Named {
  type: string;
  img?: string;
  system?: Record<string, unknown>;
  items?: readonly DocumentRecord[];
}

interface TableRecord extends Named {
  formula: string;
  results: readonly (Named & { range: readonly [number, number]; description: string })[];
}

export interface Records {
  Actor: readonly DocumentRecord[];
  Item: readonly DocumentRecord[];
  RollTable: readonly TableRecord[];
}

interface Content {
  actors: (Snapshot & { key: string })[];
  library: Library;
}

/** Each game exports one as `PACKED`, from its rehearsal/packed.ts. */
export interface Packed {
  /** By the type of actor or item. */
  fields: Record<string, Fields>;
  settings: Record<string, { initial: unknown }>;
  rehearsalWith(content: Content): Rehearsal;
}

export type Unpacked = Content & Pick<Cast, "settings"> & { rehearsal: Rehearsal };

function completed(field: Field | undefined, given: unknown): unknown {
  if (field?.kind === "array" && Array.isArray(given)) return given.map((entry) => completed(field.element, entry));
  if (!isRecord(given) || (field?.kind !== "schema" && field?.kind !== "map")) return given;
  const inner = Object.entries(given).map(([name, value]): [string, unknown] => [
    name,
    completed(field.kind === "schema" ? field.fields[name] : field.element, value),
  ]);
  return { ...(field.kind === "schema" && initialData(field.fields)), ...Object.fromEntries(inner) };
}

/** With every value that the record leaves out at its default, at every depth. */
export function snapshotOfRecord(fieldsByType: Packed["fields"], record: DocumentRecord, uuid: string): Snapshot {
  const { _id: id, type, name, img = "", system = {}, items } = record;
  const fields = { ...fieldsByType[type], ...(!items && { ...SENSE_FIELDS, ...SOUND_FIELDS }) };
  const held = items?.map((item) => snapshotOfRecord(fieldsByType, item, `${uuid}.Item.${item._id}`));
  const data = completed({ kind: "schema", fields }, system) as object;
  return { lastCard: "", ...data, uuid, id, type, name, img, ...(held && { items: held }) };
}

function keyOf({ flags = {} }: Named): string {
  return Object.values(flags)[0]?.key ?? "";
}

function tableOf({ name, formula, results }: TableRecord): Table {
  const rows = results.map((result) => {
    const [low, high] = result.range;
    return { low, high, text: result.name, detail: "", html: result.description, key: keyOf(result) };
  });
  return readTable({ name, formula, rows });
}

export function unpack(packed: Packed, records: Records): Unpacked {
  const items = records.Item.map((record) => snapshotOfRecord(packed.fields, record, `Item.${record._id}`));
  const actors = records.Actor.map((record) => ({
    ...snapshotOfRecord(packed.fields, record, `Actor.${record._id}`),
    key: keyOf(record),
  }));
  const library: Library = {
    items: () => [...items],
    table: (_id, key) => records.RollTable.filter((table) => keyOf(table) === key).map(tableOf)[0],
  };
  const settings = Object.fromEntries(Object.entries(packed.settings).map(([key, { initial }]) => [key, initial]));
  return { actors, library, settings, rehearsal: packed.rehearsalWith({ actors, library }) };
}
