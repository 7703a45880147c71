// For the build, which prints each Stranger's figures in its GM's notes.
import type { Packed } from "../../engine/rehearsal/packed.ts";
import { HUMAN_FIELDS, PAWN_FIELDS, STRANGER_FIELDS } from "../rules/actors.ts";
import { ITEM_FIELDS } from "../rules/gear/items.ts";
import { SETTINGS } from "../settings.ts";
import { REHEARSAL } from "./index.ts";

export const PACKED: Packed = {
  fields: { pawn: PAWN_FIELDS, human: HUMAN_FIELDS, stranger: STRANGER_FIELDS, ...ITEM_FIELDS },
  settings: SETTINGS,
  rehearsalWith: () => REHEARSAL,
};
