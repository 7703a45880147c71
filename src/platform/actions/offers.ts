import { holds, type Offer } from "../../engine/outcome.ts";
import { Refusal } from "../../engine/text.ts";
import { activeGame, findAction } from "../documents/games.ts";
import { localize } from "../documents/localize.ts";
import { documentAt, ownsDocument } from "../documents/snapshots.ts";
import { bindClick } from "../ui/clicks.ts";
import { perform, type PerformOptions } from "./perform.ts";

function stands(offer: Offer): boolean {
  return holds(offer, (uuid) => documentAt(uuid)?.system);
}

function isForViewer({ action, actor, gmOnly }: Offer): boolean {
  if (gmOnly || !actor) return game.user.isGM;
  return actor === "any" || ownsDocument(actor) || Boolean(findAction(action)?.isShared);
}

/** The buttons that this viewer gets. */
export function offersView(offers: readonly Offer[]) {
  return offers.flatMap((offer, index) =>
    isForViewer(offer) && stands(offer) ? [{ index, label: localize(offer.label) }] : [],
  );
}

/** The selected token's actor, else the user's character, else the only one that they own, else the shared one. */
export function ownActorFor(action: string): string {
  const { isShared = false, actors = [] } = findAction(action) ?? {};
  const fits = (actor: Actor.Implementation | null | undefined) =>
    actor?.testUserPermission(game.user, isShared ? "OBSERVER" : "OWNER") && actors.includes(actor.type);
  const owned = game.actors.filter((actor) => Boolean(fits(actor)));
  const selected = canvas?.tokens?.controlled.map(({ actor }) => actor) ?? [];
  const only = owned.length === 1 ? owned[0] : undefined;
  const actor = [...selected, game.user.character, only, activeGame().sharedActor?.()].find(fits);
  if (!actor) throw new Refusal("STRANGERS.error.noActor");
  return actor.uuid;
}

/** The card or the combat on which a button stands. */
type Source = Pick<PerformOptions, "replyTo" | "where">;

function take({ action, actor, item, answers = [], skipDialog }: Offer, source: Source) {
  const taker = actor === "any" ? ownActorFor(action) : actor;
  return perform(action, { actor: taker, item, answers: Object.fromEntries(answers), skipDialog, ...source });
}

/** Buttons name their offer by its index, in `data-offer`. */
export function bindOffers(root: Element, offers: readonly Offer[], source: Source = {}): void {
  for (const button of root.querySelectorAll<HTMLElement>("[data-offer]")) {
    const offer = offers[Number(button.dataset.offer)];
    bindClick(button, () => offer && take(offer, source));
  }
}
