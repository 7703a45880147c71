import { choice, flag, group, plainText, whole } from "../../platform/fields.ts";
import { actorModel } from "../../platform/models.ts";
import { systemPath } from "../../platform/system.ts";
import { REACTIONS, TRAININGS } from "../rules/actors.ts";
import { bodyFields } from "./actor-fields.ts";

function humanFields() {
  return {
    ...bodyFields(),
    training: choice("ATS.training", TRAININGS),
    ally: flag(),
    roundsSuppressed: whole(),
    reaction: group({
      level: choice("ATS.reaction", ["none", "friendly", ...REACTIONS]),
      rounds: whole(),
      face: plainText(),
    }),
  };
}

export const HumanModel = actorModel("ATS.Actor", humanFields, systemPath("icons/person.svg"), {
  disposition: CONST.TOKEN_DISPOSITIONS.NEUTRAL,
});
