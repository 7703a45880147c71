import type { Action, Setup } from "../../engine/action.ts";
import { ACTOR_TYPES, type Anyone } from "../rules/actors.ts";

export type Asking<Actor = Anyone, Item = undefined> = Setup<Actor, Item, Anyone>;

export type Definition<Actor, Item> = Omit<Action<Actor, Item, Anyone>, "id" | "labels" | "actors"> & {
  /** Left out, anyone who can be shot may take it. */
  actors?: readonly string[];
  /** Nobody else need notice it, so if the actor is hidden its card goes to their owners alone. */
  isQuiet?: boolean;
  /** It always uses up the turn. */
  endsTurn?: boolean;
};

export function defineAction<Actor = Anyone, Item = undefined>(
  id: string,
  definition: Definition<Actor, Item>,
): Action<Actor, Item, Anyone> {
  const { isQuiet, endsTurn = false } = definition;
  return {
    id,
    labels: `ATS.action.${id}`,
    actors: ACTOR_TYPES,
    ...definition,
    plan(asking) {
      const rule = definition.plan(asking);
      return (story) => {
        story.endsTurn = endsTurn;
        return isQuiet ? story.about(asking.actor as Anyone, () => rule(story)) : rule(story);
      };
    },
  };
}

export function defineGMAction(id: string, plan: Definition<undefined, undefined>["plan"]) {
  return defineAction<undefined>(id, { actors: [], plan });
}
