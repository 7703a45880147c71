import { Refusal } from "../../engine/text.ts";
import { activeGame } from "../documents/games.ts";
import { guideState } from "../documents/guided.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { explainingRefusals } from "../ui/notifications.ts";

type AnyActor = Actor.Implementation;

const TOUR_ID = "firstFight";

/** Those with whom this user could take the tour, the likeliest first. */
function tourists(party: readonly AnyActor[]): AnyActor[] {
  const { tour, guide, statuses } = activeGame();
  const { character } = game.user;
  const onMap = game.scenes.active?.tokens.map(({ actor }) => actor) ?? [];
  const seated = party.filter(({ id }) => game.actors.has(id ?? ""));
  const played = onMap.filter((actor) => actor?.hasPlayerOwner);
  const actors = [
    ...seated,
    onMap.includes(character) ? character : null,
    ...played,
    ...onMap,
    character,
    ...game.actors,
  ];
  return actors
    .flatMap((actor) => (actor?.type === tour.actorType && actor.isOwner ? [actor] : []))
    .filter((actor) => guideState(guide, actor) !== "shown" && !actor.statuses.has(statuses[0]?.id ?? ""));
}

/**
 * Core's own steps block every click with an overlay, and stand in the tooltip that all else shares. So this only lists
 * our tour in Tour Management, and never becomes the active one: every way of starting it leads to `begin`.
 */
export class ListedTour extends foundry.nue.Tour {
  readonly #begin: () => Promise<unknown>;

  constructor(begin: () => Promise<unknown>) {
    const title = game.i18n.localize("STRANGERS.tour.title");
    const description = game.i18n.localize("STRANGERS.tour.description");
    const steps = [{ id: TOUR_ID, title, content: description }];
    super({ namespace: SYSTEM_ID, id: TOUR_ID, title, description, display: true, steps });
    this.#begin = begin;
  }

  override get canStart(): boolean {
    return tourists([]).length > 0;
  }

  /** Whatever step a browser has saved under this key. Core offers no start for a tour that it takes for completed. */
  override get status(): foundry.nue.Tour.STATUS {
    return "unstarted";
  }

  override async start(): Promise<void> {
    await this.#begin();
  }

  /** Any other index resets the tour or completes it. */
  override progress(stepIndex: number): Promise<void> {
    return stepIndex === 0 ? this.start() : super.progress(stepIndex);
  }
}

export function registerTour(): void {
  game.tours.register(SYSTEM_ID, TOUR_ID, new ListedTour(() => explainingRefusals(startTour)));
}

/** `party` are those whom the caller has in mind. */
export async function startTour(party: readonly AnyActor[] = []): Promise<void> {
  const [first, ...others] = tourists(party);
  if (!first) throw new Refusal("STRANGERS.welcome.nobodyToTour");
  // Core starts a tour of its own in a new world, and its overlay would block ours.
  foundry.nue.Tour.activeTour?.exit();
  const { Walk } = await import("./walk.ts");
  await Walk.begin(first, others);
}
