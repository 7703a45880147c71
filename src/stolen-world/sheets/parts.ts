import { partsIn } from "../../platform/sheets/parts.ts";

export const part = partsIn("stolen-world", ["identity", "note-row", "reasons"]);
