import { cleanHTML, closest, h } from "../core/html.ts";
import { localizeIfKey } from "../core/i18n.ts";

/** `data-tooltip` takes a key or HTML, so a user's text belongs in `data-tooltip-text`. */
export function activateTooltips(): void {
  const tooltip = h("aside", { id: "tooltip", role: "tooltip", hidden: true });
  document.body.append(tooltip);
  document.addEventListener("pointerdown", ({ button }) => {
    // The middle button pins a copy, which takes clicks until the pointer leaves it.
    if (button === 1 && !tooltip.hidden) {
      const pinned = Object.assign(tooltip.cloneNode(true) as HTMLElement, { className: "locked-tooltip" });
      pinned.style.pointerEvents = "all";
      pinned.addEventListener("pointerleave", () => pinned.remove());
      document.body.append(pinned);
    }
    tooltip.hidden = true;
  });
  document.addEventListener("pointerover", (event) => {
    const target = closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
    const { tooltip: keyOrHTML, tooltipText, tooltipHtml } = target?.dataset ?? {};
    if (tooltipHtml || keyOrHTML) tooltip.innerHTML = cleanHTML(tooltipHtml || localizeIfKey(keyOrHTML ?? ""));
    else tooltip.textContent = tooltipText || (keyOrHTML === "" && target?.ariaLabel) || "";
    tooltip.hidden = !tooltip.textContent;
    if (!target || tooltip.hidden) return;
    // Core shows a tour's step in this same tooltip, so any other displaces it.
    document.querySelector(".tour")?.remove();
    const { left, width, top, bottom } = target.getBoundingClientRect();
    const { offsetWidth, offsetHeight } = tooltip;
    const centred = left + (width - offsetWidth) / 2;
    tooltip.style.left = `${Math.max(4, Math.min(centred, innerWidth - offsetWidth - 4))}px`;
    tooltip.style.top = `${bottom + offsetHeight + 8 > innerHeight ? top - offsetHeight - 6 : bottom + 6}px`;
  });
}
