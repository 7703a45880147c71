import { bonus } from "../../engine/modifiers.ts";
import type { Modifier } from "../../engine/outcome.ts";
import { say } from "../../engine/text.ts";
import { bonusOf, bonusSourcesOf, type Character } from "./character.ts";
import type { HouseRules } from "./house.ts";
import type { BonusKind } from "./items.ts";
import { statBonus, type Stat } from "./stats.ts";

/** By the name under which a dialog asks for each. */
export type Modifiers = Record<string, Modifier>;

export function fromFrag({ frag }: Character): Modifier {
  return bonus(say("S4.frag"), frag.value);
}

export function fromStat({ stats }: Character, stat: Stat, house: HouseRules): Modifier {
  return bonus(say(`S4.stat.${stat}`), statBonus(stats[stat], house));
}

/** Cards show modifiers to everyone, so an enemy's Traits and Paradigm go unnamed. */
export function fromItems(character: Character, kind: BonusKind): Modifiers {
  if (character.side === "enemy") return { nature: bonus(say("S4.modifier.nature"), bonusOf(character, kind)) };
  return Object.fromEntries(bonusSourcesOf(character).map(({ id, name, bonuses }) => [id, bonus(name, bonuses[kind])]));
}

export function fractureModifiers(character: Character, house: HouseRules): Modifiers {
  return { charisma: fromStat(character, "charisma", house), ...fromItems(character, "fracture") };
}
