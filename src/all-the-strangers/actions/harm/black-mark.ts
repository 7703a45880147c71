import { Refusal } from "../../../engine/text.ts";
import { allowanceLeft } from "../../rules/gear/grant-totals.ts";
import { isAdjacent } from "../../rules/shooting/visibility.ts";
import { defineAction } from "../define.ts";
import { askActor, othersKnown } from "../questions.ts";

/** It only asks who. The card that offered it is then played again, and the rules of harm do the rest. */
export const blackMarkAction = defineAction({
  id: "blackMark",
  rule: "all-the-strangers#passing-on-an-injury",
  actors: ["pawn"],
  replays: true,
  ignoresBars: true,
  plan(setup) {
    const { actor, world } = setup;
    if (allowanceLeft(actor, "redirectInjury") === 0) throw new Refusal("ATS.error.markSpent", { name: actor.name });
    const near = othersKnown(world, actor).filter((other) => isAdjacent(world, actor, other) !== false);
    if (near.length === 0) throw new Refusal("ATS.error.nobodyAdjacent", { name: actor.name });
    askActor(setup, "scapegoat", near, near.length === 1 ? near[0] : undefined);
    return () => undefined;
  },
});
