import { isOneOf } from "../../../engine/lists.ts";
import { itemsOfType } from "../../../engine/snapshot.ts";
import { say, type Text } from "../../../engine/text.ts";
import { REACTIONS, type Human, type Pawn } from "../actors.ts";
import { granted, grantedByMedals } from "../gear/grant-totals.ts";
import { containerOf } from "../gear/inventory.ts";
import { hostOf } from "../gear/readying.ts";
import { wornOfKind } from "../harm/defences.ts";

type Level = (typeof REACTIONS)[number];

export interface Impression {
  level: Level;
  cause: Text;
}

function impressionsOf(pawn: Pawn, hasCoverStory: boolean): Impression[] {
  const openly: Level = hasCoverStory ? "suspicious" : "highStrung";
  const cause = (item: { name: Text }) => say("ATS.step.carries", { name: pawn.name, item: item.name });
  const weapons = itemsOfType(pawn, "weapon").flatMap((weapon): Impression[] => {
    const { size, stance } = weapon;
    if (size === "concealable" || stance === "dropped" || weapon.lost || hostOf(pawn, weapon) !== weapon) return [];
    const isOutOfSight =
      stance === "cased" || (size === "large" && (stance === "concealed" || containerOf(pawn, weapon) !== undefined));
    return [{ level: isOutOfSight ? "wary" : size === "bulky" ? "hostile" : openly, cause: cause(weapon) }];
  });
  const heavy = wornOfKind(pawn, "heavy");
  return heavy ? [...weapons, { level: openly, cause: cause(heavy) }] : weapons;
}

/** Medals add up on one Pawn but not across Pawns, and a Face's investment adds to anyone's medals. */
function delayFor(pawns: readonly Pawn[]): number {
  const best = (delayOf: (pawn: Pawn) => number) => Math.max(0, ...pawns.map(delayOf));
  const byMedals = (pawn: Pawn) => grantedByMedals(pawn, "hostileDelay");
  return best(byMedals) + best((pawn) => granted(pawn, "hostileDelay") - byMedals(pawn));
}

/** The worst loadout sets the level. A Face makes it one better. */
export function reactionTo(pawns: readonly Pawn[], hasCoverStory: boolean, speaker?: Pawn) {
  const plain: Impression = { level: "uncomfortable", cause: say("ATS.step.nothingAlarming") };
  const [worst = plain] = pawns
    .flatMap((pawn) => impressionsOf(pawn, hasCoverStory))
    .sort((a, b) => REACTIONS.indexOf(a.level) - REACTIONS.indexOf(b.level));
  const steps = REACTIONS.indexOf(worst.level) + (speaker && granted(speaker, "face") > 0 ? 1 : 0);
  return {
    level: REACTIONS[steps] ?? plain.level,
    rounds: steps === 0 ? 0 : steps + delayFor(pawns),
    cause: worst.cause,
  };
}

export const FIRST_CONTACT_ODDS = 2;

/** In 6. Each investment after the first adds 1. */
export function contactOdds(pawn: Pawn): number {
  return Math.min(6, FIRST_CONTACT_ODDS + granted(pawn, "contact") - 1);
}

/** Whether a countdown to Hostile is running. */
export function isSouring({ reaction }: Human): boolean {
  return reaction.level !== "hostile" && isOneOf(REACTIONS, reaction.level);
}
