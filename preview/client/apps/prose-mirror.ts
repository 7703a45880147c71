import { cleanHTML, h, iconButton } from "../core/html.ts";

/** `<prose-mirror>` as a plain editable area. Like the real one, it loses an unsaved draft when it is replaced. */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  readonly #internals = this.attachInternals();
  readonly #content = h("div", { class: "editor-content" });
  #saved = "";
  #enriched = "";

  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }
  get name(): string {
    return this.getAttribute("name") ?? "";
  }
  get value(): string {
    return this.open ? this.#content.innerHTML : this.#saved;
  }
  get open(): boolean {
    return this.#content.contentEditable === "true";
  }
  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }
  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
    if (disabled) this.#setOpen(false);
  }

  connectedCallback(): void {
    if (this.#content.parentNode) return;
    this.#saved = this.getAttribute("value") ?? "";
    this.removeAttribute("value");
    const toggled = this.hasAttribute("toggled");
    this.#enriched = this.innerHTML;
    this.#content.innerHTML = toggled ? this.#enriched : cleanHTML(this.#saved);
    const edit = iconButton("Edit", "pen-to-square", { class: "icon toggle", click: () => this.#edit() });
    const save = iconButton("Save", "floppy-disk", { class: "icon save", click: () => this.#save() });
    this.replaceChildren(this.#content, edit, save);
    this.classList.add("editor", "prosemirror");
    this.#setOpen(!toggled && !this.disabled);
  }

  #setOpen(open: boolean): void {
    this.#content.contentEditable = String(open);
    this.#content.role = open ? "textbox" : null;
    this.#content.ariaLabel = open ? (this.ariaLabel ?? "Text") : null;
    this.classList.toggle("active", open);
    this.classList.toggle("inactive", !open);
  }

  #edit(): void {
    this.#content.innerHTML = cleanHTML(this.#saved);
    this.#setOpen(true);
    this.#content.focus();
  }

  /** A toggled editor goes back to the enriched text that it was given, until its sheet is redrawn. */
  #save(): void {
    const isChanged = this.value !== this.#saved;
    const toggled = this.hasAttribute("toggled");
    this.#saved = this.value;
    this.#setOpen(!toggled);
    if (toggled) this.#content.innerHTML = this.#enriched;
    if (isChanged) this.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
