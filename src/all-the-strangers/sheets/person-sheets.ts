import { signed } from "../../engine/numbers.ts";
import { itemsOfType } from "../../engine/snapshot.ts";
import { say, titled } from "../../engine/text.ts";
import { localize } from "../../platform/documents/localize.ts";
import { snapshotAs } from "../../platform/documents/snapshots.ts";
import { controlOf, controlsOf, groupOf } from "../../platform/sheets/controls.ts";
import { PROSE_PART, TABS_PART, tabsOf } from "../../platform/ui/parts.ts";
import { ALLOWANCES, isHuman, isPawn, type Pawn } from "../rules/actors.ts";
import { purposeOf } from "../rules/campaign/medals.ts";
import { allowanceOf, grantsOn, secondsOf, wordsOf } from "../rules/gear/grant-totals.ts";
import type { Medal, Role, Trait } from "../rules/gear/items.ts";
import { openModifierTexts } from "../rules/modifiers/wording.ts";
import { BodySheet } from "./body-sheet.ts";
import { strangersMetBy } from "./dossier/pawn-view.ts";
import { openFile } from "./dossier/window.ts";
import { part } from "./parts.ts";
import { openReport } from "./records/open.ts";
import { recordsPart } from "./records/parts.ts";

function honourView(honour: Role | Medal | Trait) {
  const lines = grantsOn(honour).map(({ kind, amount }) => titled(say(`ATS.grant.${kind}`), signed(amount)));
  const grants = [...lines, ...openModifierTexts(honour)].map((line) => localize(line)).join(" · ");
  return { ...honour, grants, purpose: honour.type === "medal" && purposeOf(honour) };
}

/** A box for how much is used of each allowance that the Pawn has. */
function allowanceControls(pawn: Pawn) {
  return ALLOWANCES.flatMap((key) => {
    const total = allowanceOf(pawn, key);
    return total > 0 ? [{ ...controlOf(pawn, `used.${key}`), hint: localize(say("ATS.sheet.usedOf", { total })) }] : [];
  });
}

export class PawnSheet extends BodySheet {
  static override DEFAULT_OPTIONS: object = { actions: { openFile, openReport } };

  static override PARTS = {
    header: part("pawn-header"),
    tabs: TABS_PART,
    field: part("field"),
    dossier: part("dossier"),
    service: recordsPart("service"),
    prose: PROSE_PART,
  };

  static override TABS = tabsOf("ATS.tab", "field", "dossier", "service", "prose");

  override async fullView(): Promise<object> {
    const { serviceView } = await import("./records/service-view.ts");
    const pawn = snapshotAs(this.actor, isPawn);
    const honoursOf = (type: (Role | Medal | Trait)["type"]) => itemsOfType(pawn, type).map(honourView);
    const [roles, traits] = [honoursOf("role"), honoursOf("operativeTrait")];
    return {
      ...super.fullView(),
      headerFields: controlsOf(pawn, ["fireteam"]),
      particulars: groupOf(pawn, ["callsign", "meleeTraining", "inReserve"]),
      role: roles[0],
      met: strangersMetBy(pawn),
      service: serviceView(pawn),
      honours: [
        { heading: "TYPES.Item.role", entries: roles },
        { heading: "ATS.sheet.medals", entries: honoursOf("medal") },
        ...(traits.length > 0 ? [{ heading: "ATS.recruit.traits", entries: traits }] : []),
      ],
      words: wordsOf(pawn),
      seconds: secondsOf(pawn),
      allowances: allowanceControls(pawn),
    };
  }
}

export class HumanSheet extends BodySheet {
  static override PARTS = { header: part("npc-header"), tabs: TABS_PART, field: part("field"), prose: PROSE_PART };

  static override TABS = tabsOf("ATS.tab", "field", "prose");

  override fullView(): object {
    const human = snapshotAs(this.actor, isHuman);
    return {
      ...super.fullView(),
      headerFields: controlsOf(human, ["training", "meleeTraining", "ally", "reaction.level", "reaction.rounds"]),
    };
  }
}
