import { instances, type ApplicationV2 } from "../client/apps/application.ts";
import { DialogV2 } from "../client/apps/dialog.ts";
import { FormDataExtended } from "../client/apps/form-data.ts";
import { tours } from "../client/apps/tour.ts";
import { socket } from "../client/core/connection.ts";
import { h } from "../client/core/html.ts";
import { localizeIfKey } from "../client/core/i18n.ts";
import { settings, type SettingConfig } from "../client/core/settings.ts";
import { currentUser } from "../client/core/world.ts";
import type { Data } from "../shared/objects.ts";
import { RELOAD_CHANNEL } from "../shared/protocol.ts";
import { settingInput } from "./setting-input.ts";
import { TableWindow } from "./window.ts";

const ID = "settings-config";

const NO_CANVAS: SettingConfig = {
  name: "Turn off the map",
  hint: "For this seat only. Dialogs then ask for targets and ranges.",
  config: true,
  requiresReload: true,
};

/** The system's settings, and the one of core's that the table offers. */
const configs = () => new Map([...settings.settings, ["core.noCanvas", NO_CANVAS]]);

const partsOf = (id: string) => id.split(/\.(.*)/, 2) as [namespace: string, key: string];
const textOf = (key: unknown) => (typeof key === "string" ? localizeIfKey(key) : "");

function row(name: unknown, hint: unknown, control: HTMLElement): HTMLElement {
  const label = control.id ? h("label", { for: control.id }, textOf(name)) : h("span", {}, textOf(name));
  return h("div", { class: "form-group" }, label, control, h("p", { class: "hint" }, textOf(hint)));
}

async function offerReload(isForEveryone: boolean): Promise<void> {
  const content = `<p>The change takes effect after a reload. Reload ${isForEveryone ? "every seat" : "this seat"} now?</p>`;
  if (!(await DialogV2.confirm({ window: { title: "Reload" }, content }))) return;
  if (isForEveryone) socket.emit(RELOAD_CHANNEL, null);
  location.reload();
}

async function save(this: SettingsWindow): Promise<void> {
  const edits = this.edits;
  for (const [id, value] of edits) await settings.set(...partsOf(id), value);
  const pending = edits.map(([id]) => configs().get(id)).filter((config) => config?.requiresReload);
  if (pending.length) void offerReload(pending.some((config) => config?.scope === "world"));
}

/** The menus, settings and tours that this user may use. */
class SettingsWindow extends TableWindow {
  static override DEFAULT_OPTIONS: Data = {
    id: ID,
    tag: "form",
    window: { title: "Settings" },
    position: { width: 620 },
    form: { handler: save, closeOnSubmit: true },
  };

  /** What the form started with, so that saving does not undo a change that was made elsewhere since. */
  readonly #shown = new Map<string, unknown>();

  get edits(): [id: string, value: unknown][] {
    const values = this.form ? new FormDataExtended(this.form).object : {};
    return Object.entries(values).filter(([id, value]) => value !== this.#shown.get(id));
  }

  /** This window gets out of the way, unless that would lose an edit. */
  #launcher(label: string, launch: () => unknown): HTMLElement {
    const click = () => Promise.all([this.edits.length || this.close(), launch()]);
    return h("button", { type: "button", click }, label);
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const { isGM } = currentUser();
    const menus = [...settings.menus.values()]
      .filter(({ restricted }) => isGM || !restricted)
      .map(({ name, hint, label, type }) => {
        const open = () => new (type as typeof ApplicationV2)().render(true);
        return row(name, hint, this.#launcher(textOf(label), open));
      });
    const fields = [...configs()]
      .filter(([, { config, scope }]) => config && (isGM || scope !== "world"))
      .map(([id, config]) => {
        this.#shown.set(id, settings.get(...partsOf(id)));
        return row(config.name, config.hint, settingInput(id, config, this.#shown.get(id)));
      });
    const walks = [...tours.values()]
      .filter(({ canStart, status }) => canStart && status !== "completed")
      .map((tour) =>
        row(
          tour.config.title,
          tour.config.description,
          this.#launcher("Start the tour", () => tour.start()),
        ),
      );
    return [
      h("div", { class: "standard-form" }, ...menus, ...fields, ...walks),
      h("footer", { class: "form-footer" }, h("button", { type: "submit" }, "Save Changes")),
    ];
  }
}

export async function openSettings(): Promise<void> {
  const open = instances.get(ID);
  if (open) open.bringToFront();
  else await new SettingsWindow().render({ force: true });
}
