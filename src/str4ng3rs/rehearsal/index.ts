// Rehearsal for this game: who fights, by what tactics, and what is counted. The rules are those of play.
import type { Cast, Rehearsal } from "../../engine/rehearsal/game.ts";
import type { Snapshot } from "../../engine/snapshot.ts";
import { say } from "../../engine/text.ts";
import { ACTIONS } from "../actions/index.ts";
import { isCharacter, type Character } from "../rules/character.ts";
import { phaseRules } from "../rules/combat-rules.ts";
import { houseRulesOf, type HouseRules } from "../rules/house.ts";
import { FIGHT_FIELDS } from "../rules/phases.ts";
import { TRACKS } from "../rules/tracks.ts";
import { askCircumstances } from "./circumstances.ts";
import { scriptFor } from "./script.ts";
import { whatIfsUnder } from "./what-ifs.ts";

export interface Stock {
  /** The ready characters of our packs, each with its key. */
  actors: readonly (Snapshot & { key: string })[];
}

const STOCK_PARTIES = {
  three: ["juno-ashgrove", "briar-kessel", "nine"],
  two: ["juno-ashgrove", "briar-kessel"],
  one: ["briar-kessel"],
};

function houseOf({ settings }: Cast): HouseRules {
  return houseRulesOf({ setting: (key) => settings[key] });
}

export function rehearsalWith({ actors }: Stock): Rehearsal<Character> {
  const withKeys = (keys: string[]): Snapshot[] =>
    keys.flatMap((key) => actors.find((actor) => actor.key === key) ?? []);
  return {
    rules: {
      actions: ACTIONS,
      combat: phaseRules,
      tracks: TRACKS,
      // In a fight the rules keep to them by themselves, under the house rules of its world.
      maximums: {},
      combatFields: FIGHT_FIELDS,
    },
    sideOf: (actor) => (isCharacter(actor) ? (actor.side === "party" ? "party" : "enemies") : undefined),
    stockParties: Object.entries(STOCK_PARTIES).map(([key, members]) => ({
      key,
      label: say(`S4.rehearsal.party.${key}`),
      make: () => withKeys(members).filter(isCharacter),
    })),
    plan: ({ form, cast, options }) => scriptFor(askCircumstances(form, options), cast, houseOf(cast)),
    whatIfs: (cast) => whatIfsUnder(houseOf(cast), cast),
  };
}
