// Who is in the fight, and whom they go for.
import type { Bout } from "../../engine/rehearsal/bout.ts";
import type { Side } from "../../engine/rehearsal/game.ts";
import { isDown, type Anyone } from "../rules/actors.ts";
import { preyOf } from "../rules/morale/compulsions.ts";
import { hasLostNerve } from "../rules/npcs/nerve.ts";

function isHarmless(actor: Anyone): boolean {
  const isArmed = actor.items.some(({ type }) => type === "weapon" || type === "explosive");
  return actor.type === "human" && actor.training === "none" && !isArmed;
}

/** A mission's file lists its caretaker beside its Stranger. Only a side with nobody else has such people fight. */
export function isBystander(actor: Anyone, side: readonly Anyone[]): boolean {
  return isHarmless(actor) && !side.every(isHarmless);
}

export function hasLeft(actor: Anyone, side: readonly Anyone[]): boolean {
  return (actor.type === "human" && hasLostNerve(actor)) || isBystander(actor, side);
}

export function stillFighting(bout: Bout<Anyone>, side: Side): Anyone[] {
  return bout[side].filter((actor) => !isDown(actor) && !hasLeft(actor, bout[side]));
}

export function foesOf(bout: Bout<Anyone>, actor: Anyone): Anyone[] {
  return stillFighting(bout, bout.sideOf(actor) === "party" ? "enemies" : "party");
}

/** Themself too, and the Down. */
export function friendsOf(bout: Bout<Anyone>, actor: Anyone): readonly Anyone[] {
  return bout[bout.sideOf(actor)];
}

export function feetApart({ world }: Bout<Anyone>, a: Anyone, b: Anyone): number {
  return Math.round(world.feetBetween(a, b) ?? 0);
}

export function anyOf<Entry>(bout: Bout<Anyone>, entries: readonly Entry[]): Entry | undefined {
  return entries.length > 1 ? entries[Math.floor(bout.random() * entries.length)] : entries[0];
}

/** Whomever their Panic makes them attack, or else one of the nearest enemies. */
export function targetOf(bout: Bout<Anyone>, actor: Anyone): Anyone | undefined {
  const [prey] = preyOf(bout.world, actor);
  if (prey) return prey;
  const foes = foesOf(bout, actor);
  const distances = foes.map((foe) => feetApart(bout, actor, foe));
  const least = Math.min(...distances);
  return anyOf(
    bout,
    foes.filter((_foe, index) => distances[index] === least),
  );
}
