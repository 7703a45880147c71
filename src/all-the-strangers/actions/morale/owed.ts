import { advantage, bonus } from "../../../engine/modifiers.ts";
import { Refusal, say } from "../../../engine/text.ts";
import { isAnyone, type Pawn } from "../../rules/actors.ts";
import { awaitsDeathRoll, rollForDeath } from "../../rules/aftermath/death.ts";
import { callForMorale, type Cascade } from "../../rules/cascade.ts";
import { modifiersOn } from "../../rules/modifiers/rolls.ts";
import { checksMorale } from "../../rules/morale/morale-checks.ts";
import type { OwedRoll } from "../../rules/owed-rolls.ts";
import { withCascade } from "../../rules/run-cascade.ts";
import { defineAction } from "../define.ts";

async function settle(cascade: Cascade, pawn: Pawn, owed: OwedRoll): Promise<void> {
  const { story, world } = cascade;
  const { cause } = owed;
  if (!(cause === "death" ? awaitsDeathRoll(pawn) : checksMorale(pawn)))
    return story.tell(say("ATS.owed.lapsed", { name: pawn.name }));
  if (cause === "death") {
    const source = say("ATS.modifier.other");
    const given = [advantage(source, owed.advantage), bonus(source, owed.bonus)];
    return rollForDeath(story, pawn, [...given, ...Object.values(modifiersOn("death", pawn))], true);
  }
  const culprit = owed.culprit ? world.actor(owed.culprit) : undefined;
  if (culprit && isAnyone(culprit)) cascade.culprit = culprit;
  const earlier = owed.checked.filter((uuid) => uuid !== pawn.uuid);
  callForMorale(cascade, { pawn, trigger: cause, own: true, earlier });
}

/** The roll that a card's button names or, from anywhere else, the first that waits. */
export const rollOwedAction = defineAction({
  id: "rollOwed",
  rule: "all-the-strangers#rolling-your-own-checks",
  actors: ["pawn"],
  offered: { sheet: { order: 1, when: ({ actor }) => Object.keys(actor.owedRolls).length > 0 } },
  ignoresBars: true,
  plan({ actor, world, answers, form }) {
    const [key, owed] = Object.entries(actor.owedRolls).find(([each]) => each === (answers.roll ?? each)) ?? [];
    if (!key || !owed) throw new Refusal("ATS.owed.none", { name: actor.name });
    form.terms = key;
    return (story) => {
      delete actor.owedRolls[key];
      return story.about(actor, () => withCascade(story, world, (cascade) => settle(cascade, actor, owed)));
    };
  },
});
