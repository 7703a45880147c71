import type { World } from "../../engine/action.ts";
import type { Turn } from "../../engine/combat.ts";
import { isTaken } from "../../engine/turn-events.ts";
import {
  byInitiative,
  isYetToAct,
  noProgress,
  rowsToCome,
  type Row,
  type Standing,
  type TurnsPlayed,
} from "../../engine/turn-order.ts";
import { spentTurns } from "../actions/turns.ts";
import { turnOf, worldOf } from "../actions/world.ts";
import { activeGame } from "../documents/games.ts";
import { placeOfCombat } from "../map/place.ts";
import { CombatModel, type ReturnedTurn } from "./model.ts";

type AnyCombatant = Combatant.Implementation;
type AnyCombat = Combat.Implementation;

function creatureKey({ sceneId, tokenId, actorId, id }: AnyCombatant): string {
  return tokenId ? `${sceneId} ${tokenId}` : String(actorId ?? id);
}

/** A creature has one Combatant for each of its actions. */
export function combatantsByCreature(combat: AnyCombat): [AnyCombatant, ...AnyCombatant[]][] {
  const creatures = new Map<string, [AnyCombatant, ...AnyCombatant[]]>();
  for (const combatant of combat.combatants.contents.toSorted(byInitiative)) {
    const combatants = creatures.get(creatureKey(combatant));
    if (combatants) combatants.push(combatant);
    else creatures.set(creatureKey(combatant), [combatant]);
  }
  return [...creatures.values()];
}

export function combatantsLike(combatant: AnyCombatant): AnyCombatant[] {
  return combatant.parent?.combatants.filter((other) => creatureKey(other) === creatureKey(combatant)) ?? [combatant];
}

/** A Combatant that a creature has no use for this round. It is kept for a round in which it has more actions. */
export function isSpare(combatant: AnyCombatant): boolean {
  return (
    combatant.initiative === null &&
    combatantsLike(combatant).some((other) => other !== combatant && byInitiative(other, combatant) < 0)
  );
}

export function isHiddenCreature(combatants: readonly AnyCombatant[]): boolean {
  return combatants.some(({ hidden, token }) => hidden || token?.hidden);
}

export function takesTurn(world: World, turn: Turn): boolean {
  return isTaken(activeGame().combat, world, turn);
}

export function progressOf({ system }: AnyCombat, round: number): TurnsPlayed {
  const stored = system instanceof CombatModel ? system.progress : undefined;
  if (!stored || stored.round < round) return noProgress(round);
  return { ...stored, begun: [...stored.begun], ended: [...stored.ended] };
}

export function returnedTurns({ system }: AnyCombat): ReturnedTurn[] {
  return system instanceof CombatModel ? system.returned : [];
}

export type Placed = Pick<AnyCombatant, "id" | "initiative" | "actor">;

interface Outlook {
  world?: World;
  round?: number;
  turn?: number;
  order?: readonly Placed[];
}

/** Where a combat stands or, given an outlook, where it is about to. */
export function standingOf(combat: AnyCombat, outlook: Outlook = {}): Standing<Row & { turn: Turn }> {
  const { round = combat.round, turn = combat.turn ?? -1, order = combat.turns } = outlook;
  const world = outlook.world ?? worldOf(placeOfCombat(combat));
  const progress = progressOf(combat, round);
  // Once its end has been played the record speaks for a turn, and a step back may go over it again.
  const ahead = progress.round === round ? spentTurns(combat, round).filter((id) => !progress.ended.includes(id)) : [];
  const rows = order.map((place) => {
    const [id, own] = [place.id ?? "", turnOf(combat, round, place)];
    const isSpent = ahead.includes(id);
    return { id, count: own.count, turn: own, isSpent, takesTurn: () => !isSpent && takesTurn(world, own) };
  });
  const returned = returnedTurns(combat).flatMap((entry) => (entry.round === round ? entry.combatant : []));
  return { rows, round, turn, progress, returned };
}

/** Who acts after the current turn, if anyone is left this round. */
export function nextToAct(combat: AnyCombat, leaving: readonly string[] = []): AnyCombatant | undefined {
  const standing = standingOf(combat);
  // Only a GM's tab records who has acted, so without one the turn can only move down the order.
  const isInReach = (row: Row) => game.users.activeGM || standing.rows.findIndex((it) => it === row) > standing.turn;
  const next = rowsToCome(standing).find((row) => !leaving.includes(row.id) && isInReach(row));
  return combat.combatants.get(next?.id ?? "");
}

export function hasActed(combatant: AnyCombatant, known?: Standing): boolean {
  const combat = combatant.parent;
  if (!combat?.started || combatant === combat.combatant) return false;
  const standing = known ?? standingOf(combat);
  const row = standing.rows.find(({ id }) => id === combatant.id);
  return row !== undefined && (row.isSpent === true || !isYetToAct(standing, row));
}
