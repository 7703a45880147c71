// A document that lasts for a whole fight. A draft would copy and watch it anew for each card, to learn what the card
// has read. Nothing is undone here, so it is enough to know what may have changed.
import { copyOf, firstKeyOf, isRecord, isSame, withValues, type Json } from "../json.ts";
import type { Edit } from "../outcome.ts";
import type { Snapshot } from "../snapshot.ts";
import { editsBetween, tracksByKey, type Tracks, type Values } from "../tracks.ts";

type Data = Snapshot & Record<string, unknown>;

const OWNER = Symbol("live");

interface View {
  [OWNER]: Live;
}

/** One value that has tracks. */
interface Slot {
  key: string;
  value: unknown;
  /** It holds objects that the stored document holds too, so it must be copied before a rule has it. */
  isShared: boolean;
  isTouched: boolean;
  /** A rule has put an object of its own here, which something else may hold too. */
  isForeign: boolean;
}

const ITEMS: PropertyDescriptor = {
  enumerable: true,
  get(this: View) {
    return this[OWNER].items;
  },
};

/** Documents of one type must share these, or each would have a shape of its own, and be slow to read. */
const accessors: PropertyDescriptor[] = [];

function accessorOf(slot: number): PropertyDescriptor {
  return (accessors[slot] ??= {
    enumerable: true,
    get(this: View) {
      return this[OWNER].read(slot);
    },
    set(this: View, value: unknown) {
      this[OWNER].write(slot, value);
    },
  });
}

/** Shared by the documents of one stage. */
export interface Ledger {
  /** A card is being played. At other times documents are only read, so nothing is copied or noted. */
  isOpen: boolean;
  touched: Live[];
}

export class Live {
  /** What rules and tactics are given. Only what has a track can be changed on it. */
  readonly view: Snapshot;
  items: readonly Snapshot[] = [];
  readonly #stored: Data;
  readonly #ledger: Ledger;
  readonly #tracks: Tracks[string];
  readonly #slots: Slot[] = [];
  #touched: Slot[] = [];

  /** `stored` must be frozen at every depth. */
  constructor(stored: Snapshot, tracks: Tracks[string], ledger: Ledger) {
    this.#stored = { ...stored };
    this.#ledger = ledger;
    this.#tracks = tracks;
    const view = Object.defineProperty({}, OWNER, { value: this });
    for (const [key, value] of Object.entries<unknown>(this.#stored)) {
      if (key === "items") Object.defineProperty(view, key, ITEMS);
      else if (!tracksByKey(tracks).has(key)) Object.defineProperty(view, key, { value, enumerable: true });
      else
        Object.defineProperty(
          view,
          key,
          accessorOf(this.#slots.push({ key, value, isShared: true, isTouched: false, isForeign: false }) - 1),
        );
    }
    this.view = Object.preventExtensions(view) as Snapshot;
  }

  /** As the last card left it. Its `items` are not kept up. */
  get stored(): Snapshot {
    return this.#stored;
  }

  read(index: number): unknown {
    const slot = this.#slots[index] as Slot;
    if (!this.#ledger.isOpen || typeof slot.value !== "object") return slot.value;
    if (slot.isShared || !slot.isTouched) this.#put(slot, slot.isShared ? copyOf(slot.value) : slot.value, false);
    return slot.value;
  }

  write(index: number, value: unknown): void {
    const slot = this.#slots[index] as Slot;
    this.#put(slot, value, false);
    slot.isForeign = true;
  }

  append(map: string, id: string, entry: Json): void {
    const slot = this.#slots.find(({ key }) => key === map);
    if (!slot || !isRecord(slot.value)) throw new Error(`${this.view.uuid} has no map "${map}".`);
    this.#put(slot, { ...slot.value, [id]: entry }, true);
  }

  /** What has been changed since it was last asked. The view goes back to what is stored. */
  takeEdits(): Edit[] {
    let changed: Record<string, unknown> | undefined;
    for (const slot of this.#touched) {
      slot.isTouched = false;
      const differs = !isSame(slot.value, this.#stored[slot.key]);
      if (differs) (changed ??= {})[slot.key] = slot.value;
      if (differs || slot.isForeign) this.#reset(slot);
    }
    this.#touched = [];
    return changed ? copyOf(editsBetween(this.#tracks, this.#stored, changed)) : [];
  }

  store(values: Values): void {
    const keys = Object.keys(values).map(firstKeyOf);
    const slots = this.#slots.filter(({ key }) => keys.includes(key));
    const parts: Record<string, unknown> = {};
    for (const { key } of slots) parts[key] = this.#stored[key];
    Object.assign(this.#stored, withValues(parts, values));
    for (const slot of slots) this.#reset(slot);
  }

  #put(slot: Slot, value: unknown, isShared: boolean): void {
    if (!this.#ledger.isOpen) throw new Error(`Only a rule may change "${slot.key}" of a ${this.view.type}.`);
    if (!slot.isTouched && this.#touched.push(slot) === 1) this.#ledger.touched.push(this);
    slot.value = value;
    slot.isShared = isShared;
    slot.isTouched = true;
  }

  #reset(slot: Slot): void {
    slot.value = this.#stored[slot.key];
    slot.isShared = true;
    slot.isForeign = false;
  }
}
