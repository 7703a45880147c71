import { say } from "../../engine/text.ts";
import { unleash, wardOf } from "./breakers.ts";
import { isCharacter, type Character, type Incoming } from "./character.ts";
import { give, stillUnder } from "./conditions.ts";
import type { Context } from "./context.ts";
import { parseFormula, rollAmount } from "./formula.ts";
import { gainFrag } from "./frag.ts";
import { hurt } from "./harm.ts";
import { damageModifiers, fromStat } from "./modifiers.ts";

/** One attack and one of its targets. The attacker may have been deleted since. */
export interface Exchange {
  key: string;
  incoming: Incoming;
  attacker: Character | undefined;
  defender: Character;
}

/** Both sides with the conditions that they had when the attack was made, to read modifiers and bars from. */
export function sidesOf({ incoming: { outlasted }, attacker, defender }: Exchange) {
  return {
    attacker: attacker && stillUnder(attacker, outlasted.attacker),
    defender: stillUnder(defender, outlasted.defender),
  };
}

/** `told` is what the card says. It leaves out secret modifiers, unless the players can read the loss off a sheet. */
async function damageOf({ story, house }: Context, exchange: Exchange, isGuarded: boolean) {
  const { incoming, defender } = exchange;
  const modifiers = damageModifiers(incoming, sidesOf(exchange), house);
  const check = parseFormula(incoming.formula) ?? { terms: [], bonus: house.basicDamage };
  const { amount, shown, working } = await rollAmount(story, check, modifiers);
  story.tell(say(incoming.bypassesToughness ? "S4.step.bypassingDamage" : "S4.step.damage"), working);

  const guard = (full: number) => (isGuarded ? Math.floor((full * house.guardedPercent) / 100) : full);
  const ward = (guarded: number) => Math.max(0, guarded - wardOf(incoming.defenseEffect));
  const guarded = guard(defender.side === "enemy" ? shown : amount);
  if (isGuarded) story.tell(say("S4.step.guarded", { percent: house.guardedPercent, damage: guarded }));
  const told = ward(guarded);
  if (told < guarded) story.tell(say("S4.step.warded", { effect: incoming.defenseEffect.name, damage: told }));
  return { damage: ward(guard(amount)), told };
}

/** An attack builds FRAG once, however many it lands on. */
function rewardAttacker(context: Context, { key, incoming }: Exchange, attacker: Character): void {
  const stat = fromStat(attacker, incoming.reach === "melee" ? "strength" : "agility", context.house);
  const reason = stat.value > 0 ? [say("S4.reason.landed"), stat.source] : say("S4.reason.landed");
  gainFrag(context, attacker, context.house.fragPerSuccess + stat.value, reason);
  for (const target of incoming.targets.map((uuid) => context.world.actor(uuid)).filter(isCharacter)) {
    const shared = target.incoming[key];
    if (shared) shared.hasLanded = true;
  }
}

/** The attack was heard when it was made, and is seen now that it is known to hit or miss. */
export function showOutcome({ story }: Context, { incoming, attacker, defender }: Exchange, isHit: boolean): void {
  if (attacker) story.cue(attacker, { item: incoming.item, targets: [defender], isMiss: !isHit, isSilent: true });
}

export async function land(context: Context, exchange: Exchange, { isGuarded }: { isGuarded: boolean }): Promise<void> {
  const { incoming, attacker, defender } = exchange;
  const { damage, told } = await damageOf(context, exchange, isGuarded);
  const headline = say(isGuarded ? "S4.headline.halved" : "S4.headline.hit", { name: defender.name, damage: told });
  context.story.headline(headline, isGuarded ? "bad" : "grave");
  showOutcome(context, exchange, true);
  hurt(context, defender, damage, incoming);
  const rewarded = incoming.hasLanded ? undefined : attacker;
  const gifts = [...incoming.gives, ...incoming.attackEffect.gives];
  await give(context, gifts, { user: rewarded, targets: [defender], phase: incoming.phase });
  unleash(context, incoming.attackEffect, { friend: rewarded, foe: defender });
  if (rewarded) rewardAttacker(context, exchange, rewarded);
}
