import { itemsOfType, type Snapshot } from "../engine/snapshot.ts";
import { isCharacter } from "./rules/character.ts";
import { usablePowers } from "./rules/paradigms.ts";
import { actionFor } from "./sheets/character-view.ts";

export function shortcutsFor(actor: Snapshot): { action: string; item?: Snapshot }[] {
  if (!isCharacter(actor)) return [];
  const deeds = [...itemsOfType(actor, "armament"), ...usablePowers(actor)].flatMap((item) => {
    const action = actionFor(item);
    return action ? [{ action, item }] : [];
  });
  return [...deeds, { action: "s4Strike" }, { action: "s4General" }];
}
