import type { Story } from "../../../engine/story.ts";
import { say, type Phrase } from "../../../engine/text.ts";
import type { Anyone } from "../actors.ts";
import { carriedBy, roundsIn, turnsToUnbundle, usesLeft } from "./inventory.ts";
import { capacityOf, type Carried, type Explosive, type Weapon } from "./items.ts";

/** The chambered round stays only if there was one. */
function roundsAfterReload(weapon: Weapon): number {
  return weapon.ammo.value > 0 ? capacityOf(weapon) : weapon.ammo.magazine;
}

/** A belt is a whole Extra Ammo; a magazine is half of one. */
function usesNeeded(weapon: Weapon, spare: Carried): number {
  return weapon.ammo.feed === "belt" ? Math.max(1, spare.uses.max) : 1;
}

/** The quickest to reach, and of those the one already opened. */
export function spareAmmoFor(actor: Anyone, weapon: Weapon): Carried | undefined {
  return carriedBy(actor)
    .filter((item) => item.use === "ammo" && usesLeft(item) >= usesNeeded(weapon, item))
    .sort((a, b) => turnsToUnbundle(actor, a) - turnsToUnbundle(actor, b) || b.uses.spent - a.uses.spent)[0];
}

export function whyNotReloadable(actor: Anyone, weapon: Weapon): Phrase | undefined {
  const { feed } = weapon.ammo;
  if (feed === "none" || feed === "single") return say("ATS.error.notReloadable", { weapon: weapon.name });
  if (roundsIn(actor, weapon) >= capacityOf(weapon)) return say("ATS.error.full", { weapon: weapon.name });
  // Nobody counts an NPC's spare magazines.
  if (feed === "grenades" || actor.type !== "pawn" || spareAmmoFor(actor, weapon)) return undefined;
  return say(feed === "belt" ? "ATS.error.noBelt" : "ATS.error.noSpareAmmo", { name: actor.name });
}

export function reload(story: Story, actor: Anyone, weapon: Weapon): void {
  const spare = spareAmmoFor(actor, weapon);
  weapon.ammo.value = roundsAfterReload(weapon);
  story.tell(say("ATS.step.reloads", { name: actor.name, rounds: weapon.ammo.value }));
  if (!spare?.uses.max) return;
  spare.uses.spent += usesNeeded(weapon, spare);
  story.tell(say("ATS.step.usesLeft", { item: spare.name, left: usesLeft(spare) }));
}

export function loadGrenades(story: Story, actor: Anyone, launcher: Weapon, grenades: readonly Explosive[]): void {
  for (const grenade of grenades) grenade.container = launcher.id;
  story.tell(say("ATS.step.loads", { name: actor.name, grenades: grenades.map(({ name }) => name) }));
}

/** Only a Pawn's count is everyone's business. */
export function tellRoundsLeft(story: Story, shooter: Anyone, { ammo }: Weapon): void {
  story.tell(say("ATS.step.roundsLeft", { left: ammo.value }), { secret: shooter.type !== "pawn" && shooter.uuid });
}
