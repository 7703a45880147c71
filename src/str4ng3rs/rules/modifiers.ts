import { keysWhere } from "../../engine/lists.ts";
import { bonus, netOf, withoutSecrets } from "../../engine/modifiers.ts";
import type { Modifier } from "../../engine/outcome.ts";
import { borneByConditions } from "../../engine/parts/conditions.ts";
import { matching, type Situation } from "../../engine/parts/modifiers.ts";
import { say } from "../../engine/text.ts";
import { borneByNature, type Character } from "./character.ts";
import type { HouseRules } from "./house.ts";
import type { Delivery } from "./items.ts";
import { statBonus, type Stat } from "./stats.ts";
import { VOCABULARY, type CONDITION_RULES, type Modified } from "./vocabulary.ts";

/** By the name under which a dialog asks for each. */
export type Modifiers = Record<string, Modifier>;

export function fromFrag({ frag }: Character): Modifier {
  return bonus(say("S4.frag"), frag.value);
}

export function fromStat({ stats }: Character, stat: Stat, house: HouseRules): Modifier {
  return bonus(say(`S4.stat.${stat}`), statBonus(stats[stat], house));
}

/** An attack, as far as a modifier can be narrowed by it. */
export type Blow = Pick<Delivery, "reach" | "usesStigma" | "bypassesToughness">;

type Circumstances = Omit<Situation<typeof VOCABULARY>, "on">;

/** `versus` is whoever is on the other side of it. */
export function factsOf({ reach, usesStigma, bypassesToughness }: Blow, versus: Character | undefined) {
  const damage = keysWhere({
    stigma: usesStigma,
    bypassing: bypassesToughness,
    plain: !usesStigma && !bypassesToughness,
  });
  return { reach, damage, versus: versus?.classification };
}

/** Cards show modifiers to everyone, so an enemy's Traits, Paradigm and effects go unnamed, as one sum. */
export function modifiersOn(character: Character, on: Modified, circumstances: Circumstances = {}): Modifiers {
  const situation = { on, ...circumstances };
  const nature = matching(VOCABULARY, borneByNature(character), situation);
  const conditions = matching(VOCABULARY, borneByConditions<typeof CONDITION_RULES>(character), situation);
  if (character.side !== "enemy") return { ...nature, ...conditions };
  const source = say(circumstances.side === "suffers" ? "S4.modifier.targetsNature" : "S4.modifier.nature");
  return {
    nature: bonus(source, netOf(withoutSecrets(Object.values(nature)))),
    ...Object.fromEntries(Object.entries(nature).filter(([, { secret }]) => secret)),
    ...conditions,
  };
}

/** What the attacker does and the target suffers. */
export function modifiersBetween(
  on: "attack" | "damage",
  blow: Blow,
  { attacker, defender }: { attacker?: Character; defender?: Character },
): Modifiers {
  const suffered = defender ? modifiersOn(defender, on, { side: "suffers", facts: factsOf(blow, attacker) }) : {};
  return {
    ...(attacker && modifiersOn(attacker, on, { facts: factsOf(blow, defender) })),
    ...Object.fromEntries(Object.entries(suffered).map(([name, modifier]) => [`target-${name}`, modifier])),
  };
}

/** Those, and Intelligence on Stigma damage. */
export function damageModifiers(blow: Blow, sides: { attacker?: Character; defender: Character }, house: HouseRules) {
  const { attacker } = sides;
  const stigma = attacker && blow.usesStigma ? [fromStat(attacker, "intelligence", house)] : [];
  return [...Object.values(modifiersBetween("damage", blow, sides)), ...stigma];
}

export function fractureModifiers(character: Character, house: HouseRules): Modifiers {
  return { charisma: fromStat(character, "charisma", house), ...modifiersOn(character, "fracture") };
}
