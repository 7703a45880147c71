import type { Point } from "../engine/geometry.ts";
import { FEET_PER_METRE, feetPerUnit } from "../engine/units.ts";
import { levelOf, viewedLevel } from "./versions.ts";

type AnyActor = Actor.Implementation;
type Spot = { x: number; y: number; elevation?: number };

/** The scene on screen. Undefined when there is none, or the canvas is turned off. */
export function viewedScene(): Scene.Implementation | undefined {
  return (canvas?.ready && canvas.scene) || undefined;
}

/** Synthetic actors share their base actor's id, so only a linked token is matched by id. */
export function tokenOf(actor: AnyActor, scene = viewedScene()): TokenDocument.Implementation | undefined {
  return actor.token ?? scene?.tokens.find(({ actorLink, actorId }) => actorLink && actorId === actor.id);
}

export function combatantsOf(actor: AnyActor): Combatant.Implementation[] {
  const { id, token, uuid } = actor;
  // The ids come first, since a hundred unlinked guards share one actor id and finding each one's actor is slow.
  const isIt = (place: Combatant.Implementation) =>
    (token ? place.tokenId === token.id : place.actorId === id) && place.actor?.uuid === uuid;
  return game.combats.contents.flatMap((combat) => combat.combatants.filter(isIt));
}

export function isUnseen(actor: AnyActor): boolean {
  return Boolean(tokenOf(actor)?.hidden) || combatantsOf(actor).some(({ hidden }) => hidden);
}

/** Where it is going to stand, should it still be sliding there. */
function centreOf(token: TokenDocument.Implementation) {
  const { x, y, elevation } = token._source;
  return token.getCenterPoint({ x, y, elevation });
}

function tokenOnMap(actor: AnyActor): TokenDocument.Implementation | undefined {
  const token = tokenOf(actor);
  return token?.parent === viewedScene() ? token : undefined;
}

export function feetBetween(a: AnyActor, b: AnyActor): number | undefined {
  const [from, to] = [tokenOnMap(a), tokenOnMap(b)];
  const grid = canvas?.grid;
  if (!from || !to || !grid) return undefined;
  const scale = feetPerUnit(grid.units);
  return scale && grid.measurePath([centreOf(from), centreOf(to)], {}).distance * scale;
}

/** Undefined for a scene whose unit we do not know. */
export function metresPerPixel({ grid }: Scene.Implementation): number | undefined {
  const scale = feetPerUnit(grid.units);
  return scale && (scale * grid.distance) / grid.size / FEET_PER_METRE;
}

export function pointAt(
  scene: Scene.Implementation,
  { x, y, elevation = 0 }: Spot,
  level = viewedLevel(),
): Point | undefined {
  const scale = metresPerPixel(scene);
  return scale ? { scene: scene.id ?? "", x: x * scale, y: y * scale, level, elevation } : undefined;
}

export function pointOf(actor: AnyActor, sceneId?: string): Point | undefined {
  const scene = sceneId ? game.scenes.get(sceneId) : viewedScene();
  const token = tokenOf(actor, scene);
  return scene && token?.parent === scene ? pointAt(scene, centreOf(token), levelOf(token)) : undefined;
}

function isUnwalled(from: Spot, to: Spot): boolean {
  return !CONFIG.Canvas.polygonBackends.sight.testCollision(from, to, { type: "sight", mode: "any" });
}

/** A floor stands between two levels. Within one, we test walls only if it is the one on screen. */
export function isClearBetween(a: Point, b: Point): boolean {
  if (a.level && b.level && a.level !== b.level) return false;
  const scene = viewedScene();
  const scale = scene?.id === a.scene && (b.level ?? "") === viewedLevel() ? metresPerPixel(scene) : undefined;
  if (!scale) return true;
  const inPixels = ({ x, y }: Point) => ({ x: x / scale, y: y / scale, elevation: b.elevation });
  return isUnwalled(inPixels(a), inPixels(b));
}

export function hasLineOfSight(a: AnyActor, b: AnyActor): boolean {
  const [from, to] = [tokenOnMap(a), tokenOnMap(b)];
  if (!from || !to) return true;
  if (levelOf(from) !== levelOf(to)) return false;
  return levelOf(from) !== viewedLevel() || isUnwalled(centreOf(from), centreOf(to));
}

export function targetedActors(): string[] {
  return [...game.user.targets].flatMap(({ actor }) => actor?.uuid ?? []);
}

/** With the canvas off, v14 can throw after it has deleted them, so what counts is whether they are gone. */
export async function clearFromScene(
  scene: Scene.Implementation,
  kind: "Token" | "Region",
  ids: string[],
): Promise<void> {
  const held = () => ids.filter((id) => (kind === "Token" ? scene.tokens : scene.regions).has(id));
  try {
    if (held().length > 0) await scene.deleteEmbeddedDocuments(kind, held());
  } catch (error) {
    if (held().length > 0) throw error;
  }
}
