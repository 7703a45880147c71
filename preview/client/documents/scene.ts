import { asData, asList, type Data } from "../../shared/objects.ts";
import { canvas } from "../canvas/canvas.ts";
import { Grid, type GridData } from "../canvas/grid.ts";
import type { DocumentCollection } from "../core/collection.ts";
import { session, unsupported, version } from "../core/session.ts";
import { world } from "../core/world.ts";
import { ArrayField, ObjectField, SchemaField } from "../data/container-fields.ts";
import * as field from "../data/document-fields.ts";
import { Document } from "./document.ts";
import type { Request } from "./requests.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export class WallDocument extends Document {
  declare c: [number, number, number, number];
  declare sight: number;

  static override documentName = "Wall" as const;

  static override defineSchema() {
    return { ...field.common(), c: new ArrayField(field.number(0), { min: 4, max: 4 }), sight: field.number(20) };
  }
}

export const REGION_VISIBILITY = { LAYER: 0, GAMEMASTER: 1, ALWAYS: 2 };

export type Shape = { type: "circle"; x: number; y: number; radius: number } | { type: "polygon"; points: number[] };

/** Only drawn: it has no behaviors. */
export class RegionDocument extends Document {
  declare name: string;
  declare color: string;
  declare shapes: Shape[];
  declare visibility: number;

  static override documentName = "Region" as const;

  static override defineSchema() {
    return {
      ...field.common(),
      name: field.name(),
      color: field.text("#ffffff"),
      shapes: new ArrayField(new ObjectField()),
      visibility: field.number(REGION_VISIBILITY.LAYER),
      locked: field.flag(),
    };
  }
}

export function pictureOf({ _source }: Scene): string | undefined {
  return asData((asList(_source.levels)[0] ?? _source).background).src as string | undefined;
}

export class Scene extends Document {
  declare name: string;
  declare active: boolean;
  declare width: number;
  declare height: number;
  declare grid: Grid;
  declare tokens: DocumentCollection<TokenDocument>;
  declare regions: DocumentCollection<RegionDocument>;
  declare walls: DocumentCollection<WallDocument>;

  static override documentName = "Scene" as const;

  static override defineSchema() {
    const { type = 1, distance = 1, units = "", diagonals = 0 } = session.manifest.grid ?? {};
    return {
      ...field.common(),
      name: field.name(),
      active: field.flag(),
      width: field.number(4000),
      height: field.number(3000),
      // Levels are only stored: they are not documents here.
      ...(version().sceneLevels ? { levels: new ArrayField(new ObjectField()) } : { background: new ObjectField() }),
      grid: new SchemaField({
        type: field.number(type),
        size: field.number(100),
        distance: field.number(distance),
        units: field.text(units),
        diagonals: field.number(diagonals),
      }),
      tokens: new field.EmbeddedCollectionField("Token"),
      walls: new field.EmbeddedCollectionField("Wall"),
      regions: new field.EmbeddedCollectionField("Region"),
      ownership: field.ownership(),
      _stats: field.stats(),
    };
  }

  get isView(): boolean {
    return canvas.scene === this;
  }

  async activate(): Promise<void> {
    for (const scene of world.scenes) await scene.update({ active: scene === this });
  }

  /** Foundry would drop the other version's form in silence, and leave the scene blank. */
  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    const foreign = version().sceneLevels ? ["background", "backgroundColor"] : ["levels", "initialLevel"];
    for (const key of foreign) if (key in data) unsupported(`a scene's ${key}`);
    return super._preCreate(data, options, user);
  }

  /** While no scene is active, a new one becomes so by itself. */
  static override async _preCreateOperation(added: Document[], _operation: Request, _user: User): Promise<void> {
    const isAnyActive = [...world.scenes, ...(added as Scene[])].some(({ active }) => active);
    if (!isAnyActive) added[0]?.updateSource({ active: true });
  }

  override prepareBaseData(): void {
    this.grid = new Grid(this._source.grid as GridData);
  }
}
