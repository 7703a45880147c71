// What the players know of the Strangers. A report holds the difference that its mission made.
import { withKeys } from "../../../engine/lists.ts";
import { plainName } from "../../../engine/names.ts";
import { say, titled, type Text } from "../../../engine/text.ts";
import { isPawn, type Pawn, type Stranger } from "../actors.ts";
import { operationsAt } from "../campaign/current-operation.ts";
import type { Operation } from "../campaign/operation.ts";
import type { GameWorld } from "../cascade.ts";
import { fileName, isSeen, standingClues, strangersIn } from "../dossier/files.ts";
import type { Fact } from "./fields.ts";

/** All that it has given away, each under a key that its unlinked tokens share. */
export function disclosuresOf(stranger: Stranger): { key: string; kind: string; what: Text; pawn: string }[] {
  const each = (kind: string, entries: { key: string; text: Text; pawn?: string }[]) =>
    entries.map(({ key, text, pawn = "" }) => ({ key: `${stranger.id} ${kind} ${key}`, kind, what: text, pawn }));
  const abilities = withKeys(stranger.abilities).filter(({ revealed }) => revealed);
  return [
    ...each("name", stranger.isNamed ? [{ key: "true", text: stranger.designation || plainName(stranger.name) }] : []),
    ...each(
      "law",
      withKeys(stranger.laws).filter(({ revealed }) => revealed),
    ),
    ...each(
      "ability",
      abilities.map(({ key, name, text }) => ({ key, text: text ? titled(name, text) : name })),
    ),
    ...each(
      "guess",
      withKeys(stranger.guesses).filter(({ verdict }) => verdict === "confirmed"),
    ),
    ...each("clue", standingClues(withKeys(stranger.clues))),
  ];
}

export function knownFacts(world: GameWorld): string[] {
  return [...new Set(strangersIn(world).flatMap((stranger) => disclosuresOf(stranger).map(({ key }) => key)))];
}

/** One that only other Pawns have met may belong to another table. */
function isOurs(world: GameWorld, team: readonly Pawn[], { id }: Stranger): boolean {
  const met = world.roster().filter((actor) => isPawn(actor) && actor.met[id]);
  return met.length === 0 || team.some((pawn) => met.includes(pawn));
}

function factsOn(world: GameWorld, stranger: Stranger, known: ReadonlySet<string>, told: readonly Text[]): Fact[] {
  const news = disclosuresOf(stranger).filter(
    ({ key, what }) => !known.has(key) && !told.some((text) => text === what),
  );
  // The GM may tick a Law as revealed while preparing a Stranger that nobody has heard of.
  const isOpen = news.length > 0 && (stranger.isNamed || isSeen(world, stranger));
  return news
    .filter(({ kind }) => isOpen || kind === "clue" || kind === "guess")
    .map(({ key, kind, what, pawn }) => {
      const text = say(`ATS.record.fact.${kind}`, { name: fileName(world, stranger), what });
      return { key, words: { text }, source: stranger.uuid, pawn };
    });
}

/** Another table's clues join a dossier too, often before any of its Pawns has met the Stranger. */
function cluesOfOthers(world: GameWorld, own: string): Text[] {
  return operationsAt(world)
    .filter(({ uuid }) => uuid !== own)
    .flatMap(({ clues, reports }) => [
      ...Object.values(clues).map(({ text }) => text),
      ...Object.values(reports).flatMap(({ learned }) =>
        learned.filter(({ source }) => !source).map(({ words }) => words.text),
      ),
    ]);
}

/** A mission that did not start with Begin mission has nothing to compare with, and lists only its own clues. */
export function learnedOn(world: GameWorld, { uuid, outset, clues }: Operation, team: readonly Pawn[]): Fact[] {
  const own = standingClues(withKeys(clues));
  const told = [...own.map(({ text }) => text), ...cluesOfOthers(world, uuid)];
  const known = new Set(outset.known);
  const strangers = outset.isTaken ? strangersIn(world).filter((stranger) => isOurs(world, team, stranger)) : [];
  const facts = strangers.flatMap((stranger) => factsOn(world, stranger, known, told));
  return [
    ...own.map(({ key, text, pawn }) => ({ key, words: { text }, source: "", pawn })),
    ...facts.filter(({ key }, index) => facts.findIndex((other) => other.key === key) === index),
  ];
}
