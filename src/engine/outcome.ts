import type { ActionId } from "./action.ts";
import type { Cue } from "./cues.ts";
import type { Rolled } from "./dice.ts";
import { isSame, valueAt, type Json } from "./json.ts";
import type { Text } from "./text.ts";

export type Tone = "good" | "bad" | "grave";

/** A `secret` one counts like any other, but only the GM is shown it. */
export type Modifier = { source: Text; kind: "bonus" | "advantage" | "dice"; value: number; secret?: true };

/** A die that counts alone. `offer` is the index of the card's offer that a click on it takes. */
export type TrayDie = { faces: number; value: number; isMarked: boolean; offer?: number };

/** Who may see a thing: true for the GM alone or, given an actor's UUID, that actor's owners too. */
export type Secret = boolean | string;

/** One line of a card's explanation. */
export type Step = {
  text: Text;
  /** A headline stands only in the card's lead; a heading opens a section of its working. */
  role?: "headline" | "heading";
  /** It stands in the lead as well as in the working, as it is or in these words. False keeps it out. */
  lead?: boolean | Text;
  tone?: Tone;
  roll?: Rolled;
  tray?: TrayDie[];
  modifiers?: Modifier[];
  secret?: Secret;
  /** Seconds, counted down on every screen as the card arrives. */
  countdown?: number;
};

/** A change to one of a document's tracks. With a `key` it concerns one entry of a map, and null means no entry. */
export type Edit =
  { op: "add"; track: string; by: number } | { op: "set"; track: string; key?: string; from: Json; to: Json };

/** An item on a new actor: a copy of `source` or, without one, a blank of its type. */
export type NewItem = { id: string; type: string; name: string; source?: string; edits: Edit[] };

/** `owner` is a user's id, or blank for an actor of the GM's. */
export type NewActor = { type: string; name: string; owner: string; items: NewItem[] };

/** A copy or a move makes the item `uuid` from the item `source`, with `edits` applied to it. */
export type Change = { uuid: string; edits: Edit[] } & (
  { op: "update" } | { op: "copy" | "move"; source: string } | ({ op: "create" } & NewActor)
);

/** A document that a rule looked at, and which of the values that cards can change it read. `items` is their list. */
export type Read = { uuid: string; keys: string[] };

/** A button that takes an action. A card's offer is how a player answers it: with a new card that refers to it. */
export type Offer = {
  label: Text;
  action: ActionId;
  /** Who takes it; only their owners see the button. With "any", each user takes it with an actor of their own. */
  actor?: string;
  item?: string;
  /** Pairs, because Foundry would nest a key that holds a dot. */
  answers?: [string, string | number | boolean][];
  skipDialog?: boolean;
  gmOnly?: boolean;
  /** Play waits for it, or for one of its alternatives, so it is kept in front of whoever can take it. */
  isAwaited?: boolean;
  /** It stands only while that document holds this value at `path`, or any value if none is given. */
  while?: { uuid: string; path: string; is?: Json };
};

/** Whether an offer still stands. `dataOf` gives a document's system data. */
export function holds({ while: condition }: Offer, dataOf: (uuid: string) => unknown): boolean {
  if (!condition) return true;
  const value = valueAt(dataOf(condition.uuid), condition.path);
  return condition.is === undefined ? value !== undefined : isSame(value, condition.is);
}

export type Outcome = { steps: Step[]; offers: Offer[]; cues: Cue[]; changes: Change[]; reads: Read[] };
