import { perform } from "../actions/perform.ts";
import { createButton, createElement } from "../elements.ts";
import { lookOf, shortcutsOf, type Shortcut } from "./shortcuts.ts";

const MOST_BUTTONS = 6;

function buttonFor(shortcut: Shortcut): HTMLButtonElement {
  const { title, name, img } = lookOf(shortcut);
  const button = createButton(title, ({ shiftKey }) => perform(shortcut.action, { ...shortcut, skipDialog: shiftKey }));
  // An item is known by its picture; the actor's own actions need their names.
  if (shortcut.item) button.replaceChildren(createElement("img", "", { src: img, alt: name }));
  button.dataset.tooltipText = name;
  return button;
}

/** A row of our own under the token, so that nothing depends on how core lays out its columns. */
export function extendTokenHUD(): void {
  Hooks.on("renderTokenHUD", (hud, element) => {
    element.querySelector(".strangers-hud")?.remove();
    const actor = hud.object?.actor;
    const row = createElement("div", "strangers strangers-tools strangers-hud");
    row.append(...(actor?.isOwner ? shortcutsOf(actor) : []).slice(0, MOST_BUTTONS).map(buttonFor));
    element.append(row);
  });
}
