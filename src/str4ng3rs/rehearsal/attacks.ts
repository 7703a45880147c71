// Whom a character attacks, and with what.
import { netOf } from "../../engine/modifiers.ts";
import { sum } from "../../engine/numbers.ts";
import { BARE_HANDS } from "../actions/targeted-questions.ts";
import { isOut, type Character } from "../rules/character.ts";
import { whyBarred } from "../rules/conditions.ts";
import { parseFormula, variablesOf } from "../rules/formula.ts";
import { isAttack } from "../rules/items.ts";
import { damageModifiers } from "../rules/modifiers.ts";
import type { Scene } from "./circumstances.ts";
import { costOf, guisesOf, meansOf, spareFragOf, type Choice } from "./repertoire.ts";

/** In points of damage, for weighing one attack against another. */
const WORTH_OF_A_CONDITION = 2;

/** The foes who still stand, in the order in which they are aimed at. */
export function quarryOf({ bout, foes, style }: Scene): Character[] {
  const rankOf = ({ health, toughness }: Character) =>
    style.aim === "random" ? bout.random() : health.value + toughness.value;
  return foes
    .filter((foe) => !isOut(foe))
    .map((foe) => ({ foe, rank: rankOf(foe) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ foe }) => foe);
}

/** Roughly the damage that it does if it lands. What bypasses Toughness counts double while there is some. */
function worthOf({ house }: Scene, { user, means, targets }: Choice): number {
  const blow = means ?? BARE_HANDS;
  const dice = parseFormula(blow.formula, variablesOf(user, house)) ?? { terms: [], bonus: house.basicDamage };
  const mean = dice.bonus + sum(dice.terms.map(({ count, faces }) => (count * (faces + 1)) / 2));
  const breaker = means?.type === "breakerMove" ? means.breaker.amount : 0;
  const extras = breaker + WORTH_OF_A_CONDITION * Object.keys(blow.gives).length;
  return sum(
    targets.map((defender) => {
      const damage = Math.max(0, mean + netOf(damageModifiers(blow, { attacker: user, defender }, house)));
      return extras + damage * (blow.bypassesToughness && defender.toughness.value > 0 ? 2 : 1);
    }),
  );
}

/** Only someone with no weapon makes a Basic Attack. Of two that are as good, the first needs no switch. */
export function bestAttack(scene: Scene, character: Character, quarry: readonly Character[]): Choice | undefined {
  if (whyBarred(character, "attack", scene.bout.world)) return undefined;
  const choices = guisesOf(character).flatMap((user): Choice[] => {
    const frag = spareFragOf(scene, user);
    const attacks = meansOf(user).filter((means) => isAttack(means) && costOf(means) <= frag);
    const bare = attacks.some(({ type }) => type === "armament") ? [] : [{ user, targets: quarry.slice(0, 1) }];
    return [...bare, ...attacks.map((means) => ({ user, means, targets: quarry.slice(0, means.targets) }))];
  });
  return choices.map((choice) => ({ choice, worth: worthOf(scene, choice) })).sort((a, b) => b.worth - a.worth)[0]
    ?.choice;
}
