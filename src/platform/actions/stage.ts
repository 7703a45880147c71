import type { Player, Stage, Twist } from "../../engine/action.ts";
import type { Turn } from "../../engine/combat.ts";
import { Draft } from "../../engine/draft.ts";
import type { Point } from "../../engine/geometry.ts";
import type { Snapshot } from "../../engine/snapshot.ts";
import { actorAt, snapshotOf, type Tracked } from "../documents.ts";
import { allTracks } from "../games.ts";
import {
  combatantsOf,
  feetBetween,
  hasLineOfSight,
  isClearBetween,
  isUnseen,
  pointOf,
  tokenOf,
  viewedScene,
} from "../map.ts";
import { getSetting } from "../settings.ts";
import { ownsDocument } from "../words.ts";
import { library } from "./library.ts";

type AnyActor = Actor.Implementation;

function eachOnce(actors: (AnyActor | null | undefined)[]): AnyActor[] {
  return [...new Map(actors.flatMap((actor) => (actor ? [[actor.uuid, actor] as const] : []))).values()];
}

/** The combat that an actor is in, or else the one in the tracker. */
export function combatOf(actor: AnyActor | undefined): Combat.Implementation | undefined {
  const joined = actor ? combatantsOf(actor).flatMap(({ parent }) => parent ?? []) : [];
  return joined.find((combat) => combat === game.combat) ?? joined[0] ?? game.combat ?? undefined;
}

export function turnOf(
  combat: Combat.Implementation,
  round: number,
  place?: Pick<Combatant.Implementation, "initiative" | "actor">,
): Turn {
  return { combat: combat.id ?? "", round, count: place?.initiative ?? null, actor: place?.actor?.uuid };
}

/** A working copy of the table, for asking a game's rules about it without changing anything. */
export function stageOf<Actor extends Snapshot>(combat?: Combat.Implementation | null): Stage<Actor> {
  return new FoundryStage(combat ?? undefined) as Stage as Stage<Actor>;
}

export class FoundryStage implements Stage {
  readonly isGM = game.user.isGM;
  readonly user = { id: game.user.id, name: game.user.name };
  readonly library = library;
  readonly targets: readonly string[];
  twists: readonly Twist[] = [];
  readonly draft = new Draft(allTracks, () => foundry.utils.randomID());
  // A rule asks for these again and again, and a stage lasts only for one run of it.
  #fighters?: Snapshot[];
  #present?: Snapshot[];
  readonly #combat: Combat.Implementation | undefined;

  /** Turn events move this along as they play out, ahead of the Combat itself. */
  turn: Stage["turn"];

  constructor(combat: Combat.Implementation | undefined, targets: readonly string[] = []) {
    this.turn = combat?.started ? turnOf(combat, combat.round, combat.combatant ?? undefined) : undefined;
    this.#combat = combat;
    this.targets = targets;
  }

  fight(): Snapshot | undefined {
    return this.#combat && this.#open(this.#combat);
  }

  fighters(): Snapshot[] {
    this.#fighters ??= eachOnce(this.#combat?.combatants.map(({ actor }) => actor) ?? []).map((actor) =>
      this.#open(actor),
    );
    return [...this.#fighters];
  }

  actor(uuid: string): Snapshot | undefined {
    const actor = actorAt(uuid);
    return actor && this.#open(actor);
  }

  present(): Snapshot[] {
    this.#present ??= this.#presentActors().map((actor) => this.#open(actor));
    return [...this.#present];
  }

  known(): Snapshot[] {
    const present = this.#presentActors().filter((actor) => this.#isInView(actor));
    const listed = viewedScene() ? [] : game.actors.filter((actor) => actor.visible && this.#isInView(actor));
    return eachOnce([...this.targets.map(actorAt), ...present, ...listed]).map((actor) => this.#open(actor));
  }

  roster(): Snapshot[] {
    return game.actors.map((actor) => this.#open(actor));
  }

  players(): Player[] {
    return game.users.players.map((user) => ({
      id: user.id,
      name: user.name,
      owns: ({ uuid }) => Boolean(actorAt(uuid)?.testUserPermission(user, "OWNER")),
    }));
  }

  owns({ uuid }: Snapshot): boolean {
    return ownsDocument(uuid);
  }

  feetBetween(a: Snapshot, b: Snapshot): number | undefined {
    const [from, to] = [actorAt(a.uuid), actorAt(b.uuid)];
    return from && to && feetBetween(from, to);
  }

  hasLineOfSight(a: Snapshot, b: Snapshot): boolean {
    const [from, to] = [actorAt(a.uuid), actorAt(b.uuid)];
    return !from || !to || hasLineOfSight(from, to);
  }

  pointOf({ uuid }: Snapshot, scene?: string): Point | undefined {
    const actor = actorAt(uuid);
    return actor && pointOf(actor, scene);
  }

  isClearBetween(a: Point, b: Point): boolean {
    return isClearBetween(a, b);
  }

  setting(key: string): unknown {
    return getSetting(key);
  }

  #open(document: Tracked): Snapshot {
    return this.draft.find(document.uuid) ?? this.draft.open(snapshotOf(document));
  }

  #presentActors(): AnyActor[] {
    const fighting = this.#combat?.combatants.map(({ actor }) => actor) ?? [];
    return eachOnce([...fighting, ...(viewedScene()?.tokens.map(({ actor }) => actor) ?? [])]);
  }

  /** A list must not give away a hidden token, nor one in the dark that the tracker does not name. */
  #isInView(actor: AnyActor): boolean {
    if (this.isGM || actor.isOwner) return true;
    if (isUnseen(actor)) return false;
    // On v14 a token on another level has no placeable.
    const token = viewedScene() && tokenOf(actor);
    return !token || Boolean(token.object?.isVisible) || combatantsOf(actor).length > 0;
  }
}
