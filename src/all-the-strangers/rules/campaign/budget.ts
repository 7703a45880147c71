import { die } from "../../../engine/dice.ts";
import type { Distribution } from "../../../engine/distribution.ts";
import { signed } from "../../../engine/numbers.ts";
import type { Story } from "../../../engine/story.ts";
import { Refusal, say, type Phrase } from "../../../engine/text.ts";
import type { GameWorld } from "../cascade.ts";
import { budgetOf, isLost, type Operation } from "./operation.ts";

export const BUDGET_DICE = "d2 d3 d4 d6 d8 d10 d12 d20";

/** A price of 0 is a Budget check; anything more is a Cost. */
export const CHECK = 0;

/** A check loses a point on this or less. */
export const HIGHEST_LOSS = 1;
export const TRAIT_COST = 1;
const INVESTMENT_RISE = 1;

/** After so many earlier ones in the same Pawn. The first is a check. */
export function investmentPrice(earlier: number): number {
  return earlier === 0 ? CHECK : earlier * INVESTMENT_RISE;
}

/** An operation's accounts, open on one card. */
export interface Books {
  story: Story;
  world: GameWorld;
  operation: Operation;
}

/** The faces of each die in a list such as "d4, d6 1d8 10". It is empty if any word of the list is not one die. */
function sizesIn(dice: string): number[] {
  const words = dice.normalize("NFKC").match(/[^\s,;/|]+/g) ?? [];
  const sizes = words.map((word) => Number(/^(?:1?d)?(\d{1,4})$/i.exec(word)?.[1]));
  return sizes.every((faces) => faces > 1) ? sizes : [];
}

export function whyNotDice(value: string): Phrase | undefined {
  return sizesIn(value).length > 0 ? undefined : say("ATS.setting.budgetDice.refused", { value });
}

/** The largest die below Budget; 0 if there is none, and the loss is automatic. */
export function dieFor(budget: number, dice = BUDGET_DICE): number {
  return Math.max(0, ...sizesIn(dice).filter((faces) => faces < budget));
}

/** A world may have stored anything here before the setting was checked. */
export function diceAt(world: GameWorld): string {
  const dice = String(world.setting("budgetDice"));
  const reason = whyNotDice(dice);
  if (reason) throw new Refusal(reason.key, reason.data);
  return dice;
}

export function chanceOfLoss(budget: number, dice?: string): number {
  const faces = dieFor(budget, dice);
  return faces > 0 ? HIGHEST_LOSS / faces : 1;
}

/** The checks allowed between two missions, by the depth of Debt. */
export function allowanceAt(budget: number): number {
  return budget <= -7 ? 1 : budget <= -4 ? 2 : 3;
}

export function checksLeftOf(operation: Operation): number {
  const budget = budgetOf(operation);
  return budget < 0 ? (operation.checksLeft ?? allowanceAt(budget)) : Infinity;
}

/** After a correction from `before`, the allowance is that of the new depth. Checks that were made stay made. */
export function correctAllowance(operation: Operation, before: number): void {
  const [budget, left] = [budgetOf(operation), operation.checksLeft];
  if (budget >= 0 || left === null) return void (operation.checksLeft = null);
  const allowance = allowanceAt(budget);
  if (allowance !== allowanceAt(before))
    operation.checksLeft = Math.min(allowance, left + Math.max(0, allowance - allowanceAt(before)));
}

/** How many checks can be made if every one of them loses. The check that begins Debt is the first of its allowance. */
export function checksAssured(budget: number, left: number): number {
  return budget < 0 ? left : budget + allowanceAt(-1);
}

/** Where Budget may stand after so many checks, or as many of them as Debt allows. */
export function budgetAfter(budget: number, checks: number, left: number, dice?: string): Distribution {
  const floor = budget - checksAssured(budget, left);
  let odds: Distribution = new Map([[budget, 1]]);
  for (let made = 0; made < checks; made++) {
    const next: Distribution = new Map();
    const add = (total: number, chance: number) => chance > 0 && next.set(total, (next.get(total) ?? 0) + chance);
    for (const [total, chance] of odds) {
      const loss = total > floor ? chanceOfLoss(total, dice) : 0;
      add(total, chance * (1 - loss));
      add(total - 1, chance * loss);
    }
    odds = next;
  }
  return odds;
}

export function enter({ story, world, operation }: Books, amount: number, reason: Phrase): void {
  const { ledger, missions } = operation;
  // A refund leaves a gap, so the number of lines would not do.
  const order = Math.max(-1, ...Object.values(ledger).map((line) => line.order)) + 1;
  ledger[story.draft.newId()] = { order, amount, reason, mission: missions, by: world.user.name };
}

/** Enters an amount in the ledger, and tells it. */
export function post(books: Books, amount: number, reason: Phrase): void {
  enter(books, amount, reason);
  books.story.tell(amount ? say("ATS.budget.posted", { reason, amount: signed(amount) }) : reason, {
    tone: amount > 0 ? "good" : amount < 0 ? "bad" : undefined,
  });
}

/** The die is worked out afresh each time. */
export async function check(books: Books, reason: Phrase): Promise<void> {
  const { story, world, operation } = books;
  const faces = dieFor(budgetOf(operation), diceAt(world));
  const roll = faces > 0 ? await story.roll("budget", die(faces), { own: true }) : undefined;
  const loses = !roll || roll.total <= HIGHEST_LOSS;
  enter(books, loses ? -1 : 0, reason);
  const result = !roll ? "ATS.budget.automatic" : loses ? "ATS.budget.loses" : "ATS.budget.holds";
  story.tell(say(result, { reason }), { roll, tone: loses ? "bad" : "good" });
}

/** False, with nothing paid, once Debt allows no more checks. */
export async function pay(books: Books, price: number, reason: Phrase): Promise<boolean> {
  const { operation } = books;
  if (price !== CHECK) {
    post(books, -price, reason);
    return true;
  }
  const left = checksLeftOf(operation);
  if (left === 0) return false;
  await check(books, reason);
  if (budgetOf(operation) < 0) operation.checksLeft = Math.min(left, allowanceAt(-1)) - 1;
  return true;
}

export function balanceText(budget: number): string {
  return budget < 0 ? signed(budget) : String(budget);
}

/** Heads the card with where Budget stands, having been `before`. */
export function tellBalance({ story, operation }: Books, before: number): void {
  const budget = budgetOf(operation);
  const data = { before: balanceText(before), after: balanceText(budget) };
  const tone = budget < 0 ? "grave" : budget < before ? "bad" : "good";
  story.headline(say(budget === before ? "ATS.budget.stays" : "ATS.budget.moves", data), tone);
  if (isLost(operation)) story.headline(say("ATS.budget.lost"), "grave");
  else if (budget < 0) story.tell(say("ATS.budget.inDebt", { left: checksLeftOf(operation) }));
}
