import { sum, times } from "../../engine/numbers.ts";
import { offeredAt } from "../../engine/offered.ts";
import { itemsOfType } from "../../engine/snapshot.ts";
import { localize } from "../../platform/documents/localize.ts";
import { controlsOf, groupOf } from "../../platform/sheets/controls.ts";
import { ACTIONS } from "../actions/index.ts";
import {
  activeParadigmOf,
  FULL_HEALTH,
  fullToughness,
  gaugeOf,
  isOut,
  traitBalanceOf,
  type Character,
} from "../rules/character.ts";
import { variablesOf } from "../rules/formula.ts";
import type { HouseRules } from "../rules/house.ts";
import { isPower, POWER_TYPES, TRAIT_KINDS, type Paradigm, type Possession } from "../rules/items.ts";
import { lessonFor, requirementsOf, usablePowers } from "../rules/paradigms.ts";
import { HIGHEST_STAT, statBonus, STATS } from "../rules/stats.ts";
import { lacksText, summaryOf } from "./summary.ts";

/** Beyond this, a meter's cells would be too thin to tell apart, and each stands for more than one point. */
const MOST_CELLS = 30;

function meterOf(id: string, value: number, max: number) {
  const cells = Math.min(max, MOST_CELLS);
  return {
    id,
    value,
    max,
    cells: times(cells, (cell) => (cell * max) / cells < value),
  };
}

function rowOf(character: Character, item: Possession, house: HouseRules, teacher?: Paradigm) {
  return {
    ...item,
    isPower: isPower(item),
    isShort: isPower(item) && item.cost > character.frag.value,
    lacks: lacksText(item),
    summary: summaryOf(item, variablesOf(character, house, teacher)),
  };
}

function arsenalOf(character: Character, house: HouseRules) {
  const usable = [...itemsOfType(character, "armament"), ...usablePowers(character)];
  const shelfOf = (type: Possession["type"]) => ({
    type,
    hasBasicAttack: type === "armament",
    rows: usable
      .filter((item) => item.type === type)
      .map((item) => ({ ...rowOf(character, item, house), act: offeredAt(ACTIONS, "itemMain", character, item)[0] })),
  });
  const [skills, ...breakers] = POWER_TYPES.map(shelfOf);
  return [[shelfOf("armament"), skills], breakers];
}

function paradigmOf(character: Character, paradigm: Paradigm, house: HouseRules) {
  const taught = character.items.filter(isPower).flatMap((power) => {
    const level = lessonFor(paradigm, power)?.level;
    return level ? [{ ...rowOf(character, power, house, paradigm), level, isLocked: level > paradigm.level }] : [];
  });
  return {
    ...rowOf(character, paradigm, house),
    isActive: paradigm === activeParadigmOf(character),
    requirements: requirementsOf(paradigm).map((entry) => ({
      text: localize(entry.text),
      isMet: entry.isMetBy(character),
    })),
    taught: taught.sort((a, b) => a.level - b.level),
  };
}

function traitsOf(character: Character, house: HouseRules) {
  const balance = traitBalanceOf(character);
  return {
    ...balance,
    isBalanced: balance.traits === balance.quirks,
    columns: TRAIT_KINDS.map((kind) => ({
      kind,
      rows: itemsOfType(character, "trait")
        .filter((trait) => trait.kind === kind)
        .map((trait) => rowOf(character, trait, house)),
    })),
  };
}

export function characterView(character: Character, house: HouseRules) {
  const { stats, health, toughness, frag } = character;
  return {
    isEnemy: character.side === "enemy",
    isOut: isOut(character),
    headerFields: controlsOf(character, ["classification", "stigma", "level"]),
    profile: groupOf(character, ["credits", "toughness.bonus", "frag.bonus"]),
    health: meterOf("health", health.value, FULL_HEALTH),
    toughness: meterOf("toughness", toughness.value, fullToughness(character)),
    frag: meterOf("frag", frag.value, gaugeOf(character, house)),
    house,
    stats: STATS.map((stat) => ({ stat, score: stats[stat], max: HIGHEST_STAT, bonus: statBonus(stats[stat], house) })),
    statTotal: sum(Object.values(stats)),
    arsenal: arsenalOf(character, house),
    paradigms: itemsOfType(character, "paradigm").map((paradigm) => paradigmOf(character, paradigm, house)),
    traits: traitsOf(character, house),
  };
}
