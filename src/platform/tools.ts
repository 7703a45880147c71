import { createButton, createElement } from "./elements.ts";
import { activeGame } from "./games.ts";

/** A window or action that belongs to no one sheet. Its button stands in the Actors tab and in the tracker. */
export interface Tool {
  /** A translation key. */
  label: string;
  gmOnly?: boolean;
  use(): unknown;
}

export function toolButtons(...more: Tool[]): HTMLButtonElement[] {
  const tools = [...(activeGame().tools ?? []), ...more].filter(({ gmOnly }) => game.user.isGM || !gmOnly);
  return tools.map((tool) => createButton(game.i18n.localize(tool.label), () => tool.use()));
}

export function addToolsToDirectory(...more: Tool[]): void {
  Hooks.on("renderActorDirectory", (_directory: unknown, element: HTMLElement) => {
    element.querySelector(".strangers-tools")?.remove();
    const tools = createElement("div", "strangers strangers-tools");
    tools.append(...toolButtons(...more));
    if (tools.hasChildNodes()) element.querySelector(".directory-header")?.append(tools);
  });
}
