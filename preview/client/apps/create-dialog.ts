import { isPlain, type Data } from "../../shared/objects.ts";
import type { DocumentName } from "../../shared/protocol.ts";
import { CONFIG } from "../core/config.ts";
import { escapeHTML } from "../core/html.ts";
import { i18n } from "../core/i18n.ts";
import { DialogV2 } from "./dialog.ts";

/** `createDialog`. In both versions the restriction on types is in its third argument, and nowhere else. */
export async function askToCreate(name: DocumentName, data: Data, createOptions: Data, { types }: Data) {
  const { documentClass, typeLabels } = CONFIG[name];
  const options = Object.entries(typeLabels)
    .filter(([type]) => !Array.isArray(types) || types.includes(type))
    .map(([type, key]) => `<option value="${type}">${escapeHTML(i18n.localize(key))}</option>`);
  const typePicker = options.length ? `<label>Type <select name="type">${options.join("")}</select></label>` : "";
  const content = `<label>Name <input type="text" name="name" autofocus></label>${typePicker}`;
  const answers = await DialogV2.input({ window: { title: `Create ${name}` }, content });
  if (!isPlain(answers)) return null;
  const chosen = { ...answers, name: String(answers.name).trim() || `New ${name}` };
  // Core opens the sheet. That it does so through the `renderSheet` option is unconfirmed, so this does not.
  const [created] = await documentClass.createDocuments([{ ...data, ...chosen }], createOptions);
  if (!("renderSheet" in createOptions)) void created?.sheet?.render({ force: true });
  return created;
}
