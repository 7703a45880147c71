import { Refusal, say } from "../../engine/text.ts";
import type { Anyone } from "../rules/actors.ts";
import { alarm, detonate } from "../rules/explosives.ts";
import { fightOf, type Charge } from "../rules/fight.ts";
import type { Explosive, Weapon } from "../rules/gear.ts";
import { containerOf, contentsOf, requireUnspent, spendUse } from "../rules/inventory.ts";
import { bandAt, RANGE } from "../rules/range.ts";
import { takeInHand } from "../rules/readying.ts";
import type { CascadeRule } from "../rules/with-cascade.ts";
import { bandInReach } from "./bands.ts";
import { askCharge, feetTo } from "./charges.ts";
import { defineDeed, requireReady } from "./deed.ts";
import { defineAction } from "./define.ts";
import { witnessed } from "./questions.ts";

function setOff(explosive: Explosive, charge: Charge): CascadeRule {
  return (cascade) => {
    spendUse(explosive);
    return detonate(cascade, charge);
  };
}

function assertUsable(actor: Anyone, explosive: Explosive): void {
  requireUnspent(explosive);
  if (containerOf(actor, explosive)?.type === "weapon")
    throw new Refusal("ATS.error.loadedGrenade", { item: explosive.name });
}

export const throwGrenadeAction = defineDeed<Anyone, Explosive>("throwGrenade", {
  deed: "attack",
  harms: true,
  items: ["explosive"],
  plan(doing) {
    const { actor, item, stage, form } = doing;
    assertUsable(actor, item);
    if (item.delivery !== "grenade") throw new Refusal("ATS.error.notThrowable", { weapon: item.name });
    requireReady(doing, item);
    const charge = askCharge(doing, item, { isThrown: true });
    const feet = Math.round(feetTo(doing, charge) ?? 0);
    if (feet > RANGE.thrown.feet) {
      form.section(say("ATS.ask.longThrow", { feet }));
      if (!form.tick("farther", { label: say("ATS.ask.farther") }))
        form.refuse("ATS.error.tooFarToThrow", { feet, most: RANGE.thrown.feet });
    }
    // With no next turn to wait for, it goes off at once.
    const fight = stage.turn && stage.fighters().includes(actor) ? fightOf(stage) : undefined;

    return async (cascade) => {
      const { story } = cascade;
      spendUse(item);
      story.tell(say(fight ? "ATS.step.throwsFused" : "ATS.step.throws", { name: actor.name, item: item.name }));
      alarm(cascade, charge);
      if (fight) fight.fuses[story.draft.newId()] = charge;
      else await detonate(cascade, charge);
    };
  },
});

/** A mine or satchel that has been laid, or a Stranger's area attack. */
export const detonateAction = defineDeed<Anyone, Explosive>("detonate", {
  deed: "attack",
  harms: true,
  items: ["explosive"],
  plan(doing) {
    const { actor, item } = doing;
    assertUsable(actor, item);
    if (item.delivery === "grenade" && actor.type !== "stranger")
      throw new Refusal("ATS.error.mustThrow", { item: item.name });
    return setOff(item, askCharge(doing, item));
  },
});

/** A tripwire takes nobody's turn, and works whatever has become of whoever laid it. */
export const tripAction = defineAction<Anyone, Explosive>("trip", {
  items: ["explosive"],
  plan(asking) {
    const { actor, item } = asking;
    assertUsable(actor, item);
    if (item.delivery !== "mine") throw new Refusal("ATS.error.notATrap", { item: item.name });
    const charge = askCharge(asking, item);
    return witnessed(asking, setOff(item, charge));
  },
});

export const launchAction = defineDeed<Anyone, Weapon>("launch", {
  deed: "attack",
  harms: true,
  items: ["weapon"],
  plan(doing) {
    const { actor, item: launcher, form } = doing;
    const loaded = contentsOf(actor, launcher).filter((item) => item.type === "explosive");
    if (loaded.length === 0) throw new Refusal("ATS.error.empty", { weapon: launcher.name });
    requireReady(doing, launcher);
    const chosen = form.select("grenade", {
      label: say("ATS.delivery.grenade"),
      options: loaded.map(({ id, name }) => ({ key: id, label: name })),
    });
    const grenade = loaded.find(({ id }) => id === chosen) as Explosive;
    const charge = askCharge(doing, grenade);
    const feet = feetTo(doing, charge);
    if (feet !== undefined) bandInReach(doing, launcher, bandAt(feet));
    return (cascade) => {
      takeInHand(actor, launcher);
      spendUse(grenade);
      cascade.story.tell(say("ATS.step.launches", { name: actor.name, item: grenade.name }));
      return detonate(cascade, charge);
    };
  },
});
