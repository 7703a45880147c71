import type { Side } from "../../engine/rehearsal/game.ts";
import { Refusal, say } from "../../engine/text.ts";
import { activeGame } from "../documents/games.ts";
import { localize } from "../documents/localize.ts";
import { otherNameOf } from "../documents/names.ts";
import { documentsIn } from "../foundry/packs.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { choose } from "../ui/prompts.ts";
import { sideOf, type Stage } from "./stage.ts";

type AnyActor = Actor.Implementation;

async function packedActors(): Promise<AnyActor[]> {
  const packs = game.packs.filter(
    ({ collection, documentName }) =>
      documentName === "Actor" && collection.startsWith(`${SYSTEM_ID}.${activeGame().id}-`),
  );
  return (await Promise.all(packs.map(({ metadata }) => documentsIn<AnyActor>(metadata.name)))).flat();
}

function labelOf(actor: AnyActor): string {
  const source = actor.token?.parent?.name ?? (actor.pack ? game.packs.get(actor.pack)?.title : otherNameOf(actor));
  const name = actor.token?.name ?? actor.name;
  return source ? localize(say("STRANGERS.rehearse.from", { name, source })) : name;
}

/** The keyboard's way to drag: from the sidebar, the scene on show and our compendia. */
export async function pickActor(stage: Stage, side: Side): Promise<AnyActor | undefined> {
  const unlinked = canvas?.scene?.tokens.contents.flatMap(({ actor }) => (actor?.isToken ? actor : [])) ?? [];
  const choices = [game.actors.contents, unlinked, await packedActors()].flatMap((actors) =>
    actors.filter((actor) => sideOf(stage, actor) === side).sort((a, b) => labelOf(a).localeCompare(labelOf(b))),
  );
  if (choices.length === 0) throw new Refusal("STRANGERS.rehearse.nobodyToAdd");
  return choose(say(`STRANGERS.rehearse.add.${side}`), choices, labelOf);
}
