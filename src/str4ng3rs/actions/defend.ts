import { recordOf } from "../../engine/json.ts";
import { netOf } from "../../engine/modifiers.ts";
import { percentOf } from "../../engine/numbers.ts";
import { Refusal, say } from "../../engine/text.ts";
import { attackName, DEFEND } from "../rules/attack.ts";
import { isCharacter } from "../rules/character.ts";
import { attackerName, defend } from "../rules/defense.ts";
import { chancesAgainst, DEFENSES, MOST_CLASHES, type Chances, type Defense, type Result } from "../rules/exchange.ts";
import type { Exchange } from "../rules/landing.ts";
import { fromFrag, fromItems, fromStat } from "../rules/modifiers.ts";
import { characterAction, type Asking } from "./define.ts";
import { askEffect, askFracture, askValue, askValues, fractureOdds, noteBreaker, shortfallOf } from "./questions.ts";

const POSSIBLE_RESULTS: Record<Defense, Result[]> = {
  guard: ["clash", "halved", "hit"],
  parry: ["parried", "hit"],
  dodge: ["dodged", "clash", "hit"],
};

/** The attack that the answers name, or else the oldest. */
function exchangeIn({ actor, stage, answers }: Asking): Exchange {
  const key = String(answers.attack ?? Object.keys(actor.incoming)[0]);
  const incoming = Object.hasOwn(actor.incoming, key) ? actor.incoming[key] : undefined;
  if (!incoming) throw new Refusal("S4.error.nothingToAnswer", { name: actor.name });
  const attacker = stage.actor(incoming.attacker);
  return { key, incoming, defender: actor, attacker: isCharacter(attacker) ? attacker : undefined };
}

function optionFor(defense: Defense, chances: Chances) {
  const details = POSSIBLE_RESULTS[defense].map((result) =>
    say("S4.ask.chance", { result: say(`S4.result.${result}`), percent: percentOf(chances[result]) }),
  );
  return { key: defense, label: say(`S4.defense.${defense}`), hint: say(`S4.defenseHint.${defense}`), details };
}

export const defendAction = characterAction(DEFEND, {
  plan(asking) {
    const { actor, form, house } = asking;
    const exchange = exchangeIn(asking);
    const { name, total, clashes, defenseEffect } = exchange.incoming;
    form.note(attackerName(exchange), say("S4.ask.incoming", { attack: attackName(name), total }));
    if (clashes > 0) form.note(say("S4.ask.clashes"), say("S4.ask.outOf", { count: clashes, most: MOST_CLASHES }));

    // An Effect that fired before a Clash still holds, and a defense carries only one.
    const effect = defenseEffect.kind === "none" ? askEffect(asking, "defense") : undefined;
    if (effect) noteBreaker(asking, effect);
    const shortfall = shortfallOf(actor, effect?.cost ?? 0);
    if (shortfall) form.refuse("S4.error.tooLittleFrag", shortfall);

    form.section(say("S4.dice.general"));
    const frag = askValue(form, "general.frag", fromFrag(actor));
    const endurance = fromStat(actor, "endurance", house);
    const braced = endurance.value === 0 ? [] : [askValue(form, "general.endurance", endurance)];
    const others = askValues(form, "general", fromItems(actor, "defense"));
    const modifiers = recordOf(DEFENSES, (defense) => [frag, ...(defense === "dodge" ? [] : braced), ...others]);
    const fractureModifiers = askFracture(asking);

    const chancesOf = (defense: Defense) =>
      chancesAgainst(total, {
        defense,
        defenseBonus: netOf(modifiers[defense]),
        fractureBonus: netOf(fractureModifiers),
        dodgeAbove: house.dodgeAbove,
      });
    form.section(say("S4.ask.defense"));
    const options = DEFENSES.map((defense) => optionFor(defense, chancesOf(defense)));
    const defense = form.select("defense", { label: say("S4.ask.defense"), options, isSpread: true });
    form.odds = () => (effect ? fractureOdds(fractureModifiers) : []);

    const trigger = effect && { item: effect, modifiers: fractureModifiers };
    const answer = { defense, modifiers: modifiers[defense], fractureModifiers, trigger };
    return (context) => defend(context, exchange, answer);
  },
});
