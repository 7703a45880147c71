import { askToOverrule } from "../../engine/define-action.ts";
import { recordOf } from "../../engine/json.ts";
import { netOf, seenBy } from "../../engine/modifiers.ts";
import { percentOf } from "../../engine/numbers.ts";
import { Refusal, say, type Phrase } from "../../engine/text.ts";
import { attackName } from "../rules/attack.ts";
import { ACTOR_TYPE, isCharacter } from "../rules/character.ts";
import { whyBarred } from "../rules/conditions.ts";
import { attackerName, defend, takeUndefended } from "../rules/defense.ts";
import { chancesAgainst, DEFENSES, MOST_CLASHES, type Chances, type Defense, type Result } from "../rules/exchange.ts";
import type { HouseRules } from "../rules/house.ts";
import { sidesOf, type Exchange } from "../rules/landing.ts";
import { modifiersBetween } from "../rules/modifiers.ts";
import { countedOn, defenseModifiers } from "../rules/stance.ts";
import { defineAction, type Setup } from "./define.ts";
import {
  askEach,
  askEffect,
  askFracture,
  askValue,
  askValues,
  fractureOdds,
  noteBreaker,
  noteGifts,
  noteModifiers,
  shortfallOf,
} from "./questions.ts";

const POSSIBLE_RESULTS: Record<Defense, Result[]> = {
  guard: ["clash", "halved", "hit"],
  parry: ["parried", "hit"],
  dodge: ["dodged", "clash", "hit"],
};

/** The attack that the answers name, or else the oldest. */
function exchangeIn({ actor, world, answers }: Setup): Exchange {
  const key = String(answers.attack ?? Object.keys(actor.incoming)[0]);
  const incoming = Object.hasOwn(actor.incoming, key) ? actor.incoming[key] : undefined;
  if (!incoming) throw new Refusal("S4.error.nothingToAnswer", { name: actor.name });
  const attacker = world.actor(incoming.attacker);
  return { key, incoming, defender: actor, attacker: isCharacter(attacker) ? attacker : undefined };
}

function optionFor(defense: Defense, chances: Chances, { dodgeAbove }: HouseRules) {
  const details = POSSIBLE_RESULTS[defense].map((result) =>
    say("S4.ask.chance", { result: say(`S4.result.${result}`), percent: percentOf(chances[result]) }),
  );
  const hint = say(`S4.defenseHint.${defense === "dodge" && dodgeAbove ? "dodgeAbove" : defense}`);
  return { key: defense, label: say(`S4.defense.${defense}`), hint, details };
}

/** Only the GM can let someone who is barred defend. Any other request that names a defense is refused. */
function defendsAnyway({ world, form, answers }: Setup, reason: Phrase): boolean {
  if (world.isGM && askToOverrule(form)) {
    form.section("");
    return true;
  }
  // A GM who clears the tick has taken back the defense that they chose under it.
  const isTakenBack = world.isGM && "overrule" in answers;
  if ("defense" in answers && !isTakenBack) form.problems.push(reason);
  return false;
}

export const defendAction = defineAction({
  id: "s4Defend",
  rule: "str4ng3rs#defending",
  actors: [ACTOR_TYPE],
  // An attack must not wait for ever on someone who is out. The plan bars their defenses instead.
  ignoresBars: true,
  plan(setup) {
    const { actor, form, house, world } = setup;
    const exchange = exchangeIn(setup);
    const { incoming } = exchange;
    const { name, total, clashes, defenseEffect } = incoming;
    const sides = sidesOf(exchange);
    const knownTotal = total + (world.isGM ? incoming.unseen : 0);
    form.note(attackerName(exchange), say("S4.ask.incoming", { attack: attackName(name), total }));
    if (knownTotal !== total) form.note(say("STRANGERS.modifiers.trueRoll"), knownTotal);
    noteModifiers(setup, say("S4.ask.damage"), modifiersBetween("damage", incoming, sides));
    noteGifts(setup, incoming.gives);
    const barred = whyBarred(sides.defender, "defend", world);
    // A Clash rolls the attack again, and a defense was chosen against one total.
    form.terms = [exchange.key, total, clashes, barred !== undefined];
    if (barred && !defendsAnyway(setup, barred)) {
      form.warn(say("S4.warning.undefended", { name: actor.name }));
      return (context) => takeUndefended(context, exchange);
    }
    if (clashes > 0) form.note(say("S4.ask.clashes"), say("S4.ask.outOf", { count: clashes, most: MOST_CLASHES }));

    // An Effect that fired before a Clash still holds, and a defense carries only one.
    const effect = defenseEffect.kind === "none" ? askEffect(setup, "defense") : undefined;
    if (effect) noteBreaker(setup, effect);
    const shortfall = shortfallOf(actor, effect?.cost ?? 0);
    if (shortfall) form.refuse("S4.error.tooLittleFrag", shortfall);

    form.section(say("S4.dice.general"));
    const found = defenseModifiers(exchange, house);
    const frag = askValue(setup, "general.frag", found.frag);
    const endurance =
      found.endurance.value === 0 ? found.endurance : askValue(setup, "general.endurance", found.endurance);
    const own = recordOf(DEFENSES, (defense) =>
      askEach(setup, `general.${defense}`, found.own[defense], say(`S4.defense.${defense}`)),
    );
    const shared = askValues(setup, "general", found.shared);
    const modifiers = recordOf(DEFENSES, (defense) =>
      countedOn(defense, frag, endurance, [...own[defense], ...shared]),
    );
    const fractureModifiers = askFracture(setup);

    const chancesOf = (defense: Defense) =>
      chancesAgainst(knownTotal, {
        defense,
        defenseBonus: netOf(seenBy(world, modifiers[defense])),
        fractureBonus: netOf(seenBy(world, fractureModifiers)),
        dodgeAbove: house.dodgeAbove,
      });
    form.section(say("S4.ask.defense"));
    const options = DEFENSES.map((defense) => optionFor(defense, chancesOf(defense), house));
    const defense = form.select("defense", { label: say("S4.ask.defense"), options, isSpread: true });
    form.odds = () => (effect ? fractureOdds(setup, fractureModifiers) : []);

    const trigger = effect && { item: effect, modifiers: fractureModifiers };
    const answer = { defense, modifiers: modifiers[defense], fractureModifiers, trigger };
    return (context) => defend(context, exchange, answer);
  },
});
