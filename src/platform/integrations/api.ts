import { valueAt } from "../../engine/json.ts";
import { isOrWas } from "../../engine/moves.ts";
import { holderOf } from "../../engine/snapshot.ts";
import { ownActorFor } from "../actions/offers.ts";
import { perform } from "../actions/perform.ts";
import { asCard } from "../cards/model.ts";
import { CARD_BUTTONS } from "../chat/buttons.ts";
import { activeGame, allGames, requireAction } from "../documents/games.ts";
import { actorAt, documentAt, snapshotOf } from "../documents/snapshots.ts";
import { explainingRefusals } from "../ui/notifications.ts";
import { readOptions, requireKnownAnswers } from "./macro-input.ts";

/** A macro outlasts its item's UUID, which changes if the item leaves its holder and comes back. */
function presentUuidOf(item: string): string {
  if (documentAt(item)) return item;
  return actorAt(holderOf(item))?.items.find((held) => isOrWas(snapshotOf(held), item))?.uuid ?? item;
}

/** Without an actor it takes the item's holder, or else the user's selected token or character. */
export function performFor(id: string, options?: unknown) {
  return explainingRefusals(async () => {
    const action = requireAction(id);
    const input = readOptions(options ?? {});
    input.item &&= presentUuidOf(input.item);
    input.actor ??= input.item ? holderOf(input.item) : action.actors.length > 0 ? ownActorFor(id) : undefined;
    await requireKnownAnswers(action, input);
    return perform(action.id, input);
  });
}

/** What docs/macros.md promises. */
export function publishAPI(): void {
  const api = {
    perform: performFor,
    actions: () =>
      activeGame().actions.map(({ id, actors, items = [], rule }) => ({
        id,
        actors: [...actors],
        items: [...items],
        rule,
      })),
    undo: (message: ChatMessage.Implementation) => explainingRefusals(() => CARD_BUTTONS.undo?.(message)),
    rehearse: (options?: unknown) =>
      explainingRefusals(async () => (await import("./rehearse.ts")).rehearseFor(options ?? {})),
    odds: Object.fromEntries(allGames().flatMap(({ odds }) => Object.entries(odds))),
  };
  Object.assign(game.system, { api });

  Hooks.on("createChatMessage", announce);
  Hooks.on("updateChatMessage", (message, changes) => {
    if (valueAt(changes, "system.state")) announce(message);
  });
}

/** A card can be marked twice, if the writer changed meanwhile. */
const announced = new WeakMap<ChatMessage.Implementation, string>();

function announce(message: ChatMessage.Implementation): void {
  const state = asCard(message)?.state;
  if ((state !== "applied" && state !== "undone") || announced.get(message) === state) return;
  announced.set(message, state);
  if (state === "applied") Hooks.callAll("strangers.cardApplied", message);
  if (state === "undone") Hooks.callAll("strangers.cardUndone", message);
}
