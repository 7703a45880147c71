import { COLLECTIONS, type DocumentName } from "../../shared/protocol.ts";
import type { Document } from "../documents/document.ts";
import type { TokenDocument } from "../documents/token.ts";
import type { DocumentCollection } from "./collection.ts";
import { requirePhase } from "./session.ts";
import { world, worldCollection } from "./world.ts";

function descend(document: Document | undefined, [type, id, ...rest]: string[]): Document | null {
  if (!document || !type) return document ?? null;
  if (document.documentName === "Token" && type === "Actor") {
    const token = document as TokenDocument;
    if (token.actorLink) throw new Error(`${token.uuid} is linked, so it has no actor of its own`);
    return descend(token.actor ?? undefined, rest);
  }
  const children = Reflect.get(document, COLLECTIONS[type as DocumentName]) as DocumentCollection<Document> | undefined;
  return descend(children?.get(id), rest);
}

export function fromWorldUuid(uuid: string): Document | null {
  requirePhase("documents", "fromUuid");
  const [type, id, ...rest] = uuid.split(".");
  return descend(worldCollection(type as DocumentName)?.get(id), rest);
}

function inPack(uuid: string) {
  const [, scope, name, , id = "", ...rest] = uuid.split(".");
  return { pack: world.packs.get(`${scope}.${name}`), id, rest };
}

export async function fromUuid(uuid: string | null | undefined): Promise<Document | null> {
  if (!uuid?.startsWith("Compendium.")) return uuid ? fromWorldUuid(uuid) : null;
  const { pack, id, rest } = inPack(uuid);
  return descend(await pack?.getDocument(id), rest);
}

/** For a pack entry this gives the document if it has been fetched, and else its index row. */
export function fromUuidSync(uuid: string | null | undefined, { strict = true } = {}): object | null {
  if (!uuid?.startsWith("Compendium.")) return uuid ? fromWorldUuid(uuid) : null;
  const { pack, id, rest } = inPack(uuid);
  if (rest.length && strict) throw new Error(`${uuid} cannot be resolved synchronously`);
  return (rest.length ? null : (pack?.cache.get(id) ?? pack?.index.get(id))) ?? null;
}
