import { bonus, netOf } from "../../engine/modifiers.ts";
import type { Modifier } from "../../engine/outcome.ts";
import { countDownOwn, endOwn } from "../../engine/parts/conditions.ts";
import type { Story } from "../../engine/story.ts";
import { tellSum } from "../../engine/tell-sum.ts";
import { say } from "../../engine/text.ts";
import { untreatedWounds, type Character } from "./actors.ts";
import { awaitServants, kill, starveIfDue } from "./death.ts";
import { modifiersOfLimit } from "./modifiers.ts";
import { noRoll } from "./open-roll.ts";
import type { Play } from "./play.ts";
import { forgetCombatDice, OWN_POOLS } from "./purse.ts";
import { CONDITION_RULES, isOfTheFight } from "./vocabulary.ts";

export const GRACE_PER_MEAL = 2;

/** A curse can take what the meals would give, and no more. */
function graceGained({ meals }: Character, modifiers: readonly Modifier[]): number {
  return Math.max(0, GRACE_PER_MEAL * meals + netOf(modifiers));
}

export function graceOnWaking(sleeper: Character, modifiers: readonly Modifier[]): number {
  return Math.min(0, sleeper.grace) + graceGained(sleeper, modifiers);
}

export function diesTonight(character: Character): boolean {
  return untreatedWounds(character).some(({ daysLeft }) => daysLeft <= 1);
}

/** Their own Sleep was the party's next night, taken early. */
export function isAheadOfParty({ fallen, justSlept }: Character): boolean {
  return !fallen && justSlept === "alone";
}

export function awaitsServants({ fallen, death }: Character): boolean {
  return fallen && death.fate !== "deathless" && !death.taken;
}

async function lieDead(story: Story, dead: Character): Promise<void> {
  // Someone marked dead by hand has had no roll.
  if (dead.death.daysLeft === 0) await awaitServants(story, dead);
  dead.death.daysLeft -= 1;
  dead.death.taken = dead.death.daysLeft === 0;
  const data = { name: dead.name, days: dead.death.daysLeft };
  story.tell(say(dead.death.taken ? "SW.step.taken" : "SW.step.servantsNearer", data), { tone: "grave" });
}

async function fester(play: Play, sleeper: Character): Promise<void> {
  const isFatal = diesTonight(sleeper);
  for (const note of untreatedWounds(sleeper)) {
    note.daysLeft = Math.max(0, note.daysLeft - 1);
    play.story.tell(say("SW.step.festers", { wound: note.detail || note.name, days: note.daysLeft }), { tone: "bad" });
  }
  if (isFatal) await kill(play, sleeper, "wounds");
}

function wake(story: Story, sleeper: Character): void {
  const { meals } = sleeper;
  const modifiers = modifiersOfLimit(sleeper, "grace");
  tellSum(story, say("SW.step.graceGained"), {
    base: bonus(say("SW.Actor.FIELDS.meals.label"), GRACE_PER_MEAL * meals),
    modifiers,
    totalOf: (counted) => graceGained(sleeper, counted),
  });
  const grace = graceOnWaking(sleeper, modifiers);
  const fineGrace = sleeper.fineMeal && meals > 0;
  const kin = Object.values(sleeper.fearedBy).map((feared) => feared.kin);
  Object.assign(sleeper, { grace, fineGrace, meals: 0, fineMeal: false, fearedBy: {}, roll: noRoll() });
  for (const pool of OWN_POOLS) sleeper.pools[pool].spent = 0;
  forgetCombatDice(sleeper);
  story.tell(say(grace < 0 ? "SW.step.wakesInDebt" : "SW.step.wakes", { meals, grace: Math.abs(grace) }));
  if (fineGrace) story.tell(say("SW.step.fineGrace"));
  if (kin.length > 0) story.tell(say("SW.step.fearEnds", { kin }));
  endOwn(story, sleeper, isOfTheFight);
  countDownOwn(CONDITION_RULES, story, sleeper, "days");
}

/** One day passes for each of them, living or dead. */
export async function sleep(play: Play, sleepers: readonly Character[], how: "alone" | "withParty"): Promise<void> {
  for (const sleeper of sleepers) {
    play.story.heading(sleeper.name);
    if (sleeper.fallen) {
      await lieDead(play.story, sleeper);
      continue;
    }
    sleeper.justSlept = how;
    await starveIfDue(play, sleeper);
    if (!sleeper.fallen) await fester(play, sleeper);
    if (!sleeper.fallen) wake(play.story, sleeper);
  }
}
