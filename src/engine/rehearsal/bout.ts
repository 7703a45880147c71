// One fight, as a game's tactics see it.
import type { ActionId, World } from "../action.ts";
import type { Answers, Form } from "../form.ts";
import type { Point } from "../geometry.ts";
import type { Change, Offer, Step } from "../outcome.ts";
import type { Ground } from "../senses.ts";
import type { Snapshot } from "../snapshot.ts";
import type { Story } from "../story.ts";
import type { Text } from "../text.ts";
import type { Side } from "./game.ts";

/** An action for the GM to take, with actors and items by UUID. A question with no answer takes its default. */
export interface Move {
  action: ActionId;
  actor?: string;
  item?: string;
  targets?: readonly string[];
  answers?: Answers;
}

/** What would have been a card. One that the fight makes by itself has no `move`. */
export interface Played {
  title: Text;
  move?: Move;
  steps: Step[];
  offers: Offer[];
  changes: Change[];
  endsTurn: boolean;
}

export interface Bout<Actor extends Snapshot = Snapshot> {
  /** Each actor and item keeps its identity through the fight, and is always up to date. Only a rule may change one. */
  readonly party: readonly Actor[];
  readonly enemies: readonly Actor[];
  /** For asking the rules about those same actors. */
  readonly world: World<Actor>;
  /** It is 0 before the first initiative. */
  readonly round: number;
  readonly counts: Readonly<Record<string, number>>;
  sideOf(actor: Snapshot): Side;
  /**
   * Plays an action, and then has its awaited offers answered; within an answer, they wait until that has returned.
   * If the rules refuse it, nothing has changed: it gives undefined, and the refusal is reported as unplayed.
   */
  act(move: Move): Promise<Played | undefined>;
  /** Like `act`, for a move that the tactics expect to be refused at times. That is not reported. */
  attempt(move: Move): Promise<Played | undefined>;
  /** Acts on an offer, with further answers. */
  take(offer: Offer, answers?: Answers): Promise<Played | undefined>;
  /** Plays a rule that is no action, as a card of its own. */
  run(title: Text, rule: (story: Story, world: World<Actor>) => unknown): Promise<Played>;
  /** The form that a move would show, with its fields, odds and problems. Nothing is played. */
  ask(move: Move): Form;
  stands(offer: Offer): boolean;
  /** Whether the order still holds a turn for them in this round, the present one included. */
  hasTurnLeft(actor: Snapshot): boolean;
  /** Someone comes late. They start as far off as their side did, and are seated by the game's initiative. */
  join(actor: Actor, side: Side): Promise<void>;
  /** Moves their token up to so many feet, stopping at arm's length. A negative distance leads away. */
  approach(actor: Snapshot, target: Snapshot, feet: number): void;
  place(actor: Snapshot, point: Point): void;
  setGround(actor: Snapshot, ground: Ground): void;
  /** From 0 up to 1, for the tactics' own choices. It follows the seed, and takes nothing from the dice. */
  random(): number;
  count(measure: string, by?: number): void;
  /** Reports something that came up and could not be played. */
  skip(what: Text): void;
}
