import type { Cast, WhatIf } from "../../engine/rehearsal/game.ts";
import { say, titled } from "../../engine/text.ts";
import { fullToughness, gaugeOf, isOut, MOST_TOUGHNESS_BONUS, type Character } from "../rules/character.ts";
import type { HouseRules } from "../rules/house.ts";
import { HIGHEST_STAT } from "../rules/stats.ts";

/** About one blow. */
const TOUGHNESS_STEP = 5;
const FRAG_STEP = 2;

/** For the toughest enemy, since each takes a whole rehearsal to try. */
export function whatIfsUnder(house: HouseRules, { enemies }: Cast<Character>): WhatIf[] {
  const [chief] = enemies.filter((enemy) => !isOut(enemy)).sort((a, b) => fullToughness(b) - fullToughness(a));
  if (!chief) return [];
  const { uuid, name, toughness, stats, frag } = chief;
  const whatIf = (stat: string, from: number, to: number, values: WhatIf["values"]): WhatIf[] => {
    const label = say(`S4.rehearsal.whatIf.${stat}`, { from, to });
    const key = `${stat}-${to > from ? "more" : "less"}`;
    return to === from ? [] : [{ key, label: enemies.length > 1 ? titled(name, label) : label, uuid, values }];
  };
  const full = fullToughness(chief);
  const tougherBy = (step: number) =>
    whatIf("toughness", full, full + step, {
      "toughness.bonus": toughness.bonus + step,
      "toughness.value": Math.max(0, toughness.value + step),
    });
  const { perception } = stats;
  const nextBonus = [house.bonusAt, house.doubleBonusAt].find((score) => score > perception && score <= HIGHEST_STAT);
  const keener = nextBonus ?? perception;
  const charged = Math.min(frag.value + FRAG_STEP, gaugeOf(chief, house));
  return [
    ...tougherBy(Math.min(TOUGHNESS_STEP, MOST_TOUGHNESS_BONUS - toughness.bonus)),
    ...tougherBy(-Math.min(TOUGHNESS_STEP, full, MOST_TOUGHNESS_BONUS + toughness.bonus)),
    ...whatIf("perception", perception, keener, { "stats.perception": keener }),
    ...whatIf("frag", frag.value, charged, { "frag.value": charged }),
  ];
}
