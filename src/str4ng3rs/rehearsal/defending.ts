import { netOf } from "../../engine/modifiers.ts";
import type { Offer } from "../../engine/outcome.ts";
import { isCharacter, type Character } from "../rules/character.ts";
import { whyBarred } from "../rules/conditions.ts";
import { chancesAgainst, DEFENSES, type Defense } from "../rules/exchange.ts";
import { sidesOf, type Exchange } from "../rules/landing.ts";
import { fractureModifiers } from "../rules/modifiers.ts";
import { countedOn, defenseModifiers } from "../rules/stance.ts";
import type { Scene } from "./circumstances.ts";
import { effectFor, fragOf } from "./repertoire.ts";

/** A Clash rolls the attack again, and about this share of its damage then gets through. */
const HARM_AFTER_A_CLASH = 2 / 3;

/** The one that is expected to let the least damage through, by the odds that the dialog shows. */
function bestDefense({ house }: Scene, exchange: Exchange): Defense {
  const { incoming, defender } = exchange;
  const { frag, endurance, own, shared } = defenseModifiers(exchange, house);
  const fractureBonus = netOf(Object.values(fractureModifiers(defender, house)));
  const harms = DEFENSES.map((defense) => {
    const counted = countedOn(defense, frag, endurance, [...Object.values(own[defense]), ...Object.values(shared)]);
    const stance = { defense, defenseBonus: netOf(counted), fractureBonus, dodgeAbove: house.dodgeAbove };
    const { hit, halved, clash } = chancesAgainst(incoming.total + incoming.unseen, stance);
    return hit + (halved * house.guardedPercent) / 100 + clash * HARM_AFTER_A_CLASH;
  });
  return DEFENSES[harms.indexOf(Math.min(...harms))] ?? "guard";
}

export function defend(scene: Scene, defender: Character, offer: Offer): Promise<unknown> | undefined {
  const { bout, style } = scene;
  const key = String(Object.fromEntries(offer.answers ?? []).attack);
  const incoming = defender.incoming[key];
  if (!incoming) return undefined;
  const attacker = bout.world.actor(incoming.attacker);
  const exchange = { key, incoming, defender, attacker: isCharacter(attacker) ? attacker : undefined };
  if (whyBarred(sidesOf(exchange).defender, "defend", bout.world)) return bout.take(offer);
  const isInDanger = defender.toughness.value === 0 && incoming.defenseEffect.kind === "none";
  return bout.take(offer, {
    defense: style.defense === "best" ? bestDefense(scene, exchange) : style.defense,
    effect: isInDanger ? effectFor(defender, "defense", fragOf(scene, defender)) : "",
  });
}
