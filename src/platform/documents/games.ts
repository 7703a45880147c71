import type { Action, ActionId } from "../../engine/action.ts";
import type { AnswerNames } from "../../engine/answer-names.ts";
import type { CombatRules } from "../../engine/combat.ts";
import type { Fields } from "../../engine/fields.ts";
import type { Maximums } from "../../engine/maximums.ts";
import type { Migration } from "../../engine/migrations/migration.ts";
import type { Shortcut } from "../../engine/offered.ts";
import type { Secret } from "../../engine/outcome.ts";
import type { ConditionRules } from "../../engine/parts/condition-fields.ts";
import type { Rehearsal } from "../../engine/rehearsal/game.ts";
import type { Senses } from "../../engine/senses.ts";
import type { Snapshot } from "../../engine/snapshot.ts";
import { Refusal } from "../../engine/text.ts";
import type { TokenState } from "../../engine/token-state.ts";
import type { TrackPath, Tracks } from "../../engine/tracks.ts";
import { getSetting, type WorldSetting } from "../foundry/settings.ts";
import type { Guide } from "./guided.ts";
import type { ProcedureRoll } from "./rolls.ts";
import type { Status } from "./statuses.ts";

/** An action for the self-check. With its default answers, in a fight or not, it must change its actor and no other. */
export interface SampleAction {
  action: ActionId;
  actor: { type: string; system?: object };
  item?: { type: string; system?: object };
}

/** Checks a game's `floats` against the fields of its actors. */
export type Floats<Declared extends Fields> = Partial<Record<TrackPath<Declared>, string>>;

/** A window or action that belongs to no one sheet. Its button stands in the Actors tab and in the tracker. */
export interface Tool {
  /** A translation key. */
  label: string;
  gmOnly?: boolean;
  /** The tracker of a running combat leaves it out. */
  isOutsideFights?: boolean;
  use(): unknown;
}

/** What a game tells the tour, which takes a newcomer through their first action. */
export interface TourPlan {
  /** The translation prefix of what it says of the `sheet`, the `opening`, `what` to click, the `odds`, and `after`. */
  labels: string;
  actorType: string;
  /** The sheet's tab that holds the actions, and the part of the sheet that is shown first. */
  tab: string;
  selector: string;
  /** It points at the first of these that the character has. */
  actions: readonly ActionId[];
}

/** What a game hands to the platform. */
/** The icons of hotbar macros, within the system's folder. An action with none takes its item's picture, or its actor's. */
export type ActionPictures = Partial<Record<ActionId, string>>;

export interface GameDefinition {
  id: string;
  /** A translation key. */
  title: string;
  models: { Actor: Record<string, unknown>; Item: Record<string, unknown> };
  /** Registers its sheets, and anything else of its own. */
  init(): void;
  settings: Record<string, WorldSetting>;
  /** Every change to what it stores, oldest first. */
  migrations: readonly Migration[];
  /** What it keeps on a Combat, under names that no other game uses. The tracks for them are those of type `base`. */
  combatFields?: Fields;
  /** What it keeps on a site, with `CLOCK_FIELDS`. The tracks for them are those of type `site`. */
  siteFields?: Fields;
  tracks: Tracks;
  /** By document type, the values whose maximum can change. */
  maximums: Record<string, Maximums>;
  actions: readonly Action[];
  answerNames: AnswerNames;
  /** A Roll class for each procedure that its rules name. */
  rolls: Record<string, typeof ProcedureRoll>;
  /** The first marks someone as out of the fight. */
  statuses: readonly Status[];
  /** What a condition of the GM's own can say, for the actors that have `ownConditions`. */
  conditions?: ConditionRules;
  /** Whether an item is out of use, so that its Active Effects do nothing. */
  suppresses?(this: void, item: Snapshot, holder: Snapshot): boolean;
  combat: CombatRules;
  /** An actor's main actions, for the turn bar, the token HUD and the hotbar. An item's first entry is what dragging it gives. */
  shortcuts(actor: Snapshot): Shortcut[];
  actionPictures: ActionPictures;
  /** The light and sight that an actor's token has from its items and its state. It only reads. */
  senses?(actor: Snapshot): Senses;
  /** What an actor's token and its row in the tracker tell at a glance. */
  tokenState(actor: Snapshot): TokenState;
  /** The tracks whose changes float over a token, each with its translation key. */
  floats: Record<string, string>;
  /** Who may see one of those values, if not everyone. */
  secretOf?(this: void, actor: Snapshot, track: string): Secret | undefined;
  /** Its tactics and measures, loaded on demand. It is asked again whenever the world has changed. */
  rehearsal?(): Promise<Rehearsal>;
  /** Those whom a rehearsal takes for the present team, if the game keeps a list of its own. */
  presentTeam?(): Actor.Implementation[] | undefined;
  tools?: readonly Tool[];
  /** For the first launch: a picture, and the translation prefix of its `pitch`, `starter` and `firstMove`. */
  welcome: { img: string; labels: string };
  tour: TourPlan;
  /** Guided creation, for a new character. */
  guide?: Guide;
  /** The actor that the whole table is playing with now, for an action of its type that names no actor. */
  sharedActor?(): Actor.Implementation | undefined;
  /** Item types that stand alone in the sidebar, and that no actor holds. */
  unheldItems?: readonly string[];
  sampleAction: SampleAction;
  odds: Record<string, (input: never) => Record<string, number>>;
}

export const GAME_SETTING = "game";

const games: GameDefinition[] = [];

const actions = new Map<string, Action>();

export const allTracks: Tracks = {};

export function addGame(definition: GameDefinition): void {
  for (const action of definition.actions) {
    if (actions.has(action.id)) throw new Error(`Two actions have the id "${action.id}".`);
    actions.set(action.id, action);
  }
  games.push(definition);
  for (const [type, tracks] of Object.entries(definition.tracks)) allTracks[type] = { ...allTracks[type], ...tracks };
}

export function allGames(): readonly GameDefinition[] {
  return games;
}

export function activeGame(): GameDefinition {
  const chosen = getSetting(GAME_SETTING);
  return (games.find(({ id }) => id === chosen) ?? games[0]) as GameDefinition;
}

export function gameOfActorType(type: string): GameDefinition | undefined {
  return games.find(({ models }) => Object.hasOwn(models.Actor, type));
}

export function maximumsFor(type: string): Maximums | undefined {
  return games.find(({ maximums }) => Object.hasOwn(maximums, type))?.maximums[type];
}

export function findAction(id: string): Action | undefined {
  return actions.get(id);
}

/** For an id that the compiler has not seen: one from a macro, a template or a stored card. */
export function requireAction(id: string): Action {
  const action = findAction(id);
  if (!action) throw new Refusal("STRANGERS.error.unknownAction", { action: id });
  return action;
}

/** The types of item that its actors can hold. */
export function heldTypesOf({ models, unheldItems = [] }: GameDefinition): string[] {
  return Object.keys(models.Item).filter((type) => !unheldItems.includes(type));
}
