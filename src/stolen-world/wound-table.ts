import type { Table } from "../engine/roll-table.ts";
import { say } from "../engine/text.ts";
import { documentsIn, keyOf } from "../platform/foundry/packs.ts";
import { getSetting } from "../platform/foundry/settings.ts";
import { tableAt, tableFrom } from "../platform/foundry/tables.ts";
import { packed } from "./packed.ts";
import type { WoundTable } from "./rules/play.ts";

/** A blow must land, so ours stands in for a table that cannot be used, and the card says why. */
async function chosenTable(): Promise<Table> {
  const ours = await packed("tables", "wounds");
  const uuid = String(getSetting("woundTable")).trim();
  const chosen = uuid ? await tableAt(uuid) : ours;
  const table = chosen && tableFrom(chosen, ours);
  if (table && table.rows.length > 0) return table;
  const why = table ? say("SW.step.tableEmpty", { table: table.name }) : say("SW.step.tableMissing", { uuid });
  return { ...tableFrom(ours, ours), faults: [...(table?.faults ?? []), why] };
}

/** A row without a Note of its own is written on a blank one. */
export async function loadWoundTable(): Promise<WoundTable> {
  const table = await chosenTable();
  const notes = await documentsIn<Item.Implementation>("stolen-world-wounds");
  const blank = await packed("wounds", "wound");
  const rows = table.rows.map((row) => {
    const own = row.key ? notes.find((item) => keyOf(item) === row.key) : undefined;
    const written = { detail: row.text, description: row.html };
    return own ? { ...row, note: own.uuid } : { ...row, note: blank.uuid, written };
  });
  return { ...table, rows };
}
