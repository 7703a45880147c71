// Plays the cards of one fight for its tactics: each from its plan to its landing, and then its awaited offers.
import { requireActor, requireItem, type Action, type ActionId, type Rule } from "../action.ts";
import type { Dice } from "../dice.ts";
import { Form, type Answers } from "../form.ts";
import type { Point } from "../geometry.ts";
import { copyOf, frozen, hashOf } from "../json.ts";
import { holds, type Offer, type Step } from "../outcome.ts";
import { seededDice, seededUniform } from "../seeds.ts";
import type { Ground } from "../senses.ts";
import type { Snapshot } from "../snapshot.ts";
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

export const INITIATIVE = say("STRANGERS.combat.initiative");
export const TURN_EFFECTS = say("STRANGERS.combat.turnEffects");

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

  constructor(stage: Stage, seed: string) {
    this.#stage = stage;
    this.#script = stage.setting.script;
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
    const actor = this.#stage.enter(frozen(copyOf(given)), side);
    if (this.round > 0) await this.run(INITIATIVE, (story) => this.rollInitiative(story, [actor]));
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

  async rollInitiative(story: Story, actors: readonly Snapshot[]): Promise<void> {
    const fighters = actors.map((actor) => ({ actor, name: actor.name, isHidden: false }));
    this.tracker.seat(actors, await this.#stage.setting.rules.combat.rollInitiative(story, fighters, this.world));
  }

  /** Each is played in its own turn, and the world then goes back to the present one. */
  async playEvents(story: Story, events: readonly TurnEvent[]): Promise<void> {
    const { turn } = this.world;
    for (const event of events) await playEvent(this.#stage.setting.rules.combat, story, this.world, event);
    this.world.turn = turn;
  }

  async run(title: Text, rule: (story: Story, world: StageWorld) => unknown): Promise<Played> {
    const story = new Story(this.#stage.beginCard(), this.#dice);
    await rule(story, this.world);
    return this.#land({ title }, story);
  }

  #actionOf(id: ActionId): Action {
    const action = this.#stage.setting.actions.get(id);
    if (!action) throw new Error(`The tactics took "${id}", which is no action of this game.`);
    return action;
  }

  #plan(move: Move, form: Form): Rule {
    const action = this.#actionOf(move.action);
    if (action.replays || action.creates) throw new Refusal("STRANGERS.rehearsal.refused.unplayable");
    const world = new StageWorld(this.#stage, this.world.turn, move.targets);
    const actor = world.actor(move.actor ?? "");
    const item = actor?.items?.find(({ uuid }) => uuid === move.item);
    requireActor(action, actor);
    requireItem(action, item);
    return action.plan({ actor, item, world, form, answers: move.answers ?? {} });
  }

  /** Whoever acts ahead of their row has the start of their turn played first. */
  async #resolve(move: Move): Promise<Story | Refusal> {
    const { tracker } = this;
    try {
      const story = new Story(this.#stage.beginCard(), this.#dice);
      const form = new Form(move.answers);
      const rule = this.#plan(move, form);
      form.check();
      const start = form.turn && tracker.begin(tracker.turnTakenBy(form.turn.actor));
      if (start) {
        await this.run(TURN_EFFECTS, (own) => this.playEvents(own, [start]));
        return await this.#resolve(move);
      }
      await rule(story);
      const usedUp = story.endsTurn ? tracker.turnTakenBy(form.turn?.actor ?? move.actor) : undefined;
      for (const row of [usedUp, ...form.joiners.map((uuid) => tracker.turnLeftTo(uuid))]) if (row) row.isSpent = true;
      return story;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#stage.endCard();
      return error;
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
    const { steps, endsTurn, draft } = story;
    // Both may hold parts of documents that later cards will change.
    const offers = copyOf(story.offers);
    if (steps.length > 0 || heading.move) this.entries?.push({ round: this.round, ...heading, steps: copyOf(steps) });
    const played = {
      title: heading.title,
      move: heading.move,
      steps,
      offers,
      endsTurn,
      changes: [...this.#stage.endCard(), ...draft.changes],
    };
    this.#stage.land(played.changes);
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
