import type { Answers } from "../../engine/form.ts";
import { draftOf, GUIDE_FLAG, placeUpdate } from "../documents/guided.ts";
import { isDeleted } from "../documents/snapshots.ts";

/** Longer than the gap between two keys, and shorter than the reach for the mouse. */
const QUIET_MS = 400;

/** One user's answers to the guide, on their way into the draft that all owners share. */
export class GuideAnswers {
  readonly #actor: Actor.Implementation;
  /** Until the server has them, a redraw must not take them back. */
  readonly #unsaved: Answers = {};
  #unsent: Answers = {};
  readonly saveWhenQuiet = foundry.utils.debounce(() => void this.save(), QUIET_MS);

  constructor(actor: Actor.Implementation) {
    this.#actor = actor;
  }

  get all(): Answers {
    return { ...draftOf(this.#actor)?.answers, ...this.#unsaved };
  }

  give(name: string, answer: Answers[string]): void {
    this.#unsaved[name] = this.#unsent[name] = answer;
  }

  /** Only this user's new answers are written, so two people who answer at once keep both. */
  async save(): Promise<void> {
    const [draft, given] = [draftOf(this.#actor), Object.entries(this.#unsent)];
    this.#unsent = {};
    if (!draft || given.length === 0 || isDeleted(this.#actor)) return;
    const answers = Object.fromEntries(given.map(([name, answer]) => [`${GUIDE_FLAG}.answers.${name}`, answer]));
    const begun = draft.places?.[game.user.id] === undefined && placeUpdate(draft.start);
    // A diff would drop a change back to what is stored, while an earlier one is still on its way.
    await this.#actor.update({ ...answers, ...begun }, { diff: false });
    for (const [name, answer] of given) if (this.#unsaved[name] === answer) delete this.#unsaved[name];
  }
}
