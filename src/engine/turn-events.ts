// Which of a game's combat events come due as the turn moves, and how each is played.
import type { World } from "./action.ts";
import type { CombatRules, Turn } from "./combat.ts";
import { gather } from "./lists.ts";
import type { Story } from "./story.ts";
import { eventsDue, markOf, type Row, type Standing, type TurnsPlayed } from "./turn-order.ts";

export type TurnPhase = "begun" | "ended";

/** One of the game's combat events, with the turn in which it came. */
export type TurnEvent = {
  hook: "onTurnStart" | "onTurnEnd" | "onPhaseChange" | "onRoundEnd" | "onFightEnd";
  turn: Turn;
};

/** Whether the tracker stops at this turn. */
export function isTaken(rules: CombatRules, world: World, turn: Turn): boolean {
  const actor = world.actor(turn.actor ?? "");
  return turn.count !== null && !(actor && rules.sitsOut(actor, turn, world));
}

/** The start or the end of a row's turn, which it records in `progress`. */
export function phaseEvent(progress: TurnsPlayed, row: string, phase: TurnPhase, turn: Turn): TurnEvent {
  progress[phase].push(row);
  return { hook: phase === "begun" ? "onTurnStart" : "onTurnEnd", turn };
}

/** A latecomer's higher count, or a turn taken early, begins no phase. */
function phaseChangeAt(rules: CombatRules, progress: TurnsPlayed, turn: Turn): TurnEvent[] {
  const [{ lowest }, count] = [progress, turn.count ?? 0];
  if (!rules.onPhaseChange || (lowest && count >= Number(lowest))) return [];
  progress.lowest = String(count);
  return lowest ? [{ hook: "onPhaseChange", turn }] : [];
}

/** What must be played for the acting row's turn to be under way. It records that in the standing's `progress`. */
export function eventsUpTo(rules: CombatRules, standing: Standing<Row & { turn: Turn }>): TurnEvent[] {
  const { progress } = standing;
  return gather(eventsDue(standing), ({ row, phase }) => {
    if (phase === "begun") progress.latest = markOf(row);
    const before = phase === "begun" ? phaseChangeAt(rules, progress, row.turn) : [];
    return [...before, phaseEvent(progress, row.id, phase, row.turn)];
  });
}

/** It moves the world to the event's turn. */
export async function playEvent(
  rules: CombatRules,
  story: Story,
  world: Omit<World, "turn"> & { turn: World["turn"] },
  { hook, turn }: TurnEvent,
): Promise<void> {
  world.turn = turn;
  if (hook !== "onTurnStart" && hook !== "onTurnEnd") return rules[hook]?.(story, world);
  const actor = world.actor(turn.actor ?? "");
  if (actor) await rules[hook]?.(story, actor, world);
}
