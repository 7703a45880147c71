// What a fight costs the team.
import { recordOf, keysOf } from "../../engine/json.ts";
import { sum } from "../../engine/numbers.ts";
import type { Bout } from "../../engine/rehearsal/bout.ts";
import type { Measure } from "../../engine/rehearsal/game.ts";
import { say } from "../../engine/text.ts";
import { isDown, isKnownDead, isPawn, type Anyone } from "../rules/actors.ts";
import { billOf, paymentsFor } from "../rules/campaign/bill.ts";
import { CHECK } from "../rules/campaign/budget.ts";
import { extract } from "../rules/campaign/missions.ts";

export const MEASURES: Measure[] = ["down", "dead", "panic", "checks", "cost"].map((key) => ({
  key,
  label: say(`ATS.rehearsal.measure.${key}`),
  kind: "count",
}));

/** The Pawns, but for those who were lost in this way before the fight. */
function pawnsOf({ party }: Bout<Anyone>, before: readonly Anyone[], isLost: (actor: Anyone) => boolean) {
  return party.filter(isPawn).filter(({ uuid }) => !before.some((was) => was.uuid === uuid && isLost(was)));
}

export function countLosses(bout: Bout<Anyone>, before: readonly Anyone[]): void {
  const pawns = pawnsOf(bout, before, isDown);
  bout.count("down", pawns.filter(isDown).length);
  bout.count("panic", sum(pawns.map(({ panic }) => panic)));
}

/** The team goes home as a debrief takes it there. The Critically Injured are treated if anyone is left to do it. */
export async function countBill(bout: Bout<Anyone>, before: readonly Anyone[]): Promise<void> {
  const pawns = pawnsOf(bout, before, isKnownDead);
  const isTreated = !bout.party.every(isDown);
  if (pawns.some(isDown)) {
    await bout.run(say("ATS.action.debrief.title"), async (story, world) => {
      for (const pawn of world.present().filter(isPawn).filter(isDown)) await extract(story, pawn, isTreated);
    });
  }
  const living = pawns.filter((pawn) => !isKnownDead(pawn));
  const bill = billOf({ witnesses: {} }, living);
  const owed = recordOf(keysOf(bill), (category) => bill[category].filter(({ isOptional }) => !isOptional));
  const prices = paymentsFor(owed).map(({ price }) => price);
  const dead = pawns.length - living.length;
  bout.count("dead", dead);
  // Recruiting a Pawn in the place of each is a check too.
  bout.count("checks", prices.filter((price) => price === CHECK).length + dead);
  bout.count("cost", sum(prices));
}

/** A death outweighs any number of Pawns Down, and one of those any Panic. */
export function severity({ dead = 0, down = 0, panic = 0 }: Readonly<Record<string, number>>): number {
  return dead * 1e6 + down * 1e4 + panic;
}
