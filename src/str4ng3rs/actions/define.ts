import type { Action, Setup } from "../../engine/action.ts";
import type { Snapshot } from "../../engine/snapshot.ts";
import { ACTOR_TYPE, type Character } from "../rules/character.ts";
import type { Context } from "../rules/context.ts";
import { houseRulesOf, type HouseRules } from "../rules/house.ts";

export type Asking<Item = unknown> = Setup<Character, Item, Snapshot> & { house: HouseRules };

/** An action that a character takes. "s4Attack" is labelled under `S4.action.attack`. */
export function characterAction<Item = undefined>(
  id: string,
  definition: Pick<Action, "items"> & { plan(asking: Asking<Item>): (context: Context) => Promise<void> | void },
): Action<Character, Item> {
  const name = id.replace(/^s4(.)/, (_prefix, initial: string) => initial.toLowerCase());
  return {
    ...definition,
    id,
    labels: `S4.action.${name}`,
    actors: [ACTOR_TYPE],
    plan(asking) {
      const { stage } = asking;
      const house = houseRulesOf(stage);
      const rule = definition.plan({ ...asking, house });
      return (story) => rule({ story, stage, house });
    },
  };
}
