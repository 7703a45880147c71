// What a game supplies so that its fights can be rehearsed. It holds tactics and measures, and never a rule.
import type { Action, Library } from "../action.ts";
import type { CombatRules } from "../combat.ts";
import type { Fields } from "../fields.ts";
import type { Answers, Form } from "../form.ts";
import type { Json } from "../json.ts";
import type { Maximums } from "../maximums.ts";
import type { Offer } from "../outcome.ts";
import type { Ground } from "../senses.ts";
import type { Snapshot } from "../snapshot.ts";
import type { Text } from "../text.ts";
import type { Tracks, Values } from "../tracks.ts";
import type { Bout, Played } from "./bout.ts";

export const SIDES = ["party", "enemies"] as const;

export type Side = (typeof SIDES)[number];

/** The very rules that the game's definition holds. */
export interface GameRules {
  actions: readonly Action[];
  combat: CombatRules;
  tracks: Tracks;
  maximums: Record<string, Maximums>;
  combatFields?: Fields;
  siteFields?: Fields;
}

/** Who fights, and in what world. Rehearsal never changes any of it. */
export interface Cast<Actor extends Snapshot = Snapshot> {
  party: readonly Actor[];
  enemies: readonly Actor[];
  /** Actors in the sidebar that the rules may look up, and who do not fight. */
  offstage?: readonly Snapshot[];
  /** The value of each of the game's settings. */
  settings: Readonly<Record<string, unknown>>;
  /** An item that a rule copies onto someone must be among its items. */
  library: Library;
}

/** What a macro may fix, in any game. */
export interface MacroOptions {
  /** Between the sides. */
  feet?: number;
  /** How many each of the party fires in an attack. */
  shots?: number;
  /** The enemies do nothing, and the party only attacks and reloads. */
  idle?: boolean;
}

/** Something that is counted in each fight, with `bout.count`. A chance is counted as 0 or 1. */
export interface Measure {
  key: string;
  label: Text;
  kind: "count" | "chance" | "money";
  /** For money: the translation key that writes out an `amount`. */
  unit?: string;
}

/** How one set of circumstances is played. Every fight shares it, so it must remember nothing of any. */
export interface Script<Actor extends Snapshot = Snapshot> {
  /** Between the sides as the fight begins. */
  feet: number;
  /** Feet between neighbours on one side. */
  spacing?: number;
  ground?: Partial<Record<Side, Ground>>;
  /** Laid over the defaults of the Combat's data. */
  combat?: Record<string, Json>;
  /** Laid over the settings of the cast. */
  settings?: Cast["settings"];
  /** Those who fight, if the circumstances change them, as when a Law is not in force. */
  party?: readonly Actor[];
  enemies?: readonly Actor[];
  /** For the action that opens the game's fights, if it has one. */
  opening?: Answers;
  /** The tactics, in sentences. */
  tactics: Record<Side, Text[]>;
  /** What is known beforehand to be left out. */
  unplayed: Text[];
  measures: readonly Measure[];

  /** Before the opening and the first initiative. */
  onBegin?(bout: Bout<Actor>): Promise<void> | void;
  /** After each initiative, before the first turn is taken. */
  onRound?(bout: Bout<Actor>): Promise<void> | void;
  /** One place in the order. The turn ends when this returns, whatever has been done in it. */
  takeTurn(actor: Actor, bout: Bout<Actor>): Promise<unknown> | void;
  /** For each awaited offer that still stands. Without this, each is taken as it is. */
  answer?(offer: Offer, bout: Bout<Actor>): Promise<unknown> | void;
  isBeaten(side: Side, bout: Bout<Actor>): boolean;
  /** After each card has landed, those of turn events included. */
  onCard?(card: Played, bout: Bout<Actor>): void;
  /** The result is known, and the fight's end has yet to be played. */
  onDecided?(bout: Bout<Actor>): Promise<void> | void;
  /** The fight's end has been played, and its offers answered. */
  onEnd?(bout: Bout<Actor>): Promise<void> | void;
  /** How badly it went for the party. Among fights with the same result, the highest is the worst. */
  severity(counts: Readonly<Record<string, number>>): number;
}

/** A change to one enemy that the GM might make. */
export interface WhatIf {
  key: string;
  label: Text;
  uuid: string;
  /** By path within its system data. */
  values: Values;
}

export interface StockParty<Actor extends Snapshot = Snapshot> {
  key: string;
  label: Text;
  make(world: Pick<Cast, "settings" | "library">): Promise<Actor[]> | Actor[];
}

export interface Rehearsal<Actor extends Snapshot = Snapshot> {
  rules: GameRules;
  /** Where someone stands unless the GM says otherwise. Undefined for an actor that cannot fight. */
  sideOf(actor: Snapshot): Side | undefined;
  stockParties: readonly StockParty<Actor>[];
  /** Asks for the circumstances, as an action does. It must be cheap, since a window calls it at each change. */
  plan(setup: { form: Form; cast: Cast<Actor>; options: MacroOptions }): Script<Actor>;
  whatIfs(cast: Cast<Actor>): WhatIf[];
}
