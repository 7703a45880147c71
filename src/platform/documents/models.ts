import { SOUND_FIELDS } from "../../engine/cues.ts";
import type { Fields } from "../../engine/fields.ts";
import { valueAt } from "../../engine/json.ts";
import { SENSE_FIELDS } from "../../engine/senses.ts";
import { gmNotes, schemaOf, type SchemaOf } from "../foundry/fields.ts";
import { dropRemoved } from "../foundry/removals.ts";
import { systemPath } from "../foundry/system.ts";
import { activeGame } from "./games.ts";
import { dropImportedDraft, markIfNew } from "./guided.ts";
import type { EditFollower } from "./hand-edits.ts";
import { followPortrait, ownFace } from "./portraits.ts";

// Rules and sheets read system data through typed snapshots, so a type's model is only its fields and its first look.

/** For a field of choices, the pictures of those that have their own, within the system's folder. */
export type PicturesByKind = Record<string, Partial<Record<string, string>>>;

type Schema = foundry.data.fields.DataSchema;

/** `labels` is the translation prefix of its fields. A new item with no picture is given its kind's, or else `picture`. */
export function itemModel(labels: string, fields: Fields, picture: string, byKind: PicturesByKind = {}) {
  const pictureOf = (system: unknown) => {
    const own = Object.entries(byKind).map(([field, pictures]) => pictures[String(valueAt(system, field))]);
    return systemPath(own.find(Boolean) ?? picture);
  };
  return class extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
    static override LOCALIZATION_PREFIXES = ["STRANGERS.Item", labels];

    static override defineSchema() {
      return { ...schemaOf(fields), ...schemaOf({ ...SENSE_FIELDS, ...SOUND_FIELDS }), gmNotes: gmNotes() };
    }

    protected override async _preCreate(data: never, options: never, user: never): Promise<boolean | void> {
      if ((await super._preCreate(data, options, user)) === false) return false;
      const { img }: { img?: string } = data;
      if (!img) this.parent.updateSource({ img: pictureOf(this) });
    }

    /** The picture follows the kind, until a user chooses one. */
    protected override async _preUpdate(changes: never, options: never, user: never): Promise<boolean | void> {
      if ((await super._preUpdate(changes, options, user)) === false) return false;
      const edit: { img?: string; system?: object } = changes;
      const [before, after] = [pictureOf(this), pictureOf({ ...this.toObject(), ...edit.system })];
      if (after !== before && (edit.img ?? this.parent.img) === before) edit.img = after;
    }
  };
}

/** Core turns a token the way that it moves, which would stand a face on its head. */
const NAMED_AND_UPRIGHT = { displayName: CONST.TOKEN_DISPLAY_MODES.ALWAYS, lockRotation: true };

/** A new actor gets the `picture` and the `token` settings of its type. */
export function actorModel<Declared extends Fields>(
  labels: string,
  fields: Declared,
  picture: string,
  { token = {}, followEdit }: { token?: object; followEdit?: EditFollower } = {},
) {
  return class extends foundry.abstract.TypeDataModel<SchemaOf<Declared>, Actor.Implementation> {
    static override LOCALIZATION_PREFIXES = [labels];

    /** What an Active Effect may change follows from these. */
    static declared: Fields = fields;

    static override defineSchema() {
      return { ...schemaOf(fields), gmNotes: gmNotes() };
    }

    override prepareBaseData(): void {
      dropRemoved(this, this.parent);
    }

    get newToken(): object {
      return token;
    }

    protected override async _preCreate(data: never, options: never, user: never): Promise<boolean | void> {
      if ((await super._preCreate(data, options, user)) === false) return false;
      // An import or a duplicate brings its own choices.
      const given: { img?: string; prototypeToken?: object } = data;
      const ours = { ...NAMED_AND_UPRIGHT, ...structuredClone(this.newToken) };
      const prototypeToken = foundry.utils.mergeObject(ours, given.prototypeToken ?? {});
      const img = given.img || (valueAt(prototypeToken, "actorLink") ? ownFace(picture) : picture);
      const pictured = foundry.utils.mergeObject({ texture: { src: img } }, prototypeToken);
      this.parent.updateSource({ img, prototypeToken: pictured });
      markIfNew(activeGame().guide, this.parent, data, options);
    }

    protected override async _preUpdate(changes: never, options: never, user: never): Promise<boolean | void> {
      if ((await super._preUpdate(changes, options, user)) === false) return false;
      followPortrait(this.parent, changes);
      dropImportedDraft(changes, options);
      followEdit?.(this.parent, changes);
    }
  };
}

/** The token of a player's character. */
export const PARTY_TOKEN = {
  actorLink: true,
  disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY,
  sight: { enabled: true },
};
