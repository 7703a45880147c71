import { withoutSecrets } from "../../engine/modifiers.ts";
import type { Modifier } from "../../engine/outcome.ts";
import { tellSum } from "../../engine/tell-sum.ts";
import { say, type Text } from "../../engine/text.ts";
import {
  combatIdOf,
  isCharacter,
  isStanding,
  isWounded,
  type Anyone,
  type Character,
  type GameWorld,
} from "./actors.ts";
import { starveIfDue } from "./death.ts";
import { checkOf, handfulFor, modified } from "./handful.ts";
import { noRoll, successesOf, type OpenRoll, type PoolDie } from "./open-roll.ts";
import type { Play } from "./play.ts";
import { isStarving, noteCombatDice, POOLS, poolsIn, spend, type Payment, type Pool } from "./purse.ts";
import { headlineResult, offerAid, offerFeats, showDice } from "./roll-card.ts";
import { settleThreat, threaten, threatOffers } from "./threats.ts";
import { wound } from "./wounds.ts";

/** What is paid for a roll, and the dice that are added to it or taken from it. */
export interface Stake {
  payment: Payment;
  modifiers: Modifier[];
}

export function poolName({ pools }: Character, pool: Pool): Text {
  return (pool !== "grace" && pools[pool].name) || say(`SW.pool.${pool}`);
}

export const WOUNDED_PRICE = 2;

/** Out of combat, the wounded pay two dice for each that they roll. */
export function pricePerDie(world: GameWorld, character: Character): number {
  return !combatIdOf(world, character) && isWounded(character) ? WOUNDED_PRICE : 1;
}

function pay({ story, world }: Play, payer: Character, payment: Payment, purpose: "roll" | "strain"): void {
  const combat = combatIdOf(world, payer);
  if (combat) noteCombatDice(payer, combat);
  spend(payer, payment, !combat ? "sleep" : purpose === "strain" ? "fightEnd" : "turn");
  payer.justSlept = "no";
  const { name } = payer;
  const dice = poolsIn(payment).map((pool) =>
    say("SW.step.paid", { count: payment[pool], pool: poolName(payer, pool) }),
  );
  story.tell(say(combat && purpose === "strain" ? "SW.step.spendsForFight" : "SW.step.spends", { name, dice }));
  if (payment.grace > 0 && payer.grace < 0)
    story.tell(say("SW.step.debt", { name, debt: -payer.grace }), { tone: "bad" });
}

async function throwDice(play: Play, payer: Character, { payment, modifiers }: Stake): Promise<PoolDie[]> {
  const price = pricePerDie(play.world, payer);
  pay(play, payer, payment, "roll");
  if (price > 1) play.story.tell(say("SW.step.doublePrice"));
  const bought = handfulFor(payer, payment, price);
  const totalOf = (counted: readonly Modifier[]) => modified(bought, counted).length;
  const base = { source: say("SW.step.paidFor"), kind: "dice", value: bought.length } as const;
  tellSum(play.story, say("SW.step.diceToRoll", { name: payer.name }), { base, modifiers, totalOf });
  // Each die is seen and can be Strained, so a secret modifier changes the dice in the open, and only goes unnamed.
  const handful = modified(bought, modifiers);
  if (handful.length !== totalOf(withoutSecrets(modifiers))) play.story.tell(say("SW.step.unseenDice"), { lead: true });
  if (handful.length === 0) return [];
  const { dice } = await play.story.roll("pool", checkOf(handful), { own: true });
  return dice.map(({ faces, value }) => ({ faces, value, by: payer.uuid }));
}

/** A character gets a save against any blow, even another character's. */
export async function strike(play: Play, attacker: Character, target: Anyone): Promise<void> {
  if (isCharacter(target))
    return threaten(play, target, { attacker: attacker.uuid, attacks: 1, kills: false, possesses: false });
  play.story.cue(attacker, { targets: [target], isSilent: true });
  await wound(play, target, { own: true });
}

async function landAttack(play: Play, lead: Character): Promise<void> {
  if (lead.roll.hasLanded || successesOf(lead.roll) === 0) return;
  lead.roll.hasLanded = true;
  const target = play.world.actor(lead.roll.against);
  if (isStanding(target)) await strike(play, lead, target);
  else play.story.tell(say("SW.step.targetGone"));
}

/** A save that falls short stays open for Strain and aid, unless it was the character's last act. */
async function weighSave(play: Play, lead: Character): Promise<void> {
  const { against, needed } = lead.roll;
  if (successesOf(lead.roll) >= needed || isStarving(lead)) await settleThreat(play, lead, against);
  else for (const offer of threatOffers(lead, against)) play.story.offer(offer);
}

/** Shows the roll as it now stands, and applies whatever it has newly earned. */
async function resolve(play: Play, lead: Character, payer: Character): Promise<void> {
  lead.roll.stamp = play.story.draft.newId();
  showDice(play, lead);
  headlineResult(play, lead);
  if (lead.roll.kind === "attack") await landAttack(play, lead);
  if (lead.roll.kind === "save") await weighSave(play, lead);
  await starveIfDue(play, payer);
  offerFeats(play, lead);
  offerAid(play, lead);
}

export async function rollPool(
  play: Play,
  lead: Character,
  stake: Stake,
  purpose: Partial<Pick<OpenRoll, "kind" | "against" | "needed">>,
): Promise<void> {
  const dice = await throwDice(play, lead, stake);
  lead.roll = { ...noRoll(), ...purpose, id: play.story.draft.newId(), dice };
  if (lead.roll.kind === "attack") {
    // A hit is shown when it lands, which may be after Strain or a save.
    const missed = successesOf(lead.roll) === 0 && play.world.actor(lead.roll.against);
    play.story.cue(lead, missed ? { targets: [missed], isMiss: true } : {});
  }
  await resolve(play, lead, lead);
}

/** A helper's card is headed by their own name, so it must say whose roll it is about. */
function tellAid({ story }: Play, lead: Character, helper: Character): void {
  story.tell(say(`SW.step.aids.${lead.roll.kind}`, { name: helper.name, lead: lead.name }));
}

export async function aid(play: Play, lead: Character, helper: Character, stake: Stake): Promise<void> {
  tellAid(play, lead, helper);
  lead.roll.dice.push(...(await throwDice(play, helper, stake)));
  await resolve(play, lead, helper);
}

export async function strain(play: Play, lead: Character, payer: Character, die: PoolDie, payment: Payment) {
  if (payer !== lead) tellAid(play, lead, payer);
  pay(play, payer, payment, "strain");
  const from = die.value;
  for (const pool of POOLS) die.value += payment[pool];
  play.story.tell(say("SW.step.strained", { from, to: die.value }));
  await resolve(play, lead, payer);
}

/** `use` is whom to wound, or what the player says that they do. */
export async function spendFeat(play: Play, lead: Character, use: Anyone | string): Promise<void> {
  lead.roll.featsSpent += 1;
  lead.roll.stamp = play.story.draft.newId();
  if (typeof use === "string")
    play.story.tell(say(use ? "SW.step.featNamed" : "SW.step.feat", { name: lead.name, deed: use }));
  else await strike(play, lead, use);
  // A die that could still be Strained into another Feat must stay within reach.
  if (successesOf(lead.roll) < lead.roll.dice.length) showDice(play, lead);
  offerFeats(play, lead);
  offerAid(play, lead);
}
