import type { Enemy, Foe } from "./actors.ts";

const CORNERED_ATTACKS = 3;

/** A Host takes 1d3 wounds. */
export const HOST_WOUND_DIE = 3;

/** Both a foe's wounds and its attacks. */
function perTwoHitDice({ hitDice }: Pick<Foe, "hitDice">): number {
  return Math.max(1, Math.floor(hitDice / 2));
}

export function attacksOf(enemy: Enemy): number {
  if (enemy.type === "foe") return enemy.attacks ?? perTwoHitDice(enemy);
  return enemy.kind === "host" && enemy.cornered ? CORNERED_ATTACKS : 1;
}

/** Null for a Host whose wounds have not been rolled. */
export function woundLimitOf(enemy: Enemy): number | null {
  return enemy.woundLimit ?? (enemy.type === "foe" ? perTwoHitDice(enemy) : null);
}

export function woundsTaken({ wounds }: Enemy): number {
  return Object.keys(wounds).length;
}
