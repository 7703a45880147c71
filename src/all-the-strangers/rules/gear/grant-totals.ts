import { distinct, gather } from "../../../engine/lists.ts";
import { sum } from "../../../engine/numbers.ts";
import { itemsOfType } from "../../../engine/snapshot.ts";
import { isSameWord, type Text } from "../../../engine/text.ts";
import type { Allowance, Anyone, Pawn } from "../actors.ts";
import type { Grant, GrantKind } from "./grant-kinds.ts";
import { containerOf, isCarried, isSpent } from "./inventory.ts";
import type { Possession } from "./items.ts";

export const FREE_WORDS = 2;
export const SECONDS_OF_TALK = 10;
export const USES_OF_EXHAUST = 1;

/** Gear works while it is out of its bundle, not used up and, if it has a switch, on. */
export function isWorking(actor: Anyone, item: Possession): boolean {
  if (!isCarried(item)) return true;
  const isOff = item.type === "gear" && item.use === "toggle" && !item.active;
  return !isOff && !isSpent(item) && containerOf(actor, item)?.type !== "bundle";
}

export function grantsOn(item: Possession): Grant[] {
  const own = Object.values(item.grants);
  return item.type === "role" ? [...own, ...Object.values(item.invested)] : own;
}

function grantsOf(actor: Anyone, kind: GrantKind): (Grant & { source: Text })[] {
  return gather(actor.items, (item) => {
    const matching = grantsOn(item).filter((grant) => grant.kind === kind);
    return matching.length > 0 && isWorking(actor, item)
      ? matching.map((grant) => ({ ...grant, source: item.name }))
      : [];
  });
}

export function granted(actor: Anyone, kind: GrantKind, subject?: string): number {
  const grants = grantsOf(actor, kind).filter((grant) => subject === undefined || isSameWord(grant.subject, subject));
  return sum(grants.map(({ amount }) => amount));
}

export function grantedByMedals(actor: Anyone, kind: GrantKind): number {
  const grants = itemsOfType(actor, "medal").flatMap((medal) => Object.values(medal.grants));
  return sum(grants.filter((grant) => grant.kind === kind).map(({ amount }) => amount));
}

/** The names of the items that grant it. */
export function sourceOf(actor: Anyone, kind: GrantKind): Text {
  return distinct(grantsOf(actor, kind).map(({ source }) => source));
}

export function wordsOf(pawn: Pawn): number {
  return FREE_WORDS + granted(pawn, "words");
}

export function secondsOf(pawn: Pawn): number {
  return SECONDS_OF_TALK + granted(pawn, "seconds");
}

export function allowanceOf(pawn: Pawn, allowance: Allowance): number {
  if (allowance === "underFire" || allowance === "horror" || allowance === "wounded")
    return granted(pawn, "freeCheck", allowance);
  if (allowance === "contact") return Math.min(1, granted(pawn, allowance));
  return granted(pawn, allowance) + (allowance === "exhaust" ? USES_OF_EXHAUST : 0);
}

export function allowanceLeft(pawn: Pawn, allowance: Allowance): number {
  const total = allowanceOf(pawn, allowance);
  return total > 0 ? Math.max(0, total - pawn.used[allowance]) : 0;
}

/** False if there is none left. */
export function spendAllowance(pawn: Pawn, allowance: Allowance): boolean {
  if (allowanceLeft(pawn, allowance) === 0) return false;
  pawn.used[allowance] += 1;
  return true;
}
