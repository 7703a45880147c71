import { keysOf, type Json } from "./json.ts";
import type { Change, Edit, NewActor, NewItem, Read } from "./outcome.ts";
import { fingerprintOf, IDENTITY_KEYS, type Snapshot } from "./snapshot.ts";
import { editsBetween, type Tracks } from "./tracks.ts";

interface Page {
  before: Snapshot;
  after: Snapshot;
  watched: Snapshot;
  keysRead: Set<string>;
}

/** Tracks to set on something new. */
type Settings = Record<string, Json>;

export type ItemOrder = Omit<NewItem, "id" | "edits"> & { values?: Settings };

function editsSetting(values: Settings = {}): Edit[] {
  return Object.entries(values).map(([track, to]) => ({ op: "set", track, from: null, to }));
}

/**
 * Working copies of documents. A rule reads and alters them as plain objects;
 * the draft then tells what was read, for the fingerprint, and what changed.
 */
export class Draft {
  readonly #pages = new Map<string, Page>();
  readonly #transfers: Change[] = [];
  readonly #tracks: Tracks;
  readonly newId: () => string;

  constructor(tracks: Tracks, newId: () => string) {
    this.#tracks = tracks;
    this.newId = newId;
  }

  find(uuid: string): Snapshot | undefined {
    return this.#pages.get(uuid)?.watched;
  }

  open(before: Snapshot): Snapshot {
    const { items, ...own } = before;
    const after = { ...structuredClone(own), ...(items && { items: items.map((item) => this.open(item)) }) };
    const keysRead = new Set<string>();
    const watched = new Proxy(after, {
      get(target, key): unknown {
        if (typeof key === "string" && key in target && !IDENTITY_KEYS.includes(key)) keysRead.add(key);
        return Reflect.get(target, key);
      },
      // A counter's new value becomes a step from the old one, so it holds only while that does.
      set: (target, key: string, value) => {
        const tracks = this.#tracks[before.type] ?? {};
        if (keysOf(tracks).some((path) => tracks[path]?.kind === "counter" && path.split(".")[0] === key))
          keysRead.add(key);
        return Reflect.set(target, key, value);
      },
    });
    this.#pages.set(before.uuid, { before, after, watched, keysRead });
    return watched;
  }

  /** Copies or moves an item onto an actor, with some of its tracks set anew. Gives its new id. */
  transfer(op: "copy" | "move", source: string, actor: string, values?: Settings): string {
    const id = this.newId();
    this.#transfers.push({ op, uuid: `${actor}.Item.${id}`, source, edits: editsSetting(values) });
    return id;
  }

  /** Makes an actor, whole, in one write. Its action must list the type in `creates`. */
  create(actor: Omit<NewActor, "items">, values: Settings, orders: readonly ItemOrder[]): void {
    const items = orders.map(({ values: own, ...item }) => ({ ...item, id: this.newId(), edits: editsSetting(own) }));
    this.#transfers.push({ ...actor, op: "create", uuid: `Actor.${this.newId()}`, edits: editsSetting(values), items });
  }

  get changes(): Change[] {
    const updates = [...this.#pages].map(([uuid, { before, after }]): Change => ({
      op: "update",
      uuid,
      edits: editsBetween(this.#tracks, before, after),
    }));
    return [...updates.filter(({ edits }) => edits.length > 0), ...this.#transfers];
  }

  get reads(): Read[] {
    return [...this.#pages]
      .filter(([, { keysRead }]) => keysRead.size > 0)
      .map(([uuid, { before, keysRead }]) => ({
        uuid,
        keys: [...keysRead],
        hash: fingerprintOf(before, [...keysRead]),
      }));
  }
}
