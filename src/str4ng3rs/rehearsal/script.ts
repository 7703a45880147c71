import { recordOf } from "../../engine/json.ts";
import { USUAL_ICON, type HeldCondition } from "../../engine/parts/conditions.ts";
import type { Bout } from "../../engine/rehearsal/bout.ts";
import type { Cast, Script, Side } from "../../engine/rehearsal/game.ts";
import { FULL_HEALTH, fullToughness, gaugeOf, isOut, type Character } from "../rules/character.ts";
import type { HouseRules } from "../rules/house.ts";
import { CONDITION_RULES } from "../rules/vocabulary.ts";
import type { Circumstances, Scene } from "./circumstances.ts";
import { defend } from "./defending.ts";
import { countCard, countTolls, MEASURES, severity } from "./measures.ts";
import { tacticsOf, unplayedIn } from "./statements.ts";
import { takeTurn } from "./turn.ts";

/** Range is the GM's call, so no rule reads it. */
const FEET_APART = 5;

/** The rules have no way to decline a defense, but whoever is barred from one is simply hit. */
const IDLE: HeldCondition<typeof CONDITION_RULES> = {
  name: "",
  img: USUAL_ICON,
  unit: "rounds",
  left: 0,
  isFresh: false,
  secret: false,
  bars: recordOf(CONDITION_RULES.bars, () => true),
  modifiers: {},
  harm: { amount: "", kind: "damage" },
};

/** Anyone can fight on either side. An attack that waits on their sheet belongs to another fight. */
function enlisted(character: Character, side: Side, given: Circumstances, house: HouseRules): Character {
  const { frag, toughness, ownConditions } = character;
  const isEnemy = side === "enemies";
  return {
    ...character,
    side: isEnemy ? "enemy" : "party",
    incoming: {},
    frag: { ...frag, value: Math.min(gaugeOf(character, house), frag.value + given[side].extraFrag) },
    ...(given.isRested && {
      health: { value: FULL_HEALTH },
      toughness: { ...toughness, value: fullToughness(character) },
    }),
    ...(given.isIdle && isEnemy && { ownConditions: { ...ownConditions, idle: IDLE } }),
  };
}

export function scriptFor(given: Circumstances, cast: Cast<Character>, house: HouseRules): Script<Character> {
  const party = cast.party.map((character) => enlisted(character, "party", given, house));
  const sceneOf = (actor: Character, bout: Bout<Character>): Scene => {
    const side = bout.sideOf(actor);
    return { bout, house, style: given[side], friends: bout[side], foes: side === "party" ? bout.enemies : bout.party };
  };
  return {
    feet: FEET_APART,
    party,
    enemies: cast.enemies.map((character) => enlisted(character, "enemies", given, house)),
    opening: { side: given.first },
    tactics: tacticsOf(given),
    unplayed: unplayedIn([...cast.party, ...cast.enemies]),
    measures: MEASURES,
    severity,

    takeTurn(actor, bout) {
      if (given.isIdle && actor.side === "enemy") return undefined;
      return takeTurn(sceneOf(actor, bout), actor, { onlyAttacks: given.isIdle });
    },

    answer(offer, bout) {
      const defender = bout.world.actor(offer.actor ?? "");
      return defender && defend(sceneOf(defender, bout), defender, offer);
    },

    isBeaten: (side, bout) => bout[side].every(isOut),
    onCard: (card, bout) => countCard(card, bout, party),
    onDecided: (bout) => countTolls(bout, party),
  };
}
