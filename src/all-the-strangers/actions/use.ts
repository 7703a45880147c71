import { requireGM } from "../../engine/action.ts";
import { die } from "../../engine/dice.ts";
import { optionsOf } from "../../engine/form.ts";
import { Refusal, say } from "../../engine/text.ts";
import type { Anyone } from "../rules/actors.ts";
import { CARRIED_TYPES, type Carried, type Gear } from "../rules/gear.ts";
import { helmetBlocks, injure } from "../rules/harm.ts";
import { isSpent, roundsIn, spendUse } from "../rules/inventory.ts";
import type { CascadeRule } from "../rules/with-cascade.ts";
import { offerOf } from "../rules/wording.ts";
import { defineDeed, requireReady, type Doing } from "./deed.ts";
import { defineAction } from "./define.ts";
import { askActor, othersKnown, witnessed } from "./questions.ts";
import { planTask } from "./tasks.ts";

type Using = Doing<Anyone, Carried>;

function planSpikes({ actor, form }: Using): CascadeRule {
  const how = form.select("how", { label: say("ATS.ask.how"), options: optionsOf("ATS.spikes", ["laid", "tossed"]) });
  form.odds = () => [{ label: say("ATS.odds.tires"), chance: how === "laid" ? 1 : 1 / 2 }];
  return async ({ story }) => {
    const roll = how === "tossed" ? await story.roll("luck", die(6), { own: true }) : undefined;
    const result = !roll ? "laid" : roll.total > 3 ? "shred" : "miss";
    story.tell(say(`ATS.step.spikes.${result}`, { name: actor.name }), {
      roll,
      tone: result === "miss" ? "bad" : "good",
    });
  };
}

function planDrone({ actor }: Using): CascadeRule {
  return ({ story }) => {
    story.tell(say("ATS.step.fliesDrone", { name: actor.name }));
    story.offer(offerOf("report", { actor: actor.uuid, gmOnly: true }));
  };
}

function planUse(using: Using): CascadeRule {
  const { actor, item } = using;
  const label = typeof item.name === "string" ? item.name : "";
  if (item.use === "spikes") return planSpikes(using);
  if (item.use === "drone") return planDrone(using);
  if (item.use === "trap" || item.type === "explosive") return planTask(using, { label, trade: "assembly" });
  if (item.use === "task") return planTask(using, { label });
  return ({ story }) => story.tell(say("ATS.step.uses", { name: actor.name, item: item.name }));
}

/** For a trap, mine or satchel this is laying it, which does not use it up. */
export const useAction = defineDeed<Anyone, Carried>("use", {
  deed: "other",
  items: CARRIED_TYPES,
  plan(using) {
    const { actor, item } = using;
    if (isSpent(item) || (item.type === "weapon" && roundsIn(actor, item) === 0))
      throw new Refusal("ATS.error.spent", { item: item.name });
    requireReady(using, item);
    const rule = planUse(using);
    return (cascade) => {
      if (item.type === "gear" && item.use !== "trap") spendUse(item);
      return rule(cascade);
    };
  },
});

export const toggleAction = defineAction<Anyone, Gear>("toggle", {
  items: ["gear"],
  isQuiet: true,
  plan:
    ({ actor, item }) =>
    (story) => {
      item.active = !item.active;
      story.tell(
        say(item.active ? "ATS.step.switchesOn" : "ATS.step.switchesOff", { name: actor.name, item: item.name }),
      );
    },
});

/** A trap springs by itself, so it takes nobody's turn. */
export const springAction = defineAction<Anyone, Gear>("spring", {
  items: ["gear"],
  plan(asking) {
    const { actor, item, stage } = asking;
    if (item.use !== "trap") throw new Refusal("ATS.error.notATrap", { item: item.name });
    const target = askActor(asking, "target", othersKnown(stage));
    return witnessed(
      asking,
      (cascade) =>
        target &&
        cascade.story.about(target, async () => {
          const { story } = cascade;
          cascade.culprit = actor;
          const roll = await story.roll("location", die(2));
          story.tell(say("ATS.step.springs", { item: item.name, name: target.name }), { roll });
          if (!helmetBlocks(cascade, target))
            await injure(cascade, target, { location: roll.total === 1 ? "rightLeg" : "leftLeg" });
        }),
    );
  },
});

export const reportAction = defineAction("report", {
  isPublic: true,
  plan({ actor, stage, form }) {
    requireGM(stage, "ATS.action.report.title");
    const text = form.text("report", { label: say("ATS.ask.report") });
    if (!text) form.refuse("ATS.error.noReport");
    return (story) => story.tell(text, { secret: actor.uuid });
  },
});
