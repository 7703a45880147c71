import type { Replay } from "../../engine/rehearsal/fight.ts";
import type { Cast, Rehearsal, WhatIf } from "../../engine/rehearsal/game.ts";
import { castWith, rehearse, replayFight, tryWhatIf, type Request } from "../../engine/rehearsal/rehearse.ts";
import type { Comparison, Report } from "../../engine/rehearsal/report.ts";
import { Refusal, say, type Text } from "../../engine/text.ts";
import { isCopyOf } from "./cast.ts";

/** Figures that changed more often could not be read, and drawing them would slow the fights. */
const NEWS_MS = 300;

export const TOLD = ["typical", "worst"] as const;

export type Told = (typeof TOLD)[number];

export interface Trial {
  whatIf: WhatIf;
  comparison?: Comparison;
}

export interface Setup {
  rehearsal: Rehearsal;
  cast: Cast;
  request: Request & { seed: string; fights: number };
  whatIfs: readonly WhatIf[];
}

/** One rehearsal and then its what-ifs. A window makes a new one for each change, so no figure outlives its setup. */
export class Run {
  readonly setup: Setup;
  readonly trials: Trial[];
  readonly replays: Partial<Record<Told, Replay>> = {};
  state: "playing" | "trying" | "done" | "cancelled" | "failed" = "playing";
  report?: Report;
  failure?: Text;
  /** Of the rehearsal or the what-if in hand. */
  played = 0;
  readonly #stop = new AbortController();
  readonly #onChange: () => void;

  constructor(setup: Setup, onChange: () => void) {
    this.setup = setup;
    this.trials = setup.whatIfs.map((whatIf) => ({ whatIf }));
    this.#onChange = onChange;
  }

  get isUnderWay(): boolean {
    return this.state === "playing" || this.state === "trying";
  }

  cancel(): void {
    if (this.isUnderWay) this.state = "cancelled";
    this.#stop.abort();
  }

  async play(): Promise<void> {
    try {
      const report = await this.#playFights();
      for (const trial of this.trials) await this.#try(trial, report);
      this.#enter("done");
    } catch (error) {
      if (this.#stop.signal.aborted) return;
      this.report = undefined;
      this.failure = error instanceof Refusal ? error.text : say("STRANGERS.rehearse.failed", { cause: String(error) });
      this.#enter("failed");
      if (!(error instanceof Refusal)) throw error;
    }
  }

  /** Plays the typical and the worst of the fights so far again, to keep their steps. */
  async tell(): Promise<void> {
    const { report, setup } = this;
    if (!report) return;
    for (const kind of TOLD)
      this.replays[kind] ??= await replayFight(setup.rehearsal, setup.cast, setup.request, report[kind]);
    this.#onChange();
  }

  #enter(state: Run["state"]): void {
    this.#stop.signal.throwIfAborted();
    this.state = state;
    this.played = 0;
    this.#onChange();
  }

  #watch(onReport?: (partial: Report) => void) {
    let due = 0;
    const onProgress = (partial: Report) => {
      if (this.#stop.signal.aborted || performance.now() < due) return;
      due = performance.now() + NEWS_MS;
      onReport?.(partial);
      this.played = partial.fights;
      this.#onChange();
    };
    return { signal: this.#stop.signal, onProgress };
  }

  async #playFights(): Promise<Report> {
    const { rehearsal, cast, request } = this.setup;
    this.#enter("playing");
    const watch = this.#watch((partial) => (this.report = partial));
    this.report = await rehearse(rehearsal, cast, request, watch);
    await this.tell();
    return this.report;
  }

  /** Apply would change every copy of that enemy, so the trial does too. */
  async #try(trial: Trial, base: Report): Promise<void> {
    const { rehearsal, cast, request } = this.setup;
    const { whatIf } = trial;
    this.#enter("trying");
    const copies = cast.enemies.filter((enemy) => isCopyOf(whatIf.uuid, enemy));
    const changed = copies.reduce((soFar, { uuid }) => castWith(soFar, { ...whatIf, uuid }), cast);
    trial.comparison = await tryWhatIf(rehearsal, changed, request, base, whatIf, this.#watch());
  }
}
