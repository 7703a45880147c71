import { keysWhere } from "../../engine/lists.ts";
import { isDown, type Anyone } from "../rules/actors.ts";
import type { Carried } from "../rules/gear.ts";
import { granted } from "../rules/granted.ts";
import { containerOf, isSpent } from "../rules/inventory.ts";
import { isSouring } from "../rules/reaction.ts";
import { canQuickdraw, turnsToReady } from "../rules/readying.ts";

const WEAPON_ACTIONS = { firearm: "shoot", melee: "strike", launcher: "launch", suppressor: "suppress" };

/** What a click on the item's name does. */
export function mainActionOf(actor: Anyone, item: Carried): string | undefined {
  if (isSpent(item)) return undefined;
  if (item.type === "weapon") return WEAPON_ACTIONS[item.kind];
  if (item.type === "explosive") {
    if (containerOf(actor, item)?.type === "weapon") return undefined;
    return item.delivery === "grenade" && actor.type !== "stranger" ? "throwGrenade" : "detonate";
  }
  if (item.use === "kit" || item.use === "lace") return "treat";
  if (item.type !== "gear" || item.use === "ammo") return undefined;
  if (item.use === "toggle") return "toggle";
  return item.use !== "none" || Object.keys(item.grants).length === 0 ? "use" : undefined;
}

export function otherActionsOf(actor: Anyone, item: Carried): string[] {
  if (isSpent(item)) return [];
  const weapon = item.type === "weapon" ? item : undefined;
  const isMortal = actor.type !== "stranger";
  return keysWhere({
    ready: turnsToReady(actor, item) > 0,
    suppress: weapon?.kind === "firearm" && weapon.suppression.weight > 0,
    throwWeapon: weapon?.kind === "melee" && weapon.ranges.thrown.allowed && isMortal,
    quickdraw: weapon && canQuickdraw(actor, weapon),
    use: weapon ? weapon.use !== "none" : item.type === "explosive" && item.delivery !== "grenade" && isMortal,
    spring: item.use === "trap",
    trip: item.type === "explosive" && item.delivery === "mine",
  });
}

/** What the actor can do with no item. */
export function actionsOf(actor: Anyone): string[] {
  const isPawn = actor.type === "pawn";
  const isStranger = actor.type === "stranger";
  const isTalking = actor.type === "human" && isSouring(actor);
  return keysWhere({
    work: actor.tasks.current,
    reveal: isStranger,
    react: actor.type === "human",
    tickReaction: isTalking,
    stopTalking: isTalking && actor.reaction.face,
    move: true,
    cover: !isStranger,
    aim: !isStranger,
    melee: true,
    task: !isStranger,
    talk: isPawn,
    terrain: isPawn,
    opposed: true,
    order: granted(actor, "command") > 0,
    comfort: isPawn,
    giveMorale: granted(actor, "giveMorale") > 0,
    extinguish: isPawn || actor.exposures.fire,
    escape: Object.keys(actor.exposures).some((kind) => kind !== "fire"),
    investigate: isPawn || (isStranger && isDown(actor) && !actor.fateKnown),
  });
}
