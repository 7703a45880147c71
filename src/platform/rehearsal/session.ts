import type { Answers } from "../../engine/form.ts";
import { hashOf } from "../../engine/json.ts";
import type { Lineup } from "./lineup.ts";
import { newSeed, planOf, type Plan } from "./plan.ts";
import { Run } from "./run.ts";

/** Long enough to type the next digit. */
const QUIET_MS = 250;

/** What one window has been asked, and the run that answers exactly that. */
export class Session {
  readonly lineup: Lineup;
  readonly answers: Answers = { seed: newSeed() };
  plan: Plan;
  run?: Run;
  #asked?: number;
  #isOver = false;
  readonly #onChange: () => void;
  readonly #playWhenQuiet = foundry.utils.debounce(() => this.#play(), QUIET_MS);
  #begun?: Run;

  constructor(lineup: Lineup, onChange: () => void) {
    this.lineup = lineup;
    this.plan = planOf(lineup, this.answers);
    this.#onChange = onChange;
  }

  /** Call after any change. The run goes on only if that makes no difference to it. */
  update({ isAtOnce = false } = {}): void {
    if (this.#isOver) return;
    this.plan = planOf(this.lineup, this.answers);
    const { setup } = this.plan;
    const asked = hashOf(setup && [setup.cast, setup.request]);
    if (asked !== this.#asked) {
      this.#asked = asked;
      this.run?.cancel();
      this.run = setup && new Run(setup, this.#onChange);
      if (isAtOnce) this.#play();
      else this.#playWhenQuiet();
    }
    this.#onChange();
  }

  restart(): void {
    this.#asked = undefined;
    this.update({ isAtOnce: true });
  }

  /** What has been played stays on show. */
  async cancel(): Promise<void> {
    this.run?.cancel();
    this.#onChange();
    await this.run?.tell();
  }

  end(): void {
    this.#isOver = true;
    this.run?.cancel();
  }

  #play(): void {
    if (this.run === this.#begun) return;
    this.#begun = this.run;
    void this.run?.play();
  }
}
