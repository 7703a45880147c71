// Copies of actors for a rehearsal, in which the same actor may stand several times.
import { hashOf } from "../../engine/json.ts";
import type { Cast, Side } from "../../engine/rehearsal/game.ts";
import { withUuid, type Snapshot } from "../../engine/snapshot.ts";
import { say } from "../../engine/text.ts";
import { activeGame } from "../documents/games.ts";
import { localize } from "../documents/localize.ts";
import { snapshotOf } from "../documents/snapshots.ts";
import { documentsIn, keyOf } from "../foundry/packs.ts";

const COPY = "~";

/** Only the GM reads a rehearsal, so no name is masked. The actor may be unsaved. */
export function fighterOf(actor: Actor.Implementation): Snapshot {
  const fighter = { ...snapshotOf(actor), name: actor.token?.name ?? actor.name };
  return actor.id ? fighter : withUuid(fighter, `Actor.unsaved${hashOf(fighter)}`);
}

/** The actors in some of our packs, from which a game makes its stock parties. */
export async function packedFighters(...packs: string[]): Promise<(Snapshot & { key: string })[]> {
  const actors = await Promise.all(packs.map((name) => documentsIn<Actor.Implementation>(name)));
  return actors.flat().map((actor) => ({ ...fighterOf(actor), key: keyOf(actor) ?? "" }));
}

export function isOut(fighter: Snapshot): boolean {
  const [out] = activeGame().statuses;
  return Boolean(out?.actors.includes(fighter.type) && out.isOn(fighter));
}

export function isCopyOf(uuid: string, fighter: Snapshot): boolean {
  return fighter.uuid.startsWith(uuid + COPY);
}

/** Whoever is listed again becomes a copy with a UUID of its own, and those who share a name are numbered. */
export function sidesFrom(listed: Record<Side, readonly Snapshot[]>): Pick<Cast, Side> {
  const all = [...listed.party, ...listed.enemies];
  const names = all.map(({ name }) => localize(name));
  const fighters = all.map((fighter, index) => {
    const earlier = all.slice(0, index).filter(({ uuid }) => uuid === fighter.uuid).length;
    const namesakes = names.flatMap((name, place) => (name === names[index] ? place : []));
    const number = namesakes.indexOf(index) + 1;
    const numbered = localize(say("STRANGERS.rehearse.numbered", { name: fighter.name, number }));
    const own = earlier > 0 ? withUuid(fighter, fighter.uuid + COPY + earlier) : fighter;
    return namesakes.length > 1 ? { ...own, name: numbered } : own;
  });
  return { party: fighters.slice(0, listed.party.length), enemies: fighters.slice(listed.party.length) };
}

/** A document, a token on the map, or the UUID of either. Undefined for anything that is not, or has not, an actor. */
export async function actorFrom(reference: unknown): Promise<Actor.Implementation | undefined> {
  // Core throws for text that is no UUID at all.
  const found: unknown = typeof reference === "string" ? await fromUuid(reference).catch(() => null) : reference;
  if (found instanceof Actor) return found;
  const token = found instanceof foundry.canvas.placeables.Token ? found.document : found;
  return token instanceof TokenDocument ? (token.actor ?? undefined) : undefined;
}
