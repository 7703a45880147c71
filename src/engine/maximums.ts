import { valueAt, withValues } from "./json.ts";
import type { Step } from "./outcome.ts";
import type { Snapshot } from "./snapshot.ts";
import { say, type Text } from "./text.ts";

/** The most that a stored value may be, where that follows from other values, from items or from a setting. */
export interface Maximum {
  path: string;
  most: number;
  /** Without one, the value follows it untold. */
  label?: Text;
  secret?: Step["secret"];
}

export type Maximums = (snapshot: Snapshot) => Maximum[];

export function exceeded(snapshot: Snapshot, maximums: readonly Maximum[]): Maximum[] {
  return maximums.filter(({ path, most }) => Number(valueAt(snapshot, path)) > most);
}

export function withinMaximums(snapshot: Snapshot, maximums: readonly Maximum[]): Snapshot {
  return withValues(snapshot, Object.fromEntries(exceeded(snapshot, maximums).map(({ path, most }) => [path, most])));
}

/** What a card says of the values that are about to be lowered. */
export function loweringSteps(snapshot: Snapshot, maximums: readonly Maximum[]): Step[] {
  return exceeded(snapshot, maximums).flatMap(({ path, most, label, secret }) => {
    if (!label) return [];
    const words = { name: snapshot.name, label, from: Number(valueAt(snapshot, path)), most };
    return [{ text: say("STRANGERS.maximum.lowered", words), ...(secret && { secret }) }];
  });
}
