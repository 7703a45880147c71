// The working copy of one document in a draft. A rule looks at little of what it opens, so each part is copied late.
import { copyOf, isRecord, isSame, recordOf, valueAt, type Json } from "./json.ts";
import type { Edit, Read } from "./outcome.ts";
import { IDENTITY_KEYS, type Snapshot } from "./snapshot.ts";
import { editsBetween, NO_TRACKS, tracksByKey, untrackedError, type Tracks } from "./tracks.ts";

type Data = Snapshot & Record<string, unknown>;

export class Page implements ProxyHandler<Data> {
  readonly before: Snapshot;
  readonly watched: Snapshot;
  readonly tracks: Tracks[string];
  readonly #after: Data;
  readonly #openItem: (item: Snapshot) => Page;
  readonly #keysRead = new Set<string | symbol>();
  /** Those that were set, or whose object was handed out. Nothing else can have changed. */
  #keysTouched?: Map<string, "copied" | "shared">;
  #items?: Page[];

  constructor(before: Snapshot, tracks: Tracks, openItem: (item: Snapshot) => Page) {
    this.before = before;
    this.tracks = tracks[before.type] ?? NO_TRACKS;
    this.#openItem = openItem;
    this.#after = { ...before };
    this.watched = new Proxy(this.#after, this);
  }

  get items(): Page[] {
    if (this.#items || !this.before.items) return this.#items ?? [];
    this.#items = this.before.items.map(this.#openItem);
    Object.assign(this.#after, { items: Object.freeze(this.#items.map(({ watched }) => watched)) });
    return this.#items;
  }

  /** Those of its items that have been opened, and then itself. */
  get opened(): Page[] {
    return [...(this.#items ?? []), this];
  }

  get(after: Data, key: string): unknown {
    this.#keysRead.add(key);
    const value = after[key];
    if (typeof value !== "object" || value === null) return value;
    if (key === "items") return this.items && after.items;
    if (this.#keysTouched?.get(key) === "copied" || !Object.hasOwn(after, key)) return value;
    return this.#put(key, copyOf(value), "copied");
  }

  set(_after: Data, key: string, value: unknown): boolean {
    const tracks = tracksByKey(this.tracks).get(key) ?? this.#refuse(key);
    // A counter's new value becomes a step from the old one, so it holds only while that does.
    if (tracks.some(([, { kind }]) => kind === "counter")) this.#keysRead.add(key);
    this.#put(key, value, "copied");
    return true;
  }

  deleteProperty(_after: Data, key: string): never {
    return this.#refuse(key);
  }

  defineProperty(_after: Data, key: string): never {
    return this.#refuse(key);
  }

  append(map: string, id: string, entry: Json): void {
    const entries = this.#after[map];
    if (!isRecord(entries)) throw new Error(`${this.before.uuid} has no map "${map}".`);
    this.#put(map, { ...entries, [id]: entry }, "shared");
  }

  get edits(): Edit[] {
    const keys = [...(this.#keysTouched?.keys() ?? [])];
    const changed = keys.filter((key) => !isSame(valueAt(this.before, key), this.#after[key]));
    return editsBetween(
      this.tracks,
      this.before,
      recordOf(changed, (key) => this.#after[key]),
    );
  }

  /** Undefined if the rule looked at nothing but who it is. */
  get read(): Read | undefined {
    const keys = [...this.#keysRead]
      .filter((key) => typeof key === "string")
      .filter((key) => key in this.#after && !IDENTITY_KEYS.includes(key));
    const changeable = keys.filter((key) => key === "items" || tracksByKey(this.tracks).has(key));
    return keys.length > 0 ? { uuid: this.before.uuid, keys: changeable } : undefined;
  }

  #put(key: string, value: unknown, state: "copied" | "shared"): unknown {
    (this.#keysTouched ??= new Map()).set(key, state);
    return (this.#after[key] = value);
  }

  #refuse(path: string): never {
    throw untrackedError(this.before, path);
  }
}
