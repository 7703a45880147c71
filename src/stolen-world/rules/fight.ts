import type { Snapshot } from "../../engine/snapshot.ts";
import { wordKey } from "../../engine/text.ts";
import type { Hound, Table } from "./actors.ts";

export const SIDES = ["party", "foes"] as const;

export type Side = (typeof SIDES)[number];

/** A Hound that has joined the fight. Its id is also that of its Combatant and its token. */
export type Arrival = { id: string; kind: Hound["kind"]; woundLimit: number };

/** What this game keeps on a Combat. */
export interface Fight extends Snapshot {
  /** `cowed` lists the kin who go after the party whichever side is first. */
  sideOrder: { first: Side; cowed: string[] };
  hunt: { isCalled: boolean; unbodied: number; hosts: number; round: number; arrivals: Arrival[] };
}

export function fightOf(stage: Table): Fight | undefined {
  return stage.fight() as Fight | undefined;
}

/** Higher counts act first. */
export const PARTY_COUNT = 2;

export function enemyCount({ first, cowed }: Fight["sideOrder"], kin: string): number {
  return first === "foes" && !cowed.includes(wordKey(kin)) ? PARTY_COUNT + 1 : PARTY_COUNT - 1;
}
