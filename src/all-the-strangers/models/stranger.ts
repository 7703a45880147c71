import { flag, group, keyed, optionalWhole, plainText, richText, whole } from "../../platform/fields.ts";
import { actorModel } from "../../platform/models.ts";
import { systemPath } from "../../platform/system.ts";
import { bodyFields } from "./actor-fields.ts";

function strangerFields() {
  return {
    ...bodyFields(),
    actionDie: whole(4, 1, 20),
    qualities: plainText(),
    concussionProof: flag(),
    fateKnown: flag(),
    laws: keyed(group({ text: plainText(), revealed: flag() })),
    abilities: keyed(group({ name: plainText(), text: plainText(), revealed: flag() })),
    downRule: group({ threshold: optionalWhole(1), injuryLimit: optionalWhole(1), note: plainText() }),
    appearance: richText(),
  };
}

// Each Stranger is unique, so its token is linked.
export const StrangerModel = actorModel("ATS.Actor", strangerFields, systemPath("icons/spectre.svg"), {
  actorLink: true,
});
