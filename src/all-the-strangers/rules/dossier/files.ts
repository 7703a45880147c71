// Which Strangers the players have a file on, and what they call each.
import { distinct, withKeys } from "../../../engine/lists.ts";
import { nameFollowing, plainName } from "../../../engine/names.ts";
import { isHidden, type Snapshot } from "../../../engine/snapshot.ts";
import { say, type Text } from "../../../engine/text.ts";
import { isPawn, isStranger, type Pawn, type Stranger } from "../actors.ts";
import { corpseName, isOperation, type Operation } from "../campaign/operation.ts";
import type { GameWorld } from "../cascade.ts";

/** The sidebar's, then any unlinked tokens here, which share their sidebar actor's id and its file. */
export function strangersIn(world: GameWorld): Stranger[] {
  return distinct(world.roster(), world.present()).filter(isStranger);
}

export function corpsesOf({ corpses }: Operation, { id }: Stranger) {
  return withKeys(corpses).filter(({ stranger }) => stranger.endsWith(`.${id}`));
}

function corpsesIn(world: GameWorld, stranger: Stranger) {
  const actors: Snapshot[] = world.roster();
  return actors.filter(isOperation).flatMap((operation) => corpsesOf(operation, stranger));
}

/** Someone has laid eyes on it, living or dead. */
export function isSeen(world: GameWorld, stranger: Stranger): boolean {
  return (
    world.roster().some((actor) => isPawn(actor) && actor.met[stranger.id]) ||
    corpsesIn(world, stranger).length > 0 ||
    Object.keys(stranger.observations).length > 0
  );
}

/** One that a Pawn learned alone gives way when everyone is told it. */
export function standingClues<Clue extends { text: string; pawn: string }>(clues: readonly Clue[]): Clue[] {
  return clues.filter(({ text, pawn }) => !pawn || !clues.some((other) => other.text === text && !other.pawn));
}

/** Those that this user may read. */
export function readableClues<Clue extends { pawn: string }>(world: GameWorld, clues: readonly Clue[]) {
  return clues.flatMap(({ pawn, ...clue }) => {
    const knower = world.actor(pawn);
    return !pawn || world.isGM || (knower && world.owns(knower)) ? [{ ...clue, isPrivate: pawn !== "", knower }] : [];
  });
}

export function cluesOn(world: GameWorld, { clues }: Stranger) {
  return readableClues(world, standingClues(withKeys(clues)));
}

export function hasFile(world: GameWorld, stranger: Stranger): boolean {
  if (isSeen(world, stranger) || stranger.isNamed || cluesOn(world, stranger).length > 0) return true;
  return Object.keys(stranger.guesses).length > 0;
}

export function hasTwoNames({ trueName, designation }: Stranger): boolean {
  return trueName !== "" || designation !== "";
}

/** Without a designation, its actor's name may be a secret that only a token's name has kept. */
export function fileName(world: GameWorld, stranger: Stranger): Text {
  if (hasTwoNames(stranger)) return nameFollowing(stranger.uuid, plainName(stranger.name));
  const inView = world.present().find((other) => other.id === stranger.id && !isHidden(other));
  const [corpse] = inView ? [] : corpsesIn(world, stranger);
  return inView?.name ?? (corpse ? corpseName(corpse) : say("ATS.file.unidentified"));
}

/** The Laws of this Stranger that the Pawn knows as a Witness, and has not shared. */
export function privateLaws(pawn: Pawn, stranger: Stranger) {
  return (pawn.met[stranger.id]?.laws ?? []).flatMap((key) => {
    const law = stranger.laws[key];
    return law && !law.revealed ? [{ key, law, choice: `${stranger.id}-${key}` }] : [];
  });
}
