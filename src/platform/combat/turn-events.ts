import type { Revision } from "../../engine/action.ts";
import { nextTask } from "../../engine/next-task.ts";
import { Story } from "../../engine/story.ts";
import { Refusal, say } from "../../engine/text.ts";
import { eventsUpTo, phaseEvent, playEvent, type TurnEvent, type TurnPhase } from "../../engine/turn-events.ts";
import { eventsDue, type TurnsPlayed } from "../../engine/turn-order.ts";
import { postCard } from "../actions/post-card.ts";
import { FoundryWorld, turnOf } from "../actions/world.ts";
import { hasDiceSoNice, untilDiceStop } from "../cards/dice-so-nice.ts";
import type { CardModel, CombatUpdate, Heading } from "../cards/model.ts";
import { withRetries } from "../commit/retries.ts";
import { activeGame } from "../documents/games.ts";
import { FoundryDice } from "../documents/rolls.ts";
import { isLeadTab } from "../foundry/lead-tab.ts";
import { placeOfCombat } from "../map/place.ts";
import { writeCombatUpdate } from "./combat-update.ts";
import { progressOf, standingOf, type Placed } from "./order.ts";

type AnyCombat = Combat.Implementation;

interface PostOptions {
  /** A document that will not be there to change. */
  gone?: string;
  combatUpdate?: CombatUpdate;
  replaces?: string;
}

/** One run of the game's automatic effects, gathered for one card. Core's own turn events run in every tab of a GM. */
export class Events {
  readonly combat: AnyCombat;
  readonly world: FoundryWorld;
  readonly story: Story;
  progress: TurnsPlayed;
  readonly #dice: FoundryDice;
  readonly #played: TurnEvent[] = [];
  readonly #rules = activeGame().combat;

  constructor(combat: AnyCombat, dice = new FoundryDice()) {
    this.#dice = dice;
    this.combat = combat;
    this.world = new FoundryWorld(placeOfCombat(combat));
    this.story = new Story(this.world.draft, dice);
    this.progress = progressOf(combat, combat.round);
  }

  async playUpTo(order: readonly Placed[], turn: number): Promise<void> {
    const { combat, world, progress } = this;
    const standing = { ...standingOf(combat, { world, round: progress.round, order, turn }), progress };
    for (const event of eventsUpTo(this.#rules, standing)) await this.play(event);
  }

  playPhase(combatant: string, phase: TurnPhase, turn: TurnEvent["turn"]): Promise<void> {
    return this.play(phaseEvent(this.progress, combatant, phase, turn));
  }

  play(event: TurnEvent): Promise<void> {
    this.#played.push(event);
    return playEvent(this.#rules, this.story, this.world, event);
  }

  async finishRound(): Promise<void> {
    const { combat } = this;
    await this.playUpTo(combat.turns, combat.turns.length);
    await this.play({ hook: "onRoundEnd", turn: turnOf(combat, combat.round) });
  }

  enterRound(round: number): void {
    this.progress = progressOf(this.combat, round);
    this.world.turn = turnOf(this.combat, round);
  }

  /** Sends the card with a write right behind it, unless 3D dice must stop before the write gives their result away. */
  async postWith(heading: Heading, write: () => Promise<unknown>, combatUpdate?: CombatUpdate): Promise<void> {
    if (!isLeadTab()) return;
    const posting = this.post(heading, { combatUpdate });
    // Without them, the card need only get as far as the socket.
    await (hasDiceSoNice() ? untilDiceStop((await posting)?.id ?? "") : nextTask());
    const writing = withRetries(() => (isLeadTab() && game.combats.has(this.combat.id ?? "") ? write() : undefined));
    await Promise.all([writing, posting]);
  }

  /** Posts the card, and records on the Combat how far its events have got. */
  conclude(heading: Heading, order?: CombatUpdate["order"]): Promise<void> {
    const combatUpdate = { combat: this.combat.id ?? "", progress: this.progress, ...(order && { order }) };
    return this.postWith(heading, () => writeCombatUpdate(this.combat, combatUpdate), combatUpdate);
  }

  async post(heading: Heading, { gone, combatUpdate, replaces }: PostOptions = {}) {
    const { outcome } = this.story;
    const changes = outcome.changes.filter(({ uuid }) => uuid !== gone);
    if (outcome.steps.length === 0 && changes.length === 0) return undefined;
    const origin = {
      events: this.#played,
      twists: [...this.world.revisions],
      ...(replaces && { replaces }),
      ...(combatUpdate && { sequel: combatUpdate }),
    };
    return postCard({
      heading,
      origin,
      outcome: { ...outcome, changes },
      dice: this.#dice,
      privacy: "public",
      place: this.world.place,
    });
  }
}

export function hasEventsDue(combat: AnyCombat): boolean {
  return combat.started && eventsDue(standingOf(combat)).length > 0;
}

export async function playEventsDue(combat: AnyCombat): Promise<void> {
  const events = new Events(combat);
  await events.playUpTo(combat.turns, combat.turn ?? -1);
  await events.conclude(turnHeading(combat.round));
}

export function turnHeading(round: number): Heading {
  return { title: say("STRANGERS.combat.round", { round }), subtitle: say("STRANGERS.combat.turnEffects") };
}

export async function endFight(combat: AnyCombat): Promise<void> {
  const events = new Events(combat);
  await events.play({ hook: "onFightEnd", turn: turnOf(combat, combat.round) });
  await events.post({ title: say("STRANGERS.combat.over") }, { gone: combat.uuid });
}

export async function replayEvents(
  { origin, heading }: CardModel,
  dice: FoundryDice,
  revisions: Revision[],
): Promise<void> {
  const combat = game.combats.get(origin.events?.[0]?.turn.combat ?? "");
  if (!combat) throw new Refusal("STRANGERS.error.combatGone");
  const events = new Events(combat, dice);
  events.world.revisions = revisions;
  for (const event of origin.events ?? []) await events.play(event);
  await events.post(heading);
}
