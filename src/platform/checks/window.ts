import { once } from "../once.ts";
import { onClick } from "../sheets/clicks.ts";
import { platformPart } from "../sheets/parts.ts";
import { StrangersWindow } from "../sheets/window.ts";
import { SYSTEM_ID } from "../system.ts";

/** Core constructs a menu's window at once, so only the checks behind its button are loaded on demand. */
class SelfCheckWindow extends StrangersWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["strangers-dialog", "strangers-self-check"],
    window: { title: "STRANGERS.selfCheck.title" },
    position: { width: 620 },
    actions: { run: onClick<SelfCheckWindow>((app) => once("selfCheck", () => app.run())) },
  };

  static override PARTS = { page: platformPart("self-check") };

  /** It writes to its elements directly, since a redraw would move the focus and might be the very thing that fails. */
  async run(): Promise<void> {
    const status = this.element.querySelector("[role=status]") as HTMLElement;
    const box = this.element.querySelector("textarea") as HTMLTextAreaElement;
    box.value = "";
    try {
      const { selfCheck } = await import("./self-check.ts");
      const { summary, report } = await selfCheck((done, total) => {
        status.textContent = game.i18n.format("STRANGERS.selfCheck.progress", { done: `${done}`, total: `${total}` });
      });
      [status.textContent, box.value] = [summary, report];
    } catch (error) {
      [status.textContent, box.value] = [game.i18n.localize("STRANGERS.selfCheck.couldNotRun"), String(error)];
    }
    box.focus();
    box.setSelectionRange(0, box.value.length, "backward");
    box.scrollTop = 0;
  }
}

/** Open to players too, since a few assumptions can only be tried from their side. */
export function registerSelfCheck(): void {
  game.settings.registerMenu(SYSTEM_ID, "selfCheck", {
    name: "STRANGERS.selfCheck.title",
    label: "STRANGERS.selfCheck.open",
    hint: "STRANGERS.selfCheck.hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfCheckWindow,
    restricted: false,
  });
}
