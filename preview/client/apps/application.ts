import type { Data } from "../../shared/objects.ts";
import { Hooks } from "../core/hooks.ts";
import { closest, escapeHTML, h } from "../core/html.ts";
import { localizeIfKey } from "../core/i18n.ts";
import { notifications } from "../core/notifications.ts";
import { unsupported, version, whileBusy } from "../core/session.ts";
import { FormDataExtended } from "./form-data.ts";
import { buildFrame, place, type FrameParts, type Position } from "./frame.ts";
import { mergeOptions, type AppOptions, type FormConfig, type RenderOptions, type TabsConfig } from "./options.ts";

export const instances = new Map<string, ApplicationV2>();

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let lastId = 0;
let topZ = 100;

export class ApplicationV2 extends EventTarget {
  static RENDER_STATES = STATES;
  static TABS: Record<string, TabsConfig> = {};
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  readonly options: Readonly<AppOptions>;
  readonly position: Position;
  tabGroups: Record<string, string | null> = {};
  #element: HTMLElement | null = null;
  #window: FrameParts = {};
  #state = STATES.NONE;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== ApplicationV2) yield* (Object.getPrototypeOf(this) as typeof ApplicationV2).inheritanceChain();
  }

  _initializeApplicationOptions(given: Data): AppOptions {
    const chain = [...(this.constructor as typeof ApplicationV2).inheritanceChain()].reverse();
    const layers = chain
      .filter((Class) => Object.hasOwn(Class, "DEFAULT_OPTIONS"))
      .map((Class) => Class.DEFAULT_OPTIONS);
    const options = [...layers, given].reduce(mergeOptions, { uniqueId: String(++lastId) }) as AppOptions;
    options.classes = [...new Set([...(options.window.frame ? ["application"] : []), ...options.classes])];
    return options;
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title(): string {
    return localizeIfKey(this.options.window.title);
  }
  /** Null while closed, whatever the type says. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }
  get form(): HTMLFormElement | null {
    return this.#element instanceof HTMLFormElement ? this.#element : null;
  }
  get window(): FrameParts {
    return this.#window;
  }
  get state(): number {
    return this.#state;
  }
  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }
  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  /** Renders and closes take turns, so awaiting one from inside another never ends. */
  #enqueue(work: () => Promise<void>): Promise<this> {
    const turn = this.#queue.then(work);
    this.#queue = turn.catch(() => {});
    return whileBusy(() => turn.then(() => this));
  }

  #announce(event: string, ...args: unknown[]): void {
    this.dispatchEvent(new Event(event));
    for (const { name } of (this.constructor as typeof ApplicationV2).inheritanceChain()) {
      Hooks.callAll(`${event}${name}`, this, ...args);
    }
  }

  render(options: boolean | RenderOptions = {}, more: RenderOptions = {}): Promise<this> {
    return this.#enqueue(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  async #render(options: RenderOptions): Promise<void> {
    if (!this.#element && !options.force) return;
    for (const name of version().reservedAppMembers)
      if (Object.hasOwn(this, name)) unsupported(`a member called ${name}`);
    try {
      if (this._canRender(options) === false) return;
    } catch (error) {
      return void notifications.warn(escapeHTML((error as Error).message));
    }
    // `_canRender` is not told.
    options.isFirstRender = !this.#element;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);

    this.#state = STATES.RENDERING;
    const result = await this._renderHTML(context, options);
    const isNew = !this.#element;
    const element = (this.#element ??= await this._renderFrame(options));
    if (isNew) this._attachFrameListeners();
    this._replaceHTML(result, this.#window.content ?? element, options);
    if (isNew) this._insertElement(element);
    this._updateFrame(options);
    instances.set(this.id, this);
    this.#state = STATES.RENDERED;

    if (options.isFirstRender) await this._onFirstRender(context, options);
    this.setPosition(options.position);
    if (options.force) this.bringToFront();
    await this._onRender(context, options);
    this.#announce("render", element, context, options);
    await this._postRender(context, options);
    if (options.isFirstRender) element.querySelector<HTMLElement>("[autofocus]")?.focus();
  }

  close(options: Data = {}): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#element.remove();
      this.#element = null;
      this.#window = {};
      this.#state = STATES.CLOSED;
      if (instances.get(this.id) === this) instances.delete(this.id);
      this._tearDown(options);
      this._onClose(options);
      this.#announce("close");
    });
  }

  _canRender(_options: RenderOptions): boolean | void {}
  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender)
      options.window = { title: this.title, icon: this.options.window.icon, ...options.window };
  }
  async _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return group && !others.length ? { tabs: this._prepareTabs(group) } : {};
  }
  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML`);
  }
  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML`);
  }
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _tearDown(_options: Data): void {}
  _onClose(_options: Data): void {}

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const element = h(this.options.tag, { id: this.id, class: this.options.classes.join(" ") });
    if (this.hasFrame) this.#window = buildFrame(this, element);
    return element;
  }

  _updateFrame({ window: changes }: RenderOptions): void {
    const { title, icon } = this.#window;
    if (title && changes?.title !== undefined) title.textContent = changes.title;
    if (icon && changes?.icon) icon.className = `window-icon ${changes.icon}`;
  }

  _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(this.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }

  setPosition(position: Position = {}): Position {
    Object.assign(this.position, position);
    if (this.#element && this.options.window.positioned) place(this.#element, this.position);
    return this.position;
  }

  bringToFront(): void {
    if (this.#element && this.hasFrame) this.#element.style.zIndex = String(++topZ);
  }

  _getTabsConfig(group: string): TabsConfig | null {
    return (this.constructor as typeof ApplicationV2).TABS[group] ?? null;
  }

  _prepareTabs(group: string): Data {
    const { tabs = [], initial = null, labelPrefix } = this._getTabsConfig(group) ?? {};
    this.tabGroups[group] ??= initial;
    const prepared = tabs.map((tab) => {
      const active = this.tabGroups[group] === tab.id;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      return [tab.id, { label: labelPrefix && `${labelPrefix}.${tab.id}`, ...tab, group, active, cssClass }];
    });
    return Object.fromEntries(prepared) as Data;
  }

  /** Only classes change, and only on `.tab` panels and on controls inside a `.tabs` element. */
  changeTab(tab: string, group: string, _options: Data = {}): void {
    const members = (selector: string) => [
      ...this.element.querySelectorAll<HTMLElement>(`${selector}[data-group="${group}"]`),
    ];
    if (!members(".tabs ").some(({ dataset }) => dataset.tab === tab)) {
      throw new Error(`No matching tab element found for group "${group}" and tab "${tab}"`);
    }
    for (const member of [...members(".tabs "), ...members(".tab")])
      member.classList.toggle("active", member.dataset.tab === tab);
    this.tabGroups[group] = tab;
  }

  _attachFrameListeners(): void {
    for (const type of ["click", "auxclick"] as const)
      this.element.addEventListener(type, (event) => this.#onClick(event));
    this.form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event: PointerEvent): void {
    const target = closest(event, "[data-action]");
    const { action = "", tab = "", group = "" } = target?.dataset ?? {};
    if (!target) return;
    if (action === "close") return void this.close();
    if (action === "tab") return this.changeTab(tab, group, { event });
    const found = this.options.actions[action];
    if (!found) return void this._onClickAction(event, target);
    const { handler, buttons } = typeof found === "function" ? { handler: found, buttons: [0] } : found;
    if (buttons.includes(event.button)) void handler.call(this, event, target);
  }

  _onClickAction(_event: PointerEvent, _target: HTMLElement): unknown {
    return undefined;
  }

  _onChangeForm(config: FormConfig, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: FormConfig, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      // Core shows a handler's error and keeps the window open. Only a crash also fails a test.
      notifications.error(escapeHTML((error as Error).message));
      if (error instanceof TypeError || String(error).includes("Stand-in:")) reportError(error);
      return;
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options: Data = {}): Promise<unknown> {
    const { handler } = this.options.form;
    if (!this.form || !handler) throw new Error(`${this.constructor.name} has no top-level form to submit`);
    return handler.call(this, new SubmitEvent("submit"), this.form, new FormDataExtended(this.form), options);
  }
}
