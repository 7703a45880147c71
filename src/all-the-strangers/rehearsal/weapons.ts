// Guns, blades and bare hands.
import { itemsOfType } from "../../engine/snapshot.ts";
import type { Anyone } from "../rules/actors.ts";
import type { GameWorld } from "../rules/cascade.ts";
import { isSpent, roundsIn } from "../rules/gear/inventory.ts";
import type { Weapon } from "../rules/gear/items.ts";
import { turnsToReady } from "../rules/gear/readying.ts";
import { spareAmmoFor, whyNotReloadable } from "../rules/gear/reloading.ts";
import { blowFrom } from "../rules/powers/blows.ts";
import { bandAt } from "../rules/shooting/range.ts";
import { shotCounts } from "../rules/shooting/shots.ts";
import { effortOf } from "../rules/shooting/suppression.ts";
import { onceReady, walkTo, type Choice, type Turn } from "./choices.ts";

export function weaponsOf(actor: Anyone, ...kinds: Weapon["kind"][]): Weapon[] {
  return itemsOfType(actor, "weapon").filter((weapon) => kinds.includes(weapon.kind) && !isSpent(weapon));
}

function isLoaded(actor: Anyone, gun: Weapon): boolean {
  return roundsIn(actor, gun) >= (gun.kind === "suppressor" ? effortOf(actor, gun, false).rounds : 1);
}

/** Those that can fire, or could after a reload. */
export function gunsOf(actor: Anyone): Weapon[] {
  return weaponsOf(actor, "firearm", "suppressor").filter(
    (gun) =>
      (gun.kind === "firearm" || gun.suppression.weight > 0) && (isLoaded(actor, gun) || !whyNotReloadable(actor, gun)),
  );
}

export function reaches(weapon: Weapon, feet: number): boolean {
  const band = bandAt(feet);
  return weapon.kind === "melee" ? band === "melee" : band !== undefined && weapon.ranges[band].allowed;
}

function longestBurst(world: GameWorld, gun: Weapon, rounds: number, most: number): number {
  return Math.max(1, ...shotCounts(world, gun, rounds).filter((count) => count <= most));
}

/** Drawing it, reloading it or firing it, whichever comes next. */
export function useGun({ bout, actor, target, shots }: Turn, gun: Weapon): Choice {
  if (!isLoaded(actor, gun)) {
    const spare = spareAmmoFor(actor, gun);
    return spare && turnsToReady(actor, spare) > 0 ? { action: "ready", item: spare } : { action: "reload", item: gun };
  }
  if (gun.kind === "suppressor") return onceReady(actor, { action: "suppress", item: gun, targets: [target] });
  const answers = { shots: longestBurst(bout.world, gun, roundsIn(actor, gun), shots) };
  return onceReady(actor, { action: "shoot", item: gun, targets: [target], answers });
}

/** The best first. What is loaded does not count, or they would swap guns at each empty magazine. */
export function gunChoices(turn: Turn): Choice[] {
  const { bout, actor, feet, shots } = turn;
  const isSlow = (gun: Weapon) => Number(turnsToReady(actor, gun) > 1);
  const volume = (gun: Weapon) =>
    gun.kind === "suppressor" ? gun.suppression.weight : longestBurst(bout.world, gun, Infinity, shots);
  const calibre = (gun: Weapon) => blowFrom(actor, gun).calibre ?? 0;
  return gunsOf(actor)
    .filter((gun) => reaches(gun, feet))
    .sort((a, b) => isSlow(a) - isSlow(b) || volume(b) - volume(a) || calibre(b) - calibre(a))
    .map((gun) => useGun(turn, gun));
}

/** For someone with nothing to shoot: closing in, and then their best blade or their hands. */
export function closeQuarters({ actor, target, feet }: Turn): Choice[] {
  if (bandAt(feet) !== "melee") return [walkTo(target)];
  const blades = weaponsOf(actor, "melee").sort((a, b) => b.meleeBonus - a.meleeBonus);
  return [
    ...blades.map((item) => onceReady(actor, { action: "strike", item, targets: [target] })),
    { action: "melee", targets: [target] },
  ];
}
