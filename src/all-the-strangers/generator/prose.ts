// The rich text of a draft. Whatever comes from a table is escaped, since a GM may have written it.
import { say, type Text } from "../../engine/text.ts";

/** Puts a phrase into the GM's language. */
export type Words = (text: Text) => string;

export function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

export function paragraph(text: string): string {
  return text && `<p>${escaped(text)}</p>`;
}

/** A paragraph for each piece of rich text, under one of the generator's labels. */
export function labelled(words: Words, label: string, ...html: string[]): string {
  const heading = escaped(words(say(`ATS.generator.notes.${label}`)));
  return html.map((line) => line && `<p><strong>${heading}</strong> ${line}</p>`).join("");
}
