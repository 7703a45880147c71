import { Refusal, say } from "../../engine/text.ts";
import type { Character } from "../rules/actors.ts";
import { rollPool } from "../rules/rolling.ts";
import { assertStanding, defineAction, type Asking } from "./define.ts";
import { askDice, askWhomToWound } from "./questions.ts";

/** A new roll replaces the open one, and a turn's dice must not pay for the last round's saves. */
function assertFreeToAct({ actor, form }: Asking<Character>): void {
  assertStanding(actor);
  const threats = Object.values(actor.threats);
  if (threats.length === 0) return;
  if (actor.fight.isDue || threats.some(({ isRolled }) => isRolled)) {
    throw new Refusal("SW.error.saveOwed", { name: actor.name });
  }
  form.warn(say("SW.warning.saveOwed", { name: actor.name }));
}

export const actAction = defineAction<Character>("poolAct", {
  plan(asking) {
    const { actor, form } = asking;
    assertFreeToAct(asking);
    const aim = form.text("aim", { label: say("SW.ask.aim"), hint: say("SW.ask.optional") });
    const payment = askDice(asking, 1, "success");
    return (play) => {
      if (aim) play.story.tell(say("SW.step.aim", { aim }));
      return rollPool(play, actor, payment, { kind: "action" });
    };
  },
});

export const attackAction = defineAction<Character>("poolAttack", {
  plan(asking) {
    const { actor } = asking;
    assertFreeToAct(asking);
    const target = askWhomToWound(asking);
    const payment = askDice(asking, 1, "hit");
    return async (play) => {
      if (!target) return;
      play.story.tell(say("SW.step.attacks", { name: actor.name, target: target.name }));
      await rollPool(play, actor, payment, { kind: "attack", against: target.uuid });
    };
  },
});
