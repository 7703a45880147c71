import type { Snapshot } from "../../engine/snapshot.ts";
import { itemsOf, loadDocument } from "../documents/snapshots.ts";
import type { Drop } from "./drop.ts";

type AnyActor = Actor.Implementation;
type AnyItem = Item.Implementation;

export type Copy = { item: AnyItem; system?: object };

/** Puts one of an actor's items in the place of `onto`, or last, and stores any `system` changes in the same write. */
export async function moveItem(
  { actor, item, onto }: Pick<Drop, "actor" | "item" | "onto">,
  system: object = {},
): Promise<void> {
  if (item === onto) return;
  const order = itemsOf(actor);
  const place = onto ? order.indexOf(onto) : order.length;
  const sorted = order.filter((other) => other !== item).toSpliced(place, 0, item);
  const updates = sorted.map((other, sort) => ({ _id: other.id, sort, ...(other === item && { system }) }));
  await actor.updateEmbeddedDocuments("Item", updates);
}

/** The copies go last, each with its own `system` changes, and no card has touched them. */
export function copiesFor(actor: AnyActor, copies: readonly Copy[]): Item.CreateData[] {
  const last = itemsOf(actor).at(-1)?.sort ?? 0;
  return copies.map(({ item, system }, index) => {
    const source = item.toObject();
    return { ...source, sort: last + index + 1, system: { ...source.system, ...system, lastCard: "" } };
  });
}

/** The same, of items that are known by their snapshots. */
export async function copiesFrom(actor: AnyActor, snapshots: readonly Snapshot[]): Promise<Item.CreateData[]> {
  const documents = await Promise.all(snapshots.map(({ uuid }) => loadDocument(uuid)));
  return copiesFor(
    actor,
    documents.flatMap((item) => (item instanceof Item ? [{ item }] : [])),
  );
}

export async function addCopies(actor: AnyActor, ...copies: Copy[]): Promise<AnyItem[]> {
  const data = copiesFor(actor, copies);
  return (data.length > 0 && (await actor.createEmbeddedDocuments("Item", data))) || [];
}
