// Rehearsal for this game: who fights, by what tactics, and what is counted. The rules are those of play.
import type { Rehearsal, StockParty } from "../../engine/rehearsal/game.ts";
import type { Snapshot } from "../../engine/snapshot.ts";
import { say } from "../../engine/text.ts";
import { actionsWith } from "../actions/index.ts";
import { HOUND_KINDS, isCharacter, isEnemy, isPossession, type Anyone, type Character } from "../rules/actors.ts";
import { combatRulesWith } from "../rules/combat-rules.ts";
import { FIGHT_FIELDS } from "../rules/fight-data.ts";
import { characterMaximums } from "../rules/maximums.ts";
import type { WoundTable } from "../rules/play.ts";
import { TRACKS } from "../rules/tracks.ts";
import { askCircumstances } from "./circumstances.ts";
import { scriptFor } from "./script.ts";
import { whatIfs } from "./what-ifs.ts";

export interface Stock {
  woundTable: WoundTable;
  /** The ready characters and the Hounds of our packs, each with its key. */
  actors: readonly (Snapshot & { key: string })[];
}

const STOCK_PARTIES = {
  four: ["oda", "wick", "marl", "ysolde"],
  two: ["oda", "wick"],
  six: ["oda", "wick", "marl", "ysolde", "tench", "pell"],
};

/** Every party has the Spear, and the first of them carries it. */
function withSpear([bearer, ...others]: Character[], items: readonly Snapshot[]): Character[] {
  const spear = items.filter(isPossession).find(({ type }) => type === "spear");
  if (!bearer) return [];
  const carried = spear ? [{ ...spear, uuid: `${bearer.uuid}.Item.${spear.id}` }] : [];
  return [{ ...bearer, items: [...bearer.items, ...carried] }, ...others];
}

export function rehearsalWith({ woundTable, actors }: Stock): Rehearsal<Anyone> {
  const loadWoundTable = () => Promise.resolve(woundTable);
  const withKeys = (keys: string[]): Snapshot[] =>
    keys.flatMap((key) => actors.find((actor) => actor.key === key) ?? []);
  const hounds = withKeys([...HOUND_KINDS])
    .filter(isEnemy)
    .filter((enemy) => enemy.type === "hound");
  return {
    rules: {
      actions: actionsWith(loadWoundTable),
      combat: combatRulesWith(loadWoundTable),
      tracks: TRACKS,
      maximums: { character: characterMaximums },
      combatFields: FIGHT_FIELDS,
    },
    sideOf: (actor) => (isCharacter(actor) ? "party" : isEnemy(actor) ? "enemies" : undefined),
    stockParties: Object.entries(STOCK_PARTIES).map(([key, members]): StockParty<Anyone> => ({
      key,
      label: say(`SW.rehearsal.party.${key}`),
      make: ({ library }) => withSpear(withKeys(members).filter(isCharacter), library.items()),
    })),
    plan: ({ form, cast, options }) => scriptFor(askCircumstances(form, cast, options), cast, hounds),
    whatIfs,
  };
}
