// The generator's only writes.
import { documentsIn, keyOf } from "../../../platform/foundry/packs.ts";
import type { Draft } from "../../generator/draft.ts";
import { missionData, witnessData, type MissionClass } from "../../generator/mission.ts";
import { strangerData, type Finish } from "../../generator/stranger.ts";
import { addLink, bringIn } from "../missions/links.ts";

/** The types cannot follow data that comes from a table. The models check it. */
const asActor = (data: object) => data as Actor.CreateData;

/** It is in no collection, and has every default filled in. */
export function unsavedStranger(draft: Draft, finish: Finish): Actor.Implementation {
  return new Actor.implementation(asActor(strangerData(draft, finish)));
}

export async function createStranger(draft: Draft, finish: Finish): Promise<Actor.Implementation | undefined> {
  return Actor.implementation.create(asActor(strangerData(draft, finish)));
}

export async function createMission(
  draft: Draft,
  finish: Finish,
  missionClass: MissionClass,
): Promise<Item.Implementation | undefined> {
  const data: object = missionData(draft, finish, missionClass);
  return Item.implementation.create(data as Item.CreateData);
}

/** Links the file to its Stranger, to new witnesses, and to whichever of our humans its complication brings. */
export async function castMission(file: Item.Implementation, stranger: Actor.Implementation, draft: Draft) {
  await addLink(file, stranger);
  for (const data of witnessData(draft)) await addLink(file, await Actor.implementation.create(asActor(data)));
  const humans = await documentsIn<Actor.Implementation>("all-the-strangers-humans");
  const npc = humans.find((human) => keyOf(human) === draft.complication.rules?.npc);
  if (npc) await addLink(file, npc);
  await bringIn(file);
}
