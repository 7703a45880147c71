import { die } from "../../../engine/dice.ts";
import { optionsOf } from "../../../engine/form.ts";
import { Refusal, say } from "../../../engine/text.ts";
import { ACTOR_TYPES, type Anyone } from "../../rules/actors.ts";
import { isSpent, roundsIn, spendUse } from "../../rules/gear/inventory.ts";
import { CARRIED_TYPES, FLUNG_SPIKES_ODDS, type Carried } from "../../rules/gear/items.ts";
import { helmetBlocks, injure } from "../../rules/harm/injuries.ts";
import { openModifierTexts } from "../../rules/modifiers/wording.ts";
import type { CascadeRule } from "../../rules/run-cascade.ts";
import { offerOf } from "../../rules/wording.ts";
import { defineAction, type Setup } from "../define.ts";
import { askActor, othersKnown, witnessed } from "../questions.ts";
import { takesTurn, whyNotReady } from "../turns/take-turn.ts";
import { isMedicine, planTask } from "../turns/tasks.ts";

function planSpikes({ actor, form }: Setup<Anyone, Carried>): CascadeRule {
  const how = form.select("how", { label: say("ATS.ask.how"), options: optionsOf("ATS.spikes", ["laid", "tossed"]) });
  form.odds = () => [{ label: say("ATS.odds.tires"), chance: how === "laid" ? 1 : FLUNG_SPIKES_ODDS / 6 }];
  return async ({ story }) => {
    const roll = how === "tossed" ? await story.roll("luck", die(6), { own: true }) : undefined;
    const result = !roll ? "laid" : roll.total > 6 - FLUNG_SPIKES_ODDS ? "shred" : "miss";
    story.tell(say(`ATS.step.spikes.${result}`, { name: actor.name }), {
      roll,
      tone: result === "miss" ? "bad" : "good",
    });
  };
}

function planDrone({ actor }: Setup<Anyone, Carried>): CascadeRule {
  return ({ story }) => {
    story.tell(say("ATS.step.fliesDrone", { name: actor.name }));
    story.offer(offerOf("report", { actor: actor.uuid, gmOnly: true }));
  };
}

function planUse(setup: Setup<Anyone, Carried>): CascadeRule {
  const { actor, item } = setup;
  const label = typeof item.name === "string" ? item.name : "";
  if (item.use === "spikes") return planSpikes(setup);
  if (item.use === "drone") return planDrone(setup);
  if (item.use === "trap" || item.type === "explosive") return planTask(setup, { label, trade: "assembly" });
  if (item.use === "task") return planTask(setup, { label });
  return ({ story }) => story.tell(say("ATS.step.uses", { name: actor.name, item: item.name }));
}

/** Gear with no action of its own, unless all that it does is grant something. */
function isPlainGear(item: Carried): boolean {
  if (item.type !== "gear" || isMedicine(item) || item.use === "ammo" || item.use === "toggle") return false;
  return item.use !== "none" || (Object.keys(item.grants).length === 0 && openModifierTexts(item).length === 0);
}

/** A weapon that is also a tool, or a charge that can be laid. */
function hasSecondUse(actor: Anyone, item: Carried): boolean {
  if (item.type === "weapon") return item.use !== "none";
  return item.type === "explosive" && item.delivery !== "grenade" && actor.type !== "stranger";
}

/** For a trap, mine or satchel this is laying it, which does not use it up. */
export const useAction = defineAction({
  id: "use",
  rule: "all-the-strangers#using-equipment",
  actors: ACTOR_TYPES,
  items: CARRIED_TYPES,
  offered: {
    itemMain: { when: ({ item }) => isPlainGear(item) },
    itemMore: { order: 50, when: ({ actor, item }) => hasSecondUse(actor, item) },
  },
  barredBy: [whyNotReady],
  plan: takesTurn((setup) => {
    const { actor, item } = setup;
    if (isSpent(item) || (item.type === "weapon" && roundsIn(actor, item) === 0))
      throw new Refusal("ATS.error.spent", { item: item.name });
    const rule = planUse(setup);
    return (cascade) => {
      if (item.type === "gear" && item.use !== "trap") spendUse(item);
      // A trap or a charge is only being laid, and is heard when it goes off.
      if (item.type !== "explosive" && item.use !== "trap") cascade.story.cue(actor, { item: item.uuid });
      return rule(cascade);
    };
  }),
});

export const toggleAction = defineAction({
  id: "toggle",
  rule: "all-the-strangers#darkness-and-smoke",
  actors: ACTOR_TYPES,
  items: ["gear"],
  offered: { itemMain: { when: ({ item }) => item.use === "toggle" } },
  isQuiet: true,
  kind: "free",
  plan:
    ({ actor, item }) =>
    (story) => {
      item.active = !item.active;
      if (item.active) story.cue(actor, { item: item.uuid });
      story.tell(
        say(item.active ? "ATS.step.switchesOn" : "ATS.step.switchesOff", { name: actor.name, item: item.name }),
      );
    },
});

/** A trap springs by itself, so it takes nobody's turn. */
export const springAction = defineAction({
  id: "spring",
  rule: "all-the-strangers#traps",
  actors: ACTOR_TYPES,
  items: ["gear"],
  offered: { itemMore: { order: 60, when: ({ item }) => item.use === "trap" } },
  ignoresBars: true,
  plan(setup) {
    const { actor, item, world } = setup;
    if (item.use !== "trap") throw new Refusal("ATS.error.notATrap", { item: item.name });
    const target = askActor(setup, "target", othersKnown(world));
    return witnessed(
      setup,
      (cascade) =>
        target &&
        cascade.story.about(target, async () => {
          const { story } = cascade;
          cascade.culprit = actor;
          story.cue(actor, { item: item.uuid });
          const roll = await story.roll("location", die(2));
          story.tell(say("ATS.step.springs", { item: item.name, name: target.name }), { roll });
          if (!helmetBlocks(cascade, target))
            await injure(cascade, target, {
              location: roll.total === 1 ? "rightLeg" : "leftLeg",
              blow: { kind: "wound", name: item.name },
            });
        }),
    );
  },
});

export const reportAction = defineAction({
  id: "report",
  rule: "all-the-strangers#the-camera-drone",
  actors: ACTOR_TYPES,
  isPublic: true,
  gmOnly: true,
  ignoresBars: true,
  plan({ actor, form }) {
    const text = form.text("report", { label: say("ATS.ask.report") });
    if (!text) form.refuse("ATS.error.noReport");
    return (story) => story.tell(text, { secret: actor.uuid });
  },
});
