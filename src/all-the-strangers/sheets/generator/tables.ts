// The generator's tables as this world has them. A GM's own are read anew for each roll, so an edit counts at once.
import { recordOf } from "../../../engine/json.ts";
import type { Table } from "../../../engine/roll-table.ts";
import { Refusal, say, type Phrase } from "../../../engine/text.ts";
import { documentsIn, keyOf } from "../../../platform/foundry/packs.ts";
import { getSetting } from "../../../platform/foundry/settings.ts";
import { tableAt, tableFrom } from "../../../platform/foundry/tables.ts";
import { readEntries, type Entries, type Entry, type Tables } from "../../generator/entries.ts";
import { TABLE_KEYS, tableSetting, type TableKey } from "../../generator/table-keys.ts";

export interface Loaded {
  entries: Entries;
  /** What is wrong with the GM's own tables. */
  faults: Phrase[];
}

export function tableLabel(key: TableKey): Phrase {
  return say(`ATS.generator.tables.name.${key}`);
}

export function chosenUuid(key: TableKey): string {
  return String(getSetting(tableSetting(key))).trim();
}

export async function ourTable(key: TableKey): Promise<RollTable.Implementation> {
  const tables = await documentsIn<RollTable.Implementation>("all-the-strangers-generator");
  const table = tables.find((each) => keyOf(each) === key);
  if (!table) throw new Refusal("ATS.generator.tables.notShipped", { part: tableLabel(key) });
  return table;
}

/** They are locked, so each is read once. */
const shipped = new Map<TableKey, Table>();

/** Ours stands in for one that cannot be used. */
async function readPair(key: TableKey): Promise<{ chosen: Table; ours: Table }> {
  const original = await ourTable(key);
  const ours = shipped.get(key) ?? tableFrom(original, original);
  shipped.set(key, ours);
  const uuid = chosenUuid(key);
  if (!uuid) return { chosen: ours, ours };
  const document = await tableAt(uuid);
  const table = document && tableFrom(document, undefined);
  if (table && table.rows.length > 0) return { chosen: table, ours };
  const part = tableLabel(key);
  const why = table
    ? say("ATS.generator.tables.empty", { table: table.name, part })
    : say("ATS.generator.tables.missing", { part });
  return { chosen: { ...ours, faults: [...(table?.faults ?? []), why] }, ours };
}

/** The weapons and explosives that rows link to, by UUID. */
async function linkedAttacks({ rows }: Table): Promise<Map<string, Entry["rules"]>> {
  const attacks = new Map<string, Entry["rules"]>();
  for (const { item: uuid = "" } of rows) {
    const item: unknown = uuid && (await fromUuid(uuid));
    if (!(item instanceof Item) || (item.type !== "weapon" && item.type !== "explosive")) continue;
    const { type, img, system } = item.toObject();
    attacks.set(uuid, { type, img, system: { ...system, container: "" } });
  }
  return attacks;
}

export async function loadEntries(): Promise<Loaded> {
  const pairs = await Promise.all(TABLE_KEYS.map(readPair));
  const tablesOf = (whose: "chosen" | "ours") =>
    recordOf(TABLE_KEYS, (key) => pairs[TABLE_KEYS.indexOf(key)]?.[whose]) as Tables;
  const chosen = tablesOf("chosen");
  const attacks = await linkedAttacks(chosen.attacks);
  return {
    entries: readEntries(chosen, tablesOf("ours"), (uuid) => attacks.get(uuid)),
    faults: pairs.flatMap((pair) => pair.chosen.faults),
  };
}
