import { Refusal, say } from "../../../engine/text.ts";
import { ACTOR_TYPES, type Anyone } from "../../rules/actors.ts";
import { alarm, detonate } from "../../rules/explosives/detonation.ts";
import { containerOf, contentsOf, requireUnspent, spendUse } from "../../rules/gear/inventory.ts";
import type { Explosive } from "../../rules/gear/items.ts";
import { takeInHand } from "../../rules/gear/readying.ts";
import { notice } from "../../rules/powers/triggers.ts";
import type { CascadeRule } from "../../rules/run-cascade.ts";
import { bandAt, RANGE } from "../../rules/shooting/range.ts";
import { fightOf, type Charge } from "../../rules/turns/fight-data.ts";
import { defineAction } from "../define.ts";
import { witnessed } from "../questions.ts";
import { bandInReach } from "../shooting/bands.ts";
import { takesTurn, whyNotReady } from "../turns/take-turn.ts";
import { askCharge, feetTo } from "./charges.ts";

function setOff(explosive: Explosive, charge: Charge): CascadeRule {
  return (cascade) => {
    spendUse(explosive);
    return detonate(cascade, charge);
  };
}

function isLoaded(actor: Anyone, explosive: Explosive): boolean {
  return containerOf(actor, explosive)?.type === "weapon";
}

function mustBeThrown(actor: Anyone, { delivery }: Explosive): boolean {
  return delivery === "grenade" && actor.type !== "stranger";
}

function assertUsable(actor: Anyone, explosive: Explosive): void {
  requireUnspent(explosive);
  if (isLoaded(actor, explosive)) throw new Refusal("ATS.error.loadedGrenade", { item: explosive.name });
}

export const throwGrenadeAction = defineAction({
  id: "throwGrenade",
  rule: "all-the-strangers#throwing-a-grenade",
  actors: ACTOR_TYPES,
  items: ["explosive"],
  offered: { itemMain: { when: ({ actor, item }) => !isLoaded(actor, item) && mustBeThrown(actor, item) } },
  kind: "attack",
  barredBy: [whyNotReady],
  plan: takesTurn((setup) => {
    const { actor, item, world, form } = setup;
    assertUsable(actor, item);
    if (item.delivery !== "grenade") throw new Refusal("ATS.error.notThrowable", { weapon: item.name });
    const charge = askCharge(setup, item, { isThrown: true });
    const feet = Math.round(feetTo(setup, charge) ?? 0);
    if (feet > RANGE.thrown.feet) {
      form.section(say("ATS.ask.longThrow", { feet }));
      if (!form.tick("farther", { label: say("ATS.ask.farther") }))
        form.refuse("ATS.error.tooFarToThrow", { feet, most: RANGE.thrown.feet });
    }
    // With no next turn to wait for, it goes off at once.
    const fight = world.turn && world.fighters().includes(actor) ? fightOf(world) : undefined;

    return async (cascade) => {
      const { story } = cascade;
      spendUse(item);
      story.tell(say(fight ? "ATS.step.throwsFused" : "ATS.step.throws", { name: actor.name, item: item.name }));
      alarm(cascade, charge);
      if (fight) fight.fuses[story.draft.newId()] = charge;
      else await detonate(cascade, charge);
    };
  }),
});

/** A mine or satchel that has been laid, or a Stranger's area attack. */
export const detonateAction = defineAction({
  id: "detonate",
  rule: "all-the-strangers#mines-and-satchel-charges",
  actors: ACTOR_TYPES,
  items: ["explosive"],
  offered: { itemMain: { when: ({ actor, item }) => !isLoaded(actor, item) && !mustBeThrown(actor, item) } },
  kind: "attack",
  plan: takesTurn((setup) => {
    const { actor, item } = setup;
    assertUsable(actor, item);
    if (mustBeThrown(actor, item)) throw new Refusal("ATS.error.mustThrow", { item: item.name });
    return setOff(item, askCharge(setup, item));
  }),
});

/** A tripwire takes nobody's turn, and works whatever has become of whoever laid it. */
export const tripAction = defineAction({
  id: "trip",
  rule: "all-the-strangers#mines-and-satchel-charges",
  actors: ACTOR_TYPES,
  items: ["explosive"],
  offered: { itemMore: { order: 70, when: ({ item }) => item.delivery === "mine" } },
  ignoresBars: true,
  plan(setup) {
    const { actor, item } = setup;
    assertUsable(actor, item);
    if (item.delivery !== "mine") throw new Refusal("ATS.error.notATrap", { item: item.name });
    const charge = askCharge(setup, item);
    return witnessed(setup, setOff(item, charge));
  },
});

export const launchAction = defineAction({
  id: "launch",
  rule: "all-the-strangers#launchers",
  actors: ACTOR_TYPES,
  items: ["weapon"],
  offered: { itemMain: { when: ({ item }) => item.kind === "launcher" } },
  kind: "attack",
  barredBy: [whyNotReady],
  plan: takesTurn((setup) => {
    const { actor, item: launcher, form } = setup;
    const loaded = contentsOf(actor, launcher).filter((item) => item.type === "explosive");
    if (loaded.length === 0) throw new Refusal("ATS.error.empty", { weapon: launcher.name });
    const chosen = form.select("grenade", {
      label: say("ATS.delivery.grenade"),
      options: loaded.map(({ id, name }) => ({ key: id, label: name })),
    });
    const grenade = loaded.find(({ id }) => id === chosen) as Explosive;
    const charge = askCharge(setup, grenade);
    const feet = feetTo(setup, charge);
    if (feet !== undefined) bandInReach(setup, launcher, bandAt(feet));
    return (cascade) => {
      takeInHand(actor, launcher);
      notice(cascade, actor, "fires");
      spendUse(grenade);
      cascade.story.cue(actor, { item: launcher.uuid });
      cascade.story.tell(say("ATS.step.launches", { name: actor.name, item: grenade.name }));
      return detonate(cascade, charge);
    };
  }),
});
