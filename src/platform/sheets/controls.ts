import { valueAt } from "../../engine/json.ts";
import type { Text } from "../../engine/text.ts";
import { read } from "../words.ts";

const { BooleanField, NumberField, StringField } = foundry.data.fields;

type Sheeted = Actor.Implementation | Item.Implementation;

function kindOf(field: unknown): string {
  if (field instanceof BooleanField) return "tick";
  if (field instanceof NumberField) return "number";
  return field instanceof StringField && field.choices ? "select" : "text";
}

/** A select whose options are documents, or anything else with an id and a name. */
export function selectControl(path: string, label: string, chosen: unknown, entries: { id: string; name: Text }[]) {
  const options = entries.map(({ id, name }) => ({ key: id, label: read(name), isChosen: id === chosen }));
  return { kind: "select", inputName: `system.${path}`, label: game.i18n.localize(label), options };
}

/** What the `control` partial needs to draw one field of a document's system data. */
function controlOf(document: Sheeted, path: string) {
  const model = document.system as foundry.abstract.DataModel.Any;
  const field = model.schema.getField(path) as foundry.data.fields.DataField.Any & Record<string, unknown>;
  const value = valueAt(model._source, path);
  const kind = kindOf(field);
  return {
    kind,
    inputName: `system.${path}`,
    label: field.label,
    hint: field.hint,
    value,
    min: field.min,
    max: field.max,
    isOptional: field.nullable,
    options: Object.entries(field.choices ?? {}).map(([key, label]: [string, string]) => ({
      key,
      label: game.i18n.localize(label),
      isChosen: key === value,
    })),
  };
}

/** Lets a sheet's template lay out its document's fields, by their paths with spaces between. */
export function registerControlsHelper(): void {
  Handlebars.registerHelper(
    "strangers-controls",
    (paths: unknown, { data }: { data: { root: { document: Sheeted } } }) =>
      String(paths)
        .split(" ")
        .map((path) => controlOf(data.root.document, path)),
  );
}
