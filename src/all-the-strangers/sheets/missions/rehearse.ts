import { valueAt } from "../../../engine/json.ts";
import { Refusal } from "../../../engine/text.ts";
import { snapshotAs } from "../../../platform/documents/snapshots.ts";
import { positionOf } from "../../../platform/map/points.ts";
import { Walls } from "../../../platform/map/walls.ts";
import { actorFrom } from "../../../platform/rehearsal/cast.ts";
import { openRehearsal } from "../../../platform/rehearsal/open.ts";
import { linkedBy } from "../../models/mission.ts";
import { isMissionFile, linksOf, type Link, type MissionFile } from "../../rules/missions/file.ts";
import { dataOf } from "./links.ts";

/** One that this world lacks is played from the file's own copy or from its compendium, and is not brought in. */
async function actorOf(link: Link): Promise<Actor.Implementation | undefined> {
  const own = linkedBy(link);
  if (own instanceof Actor) return own;
  return link.copy ? new Actor.implementation(JSON.parse(link.copy) as Actor.CreateData) : actorFrom(link.source);
}

async function tokensOn(link: Link): Promise<unknown[]> {
  const tokens = valueAt(linkedBy(link)?.toObject() ?? (await dataOf(link)), "tokens");
  return Array.isArray(tokens) ? tokens : [];
}

const actorUuidOf = (token: unknown) => `Actor.${String(valueAt(token, "actorId"))}`;

/** Those in other rooms are another fight. Undefined if no Stranger stands on one of the file's scenes in this world. */
function tokensNearStranger(file: MissionFile): TokenDocument.Implementation[] | undefined {
  const scenes = linksOf(file, "scene").map((uuid) => linkedBy({ uuid }));
  const tokens = scenes.flatMap((scene) => (scene instanceof Scene ? scene.tokens.contents : []));
  const strangers = tokens.filter((token) => linksOf(file, "stranger").includes(actorUuidOf(token)));
  if (strangers.length === 0) return undefined;
  const walls = new Walls();
  const spots = strangers.flatMap((token) => positionOf(token) ?? []);
  return tokens.filter((token) => {
    const position = positionOf(token);
    return position && spots.some((spot) => walls.isClear(spot, position));
  });
}

/** A file also links those who are to be questioned or rescued. They are listed, for the GM to count in. */
function isBystander({ type, items }: Actor.Implementation): boolean {
  return type === "human" && !items.some((item) => item.type === "weapon" || item.type === "explosive");
}

/** There are as many of each as have tokens in sight of the Stranger, or else on the file's scenes, and at least one. */
export async function rehearseFile(item: Item.Implementation): Promise<void> {
  const file = snapshotAs(item, isMissionFile);
  const linksTo = (kind: Link["kind"]) => Object.values(file.links).filter((link) => link.kind === kind);
  const tokens: unknown[] = tokensNearStranger(file) ?? (await Promise.all(linksTo("scene").map(tokensOn))).flat();
  const cast = await Promise.all(
    [...linksTo("stranger"), ...linksTo("npc")].map(async (link) => {
      const actor = await actorOf(link);
      if (!actor) throw new Refusal("ATS.files.error.lost", { names: link.name });
      const placed = tokens.filter((token) => actorUuidOf(token) === link.uuid);
      return { actor, count: isBystander(actor) ? 0 : Math.max(1, placed.length) };
    }),
  );
  await openRehearsal({ cast, spareTeam: file.class });
}
