import { keysOf } from "../../engine/json.ts";
import { say, type Phrase } from "../../engine/text.ts";
import { BROKEN_NERVES, has, isDown, momentOf, type Anyone, type Condition } from "./actors.ts";
import type { Table } from "./cascade.ts";
import { quickdrawWeapon } from "./readying.ts";
import { conditionEffect, conditionName } from "./wording.ts";

/** What a turn can be spent on. "prepare" is reloading or drawing a weapon. */
export type Deed = "attack" | "move" | "cover" | "aim" | "prepare" | "other";

const isMoving = (deed: Deed) => deed === "move" || deed === "cover";
const isHoldingBack = (deed: Deed) => deed === "cover" || deed === "aim" || deed === "other";

/** What each condition forbids during a fight. */
const BARS: Partial<Record<Condition, (deed: Deed, actor: Anyone) => boolean>> = {
  twitching: (deed) => deed === "aim",
  blinded: (deed) => deed === "aim",
  freeze: isMoving,
  // A Pawn who is frozen as well cannot run for cover, and is not left with nothing.
  scramble: (deed, actor) => (has(actor, "cover") ? deed === "move" : deed !== "cover" && !has(actor, "freeze")),
  freakOut: () => true,
  deathWish: isHoldingBack,
  berserk: isHoldingBack,
  collapse: (deed, actor) => actor.conditions.collapse !== 0 || !(isMoving(deed) || has(actor, "ordered")),
  ...Object.fromEntries(
    BROKEN_NERVES.map((condition) => [condition, (deed: Deed) => deed === "attack" || deed === "aim"]),
  ),
};

/** `weapon` is the id of what the deed uses. */
export function whyBarred(actor: Anyone, deed: Deed, stage: Table, weapon?: string): Phrase | undefined {
  const { name } = actor;
  if (isDown(actor) && (!stage.turn || actor.downAt !== momentOf(stage.turn))) return say("ATS.barred.down", { name });
  if (!stage.turn) return undefined;
  const condition = keysOf(BARS).find((key) => has(actor, key) && BARS[key]?.(deed, actor));
  if (condition) {
    return say("ATS.barred.condition", {
      name,
      condition: conditionName(condition),
      effect: conditionEffect(condition),
    });
  }
  const committed = quickdrawWeapon(actor, stage);
  return committed && (deed !== "attack" || weapon !== committed.id)
    ? say("ATS.barred.quickdraw", { name, weapon: committed.name })
    : undefined;
}

export function restrainingConditions(actor: Anyone): Condition[] {
  return [...keysOf(BARS), "fumbling" as const].filter((condition) => has(actor, condition));
}
