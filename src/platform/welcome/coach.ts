// The tour's box. It outlines what it speaks of, stands beside that, and blocks nothing else.
import { clamp } from "../../engine/numbers.ts";
import { say, type Text } from "../../engine/text.ts";
import { activeGame } from "../documents/games.ts";
import { localize } from "../documents/localize.ts";
import { createButton, createElement } from "../ui/elements.ts";
import { bindRoot } from "../ui/roots.ts";

const GAP = 10;
const MARK = "data-strangers-toured";
const FRAMES = ".application:not(#sidebar *), #sidebar, .strangers-bar";

export interface Advice {
  title: Text;
  text: Text[];
  /** Lines of a card, as this user reads them. */
  quoted?: string[];
  count: Text;
  target?: Element | null;
  /** The label of the button that goes on. A step that waits for the user has none. */
  onward?: Text;
}

type Box = Pick<DOMRect, "left" | "top" | "width" | "height">;

function overlap(a: Box, b: Box): number {
  const across = Math.min(a.left + a.width, b.left + b.width) - Math.max(a.left, b.left);
  const down = Math.min(a.top + a.height, b.top + b.height) - Math.max(a.top, b.top);
  return Math.max(0, across) * Math.max(0, down);
}

/** Beside the target's window if there is room, and otherwise wherever it hides least. It never hides the target. */
function spotFor({ offsetWidth: width, offsetHeight: height }: HTMLElement, target: Element | undefined): Box {
  const within = ([left = 0, top = 0]: number[]): Box => ({
    left: clamp(left, GAP, innerWidth - width - GAP),
    top: clamp(top, GAP, innerHeight - height - GAP),
    width,
    height,
  });
  if (!target) return within([(innerWidth - width) / 2, innerHeight / 6]);
  const own = target.getBoundingClientRect();
  const frame = (target.closest(FRAMES) ?? target).getBoundingClientRect();
  const frames = [...document.querySelectorAll(FRAMES)].map((each) => each.getBoundingClientRect());
  const around = ({ left, top, right, bottom }: DOMRect) => [
    [left - width - GAP, own.top],
    [right + GAP, own.top],
    [own.left, top - height - GAP],
    [own.left, bottom + GAP],
  ];
  const costOf = (spot: Box) =>
    100 * overlap(spot, own) + 10 * overlap(spot, frame) + frames.reduce((all, each) => all + overlap(spot, each), 0);
  const spots = [...around(frame), ...around(own)].map(within);
  return spots.reduce((best, spot) => (costOf(spot) < costOf(best) ? spot : best));
}

export class Coach {
  readonly element = createElement("aside", `strangers strangers-tour ${activeGame().id}`);
  readonly #words = createElement("div", "st-tour-words", { role: "status" });
  readonly #count = createElement("span", "st-label");
  readonly #onward: HTMLButtonElement;
  #said = "";
  #target: Element | undefined;
  #scrolledTo: Element | undefined;

  constructor(goOn: () => unknown, leave: () => void) {
    this.#onward = createButton("", goOn);
    this.#onward.classList.add("is-primary");
    const foot = createElement("footer", "");
    foot.append(this.#count, createButton(localize(say("STRANGERS.tour.leave")), leave), this.#onward);
    this.element.ariaLabel = localize(say("STRANGERS.tour.title"));
    this.element.append(this.#words, foot);
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      // Core would close a window as well.
      event.stopPropagation();
      leave();
    });
    document.body.append(this.element);
    bindRoot(this.element);
  }

  show({ target, ...words }: Advice): void {
    const said = JSON.stringify(words);
    if (said !== this.#said) this.#write(words);
    this.#said = said;
    this.#outline(target ?? undefined);
    this.#scrollToTarget();
    const { left, top } = spotFor(this.element, this.#target);
    Object.assign(this.element.style, { left: `${left}px`, top: `${top}px` });
  }

  #write({ title, text, quoted = [], count, onward }: Advice): void {
    const [first = "", ...rest] = text.map((line) => createElement("p", "", { textContent: localize(line) }));
    const quotes = quoted.map((textContent) => createElement("p", "st-notice", { textContent }));
    this.#words.replaceChildren(createElement("h2", "", { textContent: localize(title) }), first, ...quotes, ...rest);
    this.#count.textContent = localize(count);
    Object.assign(this.#onward, { hidden: !onward, textContent: localize(onward ?? "") });
  }

  #outline(target: Element | undefined): void {
    if (target === this.#target) return;
    this.#target?.removeAttribute(MARK);
    target?.setAttribute(MARK, "");
    [this.#target, this.#scrolledTo] = [target, undefined];
  }

  /** Once for each target. One in a closed sidebar may lie past the edge, and would drag the whole interface sideways. */
  #scrollToTarget(): void {
    const target = this.#target;
    if (!target || target === this.#scrolledTo || target.getBoundingClientRect().right > innerWidth) return;
    this.#scrolledTo = target;
    target.scrollIntoView({ block: "nearest" });
  }

  focus(): void {
    this.#onward.focus();
  }

  remove(): void {
    this.#outline(undefined);
    this.element.remove();
  }
}
