// Which dice a character reaches for.
import { netOf } from "../../engine/modifiers.ts";
import { clamp, sum } from "../../engine/numbers.ts";
import { combatIdOf, type Character } from "../rules/actors.ts";
import { TO_SUCCEED } from "../rules/handful.ts";
import { diceModifiers, whyStopped, type Purpose } from "../rules/modifiers.ts";
import { facesOf, leftIn, mayStrainInCombat, POOLS, totalOf, type Payment, type Pool } from "../rules/purse.ts";
import type { Scene } from "./circumstances.ts";

function openPools({ bout }: Scene, payer: Character): Pool[] {
  return POOLS.filter((pool) => !whyStopped(payer, pool, bout.world));
}

export function diceInHand(scene: Scene, payer: Character): number {
  return sum(openPools(scene, payer).map((pool) => leftIn(payer, pool)));
}

/** It falls short of `count` if the pools do, and borrows only what they lack. */
function paymentOf(scene: Scene, payer: Character, count: number, { mayBorrow = false, smallFirst = false }): Payment {
  const pools = openPools(scene, payer).sort((a, b) => (facesOf(payer, b) - facesOf(payer, a)) * (smallFirst ? -1 : 1));
  const payment = { first: 0, second: 0, grace: 0 };
  for (const pool of pools) payment[pool] = Math.min(leftIn(payer, pool), count - totalOf(payment));
  if (mayBorrow && pools.includes("grace"))
    payment.grace += clamp(payer.grace - payment.grace + scene.mostDebt, 0, count - totalOf(payment));
  return payment;
}

/** Their largest dice, and more for any that a curse would take. Undefined if none would be left to roll. */
export function stakeFor(scene: Scene, payer: Character, purpose: Purpose, count: number, mayBorrow = false) {
  const modifiers = diceModifiers(payer, purpose, { pools: openPools(scene, payer), isFighting: true });
  const lost = Math.max(0, -netOf(Object.values(modifiers), "dice"));
  const payment = paymentOf(scene, payer, count + lost, { mayBorrow });
  return totalOf(payment) > lost ? payment : undefined;
}

/** Raises their best failed die to a success, if it is one short or `isDesperate`. True if it did. */
export async function strainBestDie(scene: Scene, payer: Character, isDesperate = false): Promise<boolean> {
  const { bout } = scene;
  if (!scene.strains || whyStopped(payer, "strain", bout.world)) return false;
  const { dice } = payer.roll;
  const [best] = dice
    .filter(({ by, value }) => by === payer.uuid && value < TO_SUCCEED)
    .sort((a, b) => b.value - a.value);
  const short = best ? TO_SUCCEED - best.value : 0;
  if (!best || (short > 1 && !isDesperate)) return false;
  const payment = paymentOf(scene, payer, short, { mayBorrow: isDesperate, smallFirst: true });
  if (totalOf(payment) < short || !mayStrainInCombat(payer, payment, combatIdOf(bout.world, payer) ?? "")) return false;
  const answers = { ...payment, die: dice.indexOf(best) };
  if (!(await bout.act({ action: "strain", actor: payer.uuid, answers }))) return false;
  bout.count("strain", short);
  return true;
}
