// What each does with a turn. The sentences that say so, in lang/, must be kept true of this.
import type { Offer } from "../../engine/outcome.ts";
import type { Bout } from "../../engine/rehearsal/bout.ts";
import type { Side } from "../../engine/rehearsal/game.ts";
import { sensesOn } from "../../engine/senses.ts";
import { itemsOfType } from "../../engine/snapshot.ts";
import { say, type Text } from "../../engine/text.ts";
import { has, isDown, isStranger, type Anyone } from "../rules/actors.ts";
import { grantsOn } from "../rules/gear/grant-totals.ts";
import type { Gear } from "../rules/gear/items.ts";
import { mustReachCover } from "../rules/morale/compulsions.ts";
import { hasLostNerve } from "../rules/npcs/nerve.ts";
import { firstAid, selfPreservation } from "./care.ts";
import { FEET_PER_MOVE, isOpen, play, type Choice, type Turn } from "./choices.ts";
import type { Circumstances } from "./circumstances.ts";
import { explosiveChoices } from "./explosives.ts";
import { feetApart, friendsOf, hasLeft, targetOf } from "./sides.ts";
import { strangersChoice } from "./stranger-turn.ts";
import { closeQuarters, gunChoices } from "./weapons.ts";

type Habit = (turn: Turn) => Choice[];

const scramble: Habit = ({ actor }) => (mustReachCover(actor) ? [{ action: "cover" }] : []);

/** Someone whose gun is only barred for now waits, and does not charge. */
const attack: Habit = (turn) => {
  const guns = gunChoices(turn);
  return [...explosiveChoices(turn), ...(guns.length > 0 ? guns : closeQuarters(turn))];
};

/** The most pressing first. Someone who falls on their own count has only a parting shot. */
function habitsOf(actor: Anyone): Habit[] {
  if (isDown(actor)) return [gunChoices];
  const isReckless = has(actor, "deathWish") || has(actor, "berserk");
  return isReckless ? [scramble, attack] : [scramble, selfPreservation, firstAid, attack];
}

function firstOpen(turn: Turn, habits: readonly Habit[]): Choice | undefined {
  for (const habit of habits) {
    const choice = habit(turn).find((each) => isOpen(turn, each));
    if (choice) return choice;
  }
  return undefined;
}

function choose(turn: Turn, isIdle: boolean): Choice | undefined {
  const { actor } = turn;
  if (isIdle) return firstOpen(turn, [gunChoices]);
  if (!isStranger(actor)) return firstOpen(turn, habitsOf(actor));
  return firstOpen(turn, isDown(actor) ? [] : [selfPreservation]) ?? strangersChoice(turn, actor);
}

function turnOf(bout: Bout<Anyone>, actor: Anyone, { shots }: Circumstances): Turn | undefined {
  const target = hasLeft(actor, friendsOf(bout, actor)) ? undefined : targetOf(bout, actor);
  if (!target) return undefined;
  const feet = feetApart(bout, actor, target);
  return { bout, actor, target, feet, shots: bout.sideOf(actor) === "party" ? shots : Infinity };
}

export async function takeTurn(actor: Anyone, bout: Bout<Anyone>, circumstances: Circumstances): Promise<void> {
  if (circumstances.isIdle && bout.sideOf(actor) === "enemies") return;
  const turn = turnOf(bout, actor, circumstances);
  const choice = turn && choose(turn, circumstances.isIdle);
  if (turn && choice) await play(turn, choice);
}

export function isNightSight(gear: Gear): boolean {
  return sensesOn(gear).some(({ sight }) => sight > 0) || grantsOn(gear).some(({ kind }) => kind === "nightVision");
}

/** Goggles go on in the dark, and those who spring an ambush have their guns out. */
export async function getSet(bout: Bout<Anyone>, circumstances: Circumstances): Promise<void> {
  const { isDark, ambush } = circumstances;
  for (const actor of isDark ? [...bout.party, ...bout.enemies] : []) {
    const goggles = itemsOfType(actor, "gear").find((it) => it.use === "toggle" && !it.active && isNightSight(it));
    if (goggles) await bout.attempt({ action: "toggle", actor: actor.uuid, item: goggles.uuid });
  }
  for (const actor of ambush === "none" ? [] : bout[ambush === "pawns" ? "party" : "enemies"]) {
    const turn = turnOf(bout, actor, circumstances);
    const choice = turn && firstOpen(turn, [gunChoices]);
    if (turn && choice?.action === "ready") await play(turn, choice);
  }
}

/** An NPC whose nerve breaks takes the first way out that is offered. An idle one stands there and is shot. */
export async function answer(offer: Offer, bout: Bout<Anyone>, { isIdle }: Circumstances): Promise<void> {
  const actor = bout.world.actor(offer.actor ?? "");
  if (offer.action === "loseNerve" && actor?.type === "human" && !isIdle && !hasLostNerve(actor))
    await bout.take(offer);
}

export function statedTactics(sides: Record<Side, readonly Anyone[]>, circumstances: Circumstances) {
  const { isIdle, shots } = circumstances;
  const line = (key: string) => say(`ATS.rehearsal.tactics.${key}`, { feet: FEET_PER_MOVE });
  const linesFor = (side: Side): Text[] => {
    const holds = (type: Anyone["type"]) => sides[side].some((actor) => actor.type === type);
    const fire = side === "party" && shots < Infinity ? say("ATS.rehearsal.tactics.shots", { shots }) : line("fire");
    if (isIdle) return side === "party" ? [fire, line("onlyFire")] : [line("idle")];
    return [
      ...(holds("pawn") || holds("human") ? [fire, line("close"), line("safety")] : []),
      ...(holds("pawn") ? ["medic", "panic", "never"].map(line) : []),
      ...(holds("human") ? [line("nerve")] : []),
      ...(holds("stranger") ? ["stranger", "strangerMoves"].map(line) : []),
    ];
  };
  return { party: linesFor("party"), enemies: linesFor("enemies") };
}
