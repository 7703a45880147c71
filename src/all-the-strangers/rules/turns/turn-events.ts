import { endOwn } from "../../../engine/parts/conditions.ts";
import { coolDown } from "../../../engine/parts/uses.ts";
import { SECONDS_PER_ROUND } from "../../../engine/sites.ts";
import type { Story } from "../../../engine/story.ts";
import { say } from "../../../engine/text.ts";
import { CONDITIONS, FULL_MORALE, has, isAnyone, type Anyone, type Condition } from "../actors.ts";
import { rollForTheDown } from "../aftermath/death.ts";
import type { Cascade, GameWorld } from "../cascade.ts";
import { endureConditions } from "../conditions/round-harm.ts";
import { burnFuses } from "../explosives/detonation.ts";
import { checkGround, endureRound } from "../explosives/exposure.ts";
import { forgetQuickdraw, quickdrawWeapon } from "../gear/readying.ts";
import { endCondition, leaveFight } from "../harm/conditions.ts";
import { endSuppressionBy } from "../harm/injuries.ts";
import { houseRule } from "../house.ts";
import { missionOf, spendMissionTime } from "../missions/clock.ts";
import { mustReachCover } from "../morale/compulsions.ts";
import { sightAll } from "../npcs/encounters.ts";
import { testNerveAfterSuppressedRound } from "../npcs/nerve.ts";
import { recover } from "../powers/abilities.ts";
import { noticeRound } from "../powers/triggers.ts";
import { withCascade } from "../run-cascade.ts";
import { peopleFiringAt } from "../shooting/suppression.ts";
import { ageAreas, carryAreasOut } from "../time/areas.ts";
import { countDown } from "../time/clocks.ts";
import { participants } from "./fight-data.ts";

async function forEveryone({ story, world }: Cascade, work: (actor: Anyone) => Promise<void> | void): Promise<void> {
  for (const actor of participants(world)) await story.about(actor, () => work(actor));
}

export async function onTurnStart(story: Story, actor: Anyone, world: GameWorld): Promise<void> {
  const freed = endSuppressionBy(world, actor, ({ spentRound }) => spentRound !== world.turn?.round);
  if (freed.length > 0) story.tell(say("ATS.step.ceasesFire", { name: actor.name }));
  await withCascade(story, world, async (cascade) => {
    cascade.isTurnAhead = true;
    noticeRound(cascade);
    await burnFuses(cascade, ({ thrower }) => thrower === actor.uuid);
    await sightAll(cascade);
  });
}

export async function onTurnEnd(story: Story, actor: Anyone, world: GameWorld): Promise<void> {
  if (!isAnyone(actor)) return;
  await withCascade(story, world, async (cascade) => {
    for (const other of participants(world))
      if (has(other, "ordered")) await story.about(other, () => endCondition(story, other, "ordered"));
    await story.about(actor, () => checkGround(cascade, actor));
  });
  await story.about(actor, () => {
    countDown(story, actor, "turns", { paused: mustReachCover(actor) ? "scramble" : undefined });
    if (quickdrawWeapon(actor, world)) story.tell(say("ATS.step.quickdrawUnused", { name: actor.name }));
    forgetQuickdraw(actor, world);
  });
}

export async function onRoundEnd(story: Story, world: GameWorld): Promise<void> {
  await withCascade(story, world, async (cascade) => {
    await forEveryone(cascade, async (actor) => {
      await endureConditions(cascade, actor);
      countDown(story, actor, "rounds");
    });
    // A thrower who has left the fight has no next turn.
    await burnFuses(cascade, ({ thrower }) => !world.fighters().some(({ uuid }) => uuid === thrower));
    await forEveryone(cascade, async (actor) => {
      await endureRound(cascade, actor);
      if (actor.type === "stranger") recover(story, actor);
      if (actor.type !== "human") return;
      if (peopleFiringAt(world, actor) > 0) await testNerveAfterSuppressedRound(story, actor);
      else actor.roundsSuppressed = 0;
    });
  });
  ageAreas(story, world);
  const mission = missionOf(world, world.fighters());
  if (mission) spendMissionTime(story, mission, SECONDS_PER_ROUND);
}

/** Fire, gas and tasks outlast a fight too. */
const LASTING: readonly Condition[] = ["collapse", "surrendered", "dark", "blinded"];

function standDown(actor: Anyone, refillsMorale: boolean): void {
  for (const condition of CONDITIONS) if (!LASTING.includes(condition)) delete actor.conditions[condition];
  if (has(actor, "collapse")) actor.conditions.collapse = 0;
  leaveFight(actor);
  if (actor.type === "stranger") coolDown(actor.abilityUse, Infinity);
  if (refillsMorale && actor.type === "pawn") actor.morale = Math.max(FULL_MORALE, actor.morale);
}

export async function onFightEnd(story: Story, world: GameWorld): Promise<void> {
  await withCascade(story, world, (cascade) => burnFuses(cascade, () => true));
  carryAreasOut(world);
  await rollForTheDown(story, participants(world), { dial: houseRule(world, "deathRolls") });
  const refillsMorale = houseRule(world, "moraleAfterFight");
  for (const actor of participants(world)) {
    endOwn(story, actor);
    standDown(actor, refillsMorale);
  }
  story.tell(say(refillsMorale ? "ATS.step.standDownRefilled" : "ATS.step.standDown"));
}
