import { keysOf, recordOf } from "../../engine/json.ts";
import { say, type Phrase } from "../../engine/text.ts";
import {
  choice,
  data,
  flag,
  group,
  keyed,
  list,
  optionalWhole,
  plainText,
  richText,
  whole,
} from "../../platform/fields.ts";
import { actorModel } from "../../platform/models.ts";
import { systemPath } from "../../platform/system.ts";
import {
  CORPSE_VALUES,
  MISSION_CLASSES,
  OBJECTIVE_KINDS,
  OPENING_BUDGET,
  PHASES,
  TABLE_KEYS,
} from "../rules/campaign/operation.ts";
import { TIERS } from "../rules/campaign/research.ts";

function operationFields() {
  return {
    phase: choice("ATS.phase", PHASES),
    missions: whole(),
    briefing: group({
      title: plainText(),
      class: choice("ATS.missionClass", MISSION_CLASSES, "openEye"),
      insertion: plainText(),
      extraction: plainText(),
    }),
    objectives: keyed(
      group({ text: plainText(), kind: choice("ATS.objective", OBJECTIVE_KINDS), reward: whole(1), isDone: flag() }),
    ),
    waived: keyed(flag()),
    team: list(plainText()),
    witnesses: keyed(group({ name: plainText(), cost: whole() })),
    corpses: keyed(
      group({ name: plainText(), stranger: plainText(), quality: choice("ATS.corpse", keysOf(CORPSE_VALUES)) }),
    ),
    findings: keyed(
      group({
        corpse: plainText(),
        tier: choice("ATS.tier", TIERS),
        focus: plainText(),
        text: plainText(),
        law: plainText(),
      }),
    ),
    nominations: keyed(group({ pawn: plainText(), medal: plainText(), isWon: flag() })),
    callsigns: keyed(plainText()),
    ledger: keyed(
      group({
        order: whole(0, 0, 1e9),
        amount: whole(0, -9999),
        reason: data<Phrase>(),
        mission: whole(),
        by: plainText(),
      }),
    ),
    checksLeft: optionalWhole(0),
    tables: group(recordOf(TABLE_KEYS, () => plainText())),
    notes: richText(),
    lastCard: plainText(),
  };
}

const PICTURE = systemPath("icons/all-seeing-eye.svg");

export class OperationModel extends actorModel("ATS.Operation", operationFields, PICTURE, { actorLink: true }) {
  /** A new operation opens its ledger, and is open to every player. An import or a duplicate is left as it is. */
  protected override async _preCreate(given: never, options: never, user: never): Promise<boolean | void> {
    if ((await super._preCreate(given, options, user)) === false) return false;
    if (Object.keys(this.ledger).length > 0) return;
    const opening = { order: 0, amount: OPENING_BUDGET, reason: say("ATS.ledger.opening"), mission: 0, by: "" };
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
    this.parent.updateSource({ ownership, system: { ledger: { opening } } });
  }
}
