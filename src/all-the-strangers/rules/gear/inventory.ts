import { sum } from "../../../engine/numbers.ts";
import type { Snapshot } from "../../../engine/snapshot.ts";
import { Refusal, say, type Phrase } from "../../../engine/text.ts";
import { has, type Anyone } from "../actors.ts";
import { isPossession, type Carried, type Possession, type Weapon } from "./items.ts";

export const SLOTS = 6;

export const ITEMS_PER_EXTRA_TURN = 6;
export const TURNS_TO_UNBUNDLE = 1;
export const FUMBLING_FACTOR = 2;

/** Stores hold gear as a Pawn does, in its bundles and launchers. */
export type Bearer = Pick<Anyone, "items">;

export function bearerOf({ items = [] }: Snapshot): Bearer {
  return { items: items.filter(isPossession) };
}

export function isCarried(item: Possession): item is Carried {
  return item.type !== "role" && item.type !== "medal" && item.type !== "operativeTrait";
}

export function usesLeft({ uses, lost }: Carried): number {
  if (lost) return 0;
  return uses.max === 0 ? Infinity : Math.max(0, uses.max - uses.spent);
}

export function isSpent(item: Carried): boolean {
  return usesLeft(item) === 0;
}

export function requireUnspent(item: Carried): void {
  if (isSpent(item)) throw new Refusal(item.lost ? "ATS.lost.isLost" : "ATS.error.spent", { item: item.name });
}

/** What never runs out keeps no count. */
export function spendUse({ uses }: Carried): void {
  if (uses.max > 0) uses.spent += 1;
}

export function carriedBy({ items }: Bearer): Carried[] {
  return items.filter(isCarried);
}

/** Bundles hold small things, a long gun holds an underbarrel weapon, and a launcher holds grenades. */
function fitsIn(item: Carried, holder: Carried): boolean {
  if (item.id === holder.id || item.type === "bundle") return false;
  if (holder.type === "bundle") return item.slots <= 1;
  if (holder.type !== "weapon") return false;
  if (item.type === "explosive") return holder.ammo.feed === "grenades" && item.delivery === "grenade";
  return (
    item.type === "weapon" &&
    item.underbarrel &&
    !holder.underbarrel &&
    holder.kind === "firearm" &&
    holder.size !== "concealable"
  );
}

/** Undefined for a loose item, and for one whose container is gone or no longer fits it: nothing may go unseen. */
export function containerOf(actor: Bearer, item: Carried): Carried | undefined {
  if (!item.container) return undefined;
  const holder = carriedBy(actor).find(({ id }) => id === item.container);
  return holder && !isSpent(holder) && fitsIn(item, holder) ? holder : undefined;
}

export function contentsOf(actor: Bearer, holder: Carried): Carried[] {
  if (holder.type !== "bundle" && holder.type !== "weapon") return [];
  return carriedBy(actor).filter((item) => !isSpent(item) && containerOf(actor, item)?.id === holder.id);
}

export function looseItems(actor: Bearer): Carried[] {
  return carriedBy(actor).filter((item) => !isSpent(item) && !containerOf(actor, item));
}

export function slotsUsed(actor: Anyone): number {
  return sum(looseItems(actor).map(({ slots }) => slots));
}

export function whyItWillNotFit(actor: Bearer, item: Carried, holder: Carried): Phrase | undefined {
  const names = { item: item.name, holder: holder.name };
  if (!fitsIn(item, holder))
    return say(holder.type === "bundle" ? "ATS.error.tooBigToBundle" : "ATS.error.willNotAttach", names);
  if (holder.type !== "weapon") return undefined;
  const alike = contentsOf(actor, holder).filter(({ id, type }) => type === item.type && id !== item.id);
  const room = item.type === "explosive" ? holder.ammo.magazine : 1;
  return alike.length >= room ? say("ATS.error.noRoom", names) : undefined;
}

/** Takes back something that was gone. Its launcher may have been loaded again since, and its bearer's hands filled. */
export function restore(actor: Bearer, item: Carried): void {
  const holder = containerOf(actor, item);
  if (holder && whyItWillNotFit(actor, item, holder)) item.container = "";
  if (item.lost && item.type === "weapon" && item.stance === "inHand") item.stance = "stowed";
  item.lost = false;
}

/** 0 for anything that is not in a bundle. */
export function turnsToUnbundle(actor: Anyone, item: Carried): number {
  const bundle = containerOf(actor, item);
  if (bundle?.type !== "bundle") return 0;
  const turns = TURNS_TO_UNBUNDLE + Math.floor(contentsOf(actor, bundle).length / ITEMS_PER_EXTRA_TURN);
  return has(actor, "fumbling") ? turns * FUMBLING_FACTOR : turns;
}

export function roundsIn(actor: Anyone, weapon: Weapon): number {
  if (weapon.ammo.feed === "none") return Infinity;
  if (weapon.ammo.feed !== "grenades") return weapon.ammo.value;
  return contentsOf(actor, weapon).filter(({ type }) => type === "explosive").length;
}

export function withContents(bearer: Bearer, item: Carried): Carried[] {
  return [item, ...contentsOf(bearer, item).flatMap((content) => withContents(bearer, content))];
}

export function needsRequisition(item: Carried): boolean {
  return item.access === "requisition" && !item.requisitioned && !isSpent(item);
}
