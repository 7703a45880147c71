import type { Spot } from "../../engine/walls.ts";
import { tokenOnLevel } from "../foundry/versions.ts";
import { positionOf } from "./points.ts";
import { Walls, type Position } from "./walls.ts";

const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

function cornerAround({ grid }: Scene.Implementation, { x, y }: Spot): Spot {
  return grid.isGridless ? { x: x - grid.size / 2, y: y - grid.size / 2 } : grid.getTopLeftPoint({ x, y });
}

/** The corners of so many squares, nearest first, that are free and can be reached from `origin` without crossing a wall. */
function squaresAround(origin: Position, count: number): Spot[] {
  const { scene } = origin;
  const { size } = scene.grid;
  const cornerOf = (spot: Spot) => cornerAround(scene, spot);
  const centreOf = ({ x, y }: Spot) => ({ ...origin, radius: 0, x: x + size / 2, y: y + size / 2 });
  const { width, height, sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const isInPicture = ({ x, y }: Spot) =>
    x > sceneX && y > sceneY && x < sceneX + sceneWidth && y < sceneY + sceneHeight;
  // The padding is used only by a team that is meant to start there.
  const isOnMap = isInPicture(origin) ? isInPicture : ({ x, y }: Spot) => x > 0 && y > 0 && x < width && y < height;
  const isNear = (a: Spot, b: Spot) => Math.hypot(a.x - b.x, a.y - b.y) < size * 0.75;
  const taken = scene.tokens.contents.flatMap((token) => positionOf(token) ?? []);
  const walls = new Walls();
  const reached = [cornerOf(origin)];
  const free: Spot[] = [];
  for (const corner of reached) {
    const centre = centreOf(corner);
    if (!taken.some((token) => isNear(token, centre))) free.push(corner);
    if (free.length >= count) break;
    for (const [dx, dy] of SIDES) {
      const next = cornerOf({ x: centre.x + dx * size, y: centre.y + dy * size });
      const isNew = isOnMap(centreOf(next)) && !reached.some((other) => isNear(other, next));
      if (isNew && walls.isClear(centre, centreOf(next))) reached.push(next);
    }
  }
  return free;
}

/** Gives each actor a token near `origin`. Those for whom there is no room stand on the spot itself. */
export async function deploy(
  actors: readonly Actor.Implementation[],
  origin: Position,
  own: { hidden?: boolean } = {},
): Promise<void> {
  const { scene, level } = origin;
  const squares = squaresAround(origin, actors.length);
  const tokens = [];
  for (const [index, actor] of actors.entries()) {
    const corner = squares[index] ?? cornerAround(scene, origin);
    const place = { x: Math.round(corner.x), y: Math.round(corner.y), ...tokenOnLevel(level), ...own };
    tokens.push((await actor.getTokenDocument(place)).toObject());
  }
  await scene.createEmbeddedDocuments("Token", tokens);
}
