import type { Enemy, Foe } from "./actors.ts";
import { bonusToLimit } from "./modifiers.ts";

export const CORNERED_ATTACKS = 3;

export const HIT_DICE_EACH = 2;

/** A Host takes 1d3 wounds. */
export const HOST_WOUND_DIE = 3;

/** Both a foe's wounds and its attacks. */
export function perTwoHitDice({ hitDice }: Pick<Foe, "hitDice">): number {
  return Math.max(1, Math.floor(hitDice / HIT_DICE_EACH));
}

export function usualAttacks(enemy: Enemy): number {
  if (enemy.type === "foe") return enemy.attacks ?? perTwoHitDice(enemy);
  return enemy.kind === "host" && enemy.cornered ? CORNERED_ATTACKS : 1;
}

export function attacksOf(enemy: Enemy): number {
  return Math.max(0, usualAttacks(enemy) + bonusToLimit(enemy, "attacks"));
}

/** Null for a Host whose wounds have not been rolled. */
export function usualWoundLimit(enemy: Enemy): number | null {
  return enemy.woundLimit ?? (enemy.type === "foe" ? perTwoHitDice(enemy) : null);
}

export function woundLimitOf(enemy: Enemy): number | null {
  const usual = usualWoundLimit(enemy);
  return usual === null ? null : Math.max(1, usual + bonusToLimit(enemy, "wounds"));
}

export function woundsTaken({ wounds }: Enemy): number {
  return Object.keys(wounds).length;
}
