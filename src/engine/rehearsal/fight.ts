// One fight from its opening to its end, in the cards that a Combat would make.
import { copyOf } from "../json.ts";
import type { Snapshot } from "../snapshot.ts";
import { say, type Text } from "../text.ts";
import { SIDES, type Side } from "./game.ts";
import { INITIATIVE, Play, TURN_EFFECTS, type Entry } from "./play.ts";
import { Stage, type Setting } from "./stage.ts";
import type { Seat } from "./tracker.ts";

export type { Entry };

/** After so many, it is a draw. */
export const MOST_ROUNDS = 50;

export type Result = "won" | "wiped" | "draw";

export interface FightRecord {
  number: number;
  result: Result;
  rounds: number;
  actions: number;
  counts: Record<string, number>;
  severity: number;
  unplayed: Text[];
}

export interface Replay extends FightRecord {
  entries: Entry[];
  /** As they ended. */
  actors: Snapshot[];
}

export interface Production extends Setting {
  seed: number | string;
  /** Called between turns, so that a long fight cannot hold up a page. */
  pause?(): Promise<void> | undefined;
}

/** It depends on nothing but its production and its number. */
export class Fight {
  readonly #production: Production;
  readonly #number: number;
  readonly #stage: Stage;
  readonly #play: Play;

  constructor(production: Production, number: number) {
    this.#production = production;
    this.#number = number;
    this.#stage = new Stage(production);
    this.#play = new Play(this.#stage, `${production.seed} ${number}`);
  }

  get beaten(): Side[] {
    return SIDES.filter((side) => this.#production.script.isBeaten(side, this.#play));
  }

  async replay(): Promise<Replay> {
    const entries = (this.#play.entries = []);
    return { ...(await this.run()), entries, actors: copyOf(this.#stage.fighters) };
  }

  async run(): Promise<FightRecord> {
    const { rules, script } = this.#production;
    const play = this.#play;
    await script.onBegin?.(play);
    if (rules.combat.opening) await play.act({ action: rules.combat.opening, answers: script.opening });
    const rounds = await this.#playRounds();
    const { beaten } = this;
    const result = beaten.includes("party") ? "wiped" : beaten.length > 0 ? "won" : "draw";
    await this.#end();
    const { counts, actions } = play;
    const unplayed = [...play.unplayed.values()];
    return { number: this.#number, result, rounds, actions, counts, severity: script.severity(counts), unplayed };
  }

  /** Gives the round that decided it. What ends a round is on the card that begins the next. */
  async #playRounds(): Promise<number> {
    const play = this.#play;
    while (play.round < MOST_ROUNDS) {
      await this.#startRound();
      if (this.beaten.length > 0) return Math.max(1, play.round - 1);
      await this.#production.script.onRound?.(play);
      await this.#playTurns();
      if (this.beaten.length > 0) break;
    }
    return play.round;
  }

  #startRound(): Promise<unknown> {
    const play = this.#play;
    const { tracker } = play;
    play.movesThisTurn = 0;
    return play.run(INITIATIVE, async (story) => {
      if (tracker.round > 0)
        await play.playEvents(story, [...tracker.moveTo(undefined), { hook: "onRoundEnd", turn: tracker.roundTurn }]);
      const { creatures } = tracker;
      tracker.enterRound();
      play.world.turn = tracker.roundTurn;
      await play.rollInitiative(story, creatures);
      await play.playEvents(story, tracker.moveTo(tracker.acting));
      play.world.turn = tracker.acting?.turn ?? tracker.roundTurn;
    });
  }

  /** Those who share a count act at once, so a side that is beaten on its own count still has its turns there. */
  #firstToAct(rows: readonly Seat[]): Seat | undefined {
    const { beaten } = this;
    const count = this.#play.tracker.acting?.count;
    return rows.find((row) => !beaten[0] || (row.count === count && beaten.includes(this.#stage.sideOf(row.actor))));
  }

  async #playTurns(): Promise<void> {
    const play = this.#play;
    const { tracker } = play;
    for (let row = tracker.acting; row;) {
      if (row.takesTurn() && this.#firstToAct([row])) await this.#production.script.takeTurn(row.actor, play);
      await this.#production.pause?.();
      row = this.#firstToAct(tracker.toCome);
      if (!row) return;
      play.movesThisTurn = 0;
      const events = tracker.moveTo(row);
      play.world.turn = row.turn;
      await play.run(TURN_EFFECTS, (story) => play.playEvents(story, events));
    }
  }

  async #end(): Promise<void> {
    const { script } = this.#production;
    const play = this.#play;
    play.movesThisTurn = 0;
    await script.onDecided?.(play);
    await play.run(say("STRANGERS.combat.over"), async (story) => {
      await play.playEvents(story, [{ hook: "onFightEnd", turn: play.tracker.roundTurn }]);
      play.tracker.rows = [];
      play.world.turn = this.#stage.combat = undefined;
    });
    await script.onEnd?.(play);
  }
}
