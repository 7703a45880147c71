import { die } from "../../../engine/dice.ts";
import { chanceOf } from "../../../engine/distribution.ts";
import { bonus, seenBy } from "../../../engine/modifiers.ts";
import { sum, times } from "../../../engine/numbers.ts";
import type { Modifier } from "../../../engine/outcome.ts";
import { say } from "../../../engine/text.ts";
import type { Anyone } from "../actors.ts";
import { type Cascade, type GameWorld } from "../cascade.ts";
import { chanceOfReaching, d20, TO_DOWN, TO_HIT } from "../d20.ts";
import { granted } from "../gear/grant-totals.ts";
import type { Weapon } from "../gear/items.ts";
import { takeInHand } from "../gear/readying.ts";
import { tellRoundsLeft } from "../gear/reloading.ts";
import { resolveHits } from "../harm/damage.ts";
import { forecast, withModifiers, type Defences, type Hit } from "../harm/defences.ts";
import type { InjuryLocation } from "../harm/locations.ts";
import { attackModifiers, type Attack } from "../modifiers/rolls.ts";
import { blowFrom } from "../powers/blows.ts";
import { inflictOnHit } from "../powers/impact.ts";
import { notice } from "../powers/triggers.ts";
import { fireRounds } from "../records/log.ts";

export const BURST = 3;
/** Our ruling, and the first value of a setting. */
export const AUTOMATIC_SHOTS = 10;

/** The numbers of an attack, whoever makes it and at whom. */
export interface Volley {
  shots: number;
  /** Without the bonus for extra shots. */
  toHit: Modifier[];
  bullet: Hit;
}

export interface Shot extends Volley {
  shooter: Anyone;
  weapon: Weapon;
  target: Anyone;
  attack: Attack;
  called?: InjuryLocation;
}

/** How many shots a gun that holds so many rounds can be set to fire. A burst fires short if the rounds run out. */
export function shotCounts(world: Pick<GameWorld, "setting">, weapon: Weapon, rounds: number): number[] {
  const most = weapon.automatic ? Math.min(rounds, Number(world.setting("automaticShots"))) : 1;
  const burst = weapon.burst && rounds > 1 && most < BURST ? [BURST] : [];
  return [...times(most, (index) => index + 1), ...burst];
}

export function extraShotsBonus(shots: number): Modifier {
  return bonus(say("ATS.modifier.extraShots"), shots - 1);
}

function hitModifiers({ toHit, shots }: Volley): Modifier[] {
  return [...toHit, extraShotsBonus(shots)];
}

/** With the modifiers that the shooter and the target bear, as far as this user may know of them. */
export function knownVolley(
  world: GameWorld,
  { shots, toHit, bullet, attack, weapon, target }: Omit<Shot, "shooter" | "target"> & { target: Anyone | undefined },
): Volley {
  const known = (on: "hit" | "damage") =>
    seenBy(world, Object.values(attackModifiers(world, on, attack, target, weapon.damageKind)));
  return { shots, toHit: [...toHit, ...known("hit")], bullet: withModifiers(bullet, known("damage")) };
}

export function chanceToHit(volley: Volley): number {
  return chanceOfReaching(TO_HIT, hitModifiers(volley));
}

/** For a human who is not yet Down. Misses count too. */
export function chanceToDown(volley: Volley, defences: Defences): number {
  let standing = 1;
  const downByBullet = forecast(
    defences,
    times(volley.shots, () => volley.bullet),
  ).map(({ modifiers, isBlocked }) => {
    if (!isBlocked) standing *= chanceOf(d20(modifiers), (total) => total < TO_DOWN);
    return 1 - standing;
  });
  return (chanceToHit(volley) * sum(downByBullet)) / volley.shots;
}

async function rollShotsLanded({ story }: Cascade, shots: number): Promise<number> {
  if (shots === 1) return 1;
  const roll = await story.roll("landed", die(shots), { own: true });
  story.tell(say("ATS.step.landed", { landed: roll.total, shots }), { roll });
  return roll.total;
}

function isSilenced(shooter: Anyone, weapon: Weapon): boolean {
  return weapon.kind === "firearm" && weapon.size !== "bulky" && granted(shooter, "silencer") > 0;
}

export async function shoot(cascade: Cascade, shot: Shot): Promise<void> {
  const { story, world } = cascade;
  const { shooter, weapon, target, shots, called, attack } = shot;
  const names = { name: shooter.name, target: target.name };
  delete shooter.conditions.aiming;
  takeInHand(shooter, weapon);
  if (weapon.kind === "melee") {
    if (shooter.type !== "stranger") weapon.stance = "dropped";
    story.tell(say("ATS.step.throwsWeapon", { ...names, item: weapon.name }));
  } else if (weapon.ammo.feed === "none") story.tell(say("ATS.step.attacks", names));
  else {
    fireRounds(shooter, weapon, shots);
    story.tell(say(shots > 1 ? "ATS.step.firesMany" : "ATS.step.firesOne", { ...names, shots }));
    tellRoundsLeft(story, shooter, weapon);
  }
  if (weapon.kind !== "melee") notice(cascade, shooter, "fires");
  if (isSilenced(shooter, weapon)) story.tell(say("ATS.step.silenced"));

  const borne = attackModifiers(world, "hit", attack, target, weapon.damageKind);
  const modifiers = [...hitModifiers(shot), ...Object.values(borne)];
  const roll = await story.rollWith("hit", d20, modifiers, { own: true });
  const isHit = roll.total >= TO_HIT;
  story.tell(say(isHit ? "ATS.step.hit" : "ATS.step.miss", { needed: TO_HIT }), {
    roll,
    modifiers,
    tone: isHit ? "good" : undefined,
    lead: say(isHit ? "ATS.lead.hit" : "ATS.headline.miss", names),
  });
  story.cue(shooter, { item: weapon.uuid, targets: [target], isMiss: !isHit });
  if (!isHit) return story.headline(say("ATS.headline.miss", names));

  const landed = await rollShotsLanded(cascade, shots);
  await resolveHits(
    cascade,
    target,
    times(landed, () => shot.bullet),
    { called, own: true, kind: weapon.damageKind, attack, blow: blowFrom(shooter, weapon) },
  );
  await inflictOnHit(cascade, shooter, weapon, target);
}
