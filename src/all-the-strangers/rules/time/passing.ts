// Time outside a fight. It goes round by round only while something is happening to someone.
import { keysOf } from "../../../engine/json.ts";
import { distinct } from "../../../engine/lists.ts";
import { SECONDS_PER_ROUND } from "../../../engine/sites.ts";
import { Refusal, say } from "../../../engine/text.ts";
import { injuryCount, isDown, isKnownDead, isPawn, isStranger, type Anyone } from "../actors.ts";
import { awaitsDeathRoll } from "../aftermath/death.ts";
import type { Operation } from "../campaign/operation.ts";
import type { Cascade, GameWorld } from "../cascade.ts";
import { endureConditions, hasRoundHarm } from "../conditions/round-harm.ts";
import { endureRound, harmsAround, isInTearGas, sting } from "../explosives/exposure.ts";
import { clockText, missionHere, spendMissionTime } from "../missions/clock.ts";
import { resolveChain } from "../morale/morale-checks.ts";
import { recover } from "../powers/abilities.ts";
import { workOneRound } from "../turns/tasks.ts";
import { offerOf } from "../wording.ts";
import { ageAreas, areasHere, locals, sitesOf } from "./areas.ts";
import { countDown, hasClock } from "./clocks.ts";
import { rest } from "./rest.ts";
import { roundsOf, spanName, type Span } from "./spans.ts";

// Two house rules, without which nothing would stop an hour of fire. The first is as long as the rules' longest cloud,
// and with as many Injuries as the second no death roll can be survived.
export const MOST_ROUNDS_OF_HARM = 20;
export const MOST_INJURIES_WHEN_DOWN = 5;

export interface Passage extends Span {
  isRest?: boolean;
  /** False if the world's clock has been moved by other means. */
  movesClock?: boolean;
  /** The operation whose clock it is, if not that of the team who are here. */
  mission?: Operation;
}

export function refuseDuringFight({ turn, surroundings }: GameWorld): void {
  if (turn || surroundings.hasFight()) throw new Refusal("ATS.time.fightIsOn");
}

function isPastHarm(actor: Anyone, round: number): boolean {
  const isSpent = isDown(actor) && injuryCount(actor) >= MOST_INJURIES_WHEN_DOWN;
  return round > MOST_ROUNDS_OF_HARM || isSpent || isKnownDead(actor);
}

/** Burning, gassed, or standing where they would be. */
export function isInDanger(world: GameWorld, actor: Anyone, round = 1): boolean {
  return !isPastHarm(actor, round) && (keysOf(actor.exposures).length > 0 || harmsAround(world, actor).length > 0);
}

function isAtEase(world: GameWorld, actor: Anyone, round: number): boolean {
  const { tasks, exposures } = actor;
  const isAiling = hasRoundHarm(actor) && !isPastHarm(actor, round);
  return !tasks.current && !isAiling && keysOf(exposures).length === 0 && !isInDanger(world, actor, round);
}

function burnOut({ story }: Cascade, actor: Anyone): void {
  for (const kind of keysOf(actor.exposures)) {
    delete actor.exposures[kind];
    story.tell(say("ATS.time.spent", { name: actor.name, kind: say(`ATS.damageKind.${kind}`) }));
  }
}

/** Outside a fight everyone has one turn a round. */
async function spendRound(cascade: Cascade, actor: Anyone, round: number, isLast: boolean): Promise<void> {
  const options = { isQuiet: !isLast };
  workOneRound(cascade, actor, options);
  if (!isPastHarm(actor, round)) await endureConditions(cascade, actor);
  countDown(cascade.story, actor, "turns", options);
  countDown(cascade.story, actor, "rounds", options);
  if (isPastHarm(actor, round)) sting(cascade, actor);
  else await endureRound(cascade, actor);
  if (isPastHarm(actor, round + 1)) burnOut(cascade, actor);
}

/** Gives the last round in which each was not at ease. */
async function playRounds(cascade: Cascade, actors: readonly Anyone[], rounds: number): Promise<Map<Anyone, number>> {
  const { story, world } = cascade;
  const troubled = new Map<Anyone, number>();
  const heading = say("ATS.time.meanwhile");
  for (const { area } of areasHere(world)) delete area.struck;
  story.heading(heading);
  let round = 1;
  for (; round <= rounds; round++) {
    for (const actor of actors) if (!isAtEase(world, actor, round)) troubled.set(actor, round);
    const busy = actors.filter((it) => troubled.get(it) === round || hasClock(it) || isInTearGas(world, it));
    if (busy.length === 0) break;
    for (const actor of busy) await story.about(actor, () => spendRound(cascade, actor, round, round === rounds));
    ageAreas(story, world);
    if (await resolveChain(cascade)) story.heading(heading);
  }
  if (round <= rounds) ageAreas(story, world, rounds - round + 1);
  story.heading("");
  return troubled;
}

/** It passes for the `spender` too, even if they have a token on another scene. */
export async function passTime(cascade: Cascade, passage: Passage, spender?: Anyone): Promise<void> {
  const { story, world } = cascade;
  const { isRest = true, movesClock = true } = passage;
  const rounds = roundsOf(passage);
  const actors = distinct(locals(world), spender ? [spender] : []);
  const standing = actors.filter((actor) => !isDown(actor));
  // Whoever passes the time is not to blame for what happens in it.
  const meanwhile = { ...cascade, culprit: undefined };
  story.headline(say("ATS.time.passes", { span: spanName(passage) }));
  const troubled = await playRounds(meanwhile, actors, rounds);

  for (const pawn of actors.filter(isPawn)) {
    if (!isRest || troubled.has(pawn)) pawn.roundsRested = 0;
    if (isRest) await story.about(pawn, () => rest(story, pawn, rounds - (troubled.get(pawn) ?? 0)));
  }
  for (const stranger of actors.filter(isStranger))
    await story.about(stranger, () => recover(story, stranger, rounds, rounds - (troubled.get(stranger) ?? 0)));
  if (standing.some(awaitsDeathRoll)) story.offer(offerOf("endViolence"));
  const [site] = sitesOf(world);
  if (site && movesClock) site.seconds += rounds * SECONDS_PER_ROUND;
  const { mission = missionHere(world, spender) } = passage;
  if (!mission) return;
  spendMissionTime(story, mission, rounds * SECONDS_PER_ROUND);
  story.tell(say("ATS.clock.reads", { time: clockText(mission.elapsed) }), { lead: true });
}
