// What a character has to fight with, and how much of their FRAG they will part with.
import { whyOwnBars } from "../../engine/parts/conditions.ts";
import { itemsOfType } from "../../engine/snapshot.ts";
import { activeParadigmOf, gaugeOf, type Character } from "../rules/character.ts";
import { whyBarred } from "../rules/conditions.ts";
import { lacksOf } from "../rules/gifts.ts";
import { isAttack, isPower, type Armament, type BreakerMove, type Power, type Skill } from "../rules/items.ts";
import { whyLocked } from "../rules/paradigms.ts";
import type { Scene } from "./circumstances.ts";

export type Means = Armament | Skill | BreakerMove;

/** Something to act with. `user` is the character as they would be, in the Paradigm that it takes. */
export interface Choice {
  user: Character;
  /** None for a Basic Attack. */
  means?: Means;
  targets: readonly Character[];
}

const AS_GM = { isGM: true };

export function costOf(means: Means | undefined): number {
  return means && means.type !== "armament" ? means.cost : 0;
}

export function isUnfinished(item: Armament | Power): boolean {
  return lacksOf(item, AS_GM).length > 0;
}

/** It is "As described", and gives no condition. */
export function isOnlyText(item: Power): boolean {
  const gifts = Object.keys({ ...("gives" in item && item.gives), ...("breaker" in item && item.breaker.gives) });
  const isDescribed =
    (!("purpose" in item) || item.purpose === "other") && (!("breaker" in item) || item.breaker.kind === "other");
  return isDescribed && gifts.length === 0;
}

function isAtHand(user: Character, item: Armament | Power): boolean {
  if (isUnfinished(item)) return false;
  if (item.type === "armament") return true;
  return !isOnlyText(item) && !whyLocked(user, item) && (item.type === "skill" || !whyOwnBars(user, "breaker", AS_GM));
}

/** As they are, and then as they would be in each Paradigm that they could switch to. */
export function guisesOf(character: Character): Character[] {
  if (whyBarred(character, "other", AS_GM)) return [character];
  const active = activeParadigmOf(character);
  const others = itemsOfType(character, "paradigm").filter((paradigm) => paradigm !== active);
  return [character, ...others.map(({ id }) => ({ ...character, activeParadigm: id }))];
}

export function meansOf(user: Character): Means[] {
  return user.items
    .filter((item) => item.type === "armament" || item.type === "skill" || item.type === "breakerMove")
    .filter((means) => isAtHand(user, means) && !whyBarred(user, isAttack(means) ? "attack" : "assist", AS_GM));
}

/** What they could pay. A switch of Paradigm can shrink the gauge. */
export function fragOf({ house, style }: Scene, user: Character): number {
  return style.frag === "keep" ? 0 : Math.min(user.frag.value, gaugeOf(user, house));
}

/** What they will pay when nobody is in danger. Someone who saves pays nothing until they can afford their dearest Power. */
export function spareFragOf(scene: Scene, user: Character): number {
  const frag = fragOf(scene, user);
  if (scene.style.frag !== "save") return frag;
  const gauge = gaugeOf(user, scene.house);
  const attacks = user.items.filter(isPower).filter((power) => power.type !== "breakerEffect" && isAttack(power));
  const isSavingFor = (power: Power) => power.cost > frag && power.cost <= gauge && isAtHand(user, power);
  return attacks.some(isSavingFor) ? 0 : frag;
}

/** The id of the dearest Breaker Effect that `frag` will pay for, or blank. */
export function effectFor(user: Character, timing: "attack" | "defense", frag: number): string {
  const effects = itemsOfType(user, "breakerEffect").filter(
    (effect) => effect.cost <= frag && [timing, "either"].includes(effect.timing) && isAtHand(user, effect),
  );
  return effects.sort((a, b) => b.cost - a.cost)[0]?.id ?? "";
}
