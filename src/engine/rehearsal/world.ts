import type { Library, Player, Revision, World } from "../action.ts";
import type { Point } from "../geometry.ts";
import type { Ground } from "../senses.ts";
import type { Surroundings } from "../sites.ts";
import type { Snapshot } from "../snapshot.ts";
import { COMBAT_ID, type Stage } from "./stage.ts";

/** A stage as its GM sees it. */
export class StageWorld implements World {
  readonly isGM = true;
  readonly user = { id: "rehearsal", name: "" };
  readonly revisions: readonly Revision[] = [];
  readonly library: Library;
  readonly targets: readonly string[];
  turn: World["turn"];
  readonly #stage: Stage;
  readonly surroundings: Surroundings = {
    sites: () => [...this.#stage.sites],
    unplaced: () => [],
    hasFight: () => this.turn !== undefined,
    isRunning: (combat) => this.turn !== undefined && combat === COMBAT_ID,
  };

  constructor(stage: Stage, turn?: World["turn"], targets: readonly string[] = []) {
    this.#stage = stage;
    this.library = stage.setting.library;
    this.turn = turn;
    this.targets = targets;
  }

  actor(uuid: string): Snapshot | undefined {
    const found = this.#stage.find(uuid);
    return found?.items && found;
  }

  fight(): Snapshot | undefined {
    return this.#stage.combat;
  }

  fighters(): Snapshot[] {
    return this.#stage.combat ? this.present() : [];
  }

  present(): Snapshot[] {
    return [...this.#stage.fighters];
  }

  known(): Snapshot[] {
    return this.present();
  }

  roster(): Snapshot[] {
    return [...this.#stage.fighters, ...this.#stage.offstage];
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
    const { settings } = this.#stage.setting;
    if (!Object.hasOwn(settings, key)) throw new Error(`The rehearsal was given no setting "${key}".`);
    return settings[key];
  }
}
