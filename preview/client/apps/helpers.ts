import { escapeHTML } from "../core/html.ts";
import Handlebars from "handlebars";
import { isEmpty, type Data } from "../../shared/objects.ts";
import { i18n } from "../core/i18n.ts";
import { unsupported } from "../core/session.ts";

interface Call {
  hash: Data;
}

/** A helper wins over a context value of the same name, so the ones that we lack must not pass for values. */
const ABSENT = `colorPicker editor filePicker formField formGroup formInput numberFormat numberInput object radioBoxes
  rangePicker select`.split(/\s+/);

/** Only for labels by value, and one chosen. */
function selectOptions(choices: Record<string, string>, { hash: { selected, localize } }: Call): Handlebars.SafeString {
  const options = Object.entries(choices).map(([value, label]) => {
    const text = escapeHTML(localize ? i18n.localize(label) : label);
    return `<option value="${escapeHTML(value)}"${value === selected ? " selected" : ""}>${text}</option>`;
  });
  return new Handlebars.SafeString(options.join(""));
}

export const CORE_HELPERS = {
  localize: (key: unknown, { hash }: Call) =>
    isEmpty(hash) ? i18n.localize(String(key)) : i18n.format(String(key), hash),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  // Its result is not escaped, so it must never be given a user's text.
  concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  lte: (a: number, b: number) => a <= b,
  gte: (a: number, b: number) => a >= b,
  not: (value: unknown) => !value,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
  selectOptions,
  ...Object.fromEntries(ABSENT.map((name) => [name, () => unsupported(`the Handlebars helper "${name}"`)])),
};
