import { Refusal, say } from "../../engine/text.ts";
import { activeParadigmOf, ACTOR_TYPE } from "../rules/character.ts";
import { privateTo } from "../rules/context.ts";
import { keepWithinMaximums } from "../rules/maximums.ts";
import { unmetRequirements } from "../rules/paradigms.ts";
import { isDefending, roundOf } from "../rules/phases.ts";
import { defineAction } from "./define.ts";

export const switchAction = defineAction({
  id: "s4Switch",
  rule: "str4ng3rs#switching-paradigm",
  actors: [ACTOR_TYPE],
  items: ["paradigm"],
  plan({ actor, item, world }) {
    const words = { name: actor.name, paradigm: item.name };
    const round = roundOf(world, actor);
    if (activeParadigmOf(actor) === item) throw new Refusal("S4.error.alreadyActive", words);
    if (actor.switchedIn === round) throw new Refusal("S4.error.secondSwitch", words);
    if (isDefending(world, actor)) throw new Refusal("S4.error.switchOutOfTurn", words);
    return (context) => {
      const { story } = context;
      actor.activeParadigm = item.id;
      if (round) actor.switchedIn = round;
      story.tell(say("S4.headline.switches", words), { role: "headline", ...privateTo(actor) });
      keepWithinMaximums(context, actor);
      const unmet = unmetRequirements(actor, item);
      if (unmet.length > 0) story.tell(say("S4.step.unmet", { unmet }), privateTo(actor));
    };
  },
});
