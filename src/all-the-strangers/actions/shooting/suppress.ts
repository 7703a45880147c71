import { warnIfOutOfSight } from "../../../engine/questions.ts";
import { Refusal, say } from "../../../engine/text.ts";
import { ACTOR_TYPES } from "../../rules/actors.ts";
import { roundsIn } from "../../rules/gear/inventory.ts";
import { chanceIfExposed, effortOf, suppress, type Pinned } from "../../rules/shooting/suppression.ts";
import { isObscuredFor } from "../../rules/shooting/visibility.ts";
import { defineAction } from "../define.ts";
import { askTargets } from "../targets.ts";
import { takesTurn, whyNotReady } from "../turns/take-turn.ts";
import { askBands, bandInReach } from "./bands.ts";

export const suppressAction = defineAction({
  id: "suppress",
  rule: "all-the-strangers#laying-down-fire",
  actors: ACTOR_TYPES,
  items: ["weapon"],
  offered: {
    itemMain: { when: ({ item }) => item.kind === "suppressor" },
    itemMore: { order: 20, when: ({ item }) => item.kind === "firearm" && item.suppression.weight > 0 },
  },
  kind: "attack",
  barredBy: [whyNotReady],
  plan: takesTurn(
    (setup) => {
      const { actor, item: weapon, world, form } = setup;
      if (weapon.suppression.weight === 0) throw new Refusal("ATS.error.cannotSuppress", { weapon: weapon.name });
      const targets = askTargets(setup);
      warnIfOutOfSight(setup, actor, targets);

      form.section(say("ATS.ask.effort"));
      const bands = askBands(
        setup,
        targets.map((target) => [actor, target]),
      );
      const obscured = form.tick("targetsObscured", {
        label: say("ATS.ask.targetsObscured"),
        initial: targets.length > 0 && targets.every((target) => isObscuredFor(world, actor, target)),
      });
      const isDoubled = weapon.ammo.feed !== "none" && form.tick("double", { label: say("ATS.ask.double") });
      const { rounds, people } = effortOf(actor, weapon, isDoubled);
      form.note(say("ATS.ask.roundsSpent"), rounds);
      form.note(say("ATS.ask.countsAs"), people);
      const loaded = roundsIn(actor, weapon);
      if (rounds > loaded) form.refuse("ATS.error.tooFewRounds", { weapon: weapon.name, rounds, loaded });

      const pinned = targets.map((target, index): Pinned => ({
        target,
        obscured,
        band: bandInReach(setup, weapon, bands[index]),
      }));
      form.odds = () =>
        targets.map((target) => ({
          label: say("ATS.odds.hitIfExposed", { name: target.name }),
          chance: chanceIfExposed(world, target, people, obscured),
        }));
      return (cascade) => suppress(cascade, actor, weapon, pinned, { isDoubled });
    },
    { isWitnessed: false },
  ),
});
