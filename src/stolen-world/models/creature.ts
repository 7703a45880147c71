import { flag, plainText, richText } from "../../platform/fields.ts";

export function creatureFields() {
  return { reasons: plainText(), fallen: flag(), notes: richText(), lastCard: plainText() };
}
