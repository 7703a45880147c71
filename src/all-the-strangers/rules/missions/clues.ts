import { withKeys } from "../../../engine/lists.ts";
import { say } from "../../../engine/text.ts";
import type { Pawn, Stranger } from "../actors.ts";
import { currentAt } from "../campaign/current-operation.ts";
import type { Operation } from "../campaign/operation.ts";
import { operationOf } from "../campaign/roster.ts";
import type { Cascade, GameWorld } from "../cascade.ts";
import { fileName, readableClues, standingClues } from "../dossier/files.ts";

/** Those of this mission that this user may read. */
export function cluesKnown(world: GameWorld, { clues }: Operation) {
  return readableClues(world, standingClues(withKeys(clues)));
}

/** The mission under way that learns what this Pawn, or the whole table, is told. */
export function missionTold(world: GameWorld, pawn?: Pawn): Operation | undefined {
  const operation = pawn ? operationOf(world, pawn) : currentAt(world);
  return operation?.phase === "mission" ? operation : undefined;
}

/** The mission keeps it, and so does the file of the Stranger that it is about. Without a Pawn it is for everyone. */
export function revealClue(
  { story, world }: Pick<Cascade, "story" | "world">,
  operation: Operation | undefined,
  { text, source, pawn, stranger }: { text: string; source: string; pawn?: Pawn; stranger?: Stranger },
): void {
  const clue = { text, pawn: pawn?.uuid ?? "" };
  if (operation) story.draft.append(operation.uuid, "clues", { ...clue, source });
  if (stranger) {
    story.draft.append(stranger.uuid, "clues", clue);
    const name = fileName(world, stranger);
    if (pawn) story.tell(say("ATS.file.step.ownClue", { name, text, pawn: pawn.name }), { secret: pawn.uuid });
    else story.tell(say("ATS.file.step.clue", { name, text }));
  } else if (pawn) story.tell(say("ATS.clues.foundAlone", { name: pawn.name, text }), { secret: pawn.uuid });
  else story.tell(say("ATS.clues.found", { text }));
}
