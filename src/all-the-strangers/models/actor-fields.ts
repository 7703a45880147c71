import { choice, flag, group, keyed, plainText, richText, whole } from "../../platform/fields.ts";
import { FATES, TASK_KINDS } from "../rules/actors.ts";
import { DAMAGE_KINDS } from "../rules/gear.ts";
import { DOWN_LOCATIONS, INJURY_LOCATIONS } from "../rules/locations.ts";
import { BANDS } from "../rules/range.ts";

export function bodyFields() {
  return {
    injuries: keyed(
      group({
        location: choice("ATS.location", INJURY_LOCATIONS, "chest"),
        cause: choice("ATS.damageKind", DAMAGE_KINDS),
      }),
    ),
    down: choice("ATS.location", ["no", ...DOWN_LOCATIONS]),
    downAt: plainText(),
    fate: choice("ATS.fate", FATES),
    conditions: keyed(whole()),
    exposures: keyed(group({ count: whole(), round: whole(), clings: flag() })),
    suppressedBy: keyed(
      group({
        shooter: plainText(),
        weapon: plainText(),
        people: whole(1),
        obscured: flag(),
        band: choice("ATS.band", BANDS, "close"),
        spentRound: whole(),
      }),
    ),
    tasks: keyed(
      group({
        kind: choice("ATS.taskKind", TASK_KINDS),
        label: plainText(),
        left: whole(1),
        item: plainText(),
        target: plainText(),
        choice: plainText(),
      }),
    ),
    quickdraws: keyed(plainText()),
    meleeTraining: whole(0, 0, 2),
    notes: richText(),
    lastCard: plainText(),
  };
}
