import { deepClone, getProperty, type Data } from "../../shared/objects.ts";
import { COLLECTIONS, EMBEDDED, OWNERSHIP, type DocumentName } from "../../shared/protocol.ts";
import { ownershipLevel } from "../../shared/world.ts";
import type { ApplicationV2 } from "../apps/application.ts";
import { askToCreate } from "../apps/create-dialog.ts";
import { askToDelete, askToImport, saveAsFile } from "../apps/document-dialogs.ts";
import { sheetOf } from "../apps/sheet-registry.ts";
import type { DocumentCollection } from "../core/collection.ts";
import { CONFIG } from "../core/config.ts";
import { guarded, reached, session } from "../core/session.ts";
import { currentUser, world } from "../core/world.ts";
import { documentTypes, ForeignDocumentField } from "../data/document-fields.ts";
import { DataModel, TypeDataModel, type ModelContext } from "../data/model.ts";
import { requestCreate, requestDelete, requestUpdate, type Request } from "./requests.ts";
import type { User } from "./user.ts";

export interface DocumentContext extends ModelContext {
  pack?: string | null;
}

export type Level = keyof typeof OWNERSHIP | number;

const initializing = new WeakSet<DataModel>();

const modelOf = ({ system }: Document) => (system instanceof TypeDataModel ? system : undefined);

export class Document extends DataModel {
  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare readonly apps: Record<string, ApplicationV2>;
  declare system: unknown;
  declare flags: Data;

  declare static documentName: DocumentName;

  constructor(data?: Data, context?: DocumentContext) {
    super(data, context);
  }

  static get implementation(): typeof Document {
    return CONFIG[this.documentName].documentClass;
  }

  static get TYPES(): string[] {
    return documentTypes(this.documentName);
  }

  protected override _configure({ pack }: DocumentContext): void {
    Object.defineProperties(this, { pack: { value: pack ?? this.parent?.pack ?? null }, apps: { value: {} } });
  }

  override _initialize(): void {
    initializing.add(this);
    try {
      super._initialize();
    } finally {
      initializing.delete(this);
    }
    for (const [name, field] of this.schema.entries()) {
      if (!(field instanceof ForeignDocumentField)) continue;
      const get = () => field.lookUp(this._source[name]);
      Object.defineProperty(this, name, { get, set: () => {}, configurable: true, enumerable: true });
    }
    // A parent prepares its children itself, and a saved world is prepared only once all of it exists.
    if (reached("setup") && !(this.parent && initializing.has(this.parent))) guarded(() => this.prepareData());
  }

  get documentName(): DocumentName {
    return (this.constructor as typeof Document).documentName;
  }
  get id(): string {
    return this._source._id as string;
  }
  /** Both this and `id` are null until it has been saved. */
  get uuid(): string {
    if (!this.id) return this.id;
    const scope = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [scope, this.documentName, this.id].filter(Boolean).join(".");
  }
  get sheet(): ApplicationV2 | null {
    return sheetOf(this);
  }

  getUserLevel(user: User): number {
    if (this.pack) return world.packs.get(this.pack)?.getUserLevel(user) ?? OWNERSHIP.NONE;
    if (this.parent && this.documentName !== "Actor") return this.parent.getUserLevel(user);
    return ownershipLevel(this._source, user.id);
  }
  testUserPermission(user: User, permission: Level, { exact = false } = {}): boolean {
    const level = user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(user);
    const needed = typeof permission === "string" ? OWNERSHIP[permission] : permission;
    return exact ? level === needed : level >= needed;
  }
  get permission(): number {
    return currentUser().isGM ? OWNERSHIP.OWNER : this.getUserLevel(currentUser());
  }
  get isOwner(): boolean {
    return this.testUserPermission(currentUser(), "OWNER");
  }
  get limited(): boolean {
    return this.testUserPermission(currentUser(), "LIMITED", { exact: true });
  }
  get visible(): boolean {
    return this.testUserPermission(currentUser(), "LIMITED");
  }
  get hasPlayerOwner(): boolean {
    return world.users.players.some((user) => this.testUserPermission(user, "OWNER"));
  }

  prepareData(): void {
    modelOf(this)?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    modelOf(this)?.prepareDerivedData();
    this.prepareDerivedData();
  }
  prepareBaseData(): void {}
  prepareEmbeddedDocuments(): void {
    for (const type of EMBEDDED[this.documentName] ?? []) {
      for (const child of this.getEmbeddedCollection(type)) guarded(() => child.prepareData());
    }
  }
  prepareDerivedData(): void {}

  override clone(
    changes: Data = {},
    { keepId = false, ...context }: DocumentContext & { keepId?: boolean } = {},
  ): this {
    return super.clone(keepId ? changes : { ...changes, _id: null }, { pack: this.pack, ...context } as ModelContext);
  }

  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...deepClone(context), force });
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  /** What Export Data saves: everything but the document's id, place in the sidebar and ownership. */
  toCompendium(): Data {
    const { _id, sort: _sort, ownership: _ownership, ...data } = this.toObject();
    return data;
  }
  /** An update, so no `_preCreate` runs. That it replaces each field, rather than merging, is unconfirmed. */
  async importFromJSON(json: string): Promise<this> {
    const data = (this.constructor as typeof Document).cleanData(JSON.parse(json) as Data);
    for (const kept of ["_id", "sort", "ownership", "folder", "_stats"]) delete data[kept];
    await this.update(data, { diff: false, recursive: false });
    return this;
  }

  /** Foundry also has the server migrate data from an older version, of which there is none here. */
  static async fromImport(source: Data): Promise<Document> {
    return new this(deepClone(source));
  }

  exportToJSON(): void {
    saveAsFile(this);
  }
  importFromJSONDialog(): Promise<void> {
    return askToImport(this);
  }
  deleteDialog(): Promise<unknown> {
    return askToDelete(this);
  }
  static createDialog(data: Data = {}, createOptions: Data = {}, options: Data = {}): Promise<unknown> {
    return askToCreate(this.documentName, data, createOptions, options);
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this.flags, `${flagScope(scope)}.${key}`);
  }

  static createDocuments(data: (Data | Document)[] = [], request: Request = {}): Promise<Document[]> {
    return requestCreate(this.implementation, data, request);
  }
  static updateDocuments(updates: Data[] = [], request: Request = {}): Promise<Document[]> {
    return requestUpdate(this.implementation, updates, request);
  }
  static deleteDocuments(ids: string[] = [], request: Request = {}): Promise<Document[]> {
    return requestDelete(this.implementation, ids, request);
  }
  static async create(data: Data | Data[], request: Request = {}): Promise<Document | Document[] | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), request);
    return Array.isArray(data) ? created : created[0];
  }
  async update(changes: Data = {}, request: Request = {}): Promise<Document | undefined> {
    const { documentClass } = CONFIG[this.documentName];
    const context = { ...request, parent: this.parent, pack: this.pack };
    return (await documentClass.updateDocuments([{ ...changes, _id: this.id }], context))[0];
  }
  async delete(request: Request = {}): Promise<Document | undefined> {
    const { documentClass } = CONFIG[this.documentName];
    return (await documentClass.deleteDocuments([this.id], { ...request, parent: this.parent, pack: this.pack }))[0];
  }

  getEmbeddedCollection(type: DocumentName): DocumentCollection<Document> {
    if (!EMBEDDED[this.documentName]?.includes(type))
      throw new Error(`${type} is not embedded in ${this.documentName}`);
    return Reflect.get(this, COLLECTIONS[type]) as DocumentCollection<Document>;
  }
  createEmbeddedDocuments(type: DocumentName, data: Data[] = [], request: Request = {}): Promise<Document[]> {
    return CONFIG[type].documentClass.createDocuments(data, { ...request, parent: this, pack: this.pack });
  }
  updateEmbeddedDocuments(type: DocumentName, updates: Data[] = [], request: Request = {}): Promise<Document[]> {
    return CONFIG[type].documentClass.updateDocuments(updates, { ...request, parent: this, pack: this.pack });
  }
  deleteEmbeddedDocuments(type: DocumentName, ids: string[] = [], request: Request = {}): Promise<Document[]> {
    return CONFIG[type].documentClass.deleteDocuments(ids, { ...request, parent: this, pack: this.pack });
  }

  // On the requesting client only. `false` cancels.
  async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    return modelOf(this)?._preCreate(data, options, user);
  }
  async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    return modelOf(this)?._preUpdate(changes, options, user);
  }
  async _preDelete(options: Data, user: User): Promise<boolean | void> {
    return modelOf(this)?._preDelete(options, user);
  }
  static async _preCreateOperation(_documents: Document[], _operation: Request, _user: User): Promise<boolean | void> {}
  static async _preUpdateOperation(_documents: Document[], _operation: Request, _user: User): Promise<boolean | void> {}
  static async _preDeleteOperation(_documents: Document[], _operation: Request, _user: User): Promise<boolean | void> {}

  // On every client.
  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === session.userId) void this.sheet?.render({ force: true });
    modelOf(this)?._onCreate(data, options, userId);
  }
  _onUpdate(changed: Data, options: Data, userId: string): void {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changed });
    modelOf(this)?._onUpdate(changed, options, userId);
  }
  _onDelete(options: Data, userId: string): void {
    for (const app of Object.values(this.apps)) void app.close();
    modelOf(this)?._onDelete(options, userId);
  }
  static async _onCreateOperation(_documents: Document[], _operation: Request, _user: User): Promise<void> {}
  static async _onUpdateOperation(_documents: Document[], _operation: Request, _user: User): Promise<void> {}
  static async _onDeleteOperation(_documents: Document[], _operation: Request, _user: User): Promise<void> {}

  _onCreateDescendantDocuments(...args: Descendants): void {
    renderForChildren(this, "create", args);
  }
  _onUpdateDescendantDocuments(...args: Descendants): void {
    renderForChildren(this, "update", args);
  }
  _onDeleteDescendantDocuments(...args: Descendants): void {
    renderForChildren(this, "delete", args);
  }
}

export type Descendants = [
  parent: Document,
  collection: string,
  documents: Document[],
  data: unknown[],
  options: Data,
  userId: string,
];

function renderForChildren(document: Document, action: string, [, collection, , data, options]: Descendants): void {
  if (options.render !== false) document.render(false, { renderContext: `${action}${collection}`, renderData: data });
}

function flagScope(scope: string): string {
  if (!["core", "world", session.manifest.id].includes(scope)) throw new Error(`Flag scope "${scope}" is not valid`);
  return scope;
}
