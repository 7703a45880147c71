// Guided creation, drawn in place of a new character's sheet. Nothing but its draft is written until Finish.
import { GuideStep } from "../../engine/guide.ts";
import { clamp, parseWhole } from "../../engine/numbers.ts";
import type { Snapshot } from "../../engine/snapshot.ts";
import { Refusal } from "../../engine/text.ts";
import { loadLibrary } from "../actions/library.ts";
import { worldOf } from "../actions/world.ts";
import { draftOf, draftUpdate, goToStep, isFilled, isFirstToFinish, placeIn, SKIPPED } from "../documents/guided.ts";
import type { Guide, GuidePlan, GuideResult } from "../documents/guided.ts";
import { loadDocument, systemUpdate } from "../documents/snapshots.ts";
import { once } from "../foundry/once.ts";
import { placeOf } from "../map/place.ts";
import { selectedWhereabouts } from "../map/selection.ts";
import { refuseInClosedWorld } from "../migrations/format.ts";
import { bindClick } from "../ui/clicks.ts";
import { GuideAnswers } from "./guide-answers.ts";
import { guideView } from "./guide-view.ts";
import { descriptionOf } from "./wares.ts";

type AnyActor = Actor.Implementation;

/** An item that was imported from a pack may have kept its id. The world's comes later, and wins. */
function oneOfEach(items: readonly Snapshot[]): Snapshot[] {
  return [...new Map(items.map((item) => [item.id, item])).values()];
}

/** An example or a stepper only types into its box, which is also the keyboard's way in. */
function typeInto(button: HTMLElement): void {
  const box = button.closest(".st-question")?.querySelector("input");
  if (!box) return;
  const { example, by, min, max } = button.dataset;
  box.value = example ?? String(clamp((parseWhole(box.value) ?? 0) + Number(by), Number(min), Number(max)));
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

export class GuidedCreation {
  readonly #guide: Guide;
  readonly #actor: AnyActor;
  readonly #descriptions = new Map<string, string>();
  readonly #answers: GuideAnswers;
  #isNewStep = false;

  constructor(guide: Guide, actor: AnyActor) {
    [this.#guide, this.#actor, this.#answers] = [guide, actor, new GuideAnswers(actor)];
  }

  async #describe({ uuid }: Snapshot): Promise<void> {
    const item = this.#descriptions.has(uuid) ? undefined : await loadDocument(uuid);
    if (item instanceof Item) this.#descriptions.set(uuid, await descriptionOf(item));
  }

  async #plan(): Promise<{ steps: GuideStep[]; place: number; result: GuideResult }> {
    const actor = this.#actor;
    const [{ plan }]: [{ plan: GuidePlan }, void] = await Promise.all([this.#guide.load(), loadLibrary()]);
    const world = worldOf(placeOf(actor, selectedWhereabouts(actor.uuid)));
    const stock = oneOfEach(world.library.items().filter(({ type }) => this.#guide.itemTypes.includes(type)));
    await Promise.all(stock.map((item) => this.#describe(item)));

    const draft = draftOf(actor);
    const answers = this.#answers.all;
    const steps: GuideStep[] = [];
    const result = plan({
      actor,
      world,
      stock,
      step(labels, rule) {
        const step = new GuideStep(labels, rule, answers);
        steps.push(step);
        return step;
      },
      isFilled: (path) => isFilled(this.#guide, actor, path),
      optionOf: ({ id, uuid, name }) => ({ key: id, label: name, hint: this.#descriptions.get(uuid) }),
    });
    return { steps, place: clamp(draft ? placeIn(draft) : 0, 0, steps.length - 1), result };
  }

  async view(): Promise<object> {
    const { steps, place } = await this.#plan();
    return { guide: steps[place] && guideView(steps, steps[place]) };
  }

  /** A click is saved at once, and typing when it pauses. */
  #take(event: Event): void {
    const { dataset, type, checked, value } = event.target as HTMLInputElement;
    if (!dataset.answer) return;
    this.#answers.give(dataset.answer, type === "checkbox" ? checked : value);
    if (event instanceof InputEvent) this.#answers.saveWhenQuiet();
    else void this.#answers.save();
  }

  async #goTo(place: number): Promise<void> {
    this.#isNewStep = true;
    await goToStep(this.#actor, place);
  }

  async #back(): Promise<void> {
    await this.#goTo(Math.max(0, (await this.#plan()).place - 1));
  }

  /** Someone else may have changed an earlier step, so the first that has a problem is brought back. */
  async #next(): Promise<void> {
    const { steps, place, result } = await this.#plan();
    const faulty = steps.slice(0, place + 1).findIndex(({ problems }) => problems.length > 0);
    const problem = steps[faulty]?.problems[0];
    if (problem && faulty < place) await this.#goTo(faulty);
    if (problem) throw new Refusal(problem.key, problem.data);
    await (place < steps.length - 1 ? this.#goTo(place + 1) : this.#finish(result));
  }

  /** The draft goes with the last write, so a Finish that is cut off can be pressed again. */
  async #finish({ values, items }: GuideResult): Promise<void> {
    refuseInClosedWorld();
    const actor = this.#actor;
    const wanted = await items();
    if (!draftOf(actor) || !(await isFirstToFinish(actor)) || !draftOf(actor)) return;
    const lacking = wanted.filter(({ _id }) => !actor.items.some(({ id }) => id === _id));
    if (lacking.length > 0) await actor.createEmbeddedDocuments("Item", lacking, { keepId: true });
    // Someone may have filled a value in since it was planned.
    const guide = this.#guide;
    const isTaken = (path: string) => guide.paths.some((own) => path.startsWith(own)) && isFilled(guide, actor, path);
    const free = Object.fromEntries(Object.entries(values).filter(([path]) => !isTaken(path)));
    await actor.update({ ...systemUpdate(free), ...draftUpdate(null) });
  }

  /** Call for each drawing of its part, once that is in the page. */
  bind(part: HTMLElement): void {
    const presses: Record<string, () => Promise<void>> = {
      back: () => this.#back(),
      next: () => this.#next(),
      skip: () => goToStep(this.#actor, SKIPPED),
    };
    for (const [name, press] of Object.entries(presses)) {
      const button = part.querySelector<HTMLElement>(`[data-guide=${name}]`);
      const saveAndPress = () => this.#answers.save().then(press);
      if (button) bindClick(button, () => once(`guide ${this.#actor.uuid}`, saveAndPress));
    }
    for (const button of part.querySelectorAll<HTMLElement>("[data-example], [data-by]"))
      button.addEventListener("click", () => typeInto(button));
    part.addEventListener("input", (event) => this.#take(event));
    // The answers are no fields of the actor, so the sheet's form must not submit them.
    part.addEventListener("change", (event) => {
      event.stopPropagation();
      const { name, value } = event.target as HTMLInputElement;
      if (name === "name" && value.trim()) void this.#actor.update({ name: value });
    });
    part.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.target as Element).matches("input")) event.preventDefault();
    });
    if (!this.#isNewStep) return;
    this.#isNewStep = false;
    part.querySelector(".st-guide-page")?.scrollTo({ top: 0 });
    part.querySelector<HTMLElement>("h2")?.focus();
  }
}
