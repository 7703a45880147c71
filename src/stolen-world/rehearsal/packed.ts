// For the build, which prints a foe's figures in its GM's notes.
import type { Library } from "../../engine/action.ts";
import type { Packed } from "../../engine/rehearsal/packed.ts";
import { Refusal } from "../../engine/text.ts";
import { CHARACTER_FIELDS, FOE_FIELDS, HOUND_FIELDS, isPossession, ITEM_FIELDS } from "../rules/actors.ts";
import type { WoundTable } from "../rules/play.ts";
import { SETTINGS } from "../settings.ts";
import { rehearsalWith } from "./index.ts";

/** Each row of our own table has a Note under the same key. */
function woundTableIn(library: Library): WoundTable {
  const table = library.table("", "wounds");
  if (!table) throw new Refusal("SW.error.notPacked", { key: "wounds" });
  const notes = library.items().filter(isPossession);
  const rows = table.rows.map((row) => ({ ...row, note: notes.find(({ key }) => key === row.key)?.uuid ?? "" }));
  return { ...table, rows };
}

export const PACKED: Packed = {
  fields: { character: CHARACTER_FIELDS, foe: FOE_FIELDS, hound: HOUND_FIELDS, ...ITEM_FIELDS },
  settings: SETTINGS,
  rehearsalWith: ({ actors, library }) => rehearsalWith({ actors, woundTable: woundTableIn(library) }),
};
