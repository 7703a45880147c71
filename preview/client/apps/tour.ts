import { Collection } from "../core/collection.ts";
import { h } from "../core/html.ts";
import { localizeIfKey } from "../core/i18n.ts";

interface Step {
  id: string;
  title: string;
  content: string;
  selector?: string;
}

/** A box beside each step's element, over an overlay that takes every click. It saves no progress. */
export class Tour {
  static activeTour: Tour | null = null;

  stepIndex: number | null = -1;
  targetElement: Element | null | undefined;
  overlayElement: HTMLElement | undefined;
  #shown: HTMLElement[] = [];

  constructor(readonly config: { title: string; description?: string; steps: Step[] }) {}

  get steps(): Step[] {
    return this.config.steps;
  }
  get currentStep(): Step | null {
    return this.steps[this.stepIndex ?? -1] ?? null;
  }
  get canStart(): boolean {
    return true;
  }
  get status(): string {
    if (this.stepIndex === -1) return "unstarted";
    return this.stepIndex === this.steps.length ? "completed" : "in-progress";
  }

  start(): Promise<void> {
    return this.progress(0);
  }

  next(): Promise<void> {
    return this.progress((this.stepIndex ?? -1) + 1);
  }

  exit(): void {
    void this._postStep();
    Tour.activeTour = null;
  }

  async progress(stepIndex: number): Promise<void> {
    if (Tour.activeTour && Tour.activeTour !== this) throw new Error("Another tour is already in progress");
    Tour.activeTour = this;
    await this._postStep();
    this.stepIndex = stepIndex;
    const step = this.currentStep;
    if (!step) return this.exit();
    await this._preStep();
    this.targetElement = step.selector ? this._getTargetElement(step.selector) : document.body;
    if (!this.targetElement) throw new Error(`The tour's step "${step.id}" found no ${step.selector}`);
    this.#draw(step, stepIndex, this.targetElement.getBoundingClientRect());
  }

  _getTargetElement(selector: string): Element | null {
    return document.querySelector(selector);
  }
  async _preStep(): Promise<void> {}
  async _postStep(): Promise<void> {
    for (const element of this.#shown.splice(0)) element.remove();
  }

  #draw({ title, content }: Step, index: number, { x, y, width, height }: DOMRect): void {
    const button = (label: string, click: () => unknown) => h("button", { type: "button", click }, label);
    const next = button(index + 1 < this.steps.length ? "Next" : "Finish", () => this.next());
    const box = h(
      "aside",
      { class: "tour", "aria-label": "Tour", style: `left: ${x > 320 ? x - 312 : x + width + 12}px; top: ${y}px` },
      h("h3", {}, localizeIfKey(title)),
      h("p", {}, localizeIfKey(content)),
      h(
        "footer",
        {},
        `${index + 1} of ${this.steps.length}`,
        button("Exit", () => this.exit()),
        next,
      ),
    );
    const frame = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
    this.overlayElement = h("div", { class: "tour-overlay" });
    this.#shown = [this.overlayElement, h("div", { class: "tour-fadeout", style: frame }), box];
    document.body.append(...this.#shown);
    next.focus();
  }
}

class Tours extends Collection<Tour> {
  register(namespace: string, id: string, tour: Tour): void {
    if (this.has(`${namespace}.${id}`)) throw new Error(`The tour ${namespace}.${id} is already registered`);
    this.set(`${namespace}.${id}`, tour);
  }
}

export const tours = new Tours();
