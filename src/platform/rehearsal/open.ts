// The only file here that loads at start-up.
import { requireGM } from "../../engine/action.ts";
import type { Tool } from "../documents/games.ts";
import { once } from "../foundry/once.ts";
import { onClick } from "../ui/clicks.ts";
import { explainingRefusals } from "../ui/notifications.ts";

export const TITLE = "STRANGERS.rehearse.title";

/** Whom a window starts with, besides the team. */
export interface Opening {
  /** An actor may be unsaved. The game says on which side each stands. */
  cast: readonly { actor: Actor.Implementation; count?: number }[];
  /** The key of a stock party, to play in place of the present one. */
  team?: string;
  /** The key of the stock party that plays if there is no present one. */
  spareTeam?: string;
}

export async function openRehearsal(opening: Opening): Promise<void> {
  requireGM(game.user, TITLE);
  // The first takes a moment to load, in which the button may be pressed again.
  await once("rehearse", async () => (await import("./window.ts")).showRehearsal(opening));
}

/** For the button on an enemy's sheet. */
export const rehearse = onClick<{ actor: Actor.Implementation }>(({ actor }) => openRehearsal({ cast: [{ actor }] }));

/** It starts with whoever is selected on the map. */
export const REHEARSAL_TOOL: Tool = {
  label: TITLE,
  gmOnly: true,
  use() {
    const selected = canvas?.tokens?.controlled.flatMap(({ actor }) => (actor ? { actor } : [])) ?? [];
    return explainingRefusals(() => openRehearsal({ cast: selected }));
  },
};
