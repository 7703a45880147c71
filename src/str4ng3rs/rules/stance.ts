// What a defender adds to each defense.
import { recordOf } from "../../engine/json.ts";
import type { Modifier } from "../../engine/outcome.ts";
import { DEFENSES, type Defense } from "./exchange.ts";
import type { HouseRules } from "./house.ts";
import { sidesOf, type Exchange } from "./landing.ts";
import { factsOf, fromFrag, fromStat, modifiersOn } from "./modifiers.ts";

/** By where each comes from, since a dialog asks for them apart. */
export function defenseModifiers(exchange: Exchange, house: HouseRules) {
  const { attacker, defender } = sidesOf(exchange);
  const borne = (on: Defense | "defense") => modifiersOn(defender, on, { facts: factsOf(exchange.incoming, attacker) });
  return {
    frag: fromFrag(defender),
    endurance: fromStat(defender, "endurance", house),
    own: recordOf(DEFENSES, borne),
    shared: borne("defense"),
  };
}

/** Endurance is no help to a Dodge (our ruling). `others` are the defense's own, and those on every defense. */
export function countedOn(defense: Defense, frag: Modifier, endurance: Modifier, others: Modifier[]): Modifier[] {
  return [frag, ...(defense === "dodge" || endurance.value === 0 ? [] : [endurance]), ...others];
}
