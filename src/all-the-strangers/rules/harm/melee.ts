import type { DiceFormula, Rolled } from "../../../engine/dice.ts";
import { chanceOf } from "../../../engine/distribution.ts";
import { bonus } from "../../../engine/modifiers.ts";
import type { Modifier } from "../../../engine/outcome.ts";
import { itemsOfType } from "../../../engine/snapshot.ts";
import type { Story } from "../../../engine/story.ts";
import { say } from "../../../engine/text.ts";
import { isDown, type Anyone } from "../actors.ts";
import type { Cascade } from "../cascade.ts";
import { d12 } from "../d20.ts";
import type { Weapon } from "../gear/items.ts";
import { isInHand } from "../gear/readying.ts";
import { blowFrom } from "../powers/blows.ts";
import { inflictOnHit } from "../powers/impact.ts";
import { isProofAgainst, takeHold } from "./damage.ts";
import { helmetBlocks, injure, putDown } from "./injuries.ts";

/** The lead from which the winner stays up, and from which they are not hurt at all. */
export const STAYS_UP = 2;
export const UNHURT = 4;

export interface Brawler {
  actor: Anyone;
  weapon?: Weapon;
  modifiers: Modifier[];
}

export interface Melee {
  attacker: Brawler;
  defender: Brawler;
  isUnaware: boolean;
  /** A Stranger goes Down as a human would, and does not just take the Injury. */
  asWritten: boolean;
}

export function bestMeleeWeapon(actor: Anyone): Weapon | undefined {
  const weapons = itemsOfType(actor, "weapon").filter((weapon) => weapon.kind === "melee" && isInHand(actor, weapon));
  return weapons.sort((a, b) => b.meleeBonus - a.meleeBonus)[0];
}

export function meleeModifiers(actor: Anyone, weapon: Weapon | undefined) {
  return {
    weapon: bonus(weapon?.name ?? "", weapon?.meleeBonus ?? 0),
    training: bonus(say("ATS.modifier.training"), actor.meleeTraining),
  };
}

/** Between two aware humans without Helmets. */
export function meleeOdds(attacker: readonly Modifier[], defender: readonly Modifier[]) {
  const [ours, theirs] = [d12(attacker), d12(defender)];
  const lead: DiceFormula = {
    terms: [...ours.terms, ...theirs.terms.map((term) => ({ ...term, negative: !term.negative }))],
    bonus: ours.bonus - theirs.bonus,
  };
  return {
    attackerDown: chanceOf(lead, (total) => total < STAYS_UP),
    defenderDown: chanceOf(lead, (total) => -total < STAYS_UP),
    attackerUnhurt: chanceOf(lead, (total) => total >= UNHURT),
    defenderUnhurt: chanceOf(lead, (total) => -total >= UNHURT),
  };
}

/** A Stranger's total would give its bonus away. */
async function rollFor(story: Story, brawler: Brawler, own: boolean): Promise<Rolled> {
  const { actor, modifiers } = brawler;
  const secret = actor.type === "stranger";
  const roll = await story.rollWith("melee", d12, modifiers, { own, secret });
  story.tell(actor.name, { roll, modifiers, secret });
  return roll;
}

async function takeHarm(cascade: Cascade, { actor }: Brawler, foe: Brawler, lead: number, asWritten: boolean) {
  if (helmetBlocks(cascade, actor)) return;
  const kind = foe.weapon?.damageKind ?? "wound";
  const wasUp = !isDown(actor);
  const blow = blowFrom(foe.actor, foe.weapon);
  if (!(await injure(cascade, actor, { kind: kind === "fire" ? kind : "wound", blow }))) return;
  if (lead < STAYS_UP && (actor.type !== "stranger" || asWritten)) await putDown(cascade, actor, undefined, blow);
  if (isProofAgainst(actor, kind)) return;
  if (wasUp && isDown(actor) && kind === "sleeping") actor.fate = "asleep";
  takeHold(cascade, actor, kind);
}

async function suffer(cascade: Cascade, brawler: Brawler, foe: Brawler, lead: number, asWritten: boolean) {
  if (lead >= UNHURT) return;
  await takeHarm(cascade, brawler, foe, lead, asWritten);
  await inflictOnHit(cascade, foe.actor, foe.weapon, brawler.actor);
}

export async function fightHandToHand(
  cascade: Cascade,
  { attacker, defender, isUnaware, asWritten }: Melee,
): Promise<void> {
  const { story } = cascade;
  const names = { name: attacker.actor.name, target: defender.actor.name };
  story.tell(say(isUnaware ? "ATS.step.strikesUnaware" : "ATS.step.closesWith", names));
  const lead = isUnaware
    ? UNHURT
    : (await rollFor(story, attacker, true)).total - (await rollFor(story, defender, false)).total;
  if (!isUnaware) {
    const margin = Math.abs(lead) >= UNHURT ? "clean" : Math.abs(lead) >= STAYS_UP ? "costly" : "even";
    story.tell(say(`ATS.step.melee.${margin}`, { name: lead > 0 ? names.name : names.target }));
  }
  story.cue(attacker.actor, { item: attacker.weapon?.uuid, targets: [defender.actor], isMiss: -lead >= UNHURT });
  if (lead < UNHURT) story.cue(defender.actor, { item: defender.weapon?.uuid, targets: [attacker.actor] });
  await suffer(cascade, defender, attacker, -lead, asWritten);
  await suffer(cascade, attacker, defender, lead, asWritten);
}
