// A world may hold several operations, such as a campaign and a starter's.
import type { Snapshot } from "../../../engine/snapshot.ts";
import type { GameWorld } from "../cascade.ts";
import { carriedBy, isSpent } from "../gear/inventory.ts";
import type { Carried } from "../gear/items.ts";
import { isLost, isOperation, type Operation } from "./operation.ts";

/** The world setting that holds the UUID of the operation that the GM, or a starter, last chose. */
export const CURRENT_OPERATION = "currentOperation";

/** The chosen one, else one on a mission, else the first. One that is lost gives way to any that is not. */
export function currentAmong(operations: readonly Operation[], chosen: unknown): Operation | undefined {
  const open = operations.filter((operation) => !isLost(operation));
  const candidates = open.length > 0 ? open : operations.toReversed();
  return (
    candidates.find(({ uuid }) => uuid === chosen) ?? open.find(({ phase }) => phase === "mission") ?? candidates[0]
  );
}

export function operationsAt(world: GameWorld): Operation[] {
  return (world.roster() as Snapshot[]).filter(isOperation);
}

export function currentAt(world: GameWorld): Operation | undefined {
  return currentAmong(operationsAt(world), world.setting(CURRENT_OPERATION));
}

/** An airstrike that has been paid for and not yet called in, by the operation of that UUID or else the current one. */
export function airstrikeInStock(world: GameWorld, payer?: unknown): Carried | undefined {
  const operation = operationsAt(world).find(({ uuid }) => uuid === payer) ?? currentAt(world);
  return operation && carriedBy(operation).find((item) => item.key === "airstrike" && !isSpent(item));
}
