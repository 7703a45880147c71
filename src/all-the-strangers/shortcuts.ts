import type { Snapshot } from "../engine/snapshot.ts";
import { isAnyone } from "./rules/actors.ts";
import { carriedBy } from "./rules/inventory.ts";
import { mainActionOf } from "./sheets/actions-view.ts";

/** Weapons and explosives, then what needs no item, then the rest of the gear. */
export function shortcutsFor(actor: Snapshot): { action: string; item?: Snapshot }[] {
  if (!isAnyone(actor)) return [];
  const gear = carriedBy(actor).flatMap((item) => {
    const action = mainActionOf(actor, item);
    return action ? [{ action, item }] : [];
  });
  const arms = gear.filter(({ item }) => item.type === "weapon" || item.type === "explosive");
  const own = { pawn: ["aim", "cover", "morale"], human: ["cover", "react"], stranger: ["melee", "reveal"] }[
    actor.type
  ];
  return [...arms, ...own.map((action) => ({ action })), ...gear.filter((entry) => !arms.includes(entry))];
}
