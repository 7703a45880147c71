import type { CombatRules } from "../../../engine/combat.ts";
import { has, isAnyone, type Anyone } from "../actors.ts";
import { mapAreasOf } from "../explosives/map-areas.ts";
import { isSite } from "../time/areas.ts";
import { isFight } from "./fight-data.ts";
import { rollInitiative, sitsOut } from "./initiative.ts";
import { briefFight, briefRow } from "./tracker-notes.ts";
import { onFightEnd, onRoundEnd, onTurnEnd, onTurnStart } from "./turn-events.ts";

export const COMBAT_RULES: CombatRules<Anyone> = {
  showsCounts: true,
  rule: "all-the-strangers#initiative",
  rollInitiative,
  sitsOut,
  actsOutOfOrder: (actor) => isAnyone(actor) && has(actor, "ordered"),
  onTurnStart,
  onTurnEnd,
  onRoundEnd,
  onFightEnd,
  areas: (home) => (isFight(home) || isSite(home) ? mapAreasOf(home) : []),
  panel: briefFight,
  row: briefRow,
};
