// A card in a few words: for its header, its lead, the turn bar and an exported log.
import { linesOf, plainText, type Line } from "../../engine/lead-lines.ts";
import { leadOf } from "../../engine/lead.ts";
import type { Step } from "../../engine/outcome.ts";
import { say, titled } from "../../engine/text.ts";
import { localize, localizeFor } from "../documents/localize.ts";
import { maySee } from "../documents/secrets.ts";
import { CardModel, type Origin } from "./model.ts";
import { isReadable } from "./privacy.ts";

type Told = Pick<CardModel, "heading" | "origin" | "steps" | "state">;

export function isVoid(state: CardModel["state"]): boolean {
  return ["undone", "stale", "refused", "withdrawn"].includes(state);
}

/** An author can put anything on their card, and that must break neither the log nor the writer. */
export function unlessMalformed<Result>(read: () => Result, otherwise: Result): Result {
  try {
    return read();
  } catch (error) {
    console.warn(error);
    return otherwise;
  }
}

/** A combat's own card may hold nothing but dice. Those of a round, or of latecomers, are the order. */
function eventLead(seen: readonly Step[], { sequel, events = [] }: Origin): Step[] {
  const lead = leadOf(seen, false);
  if (lead.length > 0 || seen.length === 0) return lead;
  return sequel?.order || events.length === 0 ? [{ text: say("STRANGERS.card.onlyDice") }] : leadOf(seen, true);
}

export function leadFor({ steps, origin }: Pick<Told, "steps" | "origin">, mayRead = maySee) {
  const seen = steps.filter(({ secret }) => mayRead(secret));
  return linesOf(origin.events ? eventLead(seen, origin) : leadOf(seen, true), {
    localize: (text) => localizeFor(text, mayRead),
    pattern: (key) => (game.i18n.has(key) ? game.i18n.localize(key) : undefined),
  });
}

function plainLine({ parts, roll, tray }: Line): string {
  const dice = roll?.total ?? tray?.map(({ value }) => value);
  const text = plainText(parts);
  return dice === undefined ? text : localize(say("STRANGERS.card.withDice", { text, dice }));
}

function plainLines(card: Told, mayRead?: typeof maySee): string[] {
  const lines = leadFor(card, mayRead).lines.map(plainLine);
  return isVoid(card.state) ? [localize(say(`STRANGERS.card.state.${card.state}`)), ...lines] : lines;
}

/** A card's lead as plain lines, for this viewer. */
export function summaryOf(message: ChatMessage.Implementation): string[] {
  const { system } = message;
  return system instanceof CardModel && isReadable(message) ? unlessMalformed(() => plainLines(system), []) : [];
}

/** What stands above a card in place of its speaker: the action, and whoever takes it unless the lead names them. */
export function headerOf(card: Told, speaker: string | undefined): string {
  const { names } = leadFor(card);
  const { title, subtitle = "" } = card.heading;
  const detail = localize(subtitle);
  const action = detail && detail !== speaker && !names.includes(detail) ? titled(title, detail) : title;
  return localize(speaker && !names.includes(speaker) ? say("STRANGERS.card.by", { name: speaker, action }) : action);
}

/** A message's `content`, which is the same for everyone. That it holds an element keeps core from drawing each Roll. */
export function contentOf(card: Told, isPrivate: boolean): string {
  const lines = isPrivate
    ? [localize(say("STRANGERS.card.private"))]
    : unlessMalformed(() => plainLines(card, (secret) => !secret), []);
  return `<div class="strangers">${lines.map((line) => `<p>${foundry.utils.escapeHTML(line)}</p>`).join("\n")}</div>`;
}

const OWN_CONTENT = /<div class="strangers">.*?<\/div>/s;

/** Puts a new summary in place of the old one, and keeps whatever a module has stored around that. */
export function withSummary(content: string, summary: string): string {
  return OWN_CONTENT.test(content) ? content.replace(OWN_CONTENT, () => summary) : summary + content;
}
