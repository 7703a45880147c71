import { sum } from "../../engine/numbers.ts";
import type { Bout } from "../../engine/rehearsal/bout.ts";
import type { Measure } from "../../engine/rehearsal/game.ts";
import { say } from "../../engine/text.ts";
import { isCharacter, untreatedWounds, type Anyone, type Character } from "../rules/actors.ts";

/** Each is counted as what the fight has added to it. */
const TOLLS = {
  wounds: (character: Character) => untreatedWounds(character).length,
  dead: ({ fallen }: Character) => Number(fallen),
  possessed: ({ possessed }: Character) => Number(possessed),
  debt: ({ grace }: Character) => Math.max(0, -grace),
};

export const MEASURES: Measure[] = [...Object.keys(TOLLS), "strain", "feats", "hounds"].map((key) => ({
  key,
  label: say(`SW.rehearsal.measure.${key}`),
  kind: key === "hounds" ? "chance" : "count",
}));

export function countTolls(bout: Bout<Anyone>, before: readonly Anyone[]): void {
  for (const [key, tollOf] of Object.entries(TOLLS)) {
    const totalIn = (party: readonly Anyone[]) => sum(party.filter(isCharacter).map(tollOf));
    bout.count(key, totalIn(bout.party) - totalIn(before));
  }
}

export function severity({ dead = 0, possessed = 0, wounds = 0, debt = 0 }: Readonly<Record<string, number>>): number {
  return 100 * (dead + possessed) + 3 * wounds + debt;
}
