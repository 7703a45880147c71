import type { Answers, Form } from "./form.ts";
import type { Point } from "./geometry.ts";
import type { Offered } from "./offered.ts";
import type { Ground } from "./senses.ts";
import type { Surroundings } from "./sites.ts";
import type { Table } from "./roll-table.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Story } from "./story.ts";
import { Refusal, say, type Phrase } from "./text.ts";

/** Each game adds the ids of its actions under its own name, so that a misspelt one does not compile. */
export interface ActionIds {}

export type ActionId = ActionIds[keyof ActionIds];

export type Revision = { action: ActionId; actor: string; answers: [string, Answers[string]][] };

export interface Player {
  id: string;
  name: string;
  owns(actor: Snapshot): boolean;
}

/** Content to draw on, which no card changes. It is filled in only for an action that has `usesLibrary`. */
export interface Library {
  /** The items in the game's packs, then those in the world that this user may see. */
  items(): Snapshot[];
  /** The world's table of that id, if it is still there. With no id, the one in the game's packs with that key. */
  table(id: string, key: string): Table | undefined;
}

/** The table around an action. Every actor that it gives is a working copy in the action's draft. */
export interface World<Actor extends Snapshot = Snapshot> {
  readonly isGM: boolean;
  readonly user: { id: string; name: string };
  readonly library: Library;
  /** The roll mode keeps the card from some players, so it must leave no account where they could read one. */
  readonly isPrivate?: boolean;
  /** What the user had targeted when the action began. */
  readonly targets: readonly string[];
  /** When a card is played again with the same dice: what is to go differently. */
  readonly revisions: readonly Revision[];
  /** Where the acting actor's combat stands, if one is running. */
  readonly turn?: { combat: string; round: number; count: number | null; actor?: string };
  readonly surroundings: Surroundings<Actor>;
  actor(uuid: string): Actor | undefined;
  /** That combat's own data, begun or not. */
  fight(): Snapshot | undefined;
  /** Everyone in it. */
  fighters(): Actor[];
  /** Everyone in the combat or on its map, hidden or not. */
  present(): Actor[];
  /** Whether another combat keeps their time, or they have only left a token here. This one's clocks pass them by. */
  belongsElsewhere(actor: Snapshot): boolean;
  /** Whether they stand on another map, though they share this combat or have left a token here. */
  isAway(actor: Snapshot): boolean;
  /** Those whom this user may know of and pick from a list. */
  known(): Actor[];
  /** Whether this user may also know where they stand. The tracker names some who are out of sight. */
  isInView(actor: Snapshot): boolean;
  /** The actors in the sidebar. */
  roster(): Actor[];
  /** Every user but the GMs, online or not. */
  players(): Player[];
  owns(actor: Snapshot): boolean;
  /** Undefined without a map, or when its unit is unknown. */
  feetBetween(a: Snapshot, b: Snapshot): number | undefined;
  /** False only where a wall, a floor or a change of scene stands between them. */
  hasLineOfSight(a: Snapshot, b: Snapshot): boolean;
  /** Where an actor's token stands, if that is here and on the scene named. */
  pointOf(actor: Snapshot, scene?: string): Point | undefined;
  /** The cover, darkness and lamplight where their token stands. */
  groundOf(actor: Snapshot): Ground;
  /** False only where a wall is known to stand between them. */
  isClearBetween(a: Point, b: Point): boolean;
  setting(key: string): unknown;
}

export type Rule = (story: Story) => Promise<void> | void;

/** Who would take an action, with what, and where. */
export interface Subject<Actor = unknown, Item = unknown, Anyone extends Snapshot = Snapshot> {
  actor: Actor;
  item: Item;
  world: World<Anyone>;
}

export interface Setup<Actor, Item, Anyone extends Snapshot> extends Subject<Actor, Item, Anyone> {
  form: Form;
  /** The answers as given, for those that an offer supplies and no field asks for. Check them like any input. */
  answers: Answers;
}

/** An action as the platform runs it. Games write theirs with `defineAction`, from define-action.ts. */
export interface Action<Actor = unknown, Item = unknown, Anyone extends Snapshot = Snapshot> {
  /** Unique across games. */
  id: ActionId;
  /** Where the rules describe it: its game's id, `#`, and the slug of a heading in that game's rulebook. */
  rule: string;
  /** The translation prefix that holds its `title` and, if it asks anything, its `confirm` button. */
  labels: string;
  /** The types that can take it. With none, it is the GM's own. */
  actors: readonly string[];
  items?: readonly string[];
  offered?: Offered<Actor, Item, Anyone>;
  /** Its actor belongs to the whole table, so anyone who may observe that actor can take it. */
  isShared?: boolean;
  /** The types of actor that its card may create. */
  creates?: readonly string[];
  usesLibrary?: boolean;
  /** Its card can be undone alone, unless a later one has used or changed what it bought. */
  isRefundable?: boolean;
  /** It ignores the roll mode, since it is addressed to the whole table. */
  isPublic?: boolean;
  /** It moves the tracker on, even where the world's setting leaves that to be done by hand. */
  isPass?: boolean;
  /** It makes no card: the card that offered it is undone and played again, with these answers as a revision. */
  replays?: boolean;
  /** Why the rules bar it, if they do. It asks nothing, so a list of actions can show this for each. */
  bars(subject: Subject<Actor, Item, Anyone>): Phrase[];
  /** Asks its questions and gives the rule to run. It changes nothing, and throws a Refusal if no answer would do. */
  plan(setup: Setup<Actor, Item, Anyone>): Rule;
}

/** `title` is the translation key of what only the GM may do. */
export function requireGM({ isGM }: { isGM: boolean }, title: string): void {
  if (!isGM) throw new Refusal("STRANGERS.error.gmOnly", { action: say(title) });
}

export function requireActor({ actors, labels }: Action, actor: Snapshot | undefined): void {
  if (actors.length > 0 && !actors.includes(actor?.type ?? ""))
    throw new Refusal("STRANGERS.error.wrongActor", { action: say(`${labels}.title`) });
}

export function requireItem({ items, labels }: Action, item: Snapshot | undefined): void {
  if (items && !items.includes(item?.type ?? ""))
    throw new Refusal("STRANGERS.error.wrongItem", { action: say(`${labels}.title`) });
}
