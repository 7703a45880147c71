// Which Laws something sets off. They are picked as it happens, and played once the action's own harm is done.
import { gather } from "../../../engine/lists.ts";
import { FEET_PER_METRE } from "../../../engine/units.ts";
import { isDown, isStranger, type Anyone, type Stranger } from "../actors.ts";
import type { Cascade, GameWorld } from "../cascade.ts";
import type { InjuryLocation } from "../harm/locations.ts";
import { picksOut, type Blow } from "./blows.ts";
import type { Law, LawEvent } from "./fields.ts";
import { isInForce } from "./in-force.ts";

export interface LawSetOff {
  stranger: Stranger;
  key: string;
  law: Law;
  cause?: Anyone;
}

/** 0 is any distance. With the Stranger on no map, everyone is near it. */
export function isInReach(world: GameWorld, stranger: Anyone, other: Anyone, metres: number): boolean {
  if (metres === 0) return true;
  const feet = world.feetBetween(stranger, other);
  return feet === undefined ? !world.pointOf(stranger) : Math.round((feet / FEET_PER_METRE) * 10) / 10 <= metres;
}

/** In reach, and on one map. Even "any distance" ends at its edge. */
export function isNear(world: GameWorld, stranger: Stranger, other: Anyone, metres: number): boolean {
  const [here, there] = [world.pointOf(stranger), world.pointOf(other)];
  const isApart = (here && there && here.scene !== there.scene) || world.isAway(stranger) || world.isAway(other);
  return !isApart && isInReach(world, stranger, other, metres);
}

/** A Stranger that is Down sets nothing off. */
function lawsAwaiting(stranger: Stranger, event: LawEvent, cause?: Anyone): LawSetOff[] {
  return Object.entries(stranger.laws)
    .filter(([key, { trigger }]) => trigger.on === event && isInForce(stranger, key) && !isDown(stranger))
    .map(([key, law]) => ({ stranger, key, law, cause }));
}

function strangersPresent(world: GameWorld): Stranger[] {
  return world.present().filter(isStranger);
}

/** Once for each Law and each person who sets it off, which is why a chain of them ends. */
function queue({ laws }: Cascade, found: readonly LawSetOff[]): void {
  for (const link of found) laws.add(`${link.stranger.uuid} ${link.key} ${link.cause?.uuid}`, link);
}

type Deed = Exclude<LawEvent, "round" | "hit">;

/** Nearness is the map's to judge, so it does not matter whose combat the Stranger is in. */
function lawsSetOffBy(world: GameWorld, actor: Anyone, deed: Deed): LawSetOff[] {
  const others = strangersPresent(world).filter((stranger) => stranger !== actor);
  const awaiting = gather(others, (stranger) => lawsAwaiting(stranger, deed, actor));
  return awaiting.filter(({ stranger, law }) => isNear(world, stranger, actor, law.trigger.metres));
}

export function notice(cascade: Cascade, actor: Anyone, deed: Exclude<Deed, "moves">): void {
  queue(cascade, lawsSetOffBy(cascade.world, actor, deed));
}

function roundOf({ turn }: GameWorld): string {
  return turn ? `${turn.combat}-${turn.round}` : "";
}

/** In a fight it counts once a round, since one move may be a click on Move and any number of drags. */
export function lawsStirredBy(world: GameWorld, mover: Anyone): LawSetOff[] {
  const found = lawsSetOffBy(world, mover, "moves");
  return found.length > 0 && world.turn && mover.stirredIn === roundOf(world) ? [] : found;
}

export function noticeMove(cascade: Cascade, mover: Anyone): void {
  const found = lawsStirredBy(cascade.world, mover);
  if (found.length > 0) mover.stirredIn = roundOf(cascade.world);
  queue(cascade, found);
}

/** Whether or not the hit does any harm. */
export function noticeHit(cascade: Cascade, target: Stranger, blow: Blow, location?: InjuryLocation): void {
  const { from } = blow;
  const isSetOff = ({ law: { trigger } }: LawSetOff) =>
    picksOut(trigger.blow, blow, location) && (!from || isInReach(cascade.world, target, from, trigger.metres));
  queue(cascade, lawsAwaiting(target, "hit", from).filter(isSetOff));
}

/** Call as each turn begins. The first of a round is its start, and a Law switched on later waits for the next. */
export function noticeRound(cascade: Cascade): void {
  const round = roundOf(cascade.world);
  for (const stranger of strangersPresent(cascade.world)) {
    const isAwaited = Object.values(stranger.laws).some(({ trigger }) => trigger.on === "round");
    if (!isAwaited || cascade.world.belongsElsewhere(stranger) || stranger.roundBegun === round) continue;
    stranger.roundBegun = round;
    queue(cascade, lawsAwaiting(stranger, "round"));
  }
}
