import type { Revision } from "../../engine/action.ts";
import type { Turn } from "../../engine/combat.ts";
import { CARD_REQUESTS, CARD_STATES, type Card, type Write } from "../../engine/commit/card.ts";
import { subjectsAmong } from "../../engine/commit/dependencies.ts";
import { unpackReads, type PackedRead } from "../../engine/commit/reads.ts";
import { areAnswers, isWellFormed } from "../../engine/commit/shape.ts";
import type { Cue } from "../../engine/cues.ts";
import type { ThrownDice } from "../../engine/dice.ts";
import { arrayField, choiceField, objectField, stringField } from "../../engine/fields.ts";
import type { Answers } from "../../engine/form.ts";
import { valueAt } from "../../engine/json.ts";
import type { Change, Offer, Step } from "../../engine/outcome.ts";
import { Refusal, type Phrase, type Text } from "../../engine/text.ts";
import type { TurnEvent } from "../../engine/turn-events.ts";
import type { TurnsPlayed } from "../../engine/turn-order.ts";
import { findAction } from "../documents/games.ts";
import { schemaOf, type SchemaOf } from "../foundry/fields.ts";
import type { Privacy } from "../foundry/versions.ts";
import type { Whereabouts } from "../map/tokens.ts";

export type Heading = { title: Text; subtitle?: Text; img?: string };

/** The write to the Combat that goes with a round's or a turn's card. */
export type CombatUpdate = {
  combat: string;
  /** The tab that made the card. */
  tab?: string;
  progress: TurnsPlayed;
  /** For a new round. */
  order?: { round: number; turn: number; combatants: { _id: string | null; initiative: number | null }[] };
};

/** How things stood for a card's author. `seed` gives the ids of what it makes, and `terms` are its form's. */
export type Context = { seed: string; targets: string[]; privacy: Privacy; turn?: Turn; terms?: unknown };

export type EndedTurn = { turn: Turn; combatant: string };

export function turnsEndedBy({ endedTurn, alsoEnded }: Origin): EndedTurn[] {
  return [endedTurn, alsoEnded].flat().flatMap((ended) => ended ?? []);
}

/** What made a card, kept so that it can be played again. Answers are pairs, as keys may hold dots. */
export type Origin = {
  action?: string;
  actor?: string;
  item?: string;
  replyTo?: string;
  where?: Whereabouts;
  answers?: [string, Answers[string]][];
  events?: TurnEvent[];
  /** The tab that posted it, if it has something to animate. */
  tab?: string;
  /** Dropped once the writer has played the card. */
  context?: Context | null;
  /** Some of its dice were thrown for an earlier card, so its Rolls lack them. */
  reusesDice?: boolean;
  /** Its place among the applied cards, where that is later than its place in the chat log. */
  order?: number;
  /** The turn that its action used up. */
  endedTurn?: EndedTurn;
  /** The further turns, where several acted as one. */
  alsoEnded?: EndedTurn[];
  /** It names neither its actor nor its action. */
  isUnexplained?: boolean;
  /** The order of the latest applied card when someone asked to undo this one. */
  undoneAfter?: number;
  /** Once it is undone, its turn must be given back or its events played again. */
  isOwed?: boolean;
  /** The undone card whose events it plays again. */
  replaces?: string;
  // These three are stored under the names that the first release gave them.
  sequel?: CombatUpdate;
  twists?: Revision[];
  /** Its dice. Once it is applied they are dropped, unless it `keepsDice`. */
  tape?: ThrownDice;
};

/** Whether a card can be played again after it has been applied. */
export function keepsDice({ action, events }: Origin, offers: readonly Offer[]): boolean {
  return !action || events !== undefined || offers.some((offer) => findAction(offer.action)?.replays);
}

const CARD_FIELDS = {
  heading: objectField<Heading>(),
  origin: objectField<Origin>(),
  steps: arrayField(objectField<Step>()),
  offers: arrayField(objectField<Offer>()),
  cues: arrayField(objectField<Cue>()),
  /** Emptied once `writes` holds them. */
  changes: arrayField(objectField<Change>()),
  reads: arrayField(objectField<PackedRead>()),
  /** What the changed documents were called, should one be gone by the time it is needed. */
  names: arrayField(objectField<{ uuid: string; name: Text }>()),
  state: choiceField("STRANGERS.card.state", CARD_STATES),
  request: choiceField("STRANGERS.card.request", CARD_REQUESTS),
  writes: arrayField(objectField<Write>()),
  missed: arrayField(stringField()),
  reason: stringField(),
  objections: arrayField(objectField<Phrase>()),
};

export class CardModel extends foundry.abstract.TypeDataModel<
  SchemaOf<typeof CARD_FIELDS>,
  ChatMessage.Implementation
> {
  static override defineSchema() {
    return schemaOf(CARD_FIELDS);
  }

  /** The first release had a request that is gone, and a card that held it would not load. */
  static override migrateData(source: Record<string, unknown>) {
    if (source.request === "force") source.request = "none";
    return super.migrateData(source);
  }
}

/** By the server's clock, since a message's timestamp is its author's. */
export function orderOf({ system, _stats }: ChatMessage.Implementation): number {
  const order = system instanceof CardModel ? system.origin.order : undefined;
  return Math.max(typeof order === "number" ? order : 0, _stats.createdTime ?? 0);
}

function subjectsOf({ actor, item, answers = [], events }: Origin): string[] {
  const turns = Array.isArray(events) ? events.map((event) => valueAt(event, "turn.actor")) : [];
  const named = [actor, item, ...turns].filter((uuid) => typeof uuid === "string");
  return areAnswers(answers) ? [...named, ...subjectsAmong(answers)] : named;
}

export function asCard(message: ChatMessage.Implementation): Card | undefined {
  if (!(message.system instanceof CardModel)) return undefined;
  const { origin, steps, changes, reads, state, request, writes, missed, reason, objections } = message.system;
  const author = message.author?.id ?? "";
  const card: Card = {
    id: message.id ?? "",
    author,
    editor: message._stats.lastModifiedBy ?? author,
    actor: typeof origin.actor === "string" ? origin.actor : "",
    action: typeof origin.action === "string" ? origin.action : "",
    hasDice: message.rolls.length > 0 || origin.reusesDice === true || steps.some(({ roll }) => roll),
    changes: changes.length > 0 ? changes : writes,
    reads,
    state,
    request,
    writes,
    missed,
    reason,
    objections,
    order: orderOf(message),
    replyTo: origin.replyTo,
    subjects: subjectsOf(origin),
    isRefundable: findAction(origin.action ?? "")?.isRefundable === true,
  };
  if (isWellFormed(card)) return { ...card, reads: unpackReads(reads) };
  return { ...card, changes: [], writes: [], reads: [], state: "refused", request: "none", reason: "malformed" };
}

/** Why the card was refused, in full. The rule's own words are for its author and the GM alone. */
export function refusalOf({ reason, objections: [objection] }: Card): Refusal {
  return objection
    ? new Refusal("STRANGERS.card.refusedBecause", { objection })
    : new Refusal(`STRANGERS.card.refused.${reason}`);
}
