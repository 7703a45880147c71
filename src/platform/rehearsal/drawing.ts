// Keeps the window up with its session. A part is redrawn only if it would look different, so that a run, which has
// news many times a second, takes no click, caret or open list from the GM.
import { isOneOf } from "../../engine/lists.ts";
import { bindFolding } from "../chat/folding.ts";
import { partsIn, TABS_PART } from "../ui/parts.ts";
import { focusedTextBox } from "../ui/unsaved-text.ts";
import type { StrangersWindow } from "../ui/window.ts";
import { figuresView } from "./figures-view.ts";
import { replayView } from "./replay-view.ts";
import { TOLD } from "./run.ts";
import type { Session } from "./session.ts";
import { progressView, setupView, tacticsView, verdictView } from "./views.ts";
import { whatIfsView } from "./what-ifs-view.ts";
import { words } from "./wording.ts";

const part = partsIn("platform", ["card", "chance-plot"]);

export const PARTS = {
  setup: part("rehearsal-setup"),
  verdict: part("rehearsal-verdict"),
  tabs: TABS_PART,
  figures: part("rehearsal-figures"),
  whatIfs: part("rehearsal-what-ifs"),
  tactics: part("rehearsal-tactics"),
  typical: part("rehearsal-fight"),
  worst: part("rehearsal-fight"),
  progress: part("rehearsal-progress"),
};

export const TABS = {
  primary: {
    initial: "figures",
    tabs: ["figures", "tactics", ...TOLD].map((id) => ({ id, label: `STRANGERS.rehearse.tab.${id}` })),
  },
};

/** A box shows what is typed without a redraw. */
function withoutTyped(view: object): string {
  return JSON.stringify(view, function (this: { kind?: string }, key, value: unknown) {
    return key === "value" && (this.kind === "number" || this.kind === "text") ? undefined : value;
  });
}

export class Drawing {
  readonly #app: StrangersWindow;
  readonly #session: Session;
  readonly #drawn = new Map<string, unknown>();
  #setup?: { plan: Session["plan"]; view: ReturnType<typeof setupView> };
  #isDrawing = false;
  #isBehind = false;

  constructor(app: StrangersWindow, session: Session) {
    this.#app = app;
    this.#session = session;
  }

  #setupView() {
    const { lineup, plan } = this.#session;
    if (this.#setup?.plan !== plan) this.#setup = { plan, view: setupView(lineup, plan) };
    return this.#setup.view;
  }

  #viewOf(partId: string): object {
    const { lineup, plan, run } = this.#session;
    const measures = plan.script?.measures ?? [];
    if (partId === "setup") return this.#setupView();
    if (partId === "verdict") return verdictView(lineup, plan, run);
    if (partId === "tactics") return tacticsView(plan, run);
    if (partId === "whatIfs") return whatIfsView(run?.trials ?? [], measures, lineup.sides.enemies);
    if (partId === "figures")
      return { ...figuresView(measures, run?.report), unplayed: tacticsView(plan, run).unplayed.length };
    if (!isOneOf(TOLD, partId)) return {};
    const replay = this.#replayIn(partId);
    return { kind: partId, ...(replay && replayView(replay)) };
  }

  /** A long fight is hundreds of cards, so it is drawn only once its tab is opened. */
  #replayIn(kind: (typeof TOLD)[number]) {
    const replay = this.#session.run?.replays[kind];
    return this.#app.tabGroups.primary === kind || this.#drawn.get(kind) === replay ? replay : undefined;
  }

  #markOf(partId: string): unknown {
    return isOneOf(TOLD, partId) ? this.#replayIn(partId) : withoutTyped(this.#viewOf(partId));
  }

  toDraw(partId: string): object {
    const view = this.#viewOf(partId);
    this.#drawn.set(partId, this.#markOf(partId));
    return view;
  }

  bind(part: HTMLElement): void {
    for (const card of part.querySelectorAll<HTMLElement>(".strangers-card")) bindFolding(card);
  }

  update(): void {
    if (!this.#app.element?.isConnected) return;
    this.#fillIn();
    this.#isBehind = true;
    if (!this.#isDrawing) void this.#catchUp();
  }

  async #catchUp(): Promise<void> {
    this.#isDrawing = true;
    try {
      while (this.#isBehind && this.#app.element?.isConnected) {
        this.#isBehind = false;
        const isTyping = focusedTextBox(this.#app.element) !== undefined;
        const parts = Object.keys(PARTS).filter(
          (id) => !(id === "setup" && isTyping) && this.#drawn.get(id) !== this.#markOf(id),
        );
        if (parts.length > 0) await this.#app.render({ parts });
      }
    } finally {
      this.#isDrawing = false;
    }
  }

  /** The foot is never redrawn, since Cancel must take its click. */
  #fillIn(): void {
    const { element } = this.#app;
    const { run, plan } = this.#session;
    const { status, count, share } = progressView(run);
    const button = words(run?.isUnderWay ? "cancel" : "again");
    for (const [name, text] of Object.entries({ status, count, button })) {
      const shown = element.querySelector(`[data-shows=${name}]`);
      if (shown && shown.textContent !== text) shown.textContent = text;
    }
    element.querySelector("progress")?.setAttribute("value", String(share));
    element.querySelector("[data-action=stopOrStart]")?.setAttribute("aria-disabled", String(!run));
    element.dataset.state = run?.state ?? "unready";
    for (const { name, value } of [...(plan.circumstances?.fields ?? []), ...plan.sampling.fields]) {
      const box = element.querySelector<HTMLInputElement>(`input[type=text][data-answer="${CSS.escape(name)}"]`);
      if (box && typeof value === "string" && box.value !== value) box.value = value;
    }
  }
}
