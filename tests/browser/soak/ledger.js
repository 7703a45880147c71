// What the documents should hold if each card counts exactly once. It shares no code with the system, and reads only
// what a card's rule asked for, never the writes that the system planned from that.
const keysOf = ({ track, key }) => [...track.split("."), ...(key === undefined ? [] : [key])];

function edited(system, edits) {
  const copy = structuredClone(system);
  for (const edit of edits) {
    const keys = keysOf(edit);
    const last = keys.pop();
    const holder = keys.reduce((value, key) => value[key], copy);
    if (edit.op === "add") holder[last] += edit.by;
    else if (edit.key !== undefined && edit.to === null) delete holder[last];
    else holder[last] = edit.to;
  }
  return copy;
}

export class Ledger {
  /** System data by UUID. */
  documents;
  /** For each card that counts: what its documents held before it. */
  #before = new Map();

  constructor(documents) {
    this.documents = new Map([...documents].map(([uuid, { system }]) => [uuid, structuredClone(system)]));
  }

  counts(card) {
    return this.#before.has(card._id);
  }

  /** `original` gives what a copy from a compendium, or a new actor, starts as. Gives the UUIDs that changed. */
  apply(card, original) {
    const after = new Map();
    for (const { op, uuid, source, edits, items = [] } of card.system.changes) {
      const start = this.documents.get(source ?? uuid) ?? (op === "copy" || op === "create" ? original(uuid) : null);
      // A gift to a recruit whose own card has been undone stays where it was.
      const isUndeliverable = source && !this.documents.has(uuid.replace(/\.Item\..*/, ""));
      if (!start || isUndeliverable) continue;
      after.set(uuid, edited(start, edits));
      if (op === "move") after.set(source, undefined);
      for (const item of items) after.set(`${uuid}.Item.${item.id}`, original(`${uuid}.Item.${item.id}`));
    }
    this.#before.set(card._id, new Map([...after.keys()].map((uuid) => [uuid, this.documents.get(uuid)])));
    return this.#put(after);
  }

  /** Later cards are undone first, so an undo must bring back exactly what was there. */
  undo(card) {
    const before = this.#before.get(card._id);
    this.#before.delete(card._id);
    return this.#put(before);
  }

  #put(documents) {
    for (const [uuid, system] of documents) {
      if (system) this.documents.set(uuid, system);
      else this.documents.delete(uuid);
    }
    return [...documents.keys()];
  }
}
