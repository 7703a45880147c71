import { signed } from "../../engine/numbers.ts";
import { itemsOfType } from "../../engine/snapshot.ts";
import { say, titled } from "../../engine/text.ts";
import { PROSE_PART, TABS_PART, tabsOf } from "../../platform/sheets/parts.ts";
import { read } from "../../platform/words.ts";
import { ALLOWANCES, type Pawn } from "../rules/actors.ts";
import type { Medal, Role, Trait } from "../rules/gear.ts";
import { allowanceOf, grantsOn, secondsOf, wordsOf } from "../rules/granted.ts";
import { BodySheet, part } from "./body-sheet.ts";

function honourView(honour: Role | Medal | Trait) {
  const lines = grantsOn(honour).map(({ kind, amount }) => read(titled(say(`ATS.grant.${kind}`), signed(amount))));
  return { ...honour, grants: lines.join(" · ") };
}

export class PawnSheet extends BodySheet {
  static override PARTS = {
    header: part("pawn-header"),
    tabs: TABS_PART,
    field: part("field"),
    dossier: part("dossier"),
    prose: PROSE_PART,
  };

  static override TABS = tabsOf("ATS.tab", "field", "dossier", "prose");

  override fullView(): object {
    const pawn = this.snapshot as Pawn;
    const honoursOf = (type: (Role | Medal | Trait)["type"]) => itemsOfType(pawn, type).map(honourView);
    const [roles, traits] = [honoursOf("role"), honoursOf("operativeTrait")];
    return {
      ...super.fullView(),
      role: roles[0],
      honours: [
        { heading: "TYPES.Item.role", entries: roles },
        { heading: "ATS.sheet.medals", entries: honoursOf("medal") },
        ...(traits.length > 0 ? [{ heading: "ATS.recruit.traits", entries: traits }] : []),
      ],
      words: wordsOf(pawn),
      seconds: secondsOf(pawn),
      allowances: ALLOWANCES.map((key) => ({ key, total: allowanceOf(pawn, key) })).filter(({ total }) => total > 0),
    };
  }
}

export class HumanSheet extends BodySheet {
  static override PARTS = { header: part("npc-header"), tabs: TABS_PART, field: part("field"), prose: PROSE_PART };

  static override TABS = tabsOf("ATS.tab", "field", "prose");
}
