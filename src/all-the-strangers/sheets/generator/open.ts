// The only file here that loads at start-up.
import { requireGM } from "../../../engine/action.ts";
import type { Tool } from "../../../platform/documents/games.ts";
import { explainingRefusals } from "../../../platform/ui/notifications.ts";

export const TITLE = "ATS.generator.title";

export async function openGenerator(): Promise<void> {
  requireGM(game.user, TITLE);
  await (await import("./window.ts")).showGenerator();
}

export const GENERATOR_TOOL: Tool = {
  label: TITLE,
  gmOnly: true,
  isOutsideFights: true,
  use: () => explainingRefusals(openGenerator),
};
