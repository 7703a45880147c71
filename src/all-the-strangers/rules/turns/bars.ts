import { keysOf } from "../../../engine/json.ts";
import { whyOwnBars } from "../../../engine/parts/conditions.ts";
import { say, type Phrase } from "../../../engine/text.ts";
import { BROKEN_NERVES, has, isDown, momentOf, type Anyone, type Condition } from "../actors.ts";
import type { GameWorld } from "../cascade.ts";
import { barsKind } from "../conditions/fields.ts";
import { quickdrawWeapon } from "../gear/readying.ts";
import { mustReachCover, preyOf } from "../morale/compulsions.ts";
import { whyLawBars } from "../powers/in-force.ts";
import { conditionEffect, conditionName } from "../wording.ts";

/**
 * What the bars tell apart. "prepare" is reloading or drawing a weapon. "free" takes a moment beside the turn's
 * action, so it is barred only for someone who can do nothing at all.
 */
export type ActionKind = "attack" | "move" | "cover" | "aim" | "prepare" | "other" | "free";

const isMoving = (kind: ActionKind) => kind === "move" || kind === "cover";
const isHoldingBack = (kind: ActionKind) => kind === "cover" || kind === "aim" || kind === "other";

/** What each condition forbids during a fight. */
const BARS: Partial<Record<Condition, (kind: ActionKind, actor: Anyone) => boolean>> = {
  twitching: (kind) => kind === "aim",
  blinded: (kind) => kind === "aim",
  freeze: isMoving,
  // A Pawn who is frozen as well cannot run for cover, and is not left with nothing.
  scramble: (kind, actor) =>
    has(actor, "cover") ? kind === "move" : kind !== "cover" && kind !== "free" && !has(actor, "freeze"),
  freakOut: () => true,
  deathWish: isHoldingBack,
  berserk: isHoldingBack,
  collapse: (kind, actor) => actor.conditions.collapse !== 0 || !(isMoving(kind) || has(actor, "ordered")),
  ...Object.fromEntries(
    BROKEN_NERVES.map((condition) => [condition, (kind: ActionKind) => kind === "attack" || kind === "aim"]),
  ),
};

const BARRING = keysOf(BARS);

/** A Collapse's shock is counted in rounds, which also pass outside a fight. The other bars govern turns. */
const barsAnywhere = (actor: Anyone, condition: Condition) =>
  condition === "collapse" && actor.conditions.collapse !== 0;

/** `weapon` is the id of what the action uses. */
export function whyBarred(actor: Anyone, kind: ActionKind, world: GameWorld, weapon?: string): Phrase | undefined {
  const { name } = actor;
  if (isDown(actor) && (!world.turn || actor.downAt !== momentOf(world.turn))) return say("ATS.barred.down", { name });
  const inForce = BARRING.filter((key) => has(actor, key) && (world.turn || barsAnywhere(actor, key)));
  const condition = inForce.find((key) => BARS[key]?.(kind, actor));
  if (condition) {
    return say("ATS.barred.condition", {
      name,
      condition: conditionName(condition),
      effect: conditionEffect(condition),
    });
  }
  const own = whyOwnBars(actor, (bars) => barsKind(bars, kind), world);
  if (own) return own;
  const byLaw = whyLawBars(actor, kind, world);
  if (byLaw) return byLaw;
  const committed = world.turn && quickdrawWeapon(actor, world);
  return committed && kind !== "free" && (kind !== "attack" || weapon !== committed.id)
    ? say("ATS.barred.quickdraw", { name, weapon: committed.name })
    : undefined;
}

/** Nobody may sit out what their Panic forces on them, unless something else bars them from doing it. */
export function whyCannotPass(actor: Anyone, world: GameWorld): Phrase | undefined {
  const { name } = actor;
  if (!world.turn || isDown(actor)) return undefined;
  if (mustReachCover(actor) && !whyBarred(actor, "cover", world)) return say("ATS.barred.coverFirst", { name });
  const names = preyOf(world, actor).map((prey) => prey.name);
  return names.length > 0 && !whyBarred(actor, "move", world)
    ? say("ATS.barred.mustAttack", { name, names })
    : undefined;
}

export function restrainingConditions(actor: Anyone): Condition[] {
  return [...BARRING, "fumbling" as const].filter((condition) => has(actor, condition));
}
