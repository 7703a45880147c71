import { keysOf } from "../../../engine/json.ts";
import { Refusal, say } from "../../../engine/text.ts";
import { ACTOR_TYPES, has, type Anyone } from "../../rules/actors.ts";
import type { Cascade } from "../../rules/cascade.ts";
import { checkGround } from "../../rules/explosives/exposure.ts";
import { noticeMove } from "../../rules/powers/triggers.ts";
import { withCascade } from "../../rules/run-cascade.ts";
import { aimAdvantage } from "../../rules/shooting/visibility.ts";
import { placementsHolding } from "../../rules/time/areas.ts";
import { whyCannotPass } from "../../rules/turns/bars.ts";
import { defineAction, type Setup } from "../define.ts";
import { takesTurn, turnFor } from "./take-turn.ts";

function setOff(cascade: Cascade, actor: Anyone, step: string): void {
  const { story } = cascade;
  noticeMove(cascade, actor);
  delete actor.conditions.aiming;
  delete actor.conditions.cover;
  story.tell(say(step, { name: actor.name }));
  if (has(actor, "collapse") && !has(actor, "ordered")) story.tell(say("ATS.step.needsSupport"));
}

export const moveAction = defineAction({
  id: "move",
  rule: "all-the-strangers#moving",
  actors: ACTOR_TYPES,
  offered: {
    sheet: { order: 60 },
    fireteam: { order: 60 },
    tracker: { order: 40 },
  },
  kind: "move",
  plan: takesTurn(
    ({ actor }) =>
      (cascade) =>
        setOff(cascade, actor, "ATS.step.moves"),
  ),
});

export const coverAction = defineAction({
  id: "cover",
  rule: "all-the-strangers#cover",
  actors: ACTOR_TYPES,
  offered: {
    sheet: { order: 70, when: ({ actor }) => actor.type !== "stranger" },
    fireteam: { order: 70 },
    shortcut: { order: 20, when: ({ actor }) => actor.type !== "stranger" },
    tracker: { order: 50, when: ({ actor }) => !has(actor, "cover") },
  },
  kind: "cover",
  plan: takesTurn(({ actor }) => (cascade) => {
    setOff(cascade, actor, "ATS.step.takesCover");
    actor.conditions.cover = 0;
  }),
});

const isGassed = ({ actor }: { actor: Anyone }) => keysOf(actor.exposures).some((kind) => kind !== "fire");

function isHeld({ actor, world }: Pick<Setup, "actor" | "world">): boolean {
  const clings = keysOf(actor.exposures).some((kind) => kind !== "fire" && actor.exposures[kind]?.clings);
  return clings || placementsHolding(world, actor).length > 0;
}

/** Leaves whatever holds the actor by the table's word rather than by the map. */
export const escapeAction = defineAction({
  id: "escape",
  rule: "all-the-strangers#gas",
  actors: ACTOR_TYPES,
  offered: {
    sheet: { order: 180, when: isGassed },
    fireteam: { order: 180, when: isGassed },
    tracker: { order: 30, when: isHeld },
  },
  kind: "move",
  plan: takesTurn(({ actor, world }) => (cascade) => {
    setOff(cascade, actor, "ATS.step.getsClear");
    for (const placement of placementsHolding(world, actor))
      placement.distances = placement.distances.filter(({ uuid }) => uuid !== actor.uuid);
    for (const kind of keysOf(actor.exposures))
      if (kind !== "fire") Object.assign(actor.exposures[kind] ?? {}, { clings: false });
    return checkGround(cascade, actor);
  }),
});

export const passAction = defineAction({
  id: "pass",
  rule: "all-the-strangers#one-action",
  actors: ACTOR_TYPES,
  offered: { tracker: { order: 60 } },
  isPass: true,
  isQuiet: true,
  ignoresBars: true,
  barredBy: [({ actor, world }) => whyCannotPass(actor, world)],
  plan(setup) {
    const { actor, form } = setup;
    form.turn = { actor: turnFor(setup), isUsedUp: true };
    return (story) => {
      delete actor.conditions.ordered;
      story.tell(say("ATS.step.passes", { name: actor.name }));
    };
  },
});

export const aimAction = defineAction({
  id: "aim",
  rule: "all-the-strangers#aiming",
  actors: ACTOR_TYPES,
  offered: {
    sheet: { order: 80, when: ({ actor }) => actor.type !== "stranger" },
    fireteam: { order: 80 },
    shortcut: { order: 10, when: ({ actor }) => actor.type === "pawn" },
  },
  kind: "aim",
  plan: takesTurn(({ actor }) => ({ story }) => {
    const turns = (actor.conditions.aiming ?? 0) + 1;
    actor.conditions.aiming = turns;
    story.tell(say("ATS.step.aims", { name: actor.name, turns, advantage: aimAdvantage(actor, turns) }));
  }),
});

/** Taken by the system when an aiming token is moved. */
export const loseAimAction = defineAction({
  id: "loseAim",
  rule: "all-the-strangers#aiming",
  actors: ACTOR_TYPES,
  isQuiet: true,
  ignoresBars: true,
  plan({ actor }) {
    if (!has(actor, "aiming")) throw new Refusal("ATS.error.notAiming", { name: actor.name });
    return (story) => {
      delete actor.conditions.aiming;
      story.tell(say("ATS.step.losesAim", { name: actor.name }));
    };
  },
});

/** Taken by the system when a token in cover is moved. */
export const leaveCoverAction = defineAction({
  id: "leaveCover",
  rule: "all-the-strangers#cover",
  actors: ACTOR_TYPES,
  isQuiet: true,
  ignoresBars: true,
  plan({ actor }) {
    if (!has(actor, "cover")) throw new Refusal("ATS.error.notInCover", { name: actor.name });
    return (story) => {
      delete actor.conditions.cover;
      story.tell(say("ATS.step.leavesCover", { name: actor.name }));
    };
  },
});

/** Taken by the system when a token is moved near a Stranger that has a Law about that. */
export const stirAction = defineAction({
  id: "stir",
  rule: "all-the-strangers#laws-that-are-set-off",
  actors: ACTOR_TYPES,
  isQuiet: true,
  ignoresBars: true,
  plan({ actor, world, form }) {
    form.isUnexplained = true;
    return (story) => withCascade(story, world, (cascade) => noticeMove(cascade, actor));
  },
});
