// Grenades, and a Stranger's area attacks. Each is aimed at the target's own spot.
import { itemsOfType } from "../../engine/snapshot.ts";
import { has, isKnownDead, type Anyone } from "../rules/actors.ts";
import type { GameWorld } from "../rules/cascade.ts";
import { zoneOf } from "../rules/explosives/blast.ts";
import { lingeringHarms } from "../rules/explosives/detonation.ts";
import { harmOf } from "../rules/explosives/exposure.ts";
import { containerOf, isSpent } from "../rules/gear/inventory.ts";
import type { DamageKind, Explosive } from "../rules/gear/items.ts";
import { isProofAgainst } from "../rules/harm/damage.ts";
import { picksOut } from "../rules/powers/blows.ts";
import { hurtsOf } from "../rules/powers/hurts.ts";
import { hasEffects } from "../rules/powers/impact.ts";
import { RANGE } from "../rules/shooting/range.ts";
import { areasAround } from "../rules/time/areas.ts";
import { isWithin, metresFrom, type Placement } from "../rules/turns/fight-data.ts";
import { onceReady, type Choice, type Turn } from "./choices.ts";
import { friendsOf } from "./sides.ts";
import { reaches } from "./weapons.ts";

function shrugsOff(actor: Anyone, kind: DamageKind): boolean {
  const isImmune = hurtsOf(actor).some(({ result, blow }) => result === "immune" && picksOut(blow, { kind }));
  return isImmune || isProofAgainst(actor, kind);
}

/** Whether fire or gas that could hurt `actor` lies where `spot` stands. */
export function isHazardous(world: GameWorld, actor: Anyone, spot = actor): boolean {
  return areasAround(world, spot).some((area) => {
    const kind = harmOf(area);
    return kind !== undefined && !shrugsOff(actor, kind);
  });
}

function blindingRadius({ flash, cloud }: Explosive): number {
  return Math.max(flash.radius, cloud.kind === "tear" ? cloud.radius : 0);
}

function blasts({ zones, onHit }: Explosive): boolean {
  return Math.max(...Object.values(zones)) > 0 || hasEffects(onHit);
}

/** Smoke and flares hurt nobody, and a mine or a satchel must be laid beforehand. */
export function isOffensive(actor: Anyone, explosive: Explosive): boolean {
  const harms = lingeringHarms(explosive).some(({ radius }) => radius > 0);
  const isToHand = explosive.delivery === "grenade" || actor.type === "stranger";
  return isToHand && (blasts(explosive) || harms || blindingRadius(explosive) > 0);
}

function catches(world: GameWorld, payload: Explosive, placement: Placement, actor: Anyone): boolean {
  const metres = metresFrom(world, placement, actor);
  return (
    zoneOf(world, { payload, placement }, actor) !== undefined ||
    isWithin(metres, blindingRadius(payload)) ||
    lingeringHarms(payload).some(({ kind, radius }) => isWithin(metres, radius) && !shrugsOff(actor, kind))
  );
}

/** It would do something new to the target, and nothing to anyone on the thrower's side. */
function isWorthwhile({ bout, actor, target }: Turn, explosive: Explosive): boolean {
  const { world } = bout;
  const isOldNews = blindingRadius(explosive) > 0 ? has(target, "blinded") : isHazardous(world, target);
  if (isOldNews && !blasts(explosive)) return false;
  const placement = { point: world.pointOf(target) ?? null, arc: 360, facing: 0, distances: [] };
  // A mask is there for anyone to see. A Stranger's immunity is not.
  const isMasked = lingeringHarms(explosive).every(({ kind, radius }) => radius === 0 || isProofAgainst(target, kind));
  if (isMasked && !blasts(explosive) && blindingRadius(explosive) === 0) return false;
  const friends = friendsOf(bout, actor).filter((friend) => !isKnownDead(friend));
  return !friends.some((friend) => catches(world, explosive, placement, friend));
}

export function explosivesOf(actor: Anyone): Explosive[] {
  return itemsOfType(actor, "explosive").filter((item) => !isSpent(item) && isOffensive(actor, item));
}

/** A Stranger's area attack has no range of its own, so it is given that of a throw. */
export function explosiveChoices(turn: Turn): Choice[] {
  const { actor, target, feet } = turn;
  const targets = [target];
  return explosivesOf(actor).flatMap((item): Choice[] => {
    const holder = containerOf(actor, item);
    const launcher = holder?.type === "weapon" ? holder : undefined;
    if (!(launcher ? reaches(launcher, feet) : feet <= RANGE.thrown.feet) || !isWorthwhile(turn, item)) return [];
    // Indoors, a flash would blind both sides.
    const answers = { indoors: false };
    if (launcher)
      return [
        onceReady(actor, { action: "launch", item: launcher, targets, answers: { ...answers, grenade: item.id } }),
      ];
    return [
      onceReady(actor, { action: actor.type === "stranger" ? "detonate" : "throwGrenade", item, targets, answers }),
    ];
  });
}
