import { requireGM } from "../../engine/action.ts";
import { Refusal, say } from "../../engine/text.ts";
import type { Character, Threat } from "../rules/actors.ts";
import { rollPool } from "../rules/rolling.ts";
import { closeThreat, describeThreat, replenishIfClear, settleThreat } from "../rules/threats.ts";
import { assertStanding, defineAction, type Asking } from "./define.ts";
import { askDice } from "./questions.ts";

/** The threat that the button names, or else the first. */
function askedThreat({ actor, answers }: Asking<Character>): [string, Threat] {
  assertStanding(actor);
  const found = Object.entries(actor.threats).find(([key]) => key === (answers.threat ?? key));
  if (!found) throw new Refusal("SW.error.noThreat", { name: actor.name });
  return found;
}

export const saveAction = defineAction<Character>("poolSave", {
  plan(asking) {
    const { actor, stage, form } = asking;
    const [key, threat] = askedThreat(asking);
    if (Object.values(actor.threats).some(({ isRolled }) => isRolled)) {
      throw new Refusal("SW.error.saveOpen", { name: actor.name });
    }
    form.note(say("SW.ask.against"), describeThreat(stage, threat));
    const payment = askDice(asking, threat.attacks, "unharmed");
    return (play) => {
      threat.isRolled = true;
      play.story.tell(describeThreat(stage, threat));
      return rollPool(play, actor, payment, { kind: "save", against: key, needed: threat.attacks });
    };
  },
});

export const sufferAction = defineAction<Character>("suffer", {
  plan(asking) {
    const { actor, stage, form } = asking;
    const [key, threat] = askedThreat(asking);
    const description = describeThreat(stage, threat);
    form.note(say("SW.ask.against"), description);
    if (!threat.isRolled)
      form.warn(say(threat.kills ? "SW.warning.fatal" : "SW.warning.unsaved", { name: actor.name }));
    return (play) => {
      play.story.tell(description);
      return settleThreat(play, actor, key);
    };
  },
});

export const waiveAction = defineAction<Character>("waiveThreat", {
  plan(asking) {
    const { actor, stage } = asking;
    requireGM(stage, "SW.action.waiveThreat.title");
    const [key, threat] = askedThreat(asking);
    return ({ story }) => {
      closeThreat(actor, key);
      story.tell(say("SW.step.waived", { threat: describeThreat(stage, threat) }));
      replenishIfClear(story, actor);
    };
  },
});
