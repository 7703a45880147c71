import { itemsOfType } from "../../../engine/snapshot.ts";
import { Refusal, say } from "../../../engine/text.ts";
import { ACTOR_TYPES, type Anyone } from "../../rules/actors.ts";
import { containerOf, isSpent, roundsIn } from "../../rules/gear/inventory.ts";
import { capacityOf, type Carried, type Weapon } from "../../rules/gear/items.ts";
import { loadGrenades, reload, spareAmmoFor, whyNotReloadable } from "../../rules/gear/reloading.ts";
import type { CascadeRule } from "../../rules/run-cascade.ts";
import { defineAction, type Setup } from "../define.ts";
import { takesTurn, whyNotReady } from "../turns/take-turn.ts";

/** Which ammunition is used is known only once the plan has chosen it. */
function requireReady({ actor, world, bar }: Setup<Anyone, Weapon>, item: Carried): void {
  const reason = whyNotReady({ actor, item, world });
  if (reason) bar(reason);
}

function planLoadingGrenades(setup: Setup<Anyone, Weapon>): CascadeRule {
  const { actor, item: launcher, form } = setup;
  const spares = itemsOfType(actor, "explosive").filter(
    (item) => item.delivery === "grenade" && !isSpent(item) && containerOf(actor, item)?.type !== "weapon",
  );
  const loose = spares.filter((grenade) => !containerOf(actor, grenade));
  const grenades = setup.world.turn && loose.length > 0 ? loose : spares;
  if (grenades.length === 0) throw new Refusal("ATS.error.noGrenades", { name: actor.name });
  const room = capacityOf(launcher) - roundsIn(actor, launcher);
  form.section(say("ATS.ask.grenadesToLoad", { room }));
  const chosen = grenades.filter(({ id, name }, index) =>
    form.tick(`load-${id}`, { label: name, initial: index < room }),
  );
  if (chosen.length === 0 || chosen.length > room) form.refuse("ATS.error.loadCount", { room });
  for (const grenade of chosen) requireReady(setup, grenade);
  return ({ story }) => loadGrenades(story, actor, launcher, chosen);
}

/** A full magazine counts as full here, though a round could still be chambered. */
function hasRoom(actor: Anyone, weapon: Weapon): boolean {
  const { feed, magazine } = weapon.ammo;
  return feed !== "none" && feed !== "single" && roundsIn(actor, weapon) < magazine;
}

export const reloadAction = defineAction({
  id: "reload",
  rule: "all-the-strangers#ammunition-and-reloading",
  actors: ACTOR_TYPES,
  items: ["weapon"],
  offered: { reload: { when: ({ actor, item }) => hasRoom(actor, item) } },
  kind: "prepare",
  plan: takesTurn((setup) => {
    const { actor, item: weapon } = setup;
    const reason = whyNotReloadable(actor, weapon);
    if (reason) throw new Refusal(reason.key, reason.data);
    if (weapon.ammo.feed === "grenades") return planLoadingGrenades(setup);
    const spare = spareAmmoFor(actor, weapon);
    if (spare) requireReady(setup, spare);
    return ({ story }) => reload(story, actor, weapon);
  }),
});
