import { getSetting, registerSetting } from "../foundry/settings.ts";

const SETTING = "unfoldCards";

/** The cards that this user has folded or unfolded by hand, since a card is drawn anew at each update. */
const byHand = new Map<string, boolean>();

function show(card: Element, isOpen: boolean): void {
  card.querySelector(".st-unfold")?.setAttribute("aria-expanded", String(isOpen));
  card.querySelector(".st-card-working")?.toggleAttribute("hidden", !isOpen);
}

/** Without an `id`, the user's choice lasts only until the card is drawn again. */
export function bindFolding(content: HTMLElement, id?: string): void {
  show(content, byHand.get(id ?? "") ?? getSetting(SETTING) === true);
  content.querySelector(".st-lead")?.addEventListener("click", ({ target }) => {
    if ((target as Element).closest("button:not(.st-unfold)")) return;
    const opens = Boolean(content.querySelector(".st-card-working[hidden]"));
    if (id) byHand.set(id, opens);
    show(content, opens);
  });
}

export function registerFolding(): void {
  registerSetting(SETTING, {
    initial: false,
    scope: "user",
    labels: "STRANGERS.setting.unfoldCards",
    onChange() {
      byHand.clear();
      for (const card of document.querySelectorAll(".strangers-card")) show(card, getSetting(SETTING) === true);
    },
  });
}
