import { clamp } from "../../../engine/numbers.ts";
import { isHidden } from "../../../engine/snapshot.ts";
import { FEET_PER_METRE } from "../../../engine/units.ts";
import { has, type Anyone } from "../actors.ts";
import type { GameWorld } from "../cascade.ts";
import { granted } from "../gear/grant-totals.ts";
import { sensesOf } from "../gear/senses.ts";
import { wornOfKind } from "../harm/defences.ts";
import { areasAround } from "../time/areas.ts";
import { everyone, fightOf } from "../turns/fight-data.ts";
import { bandAt } from "./range.ts";

/** The turn of aiming from which a Marksman's limit begins to pay. */
export const LONG_AIM = 3;

export function isAdjacent(world: GameWorld, a: Anyone, b: Anyone): boolean | undefined {
  const feet = world.feetBetween(a, b);
  return feet === undefined ? undefined : bandAt(feet) === "melee";
}

export function isInCover(world: GameWorld, actor: Anyone): boolean {
  return has(actor, "cover") || Boolean(world.groundOf(actor).isCover) || wornOfKind(actor, "shield") !== undefined;
}

export function isInSmoke(world: GameWorld, actor: Anyone): boolean {
  return areasAround(world, actor).some(({ kind }) => !["blast", "fire", "light"].includes(kind));
}

/** Only bright light counts. A hidden token sheds none, or the dialog would tell that it is there. */
function shinesOn(world: GameWorld, bearer: Anyone, actor: Anyone): boolean {
  if (bearer === actor) return sensesOf(actor).bright > 0;
  const feet = world.feetBetween(bearer, actor);
  if (feet === undefined || isHidden(bearer)) return false;
  const { bright } = sensesOf(bearer);
  const reaches = bright > 0 && (bandAt(feet) === "melee" || feet <= bright * FEET_PER_METRE);
  return reaches && world.hasLineOfSight(bearer, actor);
}

function isLit(world: GameWorld, actor: Anyone): boolean {
  if (world.groundOf(actor).isLit || areasAround(world, actor).some(({ kind }) => kind === "light" || kind === "fire"))
    return true;
  return [actor, ...everyone(world)].some((bearer) => shinesOn(world, bearer, actor));
}

function seesInDark(world: GameWorld, viewer: Anyone, target: Anyone): boolean {
  const { sight } = sensesOf(viewer);
  return sight > 0 && (world.feetBetween(viewer, target) ?? 0) <= sight * FEET_PER_METRE;
}

export function isInDarkFor(world: GameWorld, viewer: Anyone, target: Anyone): boolean {
  const isDark = has(target, "dark") || Boolean(fightOf(world)?.isDark || world.groundOf(target).isDark);
  return isDark && !seesInDark(world, viewer, target) && !isLit(world, target);
}

/** Smoke hides whoever is in it, and the world from them, beyond arm's length. */
export function canSee(world: GameWorld, viewer: Anyone, subject: Anyone): boolean {
  if (has(viewer, "blinded") || !world.hasLineOfSight(viewer, subject)) return false;
  return !(isInSmoke(world, subject) || isInSmoke(world, viewer)) || isAdjacent(world, viewer, subject) === true;
}

export function isObscuredFor(world: GameWorld, viewer: Anyone, target: Anyone): boolean {
  return isInSmoke(world, target) || isInDarkFor(world, viewer, target) || !world.hasLineOfSight(viewer, target);
}

export function aimAdvantage(actor: Anyone, turns: number): number {
  return 1 + granted(actor, "aimAdvantage") + clamp(turns - LONG_AIM + 1, 0, granted(actor, "aimLimit"));
}
