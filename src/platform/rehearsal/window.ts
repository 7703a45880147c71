import { isOneOf } from "../../engine/lists.ts";
import { valueAt } from "../../engine/json.ts";
import { SIDES, type Side } from "../../engine/rehearsal/game.ts";
import { Refusal } from "../../engine/text.ts";
import { activeGame } from "../documents/games.ts";
import { dataAround, onClick } from "../ui/clicks.ts";
import { explainingRefusals } from "../ui/notifications.ts";
import { freeArea } from "../ui/on-screen.ts";
import { onEveryChange } from "../ui/redraw.ts";
import { focusedTextBox } from "../ui/unsaved-text.ts";
import { StrangersWindow } from "../ui/window.ts";
import { applyWhatIf } from "./apply.ts";
import { actorFrom } from "./cast.ts";
import { Drawing, PARTS, TABS } from "./drawing.ts";
import { Lineup } from "./lineup.ts";
import { TITLE, type Opening } from "./open.ts";
import { pickActor } from "./pick.ts";
import { newSeed } from "./plan.ts";
import { Session } from "./session.ts";
import { requireSide } from "./stage.ts";

const GATHERING_MS = 50;

function sideAround(target: EventTarget | null): Side | undefined {
  const side = dataAround(target, "side");
  return isOneOf(SIDES, side) ? side : undefined;
}

class RehearsalWindow extends StrangersWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["strangers-sheet", "strangers-rehearsal"],
    window: { title: TITLE, resizable: true },
    position: { width: 1120, height: 720 },
    actions: {
      addMember: onClick<RehearsalWindow>((app, target) => app.#pick(sideAround(target) ?? "enemies")),
      removeMember: onClick<RehearsalWindow>((app, target) => app.#remove(target)),
      newSeed: onClick<RehearsalWindow>((app) => app.#answer("seed", newSeed())),
      stopOrStart: onClick<RehearsalWindow>(({ session }) =>
        session.run?.isUnderWay ? session.cancel() : session.restart(),
      ),
      apply: onClick<RehearsalWindow>((app, { dataset }) => app.#apply(Number(dataset.trial))),
      showTactics: onClick<RehearsalWindow>((app) => app.changeTab("tactics", "primary")),
    },
  };

  static override PARTS = PARTS;

  static override TABS = TABS;

  readonly session: Session;
  readonly #drawing: Drawing;

  constructor(lineup: Lineup) {
    super({ classes: [activeGame().id] });
    this.session = new Session(lineup, () => this.#drawing.update());
    this.#drawing = new Drawing(this, this.session);
  }

  async followWorld(): Promise<void> {
    await this.session.lineup.refresh();
    this.session.update();
  }

  #answer(name: string, answer: string | boolean): void {
    this.session.answers[name] = answer;
    this.session.update();
  }

  #setCount(control: HTMLElement, count: number): void {
    this.session.lineup.setCount(sideAround(control) ?? "enemies", dataAround(control, "uuid"), count);
    this.session.update();
  }

  #remove(control: HTMLElement): void {
    this.session.lineup.remove(sideAround(control) ?? "enemies", dataAround(control, "uuid"));
    this.session.update();
  }

  async #add(actor: Actor.Implementation, side?: Side): Promise<void> {
    const { lineup } = this.session;
    const usualSide = requireSide(lineup.stage, actor);
    await lineup.add(side ?? usualSide, actor);
    this.session.update();
  }

  async #pick(side: Side): Promise<void> {
    const actor = await pickActor(this.session.lineup.stage, side);
    if (actor) await this.#add(actor, side);
  }

  async #takeDrop(event: DragEvent): Promise<void> {
    const uuid = valueAt(foundry.applications.ux.TextEditor.implementation.getDragEventData(event), "uuid");
    if (typeof uuid !== "string") return;
    // A box would otherwise take the drag's data as text.
    event.preventDefault();
    focusedTextBox(this.element)?.blur();
    const side = sideAround(event.target);
    const actor = await actorFrom(uuid);
    if (!actor) throw new Refusal("STRANGERS.rehearse.onlyActors");
    await this.#add(actor, side);
  }

  async #takeInput(input: HTMLInputElement): Promise<void> {
    if (input.dataset.answer)
      return this.#answer(input.dataset.answer, input.type === "checkbox" ? input.checked : input.value);
    if (input.name !== "team") return this.#setCount(input, Number(input.value));
    await this.session.lineup.pickTeam(input.value);
    this.session.update();
  }

  async #apply(index: number): Promise<void> {
    const setup = this.session.run?.setup;
    const whatIf = setup?.whatIfs[index];
    if (!setup || !whatIf) return;
    await applyWhatIf(whatIf, setup.cast);
    await this.followWorld();
  }

  override bindFrame(frame: HTMLElement): void {
    frame.addEventListener(
      "input",
      ({ target }) => void explainingRefusals(() => this.#takeInput(target as HTMLInputElement)),
    );
    frame.addEventListener("dragover", (event) => event.preventDefault());
    frame.addEventListener("drop", (event) => void explainingRefusals(() => this.#takeDrop(event)));
    frame.addEventListener("focusout", () => this.#drawing.update());
  }

  override changeTab(...given: Parameters<StrangersWindow["changeTab"]>): void {
    super.changeTab(...given);
    this.#drawing.update();
  }

  protected override async _preparePartContext(partId: string, context: never, options: never) {
    const common = await super._preparePartContext(partId, context, options);
    return { ...common, appId: this.id, ...this.#drawing.toDraw(partId) };
  }

  protected override _attachPartListeners(partId: string, part: HTMLElement, options: never): void {
    super._attachPartListeners(partId, part, options);
    this.#drawing.bind(part);
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.session.end();
  }
}

function follow(kinds: string[], react: (app: RehearsalWindow) => Promise<void>): void {
  const tellAll = () => {
    for (const app of foundry.applications.instances.values())
      if (app instanceof RehearsalWindow) void explainingRefusals(() => react(app));
  };
  onEveryChange(kinds, foundry.utils.debounce(tellAll, GATHERING_MS));
}

follow(["Actor", "Item", "ActiveEffect", "Token", "Scene", "Setting"], (app) => app.followWorld());
// A session cannot tell whether the rules will roll on that table.
follow(["RollTable", "TableResult"], (app) => app.followWorld().then(() => app.session.restart()));

export async function showRehearsal(opening: Opening): Promise<void> {
  const app = new RehearsalWindow(await Lineup.from(opening));
  await app.render({ force: true });
  // Actors are dragged in from the sidebar, so it must stay in sight.
  const { right } = freeArea();
  const width = Math.min(app.element.offsetWidth, right);
  app.setPosition({ width, left: (right - width) / 2 });
  app.session.restart();
}
