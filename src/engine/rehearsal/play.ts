// Plays the cards of one fight for its tactics: each from its plan to its landing, and then its awaited offers.
import { requireActor, requireItem, type Action, type ActionId } from "../action.ts";
import type { Dice } from "../dice.ts";
import { Draft } from "../draft.ts";
import { Form, type Answers } from "../form.ts";
import type { Point } from "../geometry.ts";
import { hashOf } from "../json.ts";
import { holds, type Offer, type Step } from "../outcome.ts";
import { seededDice, seededUniform } from "../seeds.ts";
import type { Ground } from "../senses.ts";
import { holderOf, type Snapshot } from "../snapshot.ts";
import { Story } from "../story.ts";
import { Refusal, say, type Text } from "../text.ts";
import { playEvent, type TurnEvent } from "../turn-events.ts";
import type { Bout, Move, Played } from "./bout.ts";
import type { Script, Side } from "./game.ts";
import type { Stage } from "./stage.ts";
import { Tracker } from "./tracker.ts";
import { StageWorld } from "./world.ts";

/** In one turn, answers and refused moves included. Only tactics that go round in a circle come to it. */
const MOST_MOVES = 200;

/** What would have been one card. Its `round` is 0 before the first initiative. */
export interface Entry {
  round: number;
  title: Text;
  subtitle?: Text;
  actor?: string;
  move?: Move;
  steps: Step[];
}

type Heading = Pick<Entry, "title" | "subtitle" | "actor" | "move">;

export class Play implements Bout {
  readonly world: StageWorld;
  readonly tracker: Tracker;
  readonly counts: Record<string, number> = {};
  readonly unplayed = new Map<string, Text>();
  readonly random: () => number;
  /** Kept only for a fight that is to be read. */
  entries?: Entry[];
  actions = 0;
  movesThisTurn = 0;
  readonly #stage: Stage;
  readonly #script: Script;
  readonly #dice: Dice;
  readonly #awaited: Offer[] = [];
  #isAnswering = false;

  constructor(stage: Stage, script: Script, seed: string) {
    this.#stage = stage;
    this.#script = script;
    this.#dice = seededDice(seed);
    this.random = seededUniform(hashOf(seed));
    this.world = new StageWorld(stage);
    this.tracker = new Tracker(stage, this.world);
  }

  get party(): readonly Snapshot[] {
    return this.#stage.sides.party;
  }

  get enemies(): readonly Snapshot[] {
    return this.#stage.sides.enemies;
  }

  get round(): number {
    return this.tracker.round;
  }

  sideOf(actor: Snapshot): Side {
    return this.#stage.sideOf(actor);
  }

  act(move: Move): Promise<Played | undefined> {
    return this.#try(move, true);
  }

  attempt(move: Move): Promise<Played | undefined> {
    return this.#try(move, false);
  }

  take({ action, actor, item, answers: given = [] }: Offer, answers: Answers = {}): Promise<Played | undefined> {
    return this.act({ action, actor, item, answers: { ...Object.fromEntries(given), ...answers } });
  }

  ask(move: Move): Form {
    const form = new Form(move.answers);
    try {
      this.#plan(move, form);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      form.problems.unshift(error.text);
    }
    return form;
  }

  stands(offer: Offer): boolean {
    return holds(offer, (uuid) => this.#stage.find(uuid));
  }

  hasTurnLeft({ uuid }: Snapshot): boolean {
    return this.tracker.turnLeftTo(uuid) !== undefined;
  }

  async join(given: Snapshot, side: Side): Promise<void> {
    const actor = this.#stage.enter(given, side);
    if (this.round > 0) await this.run(say("STRANGERS.combat.initiative"), this.rollingFor([actor]));
  }

  approach(actor: Snapshot, target: Snapshot, feet: number): void {
    this.#stage.arena.approach(actor, target, feet);
  }

  place({ uuid }: Snapshot, point: Point): void {
    this.#stage.arena.points.set(uuid, point);
  }

  setGround({ uuid }: Snapshot, ground: Ground): void {
    this.#stage.arena.grounds.set(uuid, ground);
  }

  count(measure: string, by = 1): void {
    this.counts[measure] = (this.counts[measure] ?? 0) + by;
  }

  skip(what: Text): void {
    this.unplayed.set(JSON.stringify(what), what);
  }

  /** The part of a card that rolls initiative for these actors, and seats them. */
  rollingFor(actors: readonly Snapshot[]) {
    return async (story: Story, world: StageWorld): Promise<void> => {
      const fighters = actors.map(({ uuid, name }) => ({ actor: world.actor(uuid), name, isHidden: false }));
      this.tracker.seat(actors, await this.#stage.rules.combat.rollInitiative(story, fighters, world));
    };
  }

  /** The part of a card that plays these events. */
  playing(events: readonly TurnEvent[]) {
    return async (story: Story, world: StageWorld): Promise<void> => {
      for (const event of events) await playEvent(this.#stage.rules.combat, story, world, event);
    };
  }

  async run(title: Text, rule: (story: Story, world: StageWorld) => unknown): Promise<Played> {
    const draft = this.#draft();
    const story = new Story(draft, this.#dice);
    const world = new StageWorld(this.#stage, this.world.turn, draft);
    this.tracker.world = world;
    await rule(story, world);
    this.tracker.world = this.world;
    return this.#land({ title }, story);
  }

  #draft(): Draft {
    return new Draft(this.#stage.rules.tracks, this.#stage.newId);
  }

  #actionOf(id: ActionId): Action {
    const action = this.#stage.rules.actions.find((each) => each.id === id);
    if (!action) throw new Error(`The tactics took "${id}", which is no action of this game.`);
    return action;
  }

  #plan({ answers = {}, ...move }: Move, form: Form) {
    const action = this.#actionOf(move.action);
    if (action.replays || action.creates) throw new Refusal("STRANGERS.rehearsal.refused.unplayable");
    const draft = this.#draft();
    const world = new StageWorld(this.#stage, this.world.turn, draft, move.targets);
    const actor = world.actor(move.actor ?? "");
    const item = move.item && holderOf(move.item) === actor?.uuid ? draft.find(move.item) : undefined;
    requireActor(action, actor);
    requireItem(action, item);
    return { draft, rule: action.plan({ actor, item, world, form, answers }) };
  }

  /** Whoever acts ahead of their row has the start of their turn played first. */
  async #resolve(move: Move): Promise<Story | Refusal> {
    const { tracker } = this;
    try {
      const form = new Form(move.answers);
      const { draft, rule } = this.#plan(move, form);
      form.check();
      const start = form.turn && tracker.begin(tracker.turnTakenBy(form.turn.actor));
      if (start) {
        await this.run(say("STRANGERS.combat.turnEffects"), this.playing([start]));
        return await this.#resolve(move);
      }
      const story = new Story(draft, this.#dice);
      await rule(story);
      const usedUp = story.endsTurn ? tracker.turnTakenBy(form.turn?.actor ?? move.actor) : undefined;
      for (const row of [usedUp, ...form.joiners.map((uuid) => tracker.turnLeftTo(uuid))]) if (row) row.isSpent = true;
      return story;
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  }

  async #try(move: Move, isReported: boolean): Promise<Played | undefined> {
    if (++this.movesThisTurn > MOST_MOVES)
      throw new Error(`The tactics never end a turn. They last took "${move.action}".`);
    const story = await this.#resolve(move);
    const title = say(`${this.#actionOf(move.action).labels}.title`);
    if (story instanceof Refusal) {
      if (isReported) this.skip(say("STRANGERS.rehearsal.refused.action", { action: title, reason: story.text }));
      return undefined;
    }
    this.actions += 1;
    const subtitle = this.#stage.find(move.item ?? move.actor ?? "")?.name;
    return this.#land({ title, subtitle, actor: move.actor, move }, story);
  }

  async #land(heading: Heading, story: Story): Promise<Played> {
    const { steps, offers, endsTurn, draft } = story;
    const played = { move: heading.move, steps, offers, endsTurn, changes: draft.changes };
    this.#stage.land(played.changes);
    if (steps.length > 0 || heading.move) this.entries?.push({ round: this.round, ...heading, steps });
    for (const offer of offers) if (offer.isAwaited) this.#awaited.push(offer);
    this.#script.onCard?.(played, this);
    if (this.#awaited.length > 0 && !this.#isAnswering) await this.#answer();
    return played;
  }

  async #answer(): Promise<void> {
    this.#isAnswering = true;
    for (let offer = this.#awaited.shift(); offer; offer = this.#awaited.shift()) {
      if (this.stands(offer)) await (this.#script.answer ? this.#script.answer(offer, this) : this.take(offer));
    }
    this.#isAnswering = false;
  }
}
