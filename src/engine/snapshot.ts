import type { Fields, SystemOf } from "./fields.ts";
import type { EffectModifier } from "./parts/effect-modifiers.ts";
import type { Text } from "./text.ts";

/** A document as plain data: these fields, with its system data beside them. */
export interface Snapshot {
  readonly uuid: string;
  readonly id: string;
  readonly type: string;
  /** The name to use in a step; masked while its token is hidden. */
  readonly name: Text;
  readonly img: string;
  readonly lastCard: string;
  readonly items?: readonly Snapshot[];
  /** What an actor's Active Effects give it, if anything. */
  readonly effectModifiers?: readonly EffectModifier[];
}

/** The snapshot of one document type, from its declared fields. */
export type SnapshotOf<Type extends string, Declared extends Fields> = Snapshot & {
  readonly type: Type;
} & SystemOf<Declared>;

/** These never alter what a rule decides, so they never count as read. */
export const IDENTITY_KEYS: readonly string[] = ["uuid", "id", "type", "name", "img", "lastCard"];

/** The UUID of the actor that holds an item; an actor's own UUID comes back unchanged. */
export function holderOf(uuid: string): string {
  return uuid.replace(/\.Item\.[^.]+$/, "");
}

/** A copy of an actor, which can stand beside it. Its items go with it. */
export function withUuid(actor: Snapshot, uuid: string): Snapshot {
  return { ...actor, uuid, items: actor.items?.map((item) => ({ ...item, uuid: `${uuid}.Item.${item.id}` })) };
}

export function isHidden({ name }: Snapshot): boolean {
  return typeof name === "object" && "masked" in name;
}

export function itemsOfType<Item extends Snapshot, Type extends Item["type"]>(
  { items }: { items: readonly Item[] },
  type: Type,
) {
  return items.filter((item): item is Extract<Item, { type: Type }> => item.type === type);
}

/** For a step about someone: even a masked name would tell that they are there. */
export function privateIfHidden(actor: Snapshot): { secret?: string } {
  return isHidden(actor) ? { secret: actor.uuid } : {};
}
