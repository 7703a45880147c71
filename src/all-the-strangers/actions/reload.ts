import { itemsOfType } from "../../engine/snapshot.ts";
import { Refusal, say } from "../../engine/text.ts";
import type { Anyone } from "../rules/actors.ts";
import type { Weapon } from "../rules/gear.ts";
import { capacityOf, containerOf, isSpent, roundsIn } from "../rules/inventory.ts";
import { assertReloadable, loadGrenades, reload, spareAmmoFor } from "../rules/reloading.ts";
import type { CascadeRule } from "../rules/with-cascade.ts";
import { defineDeed, requireReady, type Doing } from "./deed.ts";

function planLoadingGrenades(doing: Doing<Anyone, Weapon>): CascadeRule {
  const { actor, item: launcher, form } = doing;
  const spares = itemsOfType(actor, "explosive").filter(
    (item) => item.delivery === "grenade" && !isSpent(item) && containerOf(actor, item)?.type !== "weapon",
  );
  const loose = spares.filter((grenade) => !containerOf(actor, grenade));
  const grenades = doing.stage.turn && loose.length > 0 ? loose : spares;
  if (grenades.length === 0) throw new Refusal("ATS.error.noGrenades", { name: actor.name });
  const room = capacityOf(launcher) - roundsIn(actor, launcher);
  form.section(say("ATS.ask.grenadesToLoad", { room }));
  const chosen = grenades.filter(({ id, name }, index) =>
    form.tick(`load-${id}`, { label: name, initial: index < room }),
  );
  if (chosen.length === 0 || chosen.length > room) form.refuse("ATS.error.loadCount", { room });
  for (const grenade of chosen) requireReady(doing, grenade);
  return ({ story }) => loadGrenades(story, actor, launcher, chosen);
}

export const reloadAction = defineDeed<Anyone, Weapon>("reload", {
  deed: "prepare",
  items: ["weapon"],
  plan(doing) {
    const { actor, item: weapon } = doing;
    assertReloadable(actor, weapon);
    if (weapon.ammo.feed === "grenades") return planLoadingGrenades(doing);
    const spare = spareAmmoFor(actor, weapon);
    if (spare) requireReady(doing, spare);
    return ({ story }) => reload(story, actor, weapon);
  },
});
