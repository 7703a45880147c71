// Who acts next, and which turns have begun or ended, from plain data. Those who share a count act in any order.
import { arrayField, integerField, stringField, type DataOf } from "./fields.ts";
import { gather } from "./lists.ts";

/** The Combatants whose turns have begun and ended in `round`, so that no turn event runs twice. */
export const PROGRESS_FIELDS = {
  round: integerField(),
  begun: arrayField(stringField()),
  ended: arrayField(stringField()),
  /** The mark of the turn that began last. */
  latest: stringField(),
  /** The lowest count that the tracker has come to, in a game that counts phases. Blank before the first. */
  lowest: stringField(),
};

export type TurnsPlayed = DataOf<typeof PROGRESS_FIELDS>;

/** One place in the order. Without a count, it has no turn this round. */
export interface Row {
  id: string;
  count: number | null;
  /** An action has used its turn, though the tracker has not left it behind. */
  isSpent?: boolean;
  takesTurn(): boolean;
}

/** Where a combat stands. Its `round` is behind that of its `progress` if someone has stepped back. */
export interface Standing<Place extends Row = Row> {
  rows: readonly Place[];
  round: number;
  /** The index of the acting row. Past the last one, the round is ending. */
  turn: number;
  progress: TurnsPlayed;
  /** The rows whose turn in `round` an Undo has given back. */
  returned: readonly string[];
}

export interface Ranked {
  id: string | null;
  initiative: number | null;
}

/** Every client sorts for itself, so a tie must end on something that they all share. */
export function byInitiative(a: Ranked, b: Ranked): number {
  if (a.initiative !== b.initiative) return (b.initiative ?? -Infinity) > (a.initiative ?? -Infinity) ? 1 : -1;
  return String(a.id) < String(b.id) ? -1 : 1;
}

export function noProgress(round: number): TurnsPlayed {
  return { round, begun: [], ended: [], latest: "", lowest: "" };
}

/** Of one actor's rows, the one that an action of theirs takes: the acting row first, and one still open if any is. */
export function rowTaken<Place>(own: readonly Place[], acting: Place, isOpen: (row: Place) => boolean) {
  const rows = own.includes(acting) ? [acting, ...own] : own;
  return rows.find(isOpen) ?? rows[0];
}

/** It holds the count, because someone who drops back to a lower one has not finished their turn. */
export function markOf({ id, count }: Row): string {
  return `${id} ${count}`;
}

/** Its count is up and it has had no turn, because it joined late or was sitting out when the tracker went by. */
export function isWaiting({ rows, turn, progress: { begun } }: Standing, row: Row): boolean {
  if (row.count !== rows[turn]?.count || begun.includes(row.id)) return false;
  return rows.indexOf(row) < rows.findLastIndex(({ id }) => begun.includes(id)) || !row.takesTurn();
}

/** The events that must still be played for the acting row's turn to be under way. */
export function eventsDue<Place extends Row>(standing: Standing<Place>) {
  const { rows, round, turn, progress } = standing;
  if (progress.round > round) return [];
  const acting = rows[turn];
  const isOver = (row: Place, index: number) => {
    if (row.count !== acting?.count) return index < turn;
    if (index === turn || progress.ended.includes(acting.id) || isWaiting(standing, row)) return false;
    return index < turn || (markOf(row) === progress.latest && !progress.begun.includes(acting.id));
  };
  const due = (row: Place, phase: "begun" | "ended") =>
    row.count === null || progress[phase].includes(row.id) ? [] : [{ row, phase }];
  const behind = gather(rows.filter(isOver), (row) => [...due(row, "begun"), ...due(row, "ended")]);
  return acting ? [...behind, ...due(acting, "begun")] : behind;
}

/** Whether the tracker will still come to this row in this round, if it takes its turn. */
export function isYetToAct(standing: Standing, row: Row): boolean {
  const { rows, round, turn, progress, returned } = standing;
  const acting = rows[turn];
  const isLater = rows.indexOf(row) > turn;
  if (!acting || row === acting) return isLater;
  if (returned.includes(row.id)) return true;
  const hasEnded = ({ id }: Row) => progress.round > round || progress.ended.includes(id);
  const sharesCount = row.count === acting.count;
  // After a turn that was given back, play goes on where it stood. After a step back, it goes over each row again.
  if (returned.includes(acting.id)) return !hasEnded(row) && (isLater || sharesCount);
  if (hasEnded(acting)) return isLater;
  if (!sharesCount) return isLater;
  return !hasEnded(row) && (isLater || isWaiting(standing, row));
}

/** Those who may act after the acting row in this round, the next one first. */
export function rowsToCome<Place extends Row>(standing: Standing<Place>): Place[] {
  const toCome = standing.rows.filter((row) => isYetToAct(standing, row) && row.takesTurn());
  const isReturned = ({ id }: Row) => standing.returned.includes(id);
  return [...toCome.filter(isReturned), ...toCome.filter((row) => !isReturned(row))];
}

/** Where to go on in a round that has been begun before: a turn that was given back, else where play stood. */
export function rowToResume<Place extends Row>({ rows, round, progress, returned }: Standing<Place>) {
  const ranked = rows.filter(({ count }) => count !== null);
  const open = ranked.filter(({ id }) => progress.round > round || !progress.ended.includes(id));
  return (
    ranked.find((row) => returned.includes(row.id) && row.takesTurn()) ??
    open.find((row) => progress.round === round && markOf(row) === progress.latest) ??
    open.find((row) => row.takesTurn()) ??
    ranked[0]
  );
}
