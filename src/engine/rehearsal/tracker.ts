// The order of a rehearsed fight. It holds what a Combat stores, and leaves each decision to the code that a Combat asks.
import type { World } from "../action.ts";
import type { Turn } from "../combat.ts";
import type { Snapshot } from "../snapshot.ts";
import { eventsUpTo, isTaken, phaseEvent, type TurnEvent } from "../turn-events.ts";
import { byInitiative, noProgress, rowsToCome, rowTaken, type Row, type Standing } from "../turn-order.ts";
import { COMBAT_ID, type Stage } from "./stage.ts";

export interface Seat extends Row {
  initiative: number;
  actor: Snapshot;
  turn: Turn;
}

export class Tracker implements Standing<Seat> {
  rows: Seat[] = [];
  round = 0;
  turn = 0;
  progress = noProgress(0);
  readonly returned = [];
  readonly #stage: Stage;
  readonly #world: World;

  constructor(stage: Stage, world: World) {
    this.#stage = stage;
    this.#world = world;
  }

  get acting(): Seat | undefined {
    return this.rows[this.turn];
  }

  /** The round's own, which is nobody's. */
  get roundTurn(): Turn {
    return { combat: COMBAT_ID, round: this.round, count: null };
  }

  /** In the order in which a Combat has them roll: that of the round before. */
  get creatures(): Snapshot[] {
    return [...new Set([...this.rows.map(({ actor }) => actor), ...this.#stage.fighters])];
  }

  get toCome(): Seat[] {
    return rowsToCome(this);
  }

  enterRound(): void {
    this.progress = noProgress(++this.round);
    this.rows = [];
  }

  /** Ties go by the order of the cast. Whoever is acting goes on acting. */
  seat(actors: readonly Snapshot[], counts: readonly number[][]): void {
    const { acting } = this;
    for (const [index, actor] of actors.entries()) {
      const creature = String(this.#stage.fighters.indexOf(actor)).padStart(4, "0");
      for (const [action, count] of (counts[index] ?? []).entries()) {
        const turn = { combat: COMBAT_ID, round: this.round, count, actor: actor.uuid };
        const takesTurn = () => !seat.isSpent && isTaken(this.#stage.setting.rules.combat, this.#world, turn);
        const seat: Seat = { id: `${creature} ${action}`, count, initiative: count, actor, turn, takesTurn };
        this.rows.push(seat);
      }
    }
    this.rows.sort(byInitiative);
    const first = acting ?? this.rows.find((row) => row.takesTurn());
    this.turn = first ? this.rows.indexOf(first) : 0;
  }

  /** With no row, the round is ending. */
  moveTo(row: Seat | undefined): TurnEvent[] {
    this.turn = row ? this.rows.indexOf(row) : this.rows.length;
    return eventsUpTo(this.#stage.setting.rules.combat, this);
  }

  /** For someone who acts ahead of their row. */
  begin(row: Seat | undefined): TurnEvent | undefined {
    if (!row || row === this.acting || this.progress.begun.includes(row.id)) return undefined;
    return phaseEvent(this.progress, row.id, "begun", row.turn);
  }

  /** Their turn on the count that is up. */
  turnTakenBy(uuid: string | undefined): Seat | undefined {
    const { acting } = this;
    const own = this.rows.filter(({ actor, count }) => actor.uuid === uuid && count === acting?.count);
    return acting && rowTaken(own, acting, (row) => this.#isOpen(row));
  }

  /** Their next turn in this round, on whatever count. */
  turnLeftTo(uuid: string): Seat | undefined {
    return this.rows.find((row) => row.actor.uuid === uuid && this.#isOpen(row));
  }

  #isOpen(row: Seat): boolean {
    return !row.isSpent && (row === this.acting || !this.progress.ended.includes(row.id));
  }
}
