import { hashOf, isRecord, valueAt, type Json } from "./json.ts";
import { times } from "./numbers.ts";
import type { Change, Edit, NewActor, NewItem, Read } from "./outcome.ts";
import { Page } from "./page.ts";
import { holderOf, type Snapshot } from "./snapshot.ts";
import type { Tracks } from "./tracks.ts";

/** Tracks to set on something new. */
type Settings = Record<string, Json>;

export type ItemOrder = Omit<NewItem, "id" | "edits"> & { values?: Settings };

function editsSetting(values: Settings = {}): Edit[] {
  return Object.entries(values).map(([track, to]) => ({ op: "set", track, from: null, to }));
}

/** The same seed gives the same ids, so a rule that is run again names what it makes as it did before. */
export function seededIds(seed: string): () => string {
  let count = 0;
  return () => times(4, () => hashOf([count++, seed]).toString(36).padStart(4, "0").slice(-4)).join("");
}

/**
 * Working copies of documents. A rule reads and alters them as plain objects;
 * the draft then tells what was read and what changed.
 * A change that no card could carry throws: at once at the top level, and from `changes` if it lies deeper.
 */
export class Draft {
  /** An item is found through the page of its holder. */
  readonly #pages = new Map<string, Page>();
  readonly #transfers: Change[] = [];
  readonly #tracks: Tracks;
  readonly #newId: () => string;
  readonly #newIds = new Set<string>();
  /** Every document is opened through this, which can show it as it once was. */
  lens = (snapshot: Snapshot) => snapshot;

  constructor(tracks: Tracks, newId: () => string) {
    this.#tracks = tracks;
    this.#newId = newId;
  }

  newId(): string {
    const id = this.#newId();
    this.#newIds.add(id);
    return id;
  }

  /** A seed that has been used before would make a new entry of a map replace an old one. */
  get reusesAnId(): boolean {
    const isOld = (entries: unknown) => isRecord(entries) && Object.keys(entries).some((id) => this.#newIds.has(id));
    return (
      this.#newIds.size > 0 &&
      [...this.#pages.values()]
        .flatMap((page) => [page, ...page.items])
        .some(({ before, tracks }) =>
          Object.entries(tracks).some(([path, { kind }]) => kind === "map" && isOld(valueAt(before, path))),
        )
    );
  }

  find(uuid: string): Snapshot | undefined {
    return this.#pageAt(uuid)?.watched;
  }

  open(stored: Snapshot): Snapshot {
    const page = this.#pageOf(stored);
    this.#pages.set(stored.uuid, page);
    return page.watched;
  }

  /** Adds to a map of a document that is open, without reading it, so no Undo of another entry takes this one. */
  append(uuid: string, map: string, entry: Json): void {
    const page = this.#pageAt(uuid);
    if (!page) throw new Error(`${uuid} is not open.`);
    page.append(map, this.newId(), entry);
  }

  /** Copies or moves an item onto an actor, with some of its tracks set anew. Gives its new id. */
  transfer(op: "copy" | "move", source: string, actor: string, values?: Settings): string {
    const id = this.newId();
    const item = this.find(source);
    // A counter is never set, only stepped.
    const edits = editsSetting(values).flatMap((edit): Edit[] => {
      const { track } = edit;
      if (!item || this.#tracks[item.type]?.[track]?.kind !== "counter") return [edit];
      const by = Number(values?.[track]) - Number(valueAt(item, track));
      return by === 0 ? [] : [{ op: "add", track, by }];
    });
    this.#transfers.push({ op, uuid: `${actor}.Item.${id}`, source, edits });
    return id;
  }

  /** Makes an actor, whole, in one write. Its action must list the type in `creates`. */
  create(actor: Omit<NewActor, "items">, values: Settings, orders: readonly ItemOrder[]): void {
    const items = orders.map(({ values: own, ...item }) => ({ ...item, id: this.newId(), edits: editsSetting(own) }));
    this.#transfers.push({ ...actor, op: "create", uuid: `Actor.${this.newId()}`, edits: editsSetting(values), items });
  }

  get changes(): Change[] {
    const updates: Change[] = [];
    for (const { before, edits } of this.#opened)
      if (edits.length > 0) updates.push({ op: "update", uuid: before.uuid, edits });
    return [...updates, ...this.#transfers];
  }

  get reads(): Read[] {
    return this.#opened.flatMap(({ read }) => read ?? []);
  }

  get #opened(): Page[] {
    const pages: Page[] = [];
    for (const { opened } of this.#pages.values()) pages.push(...opened);
    return pages;
  }

  readonly #pageOf = (stored: Snapshot): Page => new Page(this.lens(stored), this.#tracks, this.#pageOf);

  #pageAt(uuid: string): Page | undefined {
    const own = this.#pages.get(uuid);
    return own ?? this.#pages.get(holderOf(uuid))?.items.find(({ before }) => before.uuid === uuid);
  }
}
