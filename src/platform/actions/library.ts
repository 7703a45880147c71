import type { Library } from "../../engine/action.ts";
import { activeGame } from "../documents/games.ts";
import { snapshotOf } from "../documents/snapshots.ts";
import { documentsIn, keyOf } from "../foundry/packs.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { tableFrom } from "../foundry/tables.ts";

let packed: unknown[] = [];

/** Actions plan without waiting, so the packs are read beforehand. No action uses one that is closed to players. */
export async function loadLibrary(): Promise<void> {
  const packs = game.packs.filter(
    ({ collection, documentName, metadata }) =>
      metadata.ownership?.PLAYER !== "NONE" &&
      collection.startsWith(`${SYSTEM_ID}.${activeGame().id}-`) &&
      ["Item", "RollTable"].includes(documentName),
  );
  packed = (await Promise.all(packs.map(({ metadata }) => documentsIn(metadata.name)))).flat();
}

export const libraryFor = (user: User.Implementation): Library => ({
  items: () =>
    [
      ...packed.filter((document) => document instanceof Item).sort((a, b) => a.name.localeCompare(b.name)),
      ...game.items.filter((item) => item.testUserPermission(user, "LIMITED")),
    ].map((item) => snapshotOf(item as Item.Implementation)),

  table(id, key) {
    const ours = packed.filter((document) => document instanceof RollTable).find((table) => keyOf(table) === key);
    const table = id ? game.tables.get(id) : ours;
    return table && tableFrom(table, ours);
  },
});
