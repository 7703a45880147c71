import { documentsOf, isOpen, type Card } from "../../engine/commit/card.ts";
import { holderOf } from "../../engine/snapshot.ts";
import { asCard } from "../cards/model.ts";

/** The messages that still need the writer, kept apart so that a long chat log costs nothing. */
const open = new Set<ChatMessage.Implementation>();

export function openMessages(): ChatMessage.Implementation[] {
  return [...open];
}

export function openCards(): Card[] {
  return openMessages().flatMap((message) => asCard(message) ?? []);
}

export function hasOpenCardOn(actors: readonly string[]): boolean {
  return openCards().some(({ changes }) => documentsOf(changes).some((uuid) => actors.includes(holderOf(uuid))));
}

export function watchCards(onChange: () => void): void {
  const note = (message: ChatMessage.Implementation, exists: boolean) => {
    const card = asCard(message);
    if (!card) return;
    if (exists && isOpen(card)) open.add(message);
    else open.delete(message);
    onChange();
  };
  // By the server's clock. A message's timestamp is its author's.
  const arrivalOf = ({ _stats }: ChatMessage.Implementation) => _stats.createdTime ?? 0;
  for (const message of game.messages.contents.toSorted((a, b) => arrivalOf(a) - arrivalOf(b))) note(message, true);
  Hooks.on("createChatMessage", (message) => note(message, true));
  Hooks.on("updateChatMessage", (message) => note(message, true));
  Hooks.on("deleteChatMessage", (message) => note(message, false));
}
