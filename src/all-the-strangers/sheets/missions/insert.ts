import { pointAsText, pointFromText } from "../../../engine/geometry.ts";
import { Refusal, say, type Text } from "../../../engine/text.ts";
import { pickPoint } from "../../../platform/actions/pick-point.ts";
import { worldOf } from "../../../platform/actions/world.ts";
import { localize } from "../../../platform/documents/localize.ts";
import { snapshotAs, updateSystem } from "../../../platform/documents/snapshots.ts";
import { once } from "../../../platform/foundry/once.ts";
import { deploy } from "../../../platform/map/deploy.ts";
import { Place } from "../../../platform/map/place.ts";
import { metresPerPixel, positionAt, positionOf } from "../../../platform/map/points.ts";
import type { Position } from "../../../platform/map/walls.ts";
import { livingTeamOf } from "../../current-operation.ts";
import { linkedBy } from "../../models/mission.ts";
import type { Anyone } from "../../rules/actors.ts";
import { isOperation } from "../../rules/campaign/operation.ts";
import { fileOf, isMissionFile, linksOf, type MissionFile } from "../../rules/missions/file.ts";

export function landingOf(file?: MissionFile): Position | undefined {
  const point = file && pointFromText(file.landing);
  return point && positionAt(point);
}

/** The one on show if the file links to it or to none, and otherwise the file's first. */
function sceneFor(file?: MissionFile): Scene.Implementation {
  const uuids = file ? linksOf(file, "scene") : [];
  const linked = uuids.map((uuid) => linkedBy({ uuid })).filter((document) => document instanceof Scene);
  const viewed = canvas?.scene ?? game.scenes.active;
  const scene = uuids.length === 0 ? viewed : (linked.find((each) => each === viewed) ?? linked[0]);
  if (!scene) throw new Refusal(uuids.length > 0 ? "ATS.files.error.sceneMissing" : "ATS.files.error.noScene");
  return scene;
}

function canPickOn(scene: Scene.Implementation): boolean {
  return !game.settings.get("core", "noCanvas") && metresPerPixel(scene) !== undefined;
}

async function pickOn(scene: Scene.Implementation) {
  if (!scene.isView) await scene.view();
  return pickPoint(() => undefined);
}

export async function markLanding(item: Item.Implementation): Promise<void> {
  const scene = sceneFor(snapshotAs(item, isMissionFile));
  if (!canPickOn(scene)) throw new Refusal("ATS.files.error.cannotPick", { scene: scene.name });
  const point = await pickOn(scene);
  if (point) await updateSystem(item, { landing: pointAsText(point) });
}

/** Undefined if the GM is asked, and cancels. */
async function askOrigin(scene: Scene.Implementation): Promise<Position | undefined> {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  if (!canPickOn(scene)) return { scene, x: sceneX + sceneWidth / 2, y: sceneY + sceneHeight / 2 };
  const point = await pickOn(scene);
  return point && positionAt(point);
}

function tell(news: Text): void {
  ui.notifications.info(foundry.utils.escapeHTML(localize(news)));
}

/** Gives one of the file's actors a token that is hidden, so that the players meet it when the GM chooses. */
export function placeLinked(item: Item.Implementation, uuid: string): Promise<void> {
  return once(`place ${item.uuid}`, async () => {
    const actor = linkedBy({ uuid });
    if (!(actor instanceof Actor)) return;
    const origin = await askOrigin(sceneFor(snapshotAs(item, isMissionFile)));
    if (!origin) return;
    await deploy([actor], origin, { hidden: true });
    tell(say("ATS.files.placed", { name: actor.name, scene: origin.scene.name }));
  });
}

/** A mission without a map of its own, such as a drafted one, has nobody waiting on the scene that it borrows. */
function remindOfStrangers(scene: Scene.Implementation, file?: MissionFile): void {
  if (!file || linksOf(file, "scene").length > 0) return;
  for (const stranger of linksOf(file, "stranger").map((uuid) => linkedBy({ uuid }))) {
    if (stranger && !scene.tokens.some(({ actorId }) => actorId === stranger.id))
      tell(say("ATS.files.unplaced", { name: stranger.name }));
  }
}

/** Whoever has a token on the scene keeps it, so a second press adds only latecomers. */
export function insert(actor: Actor.Implementation): Promise<void> {
  return once(`insert ${actor.uuid}`, async () => {
    const living = livingTeamOf(actor);
    if (living.length === 0) throw new Refusal("ATS.mission.nobodyReady");
    const file = fileOf(worldOf<Anyone>(new Place([])), snapshotAs(actor, isOperation));
    const marked = landingOf(file);
    const viewed = canvas?.scene;
    // A mission may move on to another of its scenes.
    const hasMoved = file && viewed && viewed !== marked?.scene && linksOf(file, "scene").includes(viewed.uuid);
    const landing = hasMoved ? undefined : marked;
    const scene = landing?.scene ?? sceneFor(file);
    const placed = scene.tokens.filter(({ actorId }) => living.some(({ id }) => id === actorId));
    const absent = living.filter(({ id }) => !placed.some(({ actorId }) => actorId === id));
    if (absent.length === 0) {
      remindOfStrangers(scene, file);
      throw new Refusal("ATS.files.error.allThere", { scene: scene.name });
    }
    const origin = landing ?? (placed[0] && positionOf(placed[0])) ?? (await askOrigin(scene));
    if (!origin) return;
    await deploy(absent, origin);
    const data = { scene: origin.scene.name, count: absent.length };
    tell(say(origin.scene.active ? "ATS.files.inserted" : "ATS.files.insertedInactive", data));
    remindOfStrangers(origin.scene, file);
  });
}
