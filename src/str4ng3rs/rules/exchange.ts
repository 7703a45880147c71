import { chanceOf, distributionOf } from "../../engine/distribution.ts";
import { recordOf } from "../../engine/json.ts";
import { sum } from "../../engine/numbers.ts";
import { fractureBand, fractureDice, generalBand, generalDice } from "./dice.ts";

export const DEFENSES = ["guard", "parry", "dodge"] as const;
export const RESULTS = ["miss", "clash", "parried", "dodged", "halved", "hit"] as const;
export const MOST_CLASHES = 3;

const GENERAL_TOTALS = distributionOf(generalDice(0));

export type Defense = (typeof DEFENSES)[number];
export type Result = (typeof RESULTS)[number];
export type Chances = Record<Result, number>;

export interface Stance {
  defense: Defense;
  defenseBonus: number;
  fractureBonus: number;
  /** The house rule by which a higher Dodge works too. */
  dodgeAbove: boolean;
}

/** `margin` is the defense's total less the attack's. "fracture" leaves it to a Parry's Fracture Dice. */
export function compare(defense: Defense, margin: number, dodgeAbove: boolean): Exclude<Result, "miss"> | "fracture" {
  const isClose = Math.abs(margin) <= 1;
  if (defense === "parry") return isClose ? "fracture" : "hit";
  if (defense === "dodge" && (margin === 0 || (dodgeAbove && margin > 0))) return "dodged";
  if (isClose) return "clash";
  return defense === "guard" && margin > 0 ? "halved" : "hit";
}

/** The chance of each result against an attack that has not missed, and whose total is known. */
export function chancesAgainst(total: number, { defense, defenseBonus, fractureBonus, dodgeAbove }: Stance): Chances {
  const chances = { ...recordOf(RESULTS, () => 0), fracture: 0 };
  for (const [own, chance] of GENERAL_TOTALS)
    chances[compare(defense, own + defenseBonus - total, dodgeAbove)] += chance;
  const { fracture: close, ...results } = chances;
  const burnout = close && chanceOf(fractureDice(fractureBonus), (rolled) => fractureBand(rolled) === "burnout");
  return { ...results, parried: close * (1 - burnout), hit: results.hit + close * burnout };
}

/** The same, before the attack is rolled. */
export function chancesOfExchange(attackBonus: number, stance: Stance): Chances {
  const cases = [...distributionOf(generalDice(attackBonus))].map(([total, chance]) => ({
    chance,
    results:
      generalBand(total) === "failure"
        ? recordOf(RESULTS, (result) => Number(result === "miss"))
        : chancesAgainst(total, stance),
  }));
  return recordOf(RESULTS, (result) => sum(cases.map(({ chance, results }) => chance * results[result])));
}
