import { recordOf } from "../../engine/json.ts";
import { flag, group, keyed, list, plainText, whole } from "../../platform/fields.ts";
import { actorModel, PARTY_TOKEN } from "../../platform/models.ts";
import { systemPath } from "../../platform/system.ts";
import { ALLOWANCES } from "../rules/actors.ts";
import { bodyFields } from "./actor-fields.ts";

function pawnFields() {
  return {
    ...bodyFields(),
    fireteam: plainText(),
    callsign: plainText(),
    aesthetic: plainText(),
    inReserve: flag(),
    morale: whole(1),
    panic: whole(),
    used: group(recordOf(ALLOWANCES, () => whole())),
    met: keyed(group({ laws: list(plainText()) })),
    grudge: plainText(),
    terrainAt: plainText(),
  };
}

export const PawnModel = actorModel("ATS.Actor", pawnFields, systemPath("icons/balaclava.svg"), PARTY_TOKEN);
