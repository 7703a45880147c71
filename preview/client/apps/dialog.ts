import type { Data } from "../../shared/objects.ts";
import { cleanHTML, h } from "../core/html.ts";
import { localizeIfKey } from "../core/i18n.ts";
import { ApplicationV2 } from "./application.ts";
import { FormDataExtended } from "./form-data.ts";

interface Button {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?(event: Event, button: HTMLButtonElement, dialog: DialogV2): unknown;
}

interface DialogConfig extends Data {
  content?: string | HTMLElement;
  buttons?: Button[];
  ok?: Partial<Button>;
  yes?: Partial<Button>;
  no?: Partial<Button>;
  submit?(result: unknown, dialog: DialogV2): unknown;
  render?: (event: Event, dialog: DialogV2) => unknown;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
  };

  get #config(): DialogConfig {
    return this.options;
  }

  /** Content is copied as HTML, so listeners on a given element are lost. Only a string is cleaned. */
  override async _renderHTML(): Promise<HTMLFormElement> {
    const { content = "", buttons = [] } = this.#config;
    if (!buttons.length) throw new Error("You must define at least one entry in config.buttons");
    const body = h("div", { class: "dialog-content standard-form" });
    body.innerHTML = typeof content === "string" ? cleanHTML(content) : content.innerHTML;
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const controls = buttons.map((button) => {
      const { action, type = "submit", disabled } = button;
      const attributes = {
        type,
        disabled,
        class: button.class,
        "data-action": action,
        autofocus: button === preferred,
      };
      const glyph = button.icon && h("i", { class: button.icon, "aria-hidden": "true" });
      return h("button", attributes, glyph, h("span", {}, localizeIfKey(button.label)));
    });
    const submit = (event: SubmitEvent) => event.preventDefault();
    return h(
      "form",
      { class: "dialog-form standard-form", submit },
      body,
      h("footer", { class: "form-footer" }, ...controls),
    );
  }

  override _replaceHTML(form: unknown, content: HTMLElement): void {
    content.replaceChildren(form as HTMLFormElement);
  }

  override async _onFirstRender(): Promise<void> {
    const dialog = this.element as HTMLDialogElement;
    dialog.show();
    dialog.addEventListener("close", () => void this.close());
  }

  /** A click submits at once, without the browser's own form validation. */
  override async _onClickAction(event: PointerEvent, target: HTMLElement): Promise<void> {
    const button = this.#config.buttons?.find(({ action }) => action === target.dataset.action);
    if (!button) return;
    event.preventDefault();
    const result = (await button.callback?.(event, target as HTMLButtonElement, this)) ?? button.action;
    await this.#config.submit?.(result, this);
    if (this.options.form.closeOnSubmit) await this.close({ submitted: true });
  }

  static wait({ render, ...config }: DialogConfig = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown) => {
        await config.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...config, submit });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", () => resolve(null));
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...config }: DialogConfig = {}): Promise<unknown> {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
    ];
    return this.wait({ position: { width: 400 }, ...config, buttons: [...answers, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...config }: DialogConfig = {}): Promise<unknown> {
    const confirm = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ position: { width: 400 }, ...config, buttons: [confirm, ...buttons] });
  }

  static input({ ok, ...config }: DialogConfig = {}): Promise<unknown> {
    const callback = (_: Event, { form }: HTMLButtonElement) => form && new FormDataExtended(form).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }
}
