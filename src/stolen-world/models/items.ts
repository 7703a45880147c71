import { choice, flag, plainText, richText, whole } from "../../platform/fields.ts";
import { itemModel } from "../../platform/models.ts";
import { NOTE_KINDS } from "../rules/actors.ts";
import { DAYS_UNTREATED } from "../rules/sleep.ts";

function writtenFields() {
  return { key: plainText(), description: richText(), lastCard: plainText() };
}

const NoteModel = itemModel("SW.Item", () => ({
  ...writtenFields(),
  kind: choice("SW.noteKind", NOTE_KINDS),
  detail: plainText(),
  treated: flag(),
  daysLeft: whole(DAYS_UNTREATED, 0, 99),
  lost: flag(),
}));

const SpearModel = itemModel("SW.Item", () => ({ ...writtenFields(), rooted: flag() }));

export const ITEM_MODELS = { note: NoteModel, spear: SpearModel };
