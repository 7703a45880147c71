import { die } from "../../../engine/dice.ts";
import { chanceOf, meanOf } from "../../../engine/distribution.ts";
import { sum, times } from "../../../engine/numbers.ts";
import { itemsOfType } from "../../../engine/snapshot.ts";
import { say } from "../../../engine/text.ts";
import { isDown, type Anyone, type Suppression } from "../actors.ts";
import { callForMorale, type Cascade, type GameWorld } from "../cascade.ts";
import { granted } from "../gear/grant-totals.ts";
import type { Weapon } from "../gear/items.ts";
import { isInHand, takeInHand } from "../gear/readying.ts";
import { tellRoundsLeft } from "../gear/reloading.ts";
import { resolveHits } from "../harm/damage.ts";
import { endSuppressionBy } from "../harm/injuries.ts";
import { attackBy } from "../modifiers/rolls.ts";
import { testNerveWhenFiredOn } from "../npcs/nerve.ts";
import { blowFrom } from "../powers/blows.ts";
import { inflictOnHit } from "../powers/impact.ts";
import { notice } from "../powers/triggers.ts";
import { fireRounds } from "../records/log.ts";
import type { Band } from "./range.ts";
import { isInSmoke } from "./visibility.ts";
import { bulletFrom } from "./weapon-modifiers.ts";

export const THRIFTY_SHARE = 15;

export interface Pinned {
  target: Anyone;
  band: Band;
  obscured: boolean;
}

/** Twice the rounds count as one more person. */
export function effortOf(shooter: Anyone, weapon: Weapon, isDoubled: boolean): { rounds: number; people: number } {
  const { weight, share } = weapon.suppression;
  const isThrifty = weapon.automatic && granted(shooter, "thriftySuppression") > 0;
  const cost =
    weapon.ammo.feed === "none"
      ? 0
      : Math.ceil(weapon.ammo.magazine / (isThrifty ? Math.max(share, THRIFTY_SHARE) : share));
  return {
    rounds: cost * (isDoubled ? 2 : 1),
    people: weight + granted(shooter, "suppressionWeight") + (isDoubled ? 1 : 0),
  };
}

export function peopleCounted(people: number, isObscured: boolean): number {
  return isObscured ? Math.floor(people / 2) : people;
}

export function exposureOdds(people: number) {
  return {
    hit: chanceOf(die(6), (total) => total <= people),
    meanHits: meanOf(die(6), (total) => (total <= people ? total : 0)),
  };
}

/** The fire that is really coming in: its shooter is up and still holds the weapon. */
function incomingFire(world: GameWorld, target: Anyone): (Suppression & { from: Anyone; gun: Weapon })[] {
  return Object.values(target.suppressedBy).flatMap((entry) => {
    const from = world.actor(entry.shooter);
    const gun = from && !isDown(from) && itemsOfType(from, "weapon").find(({ id }) => id === entry.weapon);
    return from && gun && isInHand(from, gun) ? [{ ...entry, from, gun }] : [];
  });
}

export function peopleFiringAt(world: GameWorld, target: Anyone): number {
  return sum(incomingFire(world, target).map(({ people }) => people));
}

export function isObscuredFromFire(world: GameWorld, target: Anyone): boolean {
  return incomingFire(world, target).some(({ obscured }) => obscured) || isInSmoke(world, target);
}

/** The chance that a target is hit on exposing themself, once more people have opened fire. */
export function chanceIfExposed(world: GameWorld, target: Anyone, people: number, isObscured: boolean): number {
  const counted = peopleCounted(
    peopleFiringAt(world, target) + people,
    isObscured || isObscuredFromFire(world, target),
  );
  return exposureOdds(counted).hit;
}

export async function suppress(
  cascade: Cascade,
  shooter: Anyone,
  weapon: Weapon,
  pinned: readonly Pinned[],
  { isDoubled = false, spentRound = 0 } = {},
) {
  const { story, world } = cascade;
  const { rounds, people } = effortOf(shooter, weapon, isDoubled);
  notice(cascade, shooter, "fires");
  delete shooter.conditions.aiming;
  takeInHand(shooter, weapon);
  fireRounds(shooter, weapon, rounds);
  endSuppressionBy(world, shooter);
  story.tell(
    say("ATS.step.suppresses", { name: shooter.name, targets: pinned.map(({ target }) => target.name), people }),
  );
  story.cue(shooter, { item: weapon.uuid, targets: pinned.map(({ target }) => target), isMiss: true });
  if (rounds > 0) tellRoundsLeft(story, shooter, weapon);
  for (const { target, band, obscured } of pinned) {
    const isFirst = Object.keys(target.suppressedBy).length === 0;
    target.suppressedBy[story.draft.newId()] = {
      shooter: shooter.uuid,
      weapon: weapon.id,
      people,
      obscured,
      band,
      spentRound,
    };
    if (isFirst && target.type === "human") await story.about(target, () => testNerveWhenFiredOn(story, target));
  }
}

/** Any action tests Morale. One that exposes them also rolls a d6, which is the number of hits unless it is too high. */
export async function actUnderFire(
  cascade: Cascade,
  actor: Anyone,
  { isExposed, isObscured }: { isExposed: boolean; isObscured: boolean },
) {
  const { story, world } = cascade;
  const fire = incomingFire(world, actor);
  const tickets = fire.flatMap((entry) => times(entry.people, () => entry));
  cascade.culprit = fire[0]?.from;
  if (actor.type === "pawn") callForMorale(cascade, { pawn: actor, trigger: "suppressed", own: true });
  const people = peopleCounted(tickets.length, isObscured);
  if (!isExposed || people === 0) return;

  const roll = await story.roll("exposure", die(6), { own: true });
  const hits = roll.total <= people ? roll.total : 0;
  story.tell(say(hits > 0 ? "ATS.step.exposed" : "ATS.step.unscathed", { name: actor.name, people, hits }), {
    roll,
    tone: hits > 0 ? "bad" : "good",
  });
  for (let hit = 0; hit < hits; hit++) {
    const draw = fire.length > 1 ? await story.roll("exposure", die(tickets.length)) : undefined;
    const { from, gun, band } = tickets[(draw?.total ?? 1) - 1] as (typeof fire)[number];
    story.tell(say("ATS.step.hitFrom", { name: from.name }), { roll: draw });
    story.cue(from, { item: gun.uuid, targets: [actor] });
    const bullet = bulletFrom(gun, band);
    await resolveHits(cascade, actor, [bullet], {
      kind: gun.damageKind,
      attack: { ...attackBy(from, gun), band },
      blow: blowFrom(from, gun),
    });
    await inflictOnHit(cascade, from, gun, actor);
  }
}
