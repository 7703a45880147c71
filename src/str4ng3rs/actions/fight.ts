import { optionsOf } from "../../engine/form.ts";
import { privateIfHidden } from "../../engine/snapshot.ts";
import { Refusal, say } from "../../engine/text.ts";
import { ACTOR_TYPE, SIDES } from "../rules/character.ts";
import { recover } from "../rules/harm.ts";
import { fightOf, leadingSide, roundOf, spendAction } from "../rules/phases.ts";
import { defineAction } from "./define.ts";

export const openFightAction = defineAction({
  id: "s4OpenFight",
  rule: "str4ng3rs#starting-a-fight",
  actors: [],
  isPublic: true,
  plan({ form, world }) {
    const fight = fightOf(world);
    if (!fight || world.turn) throw new Refusal("S4.error.noFightToOpen");
    const options = optionsOf("S4.side", SIDES);
    const side = form.select("side", {
      label: say("S4.ask.firstSide"),
      options,
      initial: leadingSide(world),
      isSpread: true,
    });
    return ({ story }) => {
      fight.attacksFirst = side;
      story.headline(say(`S4.tracker.attacks.${side}`));
    };
  },
});

export const passAction = defineAction({
  id: "s4Pass",
  rule: "str4ng3rs#your-action",
  actors: [ACTOR_TYPE],
  offered: { tracker: {} },
  isPass: true,
  ignoresBars: true,
  plan({ actor, world }) {
    const { name } = actor;
    const round = roundOf(world, actor);
    if (!round || actor.actedIn === round) throw new Refusal("S4.error.nothingToPass", { name });
    return (context) => {
      spendAction(context, actor);
      context.story.tell(say("S4.step.passes", { name }), privateIfHidden(actor));
    };
  },
});

/** For a fight that was played without the tracker. */
export const recoverAction = defineAction({
  id: "s4Recover",
  rule: "str4ng3rs#after-the-fight",
  actors: [ACTOR_TYPE],
  offered: { sheet: { order: 40, icon: "shield-heart" } },
  ignoresBars: true,
  plan({ actor, world }) {
    const { name } = actor;
    if (roundOf(world, actor)) throw new Refusal("S4.error.stillFighting", { name });
    if (!world.isGM && Object.keys(actor.incoming).length > 0) throw new Refusal("S4.error.mustAnswer", { name });
    return (context) => {
      context.story.headline(say("S4.headline.recovers", { name }), "good");
      recover(context, actor);
    };
  },
});
