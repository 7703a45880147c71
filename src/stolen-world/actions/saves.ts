import { Refusal, say } from "../../engine/text.ts";
import type { Character, Threat } from "../rules/actors.ts";
import { whyStopped } from "../rules/modifiers.ts";
import { rollPool } from "../rules/rolling.ts";
import { attackerOf, closeThreat, describeThreat, replenishIfClear, settleThreat } from "../rules/threats.ts";
import { assertStanding, defineAction, type Setup } from "./define.ts";
import { askDice } from "./questions.ts";

/** The threat that the button names, or else the first. */
function askedThreat({ actor, answers }: Setup<Character>): [string, Threat] {
  const found = Object.entries(actor.threats).find(([key]) => key === (answers.threat ?? key));
  if (!found) throw new Refusal("SW.error.noThreat", { name: actor.name });
  return found;
}

/** More attacks can join a threat while it is being answered, and the answer was not meant for those. */
function agreeToFace({ form }: Setup<Character>, { attacker, attacks, kills }: Threat): void {
  form.terms = [form.terms, attacker, attacks, kills];
}

export const saveAction = defineAction({
  id: "poolSave",
  rule: "stolen-world#saves",
  actors: ["character"],
  offered: {
    shortcut: { order: 30, when: ({ actor }) => Object.values(actor.threats).some(({ isRolled }) => !isRolled) },
  },
  ignoresBars: true,
  barredBy: [({ actor, world }) => whyStopped(actor, "save", world)],
  plan(setup) {
    const { actor, world, form } = setup;
    assertStanding(actor);
    const [key, threat] = askedThreat(setup);
    if (Object.values(actor.threats).some(({ isRolled }) => isRolled)) {
      throw new Refusal("SW.error.saveOpen", { name: actor.name });
    }
    form.note(say("SW.ask.against"), describeThreat(world, threat));
    const stake = askDice(setup, { on: "save", against: attackerOf(world, threat) }, threat.attacks, "unharmed");
    agreeToFace(setup, threat);
    return (play) => {
      threat.isRolled = true;
      play.story.tell(describeThreat(world, threat));
      return rollPool(play, actor, stake, { kind: "save", against: key, needed: threat.attacks });
    };
  },
});

export const sufferAction = defineAction({
  id: "suffer",
  rule: "stolen-world#saves",
  actors: ["character"],
  ignoresBars: true,
  plan(setup) {
    const { actor, world, form } = setup;
    assertStanding(actor);
    const [key, threat] = askedThreat(setup);
    const description = describeThreat(world, threat);
    form.note(say("SW.ask.against"), description);
    agreeToFace(setup, threat);
    if (!threat.isRolled)
      form.warn(say(threat.kills ? "SW.warning.fatal" : "SW.warning.unsaved", { name: actor.name }));
    return (play) => {
      play.story.tell(description);
      return settleThreat(play, actor, key);
    };
  },
});

export const waiveAction = defineAction({
  id: "waiveThreat",
  rule: "stolen-world#running-a-fight",
  actors: ["character"],
  gmOnly: true,
  ignoresBars: true,
  plan(setup) {
    const { actor, world } = setup;
    const [key, threat] = askedThreat(setup);
    return ({ story }) => {
      closeThreat(actor, key);
      story.tell(say("SW.step.waived", { threat: describeThreat(world, threat) }));
      replenishIfClear(story, actor);
    };
  },
});
