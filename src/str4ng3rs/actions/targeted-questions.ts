import type { DiceFormula } from "../../engine/dice.ts";
import { distinct } from "../../engine/lists.ts";
import { bonus } from "../../engine/modifiers.ts";
import { warnIfOutOfSight } from "../../engine/questions.ts";
import { Refusal, say } from "../../engine/text.ts";
import type { TargetedAction } from "../rules/attack.ts";
import { isCharacter, type Character } from "../rules/character.ts";
import { parseFormula, variablesOf } from "../rules/formula.ts";
import { readyGifts } from "../rules/gifts.ts";
import {
  isAimedAtFoes,
  isAttack,
  isMeasured,
  type Armament,
  type BreakerMove,
  type Delivery,
  type Skill,
} from "../rules/items.ts";
import { fromFrag, fromStat, modifiersOn } from "../rules/modifiers.ts";
import { whyLocked } from "../rules/paradigms.ts";
import { isDefending, roundOf } from "../rules/phases.ts";
import { attackModifiers, noteDamage, oddsAgainstEach } from "./attack-modifiers.ts";
import type { Setup } from "./define.ts";
import {
  askEach,
  askEffect,
  askFracture,
  askValue,
  askValues,
  fractureOdds,
  generalOdds,
  noteBreaker,
  noteGifts,
  refuseIfUnfinished,
  shortfallOf,
} from "./questions.ts";

type Means = Armament | Skill | BreakerMove;

export const BARE_HANDS: Delivery = {
  reach: "melee",
  formula: "",
  hitBonus: 0,
  targets: 1,
  usesStigma: false,
  bypassesToughness: false,
  gives: {},
};

function checkMeans({ actor }: Setup, means: Means | undefined): void {
  if (!means || means.type === "armament") return;
  const lock = whyLocked(actor, means);
  if (lock) throw new Refusal(lock.key, lock.data);
  const shortfall = shortfallOf(actor, means.cost);
  if (shortfall) throw new Refusal("S4.error.tooLittleFrag", shortfall);
}

function warnOutOfTurn({ actor, form, world }: Setup): void {
  const { name } = actor;
  if (isDefending(world, actor)) form.warn(say("S4.warning.defending", { name }));
  else if (actor.actedIn === roundOf(world, actor)) form.warn(say("S4.warning.acted", { name }));
}

function askAmount({ actor, form, house }: Setup, { formula }: Delivery, label: string): DiceFormula {
  const typed = form.text("formula", { label: say(label), initial: formula || String(house.basicDamage) });
  const amount = parseFormula(typed, variablesOf(actor, house));
  if (!amount) form.refuse("S4.error.badFormula", { formula: typed });
  return amount ?? { terms: [], bonus: 0 };
}

/** The likely side is listed first. With nobody targeted, help goes to whoever gives it. */
function askTargets({ actor, form, world, answers }: Setup, { isHostile, most }: { isHostile: boolean; most: number }) {
  const candidates = distinct([actor], world.known().filter(isCharacter)).filter(
    (other) => !isHostile || other !== actor,
  );
  const isLikely = (other: Character) => (other.side !== actor.side) === isHostile;
  // An enemy that is still targeted from the last attack is not who a Skill should mend.
  const aimedAt = candidates.filter((other) => world.targets.includes(other.uuid) && (isHostile || isLikely(other)));
  const initial = aimedAt.length > 0 || isHostile ? aimedAt : [actor];
  const isListed = (other: Character) => isLikely(other) || initial.includes(other);
  const fieldOf = ({ uuid }: Character) => `target.${uuid}`;
  // Those ticked at the start give way to the user's own picks, where there is no room for both.
  const picked = candidates.filter((other) => answers[fieldOf(other)] && !initial.includes(other));
  const suggested = picked.length >= most ? [] : initial;
  const isTicked = (other: Character) =>
    form.tick(fieldOf(other), { label: other.name, initial: suggested.includes(other) });

  form.section(say("S4.ask.targets"));
  const targets = candidates.filter(isListed).filter(isTicked);
  form.section(say("S4.ask.otherTargets"), { folded: candidates.some(isListed) });
  targets.push(...candidates.filter((other) => !isListed(other)).filter(isTicked));
  if (targets.length === 0) form.refuse("S4.error.noTarget");
  if (targets.length > most) form.warn(say("S4.warning.manyTargets", { most }));
  return targets;
}

/** Everything that an attack or a Skill needs to know. Without `means` it is a bare attack. */
export function askTargetedAction(setup: Setup, means?: Means): TargetedAction {
  const { actor, form, house } = setup;
  checkMeans(setup, means);
  if (means) refuseIfUnfinished(setup, means);
  warnOutOfTurn(setup);
  const delivery = means ?? BARE_HANDS;
  const name = means?.name ?? "";
  const isAnAttack = !means || isAttack(means);
  const hasAmount = !means || isMeasured(means);
  const amount = hasAmount
    ? askAmount(setup, delivery, isAnAttack ? "S4.ask.damage" : "S4.ask.amount")
    : { terms: [], bonus: 0 };
  const amountModifiers = hasAmount && !isAnAttack ? askEach(setup, "amount", modifiersOn(actor, "restore")) : [];
  const gives = means ? readyGifts(means, means.gives, variablesOf(actor, house)) : [];
  noteGifts(setup, gives);

  const effect = isAnAttack && means?.type !== "breakerMove" ? askEffect(setup, "attack") : undefined;
  const breaker = means?.type === "breakerMove" ? means : effect;
  if (breaker) noteBreaker(setup, breaker);
  const cost = (means && means.type !== "armament" ? means.cost : 0) + (effect?.cost ?? 0);
  const shortfall = shortfallOf(actor, cost);
  if (shortfall) form.refuse("S4.error.tooLittleFrag", shortfall);

  const targets = askTargets(setup, { isHostile: !means || isAimedAtFoes(means), most: delivery.targets });
  warnIfOutOfSight(setup, actor, targets);
  form.section(say("S4.dice.general"));
  const frag = askValue(setup, "general.frag", fromFrag(actor));
  const { shared, rest } = isAnAttack
    ? attackModifiers(actor, delivery, targets)
    : { shared: modifiersOn(actor, "general"), rest: [] };
  const modifiers = askValues(setup, "general", {
    ...(isAnAttack && { perception: fromStat(actor, "perception", house) }),
    means: bonus(name, delivery.hitBonus),
    ...shared,
  });
  const against = Object.fromEntries(
    rest.map(({ defender: { uuid, name }, own }) => [uuid, askEach(setup, `general.${uuid}`, own, name)]),
  );
  if (isAnAttack) noteDamage(setup, delivery, targets);
  const trigger = breaker && { item: breaker, modifiers: askFracture(setup) };
  const action = {
    actor,
    targets,
    name,
    item: means?.uuid ?? "",
    delivery,
    amount,
    amountModifiers,
    frag,
    modifiers,
    against,
    gives,
    cost,
    trigger,
  };
  form.odds = () => [
    ...generalOdds(setup, [frag, ...modifiers]),
    ...oddsAgainstEach(setup, action),
    ...(trigger ? fractureOdds(setup, trigger.modifiers) : []),
  ];
  return action;
}
