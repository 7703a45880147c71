import { choice, flag, group, plainText, whole } from "../../platform/fields.ts";
import { actorModel } from "../../platform/models.ts";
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

export const HumanModel = actorModel("ATS.Actor", humanFields, "systems/strangers/icons/person.svg", {
  disposition: CONST.TOKEN_DISPOSITIONS.NEUTRAL,
});
