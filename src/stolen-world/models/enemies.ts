import { choice, flag, group, keyed, optionalWhole, plainText, whole } from "../../platform/fields.ts";
import { actorModel } from "../../platform/models.ts";
import { systemPath } from "../../platform/system.ts";
import { HOUND_KINDS } from "../rules/actors.ts";
import { creatureFields } from "./creature.ts";

function enemyFields(kin = "") {
  return {
    ...creatureFields(),
    wounds: keyed(plainText()),
    woundLimit: optionalWhole(1),
    attacksMade: whole(),
    killing: group({ name: plainText(), condition: plainText() }),
    kin: plainText(kin),
  };
}

function foeFields() {
  return { ...enemyFields(), hitDice: whole(1, 0, 40), attacks: optionalWhole(1) };
}

function houndFields() {
  return { ...enemyFields("human"), kind: choice("SW.houndKind", HOUND_KINDS), cornered: flag() };
}

export const FoeModel = actorModel("SW.Actor", foeFields, systemPath("icons/fangs.svg"));

export const HoundModel = actorModel("SW.Actor", houndFields, systemPath("icons/hound.svg"));
