import type { Action, Setup } from "../../engine/action.ts";
import { Refusal } from "../../engine/text.ts";
import type { Anyone } from "../rules/actors.ts";
import type { Play } from "../rules/play.ts";

export type Asking<Actor = Anyone, Item = undefined> = Setup<Actor, Item, Anyone>;

interface Definition<Actor, Item> extends Pick<Action, "items"> {
  /** Left out, it is a character's. */
  actors?: Action["actors"];
  plan(asking: Asking<Actor, Item>): (play: Play) => Promise<void> | void;
}

/** The wound table lives in Foundry and the rules do not, so an action is complete once it is told how to load one. */
export function defineAction<Actor = Anyone, Item = undefined>(id: string, definition: Definition<Actor, Item>) {
  return (woundTable: Play["woundTable"]): Action<Actor, Item, Anyone> => ({
    actors: ["character"],
    ...definition,
    id,
    labels: `SW.action.${id}`,
    plan(asking) {
      const rule = definition.plan(asking);
      return (story) => rule({ story, stage: asking.stage, woundTable });
    },
  });
}

export function assertStanding({ fallen, name }: Anyone): void {
  if (fallen) throw new Refusal("SW.error.fallen", { name });
}
