import { valueAt } from "../../../engine/json.ts";
import { Refusal } from "../../../engine/text.ts";
import { snapshotAs } from "../../../platform/documents/snapshots.ts";
import { actorFrom } from "../../../platform/rehearsal/cast.ts";
import { openRehearsal } from "../../../platform/rehearsal/open.ts";
import { linkedBy } from "../../models/mission.ts";
import { isMissionFile, type Link } from "../../rules/missions/file.ts";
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

/** A file also links those who are to be questioned or rescued. They are listed, for the GM to count in. */
function isBystander({ type, items }: Actor.Implementation): boolean {
  return type === "human" && !items.some((item) => item.type === "weapon" || item.type === "explosive");
}

/** There are as many of each as have tokens on the file's scenes, and at least one. */
export async function rehearseFile(item: Item.Implementation): Promise<void> {
  const file = snapshotAs(item, isMissionFile);
  const linksTo = (kind: Link["kind"]) => Object.values(file.links).filter((link) => link.kind === kind);
  const tokens = (await Promise.all(linksTo("scene").map(tokensOn))).flat();
  const cast = await Promise.all(
    [...linksTo("stranger"), ...linksTo("npc")].map(async (link) => {
      const actor = await actorOf(link);
      if (!actor) throw new Refusal("ATS.files.error.lost", { names: link.name });
      const placed = tokens.filter((token) => `Actor.${String(valueAt(token, "actorId"))}` === link.uuid);
      return { actor, count: isBystander(actor) ? 0 : Math.max(1, placed.length) };
    }),
  );
  await openRehearsal({ cast, spareTeam: file.class });
}
