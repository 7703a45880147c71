import { snapshotAs } from "../../platform/documents/snapshots.ts";
import { controlsOf, groupOf, pathsIn } from "../../platform/sheets/controls.ts";
import { PROSE_PART, TABS_PART, tabsOf } from "../../platform/ui/parts.ts";
import { isStranger } from "../rules/actors.ts";
import { filePart } from "./dossier/parts.ts";
import { DossierSheet } from "./dossier/sheet.ts";
import { part } from "./parts.ts";
import { powersView } from "./powers/powers-view.ts";

export class StrangerSheet extends DossierSheet {
  static override PARTS = {
    header: part("npc-header"),
    tabs: TABS_PART,
    field: { ...part("field"), scrollable: ["", ".st-injuries"] },
    nature: part("nature"),
    file: filePart("tab"),
    prose: PROSE_PART,
  };

  static override TABS = tabsOf("ATS.tab", "field", "nature", "file", "prose");

  override fullView(): object {
    const stranger = snapshotAs(this.actor, isStranger);
    return {
      ...super.fullView(),
      isStranger: true,
      headerFields: controlsOf(stranger, ["actionDie", "downRule.threshold", "downRule.injuryLimit"]),
      nature: groupOf(stranger, ["downRule.note", "qualities", "meleeTraining", "concussionProof"]),
      regeneration: groupOf(stranger, pathsIn(stranger, "regeneration")),
      powers: powersView(stranger),
    };
  }

  protected override async _preparePartContext(partId: string, context: never, options: never) {
    const common = await super._preparePartContext(partId, context, options);
    if (partId !== "nature") return common;
    const { natureEditor } = await import("./powers/nature-editor.ts");
    return { ...common, editor: natureEditor(snapshotAs(this.actor, isStranger)) };
  }
}
