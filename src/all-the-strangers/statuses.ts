import { keysOf } from "../engine/json.ts";
import { isOneOf } from "../engine/lists.ts";
import type { Snapshot } from "../engine/snapshot.ts";
import type { Status } from "../platform/statuses.ts";
import { ACTOR_TYPES, BROKEN_NERVES, has, isAnyone, isDown, isKnownDead, type Condition } from "./rules/actors.ts";
import { PANIC_RESULTS } from "./rules/tables.ts";

const CONDITION_ICONS: Record<Condition, string> = {
  barely: "systems/strangers/icons/heart-beats.svg",
  twitching: "systems/strangers/icons/vibrating-ball.svg",
  fumbling: "systems/strangers/icons/juggler.svg",
  dropping: "systems/strangers/icons/drop-weapon.svg",
  freeze: "systems/strangers/icons/frozen-body.svg",
  scramble: "systems/strangers/icons/run.svg",
  freakOut: "systems/strangers/icons/screaming.svg",
  deathWish: "systems/strangers/icons/death-zone.svg",
  berserk: "systems/strangers/icons/enrage.svg",
  collapse: "systems/strangers/icons/despair.svg",
  blinded: "systems/strangers/icons/blindfold.svg",
  aiming: "systems/strangers/icons/targeting.svg",
  cover: "systems/strangers/icons/brick-wall.svg",
  dark: "systems/strangers/icons/night-sky.svg",
  ordered: "systems/strangers/icons/pointing.svg",
  fleeing: "systems/strangers/icons/sprint.svg",
  surrendered: "systems/strangers/icons/flying-flag.svg",
  hiding: "systems/strangers/icons/hidden.svg",
};

const down: Status = {
  id: "down",
  name: "ATS.sheet.down",
  img: "systems/strangers/icons/falling.svg",
  actors: ACTOR_TYPES,
  isOn: (actor) => isAnyone(actor) && isDown(actor),
  turn: (on, { type }) => ({
    down: on ? "unspecified" : "no",
    downAt: "",
    fate: "none",
    ...(type === "stranger" && { fateKnown: false }),
  }),
};

const dead: Status = {
  id: "dead",
  name: "ATS.fate.dead",
  img: "systems/strangers/icons/tombstone.svg",
  actors: ACTOR_TYPES,
  isOn: (actor) => isAnyone(actor) && isKnownDead(actor),
  turn(on, actor) {
    if (!on) return { fate: "none" };
    return {
      fate: "dead",
      ...(isAnyone(actor) && !isDown(actor) && { down: "unspecified" }),
      ...(actor.type === "stranger" && { fateKnown: true }),
    };
  },
};

const burning: Status = {
  id: "burning",
  name: "ATS.sheet.burning",
  img: "systems/strangers/icons/burning-embers.svg",
  actors: ACTOR_TYPES,
  isOn: (actor) => isAnyone(actor) && actor.exposures.fire !== undefined,
  turn: (on) => ({ "exposures.fire": on ? { count: 0, round: 0, clings: true } : undefined }),
};

/** For a state that only an action can begin: its icon can be switched off, which empties the map, but not on. */
function mapStatus(id: string, img: string, map: "exposures" | "suppressedBy" | "tasks"): Status {
  const keysIn = (actor: Snapshot) => (isAnyone(actor) ? Object.keys(actor[map]).filter((key) => key !== "fire") : []);
  return {
    id,
    name: `ATS.sheet.${id}`,
    img,
    actors: ACTOR_TYPES,
    isOn: (actor) => keysIn(actor).length > 0,
    turn: (on, actor) => Object.fromEntries((on ? [] : keysIn(actor)).map((key) => [`${map}.${key}`, undefined])),
  };
}

function actorsFor(condition: Condition): readonly string[] {
  if (condition === "ordered" || isOneOf(PANIC_RESULTS, condition)) return ["pawn"];
  return isOneOf(BROKEN_NERVES, condition) ? ["human"] : ACTOR_TYPES;
}

function conditionStatus(condition: Condition): Status {
  return {
    id: condition,
    name: `ATS.condition.${condition}.name`,
    img: CONDITION_ICONS[condition],
    actors: actorsFor(condition),
    isOn: (actor) => isAnyone(actor) && has(actor, condition),
    turn: (on) => ({ [`conditions.${condition}`]: on ? 0 : undefined }),
  };
}

export const STATUSES = [
  down,
  dead,
  burning,
  mapStatus("choking", "systems/strangers/icons/poison-cloud.svg", "exposures"),
  mapStatus("suppressed", "systems/strangers/icons/bullet-impacts.svg", "suppressedBy"),
  mapStatus("working", "systems/strangers/icons/hourglass.svg", "tasks"),
  ...keysOf(CONDITION_ICONS).map(conditionStatus),
];
