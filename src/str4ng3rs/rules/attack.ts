import type { DiceFormula } from "../../engine/dice.ts";
import { bonus, netOf, withoutSecrets } from "../../engine/modifiers.ts";
import type { Modifier, Offer } from "../../engine/outcome.ts";
import { whileHolds } from "../../engine/paths.ts";
import { privateIfHidden } from "../../engine/snapshot.ts";
import { tellSum } from "../../engine/tell-sum.ts";
import { say, type Text } from "../../engine/text.ts";
import { noEffect, triggerBreaker, type Trigger } from "./breakers.ts";
import type { Character } from "./character.ts";
import { punishFailure, rollGeneral, tellOutcome } from "./checks.ts";
import type { Context } from "./context.ts";
import { generalBand } from "./dice.ts";
import { writeFormula } from "./formula.ts";
import { payFrag } from "./frag.ts";
import type { Delivery } from "./items.ts";
import { phaseOf, spendAction } from "./phases.ts";
import type { Gift } from "./vocabulary.ts";

/** An action aimed at others, as its dialog has settled it. */
export interface TargetedAction {
  actor: Character;
  targets: Character[];
  /** The weapon or Skill; blank for a bare attack. */
  name: string;
  /** Its UUID. */
  item: string;
  delivery: Delivery;
  amount: DiceFormula;
  /** Apart from the rest, since a Clash rolls again with whatever FRAG there is by then. */
  frag: Modifier;
  modifiers: Modifier[];
  /** One roll serves for every target, so these, which count against only some, are added to it for each. By UUID. */
  against: Record<string, Modifier[]>;
  /** For what a Skill restores. */
  amountModifiers: Modifier[];
  gives: Gift[];
  cost: number;
  trigger?: Trigger;
}

export function attackName(name: string): Text {
  return name || say("S4.bareAttack");
}

/** Stands until this roll of the attack is answered, and again if that answer is undone. */
export function offerOfDefense(defender: Character, key: string, clashes: number): Offer {
  const { uuid, name } = defender;
  return {
    label: say("S4.offer.defend", { name }),
    action: "s4Defend",
    actor: uuid,
    answers: [["attack", key]],
    isAwaited: true,
    while: whileHolds(defender, `incoming.${key}.clashes`, clashes),
  };
}

/** The roll counts the FRAG that it is about to spend. A Failure wastes the Breaker, so that is not rolled. */
export async function attempt(context: Context, { actor, name, frag, modifiers, cost, trigger }: TargetedAction) {
  spendAction(context, actor);
  const rolled = await rollGeneral(context, { label: attackName(name), modifiers: [frag, ...modifiers] });
  payFrag(context, actor, cost);
  if (rolled.band === "failure") {
    punishFailure(context, actor);
    return undefined;
  }
  if (rolled.band === "mixed") tellOutcome(context, say("S4.step.cost"), rolled);
  return { ...rolled, effect: await triggerBreaker(context, actor, trigger) };
}

/** As the players see it. */
function totalAgainst({ story }: Context, target: Character, rolled: number, own: readonly Modifier[]): number {
  const totalOf = (modifiers: readonly Modifier[]) => rolled + netOf(modifiers);
  const sum = { base: bonus(say("S4.modifier.theRoll"), rolled), modifiers: own, totalOf, ...privateIfHidden(target) };
  tellSum(story, say("S4.step.against", { target: target.name }), sum);
  return totalOf(withoutSecrets(own));
}

export async function attack(context: Context, action: TargetedAction): Promise<void> {
  const { story } = context;
  const { actor, targets, name, item, delivery } = action;
  const names = targets.map((target) => target.name);
  const rolled = await attempt(context, action);
  // A hit is shown once it has been defended against.
  story.cue(actor, { item, targets: rolled ? [] : targets, isMiss: true });
  if (!rolled) return story.headline(say("S4.headline.miss", { name: actor.name, targets: names }), "grave");

  story.headline(say("S4.headline.attack", { name: actor.name, targets: names, total: rolled.total }));
  const key = story.draft.newId();
  for (const target of targets) {
    const own = action.against[target.uuid] ?? [];
    const total = totalAgainst(context, target, rolled.total, own);
    const all = [...action.modifiers, ...own];
    const unseen = netOf(all) - netOf(withoutSecrets(all));
    if (generalBand(total + unseen) === "failure") {
      story.headline(say("S4.headline.miss", { name: actor.name, targets: target.name }), "grave");
      story.cue(actor, { item, targets: [target], isMiss: true, isSilent: true });
      continue;
    }
    target.incoming[key] = structuredClone({
      attacker: actor.uuid,
      name,
      item,
      total,
      unseen,
      bonus: netOf(withoutSecrets(all)),
      clashes: 0,
      reach: delivery.reach,
      formula: writeFormula(action.amount),
      usesStigma: delivery.usesStigma,
      bypassesToughness: delivery.bypassesToughness,
      gives: action.gives,
      phase: phaseOf(context.world),
      outlasted: { attacker: {}, defender: {} },
      targets: targets.map(({ uuid }) => uuid),
      hasLanded: false,
      attackEffect: rolled.effect,
      defenseEffect: noEffect(),
    });
    story.offer(offerOfDefense(target, key, 0));
  }
}
