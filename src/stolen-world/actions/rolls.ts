import { Refusal, say } from "../../engine/text.ts";
import type { Character } from "../rules/actors.ts";
import { rollPool } from "../rules/rolling.ts";
import { defineAction, type Setup } from "./define.ts";
import { askDice, askWhomToWound } from "./questions.ts";

/** A new roll replaces the open one, and a turn's dice must not pay for the last round's saves. */
function assertFreeToAct({ actor, form }: Setup<Character>): void {
  // The turn stays open, since its end would close the roll to Strain, aid and Feats.
  form.turn = { actor: actor.uuid, isUsedUp: false };
  const threats = Object.values(actor.threats);
  if (threats.length === 0) return;
  if (actor.fight.isDue || threats.some(({ isRolled }) => isRolled)) {
    throw new Refusal("SW.error.saveOwed", { name: actor.name });
  }
  form.warn(say("SW.warning.saveOwed", { name: actor.name }));
}

export const actAction = defineAction({
  id: "poolAct",
  rule: "stolen-world#taking-an-action",
  actors: ["character"],
  offered: { shortcut: { order: 10 } },
  kind: "action",
  plan(setup) {
    const { actor, form } = setup;
    assertFreeToAct(setup);
    const aim = form.text("aim", { label: say("SW.ask.aim"), hint: say("SW.ask.optional") });
    const stake = askDice(setup, { on: "action" }, 1, "success");
    return (play) => {
      if (aim) play.story.tell(say("SW.step.aim", { aim }));
      return rollPool(play, actor, stake, { kind: "action" });
    };
  },
});

export const attackAction = defineAction({
  id: "poolAttack",
  rule: "stolen-world#attacking",
  actors: ["character"],
  offered: { shortcut: { order: 20 } },
  kind: "attack",
  plan(setup) {
    const { actor } = setup;
    assertFreeToAct(setup);
    const target = askWhomToWound(setup);
    const stake = askDice(setup, { on: "attack", against: target }, 1, "hit");
    return async (play) => {
      if (!target) return;
      play.story.tell(say("SW.step.attacks", { name: actor.name, target: target.name }));
      await rollPool(play, actor, stake, { kind: "attack", against: target.uuid });
    };
  },
});
