// One GM's work on a draft: what is kept, how it is being tuned, and what has been made of it.
import { isSame } from "../../../engine/json.ts";
import { localize } from "../../../platform/documents/localize.ts";
import { once } from "../../../platform/foundry/once.ts";
import { isOfMission, PARTS, rollDraft, type Draft, type Part } from "../../generator/draft.ts";
import type { Entries } from "../../generator/entries.ts";
import type { Finish } from "../../generator/stranger.ts";
import { newDesignation } from "../../models/stranger.ts";
import { castMission, createMission, createStranger, unsavedStranger } from "./create.ts";
import { loadEntries, type Loaded } from "./tables.ts";
import { classOf, tuneTo, type Order, type Tuning } from "./tuner.ts";

const newSeed = () => Math.floor(Math.random() * 2 ** 31);

export interface Watcher {
  onChange(): unknown;
  onProgress(fraction: number): void;
}

export class Drafting {
  kept: Part[] = [];
  order: Order = { team: "suited" };
  showsMission = false;
  subject = newDesignation();
  tuning?: Tuning;
  /** From 0 to 1, while it is being tuned. */
  progress?: number;
  loaded: Loaded;
  draft: Draft;
  readonly #watcher: Watcher;
  #run?: AbortController;
  #made: { stranger?: string | null; file?: string | null } = {};

  constructor(loaded: Loaded, watcher: Watcher) {
    this.loaded = loaded;
    this.draft = rollDraft(loaded.entries, newSeed());
    this.#watcher = watcher;
  }

  get finish(): Finish {
    return { words: localize, subject: this.subject, tuning: this.tuning };
  }

  /** What has been created from this very draft, unless it has been deleted since. */
  get stranger(): Actor.Implementation | undefined {
    return game.actors.get(this.#made.stranger ?? "");
  }

  get file(): Item.Implementation | undefined {
    return game.items.get(this.#made.file ?? "");
  }

  async roll(how: (entries: Entries, seed: number) => Draft): Promise<void> {
    this.loaded = await loadEntries();
    const before = this.draft;
    this.draft = how(this.loaded.entries, newSeed());
    const changed = PARTS.filter((part) => !isSame(before[part], this.draft[part]));
    const ofStranger = changed.filter((part) => !isOfMission(part));
    if (changed.length > 0) this.#made = { stranger: this.#made.stranger };
    if (ofStranger.length > 0) this.#beginAnother(changed.includes("name"));
    if (ofStranger.some((part) => part !== "name")) return this.retune();
    await this.#watcher.onChange();
  }

  /** Two Strangers never share a number. */
  #beginAnother(isRenamed: boolean): void {
    if (isRenamed || this.stranger) this.subject = newDesignation();
    this.#made = {};
  }

  ask(order: Partial<Order>): Promise<void> {
    this.order = { ...this.order, ...order };
    this.#beginAnother(false);
    return this.retune();
  }

  stop(): void {
    this.#run?.abort();
    this.progress = undefined;
  }

  /** The old figures go at once, since they are of another Stranger. */
  async retune(): Promise<void> {
    this.stop();
    this.tuning = undefined;
    const { threat, team } = this.order;
    if (!threat) return this.#settle();
    const { signal } = (this.#run = new AbortController());
    const onProgress = (fraction: number) => signal.aborted || this.#watcher.onProgress((this.progress = fraction));
    this.progress = 0;
    try {
      await this.#watcher.onChange();
      const actor = unsavedStranger(this.draft, this.finish);
      const tuning = await tuneTo(actor, { threat, team }, newSeed(), { signal, onProgress });
      if (!signal.aborted) this.tuning = tuning;
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) await this.#settle();
    }
  }

  /** The window must not name a threat that the Stranger was not tuned to. */
  async #settle(): Promise<void> {
    this.progress = undefined;
    if (!this.tuning) this.order = { team: this.order.team };
    await this.#watcher.onChange();
  }

  /** Makes whatever is on show and has not been made, and gives the last of it. */
  create(): Promise<Actor.Implementation | Item.Implementation | undefined> {
    return once("create a drafted Stranger", async () => {
      const { draft, finish, order, showsMission, file: earlier } = this;
      // A roll may come while the server works, and then what is made belongs to the draft before it.
      const made = this.#made;
      const stranger = this.stranger ?? (await createStranger(draft, finish));
      made.stranger = stranger?.id;
      if (!stranger || !showsMission) return stranger;
      const file = earlier ?? (await createMission(draft, finish, classOf(order)));
      made.file = file?.id;
      if (file && !earlier) await castMission(file, stranger, draft);
      return file;
    });
  }
}
