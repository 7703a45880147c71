// Whose turn an action uses. A turn is spent for as long as the card that used it stands, so an Undo gives it back.
import { valueAt } from "../../engine/json.ts";
import { say, type Text } from "../../engine/text.ts";
import type { TurnPhase } from "../../engine/turn-events.ts";
import { rowTaken } from "../../engine/turn-order.ts";
import { lookupBy } from "../cards/lookups.ts";
import { turnsEndedBy } from "../cards/model.ts";
import { isVoid } from "../cards/summary.ts";
import { askGM } from "../commit/gm-requests.ts";
import { openCards } from "../commit/open-cards.ts";
import { waitForWriter } from "../commit/wait.ts";

type AnyCombat = Combat.Implementation;
type AnyCombatant = Combatant.Implementation;

export const ENDS_TURN_SETTING = "actionEndsTurn";

const cardsByRound = lookupBy(({ system }) => {
  const turn = system.origin.endedTurn?.turn;
  return turn && `${turn.combat}.${turn.round}`;
});

/** The turns of that round that actions have ended, whether or not their cards stand. */
export function turnsEnded(combat: AnyCombat, round: number): { combatant: string; stands: boolean }[] {
  return cardsByRound(`${combat.id}.${round}`).flatMap(({ system }) =>
    turnsEndedBy(system.origin).map(({ combatant }) => ({ combatant, stands: !isVoid(system.state) })),
  );
}

/** The ids of the Combatants whose turn in that round an action has used. */
export function spentTurns(combat: AnyCombat, round = combat.round): string[] {
  return turnsEnded(combat, round).flatMap(({ combatant, stands }) => (stands ? combatant : []));
}

function hasReached({ system, round }: AnyCombat, { id }: AnyCombatant, phase: TurnPhase): boolean {
  const played = valueAt(system, `progress.${phase}`);
  return valueAt(system, "progress.round") !== round || (Array.isArray(played) && played.includes(id));
}

function rowsOf({ turns }: AnyCombat, actor: string | undefined): AnyCombatant[] {
  return turns.filter((row) => row.initiative !== null && row.actor?.uuid === actor);
}

function stillOpen(combat: AnyCombat, rows: readonly AnyCombatant[]): AnyCombatant[] {
  const spent = spentTurns(combat);
  const isOver = (row: AnyCombatant) => row !== combat.combatant && hasReached(combat, row, "ended");
  return rows.filter((row) => !spent.includes(row.id ?? "") && !isOver(row));
}

/** The actor's turn on the count that is up, since those who share one act in any order. `isEarly` reaches lower counts. */
export function turnTakenBy(combat: AnyCombat | undefined, actor: string | undefined, isEarly = false) {
  const acting = combat?.started && combat.combatant;
  if (!acting) return undefined;
  const own = rowsOf(combat, actor).filter(({ initiative }) => isEarly || initiative === acting.initiative);
  const open = stillOpen(combat, own);
  return rowTaken(own, acting, (row) => open.includes(row));
}

/** The actor's next turn in this round, on whatever count. */
export function turnLeftTo(combat: AnyCombat | undefined, actor: string): AnyCombatant | undefined {
  return combat?.started ? stillOpen(combat, rowsOf(combat, actor))[0] : undefined;
}

export function whyNoTurnLeft(combat: AnyCombat | undefined, actor: string, name: Text): Text | undefined {
  const hasActed = combat?.started && rowsOf(combat, actor).length > 0 && !turnLeftTo(combat, actor);
  return hasActed ? say("STRANGERS.turn.hasActed", { name }) : undefined;
}

/** Why this actor should not use a turn now. It only warns: the table may know better. */
export function whyNotTheirTurn(combat: AnyCombat | undefined, actor: string, name: Text): Text | undefined {
  const rows = combat?.started ? rowsOf(combat, actor) : [];
  if (!combat || rows.length === 0) return undefined;
  if (stillOpen(combat, rows).some(({ initiative }) => initiative === combat.combatant?.initiative)) return undefined;
  return whyNoTurnLeft(combat, actor, name) ?? say("STRANGERS.turn.notUp", { name });
}

/** Has the GM's tab play the start or the end of a turn that the tracker has not come to. */
export async function playAhead(row: AnyCombatant, phase: TurnPhase): Promise<void> {
  const combat = row.parent;
  if (!combat || !game.users.activeGM || row === combat.combatant || hasReached(combat, row, phase)) return;
  askGM("playAhead", { combat: combat.id, round: combat.round, combatant: row.id, phase });
  await waitForWriter(() => hasReached(combat, row, phase) && openCards().length === 0);
}
