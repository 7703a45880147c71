import { itemsOfType } from "../../../engine/snapshot.ts";
import type { Anyone } from "../actors.ts";
import type { GameWorld } from "../cascade.ts";
import { containerOf, turnsToUnbundle } from "./inventory.ts";
import type { Carried, Weapon } from "./items.ts";

export const TURNS_TO_DRAW = 1;
export const TURNS_TO_ASSEMBLE = 6;

/** An underbarrel weapon is carried however its host is. */
export function hostOf(actor: Anyone, weapon: Weapon): Weapon {
  const holder = containerOf(actor, weapon);
  return holder?.type === "weapon" ? holder : weapon;
}

export function isInHand(actor: Anyone, weapon: Weapon): boolean {
  if (weapon.lost) return false;
  const host = hostOf(actor, weapon);
  return actor.type === "stranger" || (host.stance === "inHand" && !containerOf(actor, host));
}

export function weaponsInHand(actor: Anyone): Weapon[] {
  return itemsOfType(actor, "weapon").filter((weapon) => hostOf(actor, weapon) === weapon && isInHand(actor, weapon));
}

export function turnsToReady(actor: Anyone, item: Carried): number {
  const bundled = turnsToUnbundle(actor, item);
  if (bundled > 0 || item.type !== "weapon" || isInHand(actor, item)) return bundled;
  const { stance, size } = hostOf(actor, item);
  return stance === "cased" && size === "bulky" ? TURNS_TO_ASSEMBLE : TURNS_TO_DRAW;
}

/** Whatever needs the same hands is stowed. Two Concealable weapons can be held at once. */
export function takeInHand(actor: Anyone, weapon: Weapon): void {
  if (isInHand(actor, weapon)) return;
  const host = hostOf(actor, weapon);
  const held = weaponsInHand(actor);
  const kept = host.size === "concealable" ? held.find(({ size }) => size === "concealable") : undefined;
  for (const other of held) if (other !== kept) other.stance = "stowed";
  host.stance = "inHand";
  host.container = "";
}

export function canQuickdraw(actor: Anyone, weapon: Weapon): boolean {
  return (
    weapon.quickdraw &&
    !weapon.lost &&
    !containerOf(actor, weapon) &&
    (weapon.stance === "inHand" || weapon.stance === "stowed")
  );
}

/** The weapon that this round's turn is committed to. */
export function quickdrawWeapon(actor: Anyone, world: GameWorld): Weapon | undefined {
  const id = actor.quickdraws[`r${world.turn?.round}`];
  return id ? itemsOfType(actor, "weapon").find((weapon) => weapon.id === id) : undefined;
}

export function forgetQuickdraw(actor: Anyone, world: GameWorld): void {
  if (quickdrawWeapon(actor, world)) delete actor.quickdraws[`r${world.turn?.round}`];
}
