import { worldOf } from "../platform/actions/world.ts";
import { actorAt, snapshotAs, snapshotOf } from "../platform/documents/snapshots.ts";
import { getSetting, setSetting } from "../platform/foundry/settings.ts";
import { Place } from "../platform/map/place.ts";
import { isKnownDead, type Anyone, type Pawn } from "./rules/actors.ts";
import { CURRENT_OPERATION, currentAmong } from "./rules/campaign/current-operation.ts";
import { isLost, isOperation, type Operation } from "./rules/campaign/operation.ts";
import { livingPawns, readyPawns, teamOf } from "./rules/campaign/roster.ts";

/** A player at another table than the chosen operation's goes by the operations that their own Pawns are in. */
function ownAmong(operations: Operation[], chosen: unknown): Operation[] {
  const current = currentAmong(operations, chosen);
  if (game.user.isGM || !current || operations.length < 2) return operations;
  const world = worldOf<Anyone>(new Place([]));
  const roster = livingPawns(world, current);
  // An empty one may have been made for them to recruit into.
  if (roster.length === 0 || roster.some((pawn) => world.owns(pawn))) return operations;
  // A Pawn that everyone owns, as a starter's, ties nobody to its operation.
  const { OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const isOwn = (pawn: Pawn) => world.owns(pawn) && actorAt(pawn.uuid)?.ownership.default !== OWNER;
  const own = operations.filter((each) => !isLost(each) && livingPawns(world, each).some(isOwn));
  return own.length > 0 ? own : operations;
}

/** Among those that this user may see. */
export function currentOperation(): Actor.Implementation | undefined {
  const actors = game.actors.filter(({ type, visible }) => type === "operation" && visible);
  const chosen = getSetting(CURRENT_OPERATION);
  const current = currentAmong(ownAmong(actors.map(snapshotOf).filter(isOperation), chosen), chosen);
  return actors.find(({ uuid }) => uuid === current?.uuid);
}

/** Those who are on its mission or, before one, who would go. */
export function livingTeamOf(actor: Actor.Implementation): Actor.Implementation[] {
  const world = worldOf<Anyone>(new Place([]));
  const operation = snapshotAs(actor, isOperation);
  const team = operation.phase === "briefing" ? readyPawns(world, operation) : teamOf(world, operation);
  return team.flatMap((pawn) => (isKnownDead(pawn) ? [] : (actorAt(pawn.uuid) ?? [])));
}

export function presentTeam(): Actor.Implementation[] | undefined {
  const operation = currentOperation();
  return operation && livingTeamOf(operation);
}

export function makeCurrent(operation: Actor.Implementation): Promise<void> {
  return setSetting(CURRENT_OPERATION, operation.uuid);
}
