// Something that a turn could be spent on. The action's own bars say whether it may be.
import type { ActionId } from "../../engine/action.ts";
import type { Answers } from "../../engine/form.ts";
import type { Bout } from "../../engine/rehearsal/bout.ts";
import { ACTIONS } from "../actions/index.ts";
import { isDown, type Anyone } from "../rules/actors.ts";
import type { Carried } from "../rules/gear/items.ts";
import { turnsToReady } from "../rules/gear/readying.ts";
import { lawsStirredBy } from "../rules/powers/triggers.ts";

/** The rules leave it to the GM how far one action carries someone. */
export const FEET_PER_MOVE = 30;

export interface Turn {
  bout: Bout<Anyone>;
  actor: Anyone;
  target: Anyone;
  /** To the target. */
  feet: number;
  /** The most that they will fire in one attack. */
  shots: number;
}

export interface Choice {
  action: ActionId;
  item?: Carried;
  targets?: readonly Anyone[];
  answers?: Answers;
  /** Where it takes them. A negative distance leads away. */
  walk?: { to: Anyone; feet: number };
}

const BY_ID = new Map(ACTIONS.map((action) => [action.id, action]));

export function walkTo(to: Anyone): Choice {
  return { action: "move", walk: { to, feet: FEET_PER_MOVE } };
}

/** That choice if its item is to hand, and otherwise getting the item out. */
export function onceReady(actor: Anyone, choice: Choice & { item: Carried }): Choice {
  return turnsToReady(actor, choice.item) > 0 ? { action: "ready", item: choice.item } : choice;
}

export function isOpen({ bout: { world }, actor }: Turn, { action, item }: Choice): boolean {
  return BY_ID.get(action)?.bars({ actor, item, world }).length === 0;
}

export async function play({ bout, actor }: Turn, { action, item, targets, answers, walk }: Choice): Promise<void> {
  const move = { action, actor: actor.uuid, item: item?.uuid, targets: targets?.map(({ uuid }) => uuid), answers };
  if (!(await bout.act(move)) || !walk || isDown(actor)) return;
  bout.approach(actor, walk.to, walk.feet);
  // As when a token is dragged.
  if (lawsStirredBy(bout.world, actor).length > 0) await bout.act({ action: "stir", actor: actor.uuid });
}
