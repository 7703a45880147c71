import type { Library, Player, Revision, World } from "../action.ts";
import type { Draft } from "../draft.ts";
import type { Point } from "../geometry.ts";
import type { Ground } from "../senses.ts";
import type { Surroundings } from "../sites.ts";
import type { Snapshot } from "../snapshot.ts";
import { COMBAT_ID, type Stage } from "./stage.ts";

/** A stage as its GM sees it. Without a draft it gives the documents themselves, which must then only be read. */
export class StageWorld implements World {
  readonly isGM = true;
  readonly user = { id: "rehearsal", name: "" };
  readonly revisions: readonly Revision[] = [];
  readonly library: Library;
  readonly targets: readonly string[];
  turn: World["turn"];
  readonly #stage: Stage;
  readonly #draft: Draft | undefined;
  #present?: Snapshot[];

  constructor(stage: Stage, turn?: World["turn"], draft?: Draft, targets: readonly string[] = []) {
    this.#stage = stage;
    this.#draft = draft;
    this.library = stage.cast.library;
    this.turn = turn;
    this.targets = targets;
  }

  get surroundings(): Surroundings {
    return {
      sites: () => this.#stage.sites.map((site) => this.#open(site)),
      unplaced: () => [],
      hasFight: () => this.turn !== undefined,
      isRunning: (combat) => this.turn !== undefined && combat === COMBAT_ID,
    };
  }

  actor(uuid: string): Snapshot | undefined {
    const found = this.#stage.find(uuid);
    return found?.items && this.#open(found);
  }

  fight(): Snapshot | undefined {
    return this.#stage.combat && this.#open(this.#stage.combat);
  }

  fighters(): Snapshot[] {
    return this.#stage.combat ? this.present() : [];
  }

  present(): Snapshot[] {
    if (!this.#draft) return [...this.#stage.fighters];
    this.#present ??= this.#stage.fighters.map((actor) => this.#open(actor));
    return [...this.#present];
  }

  known(): Snapshot[] {
    return this.present();
  }

  roster(): Snapshot[] {
    return [...this.present(), ...this.#stage.offstage.map((actor) => this.#open(actor))];
  }

  players(): Player[] {
    return [];
  }

  belongsElsewhere(): boolean {
    return false;
  }

  isAway(): boolean {
    return false;
  }

  isInView(): boolean {
    return true;
  }

  owns(): boolean {
    return true;
  }

  hasLineOfSight(): boolean {
    return true;
  }

  isClearBetween(): boolean {
    return true;
  }

  feetBetween(a: Snapshot, b: Snapshot): number | undefined {
    return this.#stage.arena.feetBetween(a, b);
  }

  pointOf({ uuid }: Snapshot, scene?: string): Point | undefined {
    const point = this.#stage.arena.points.get(uuid);
    return scene && scene !== point?.scene ? undefined : point;
  }

  groundOf({ uuid }: Snapshot): Ground {
    return this.#stage.arena.grounds.get(uuid) ?? {};
  }

  setting(key: string): unknown {
    const { settings } = this.#stage.cast;
    if (!Object.hasOwn(settings, key)) throw new Error(`The rehearsal was given no setting "${key}".`);
    return settings[key];
  }

  #open(document: Snapshot): Snapshot {
    return this.#draft ? (this.#draft.find(document.uuid) ?? this.#draft.open(document)) : document;
  }
}
