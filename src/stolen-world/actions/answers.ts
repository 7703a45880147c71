// The ways to answer a roll from its card. The offer names the roll, by `lead` and `roll`.
import { optionsOf } from "../../engine/form.ts";
import { Refusal, say } from "../../engine/text.ts";
import { combatIdOf, isCharacter, type Character } from "../rules/actors.ts";
import { TO_SUCCEED } from "../rules/handful.ts";
import { isSuccess, successesOf } from "../rules/open-roll.ts";
import { mayStrainInCombat, totalOf } from "../rules/purse.ts";
import { featsOf, hasRolledIn } from "../rules/roll-card.ts";
import { aid, spendFeat, strain } from "../rules/rolling.ts";
import { assertStanding, defineAction, type Setup } from "./define.ts";
import { askDice, askPayment, askWhomToWound } from "./questions.ts";

const GOALS = { action: "success", attack: "hit", save: "unharmed" } as const;

/** A macro may leave both out, to mean the actor's own latest roll. */
function leadOf({ actor, world, answers }: Setup<Character>): Character {
  const lead = world.actor(String(answers.lead ?? actor.uuid));
  if (isCharacter(lead) && lead.roll.id && lead.roll.id === (answers.roll ?? lead.roll.id)) return lead;
  throw new Refusal("SW.error.rollClosed");
}

export const strainAction = defineAction({
  id: "strain",
  rule: "stolen-world#strain",
  actors: ["character"],
  kind: "strain",
  plan(setup) {
    const { actor, world, form, answers } = setup;
    const lead = leadOf(setup);
    const die = lead.roll.dice[Number(answers.die)];
    if (die?.by !== actor.uuid) throw new Refusal("SW.error.notOwnDie", { name: actor.name });
    if (isSuccess(die)) throw new Refusal("SW.error.alreadySuccess");
    const combat = combatIdOf(world, actor);
    if (combat && !mayStrainInCombat(actor, { first: 0, second: 0, grace: 1 }, combat)) {
      throw new Refusal("SW.error.strainBarred", { name: actor.name });
    }

    const short = TO_SUCCEED - die.value;
    const payment = askPayment(setup, short);
    const to = die.value + totalOf(payment);
    form.note(
      say("SW.ask.theDie"),
      say(to < TO_SUCCEED ? "SW.ask.stillShort" : "SW.ask.raised", { from: die.value, to }),
    );
    if (to > TO_SUCCEED) form.refuse("SW.error.overStrain", { short });
    else if (combat && !mayStrainInCombat(actor, payment, combat))
      form.refuse("SW.error.strainTooDeep", { name: actor.name });
    if (combat) form.warn(say("SW.warning.strainInCombat"));
    return (play) => strain(play, lead, actor, die, payment);
  },
});

export const aidAction = defineAction({
  id: "aid",
  rule: "stolen-world#aid",
  actors: ["character"],
  kind: "aid",
  plan(setup) {
    const { actor: helper, form } = setup;
    const lead = leadOf(setup);
    assertStanding(lead);
    if (hasRolledIn(lead, helper)) throw new Refusal("SW.error.alreadyRolled", { name: helper.name });
    form.note(say("SW.ask.aiding"), lead.name);
    const stake = askDice(setup, { on: "aid" }, lead.roll.needed - successesOf(lead.roll), GOALS[lead.roll.kind]);
    return (play) => aid(play, lead, helper, stake);
  },
});

export const featAction = defineAction({
  id: "feat",
  rule: "stolen-world#feats",
  actors: ["character"],
  plan(setup) {
    const { actor, world, form } = setup;
    if (leadOf(setup) !== actor || featsOf(world, actor) === 0)
      throw new Refusal("SW.error.noFeats", { name: actor.name });
    const kind = form.select("use", {
      label: say("SW.ask.featUse"),
      options: optionsOf("SW.featUse", ["deed", "wound"]),
    });
    const use =
      kind === "wound"
        ? askWhomToWound(setup, actor.roll.against)
        : form.text("deed", { label: say("SW.ask.deed"), hint: say("SW.ask.optional") });
    return (play) => (use === undefined ? undefined : spendFeat(play, actor, use));
  },
});
