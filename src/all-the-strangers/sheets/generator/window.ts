import { isOneOf } from "../../../engine/lists.ts";
import { once } from "../../../platform/foundry/once.ts";
import { openRehearsal } from "../../../platform/rehearsal/open.ts";
import { dataAround, onClick } from "../../../platform/ui/clicks.ts";
import { explainingRefusals } from "../../../platform/ui/notifications.ts";
import { partsIn } from "../../../platform/ui/parts.ts";
import { showWindow, StrangersWindow } from "../../../platform/ui/window.ts";
import { changeFascination, isOfMission, PARTS, rollParts, rollRest, type Part } from "../../generator/draft.ts";
import { isSameEntry, type Entry } from "../../generator/entries.ts";
import { THREATS } from "../../rehearsal/threat.ts";
import { unsavedStranger } from "./create.ts";
import { TITLE } from "./open.ts";
import { Drafting } from "./drafting.ts";
import { TablesWindow } from "./tables-window.ts";
import { loadEntries, type Loaded } from "./tables.ts";
import { classOf, TEAMS } from "./tuner.ts";
import { draftView } from "./view.ts";

function partAround(target: EventTarget | null): Part {
  const part = dataAround(target, "part");
  return isOneOf(PARTS, part) ? part : "fascination";
}

class GeneratorWindow extends StrangersWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["strangers-sheet", "all-the-strangers", "strangers-generator"],
    window: { title: TITLE, resizable: true },
    position: { width: 1060, height: 720 },
    actions: {
      rollRest: onClick<GeneratorWindow>(({ drafting }) =>
        drafting.roll((entries, seed) => rollRest(entries, seed, drafting.draft, drafting.kept)),
      ),
      rollPart: onClick<GeneratorWindow>((app, target) => app.#rollPart(partAround(target))),
      keep: onClick<GeneratorWindow>((app, target) => app.#keep(partAround(target))),
      stopTuning: onClick<GeneratorWindow>(({ drafting }) => drafting.ask({ threat: undefined })),
      rehearse: onClick<GeneratorWindow>((app) => app.#rehearse()),
      toggleMission: onClick<GeneratorWindow>((app) => app.#toggleMission()),
      create: onClick<GeneratorWindow>((app) => app.#create()),
      tables: onClick(() => showWindow(TablesWindow)),
    },
  };

  static override PARTS = {
    draft: {
      ...partsIn("all-the-strangers/generator", ["draft-part", "draft-buttons"])("draft"),
      scrollable: [".st-page"],
    },
  };

  readonly drafting: Drafting;

  constructor(loaded: Loaded) {
    super();
    this.drafting = new Drafting(loaded, {
      onChange: () => this.render(),
      onProgress: (fraction) => this.element?.querySelector("progress")?.setAttribute("value", String(fraction)),
    });
  }

  #fascinate(to?: Entry): Promise<void> {
    const { drafting } = this;
    return drafting.roll((entries, seed) => changeFascination(entries, seed, drafting.draft, drafting.kept, to));
  }

  #rollPart(part: Part): Promise<void> {
    const { drafting } = this;
    if (part === "fascination") return this.#fascinate();
    return drafting.roll((entries, seed) => rollParts(entries, seed, drafting.draft, [part]));
  }

  async #keep(part: Part): Promise<void> {
    const { kept } = this.drafting;
    this.drafting.kept = kept.includes(part) ? kept.filter((other) => other !== part) : [...kept, part];
    await this.render();
  }

  #rehearse(): Promise<void> {
    const { stranger, draft, finish, order } = this.drafting;
    const actor = stranger ?? unsavedStranger(draft, finish);
    return openRehearsal({ cast: [{ actor }], ...(order.team !== "present" && { team: classOf(order) }) });
  }

  /** Nothing that is out of sight stays kept, or it would hold the fascination for no reason that shows. */
  async #toggleMission(): Promise<void> {
    const { drafting } = this;
    drafting.showsMission = !drafting.showsMission;
    drafting.kept = drafting.kept.filter((part) => !isOfMission(part));
    await this.render();
    this.element.querySelector(".st-draft-mission")?.scrollIntoView({ block: "nearest" });
  }

  async #create(): Promise<void> {
    const made = await this.drafting.create();
    await this.render();
    await made?.sheet?.render(true);
  }

  #answer({ name, value }: HTMLSelectElement): Promise<void> | undefined {
    const { drafting } = this;
    if (name === "threat") return drafting.ask({ threat: isOneOf(THREATS, value) ? value : undefined });
    if (name === "team") return drafting.ask({ team: isOneOf(TEAMS, value) ? value : "suited" });
    const chosen = drafting.loaded.entries.fascinations.chosen[Number(value)];
    return chosen && !isSameEntry(chosen, drafting.draft.fascination) ? this.#fascinate(chosen) : undefined;
  }

  override bindFrame(frame: HTMLElement): void {
    frame.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLSelectElement) void explainingRefusals(() => this.#answer(target));
    });
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.drafting.stop();
  }

  override view(): object {
    return { appId: this.id, ...draftView(this.drafting) };
  }
}

let shown: GeneratorWindow | undefined;

/** A draft outlasts its window until it has been created, so that a stray Escape loses nothing. */
export async function showGenerator(): Promise<void> {
  await once("open the generator", async () => {
    if (!shown || (!shown.rendered && shown.drafting.stranger)) shown = new GeneratorWindow(await loadEntries());
    await shown.render({ force: true });
  });
  const drafting = shown?.drafting;
  if (drafting?.order.threat && !drafting.tuning && drafting.progress === undefined) await drafting.retune();
}
