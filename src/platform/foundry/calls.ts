// Calls that Foundry documents and the community types get wrong or lack. Each states what it takes, so that its
// callers are checked, and holds the one cast that it needs.
import { SYSTEM_ID } from "./system.ts";

export function registerSheet(document: typeof Actor | typeof Item, sheet: unknown, types: string[]): void {
  const options = { types, makeDefault: true, label: "STRANGERS.sheet.label" };
  foundry.applications.apps.DocumentSheetConfig.registerSheet(document, SYSTEM_ID, sheet as never, options as never);
}

/** For the hooks and the update that move a combat forward or back. The types lack `direction` and `worldTime`. */
export function moveOptions(direction: 1 | -1, seconds = 0): never {
  return { direction, worldTime: { delta: direction * seconds } } as never;
}

export interface RegionData {
  _id: string;
  name: string;
  color: string;
  shapes: ({ type: "circle"; x: number; y: number; radius: number } | { type: "polygon"; points: number[] })[];
  visibility: CONST.REGION_VISIBILITY;
  locked: boolean;
  flags: object;
}

export async function createRegions(scene: Scene.Implementation, regions: RegionData[]): Promise<void> {
  await scene.createEmbeddedDocuments("Region", regions as never[], { keepId: true });
}

/** The v13 types still describe the old journal sheet. This form of the call suits both it and the new one. */
export async function showJournalPage(journal: JournalEntry, page: { pageId: string | null; anchor?: string }) {
  await journal.sheet?.render(true, page as never);
}

/** The types allow only a document's own fields in an index, and not a flag. */
export function indexWith<Pack extends foundry.documents.collections.CompendiumCollection.Any>(
  pack: Pack,
  ...paths: string[]
) {
  return pack.getIndex({ fields: paths } as never) as Promise<Pack["index"]>;
}

interface Importer {
  fromImport(data: object): Promise<{ toObject(): object }>;
  create(data: object, options: object): Promise<unknown>;
}

/** Core first migrates what an older version exported. The types take no argument for that. */
export async function createImported(Kind: object, data: object, id: string): Promise<void> {
  const migrated = await (Kind as Importer).fromImport(data);
  await (Kind as Importer).create({ ...migrated.toObject(), _id: id }, { keepId: true });
}
