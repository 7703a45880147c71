// Many fights, in slices, so that the page that runs them stays responsive.
import type { Library } from "../action.ts";
import { withValues } from "../json.ts";
import { nextTask } from "../next-task.ts";
import type { Snapshot } from "../snapshot.ts";
import { Refusal } from "../text.ts";
import { Fight, type FightRecord, type Production, type Replay } from "./fight.ts";
import type { Cast, Rehearsal, WhatIf } from "./game.ts";
import { changeBetween, reportOf, type Comparison, type Report } from "./report.ts";
import { planRehearsal, USUAL_FIGHTS, type Request } from "./request.ts";
import { settingOf } from "./stage.ts";

export { MOST_FIGHTS, planRehearsal, USUAL_FIGHTS, type Request } from "./request.ts";

/** Under one frame. */
const SLICE_MS = 12;
const PROGRESS_MS = 100;
/** A seed that is drawn is short enough to type again. */
const SEEDS = 1_000_000;

export interface Watch {
  /** Once it is aborted, the rehearsal rejects with its reason. */
  signal?: AbortSignal;
  /** Given the report so far, from the second fight on. */
  onProgress?(this: void, partial: Report): void;
}

/** Gives true once in so many milliseconds. */
function every(milliseconds: number): () => boolean {
  let last = performance.now();
  return () => {
    if (performance.now() - last < milliseconds) return false;
    last = performance.now();
    return true;
  };
}

/** Nothing in it changes during a rehearsal, and listing it can be slow. */
function readOnce(library: Library): Library {
  let items: Snapshot[] | undefined;
  return { items: () => [...(items ??= library.items())], table: (id, key) => library.table(id, key) };
}

function produce(rehearsal: Rehearsal, given: Cast, request: Request): Production {
  const cast = { ...given, library: readOnce(given.library) };
  const { form, script } = planRehearsal(rehearsal, cast, request);
  form.check();
  const seed = request.seed ?? Math.floor(Math.random() * SEEDS);
  const production = { ...settingOf(rehearsal.rules, cast, script), seed };
  const [beaten] = new Fight(production, 0).beaten;
  if (beaten) throw new Refusal(`STRANGERS.rehearsal.error.beaten.${beaten}`);
  return production;
}

export async function rehearse(
  rehearsal: Rehearsal,
  cast: Cast,
  request: Request = {},
  { signal, onProgress }: Watch = {},
): Promise<Report> {
  const [isSliceOver, isProgressDue] = [every(SLICE_MS), every(PROGRESS_MS)];
  const pause = () => (isSliceOver() ? nextTask().then(() => signal?.throwIfAborted()) : undefined);
  const production = { ...produce(rehearsal, cast, request), pause };
  const { script, seed } = production;
  const { fights: wanted = USUAL_FIGHTS } = request;
  const records: FightRecord[] = [];
  while (records.length < wanted) {
    if (records.length > 1 && isProgressDue()) onProgress?.(reportOf(script, { seed, wanted, records: [...records] }));
    signal?.throwIfAborted();
    records.push(await new Fight(production, records.length + 1).run());
    await pause();
  }
  return reportOf(script, { seed, wanted, records });
}

/** One of a report's fights again, with its steps kept. */
export async function replayFight(
  rehearsal: Rehearsal,
  cast: Cast,
  request: Request & Pick<Report, "seed">,
  number: number,
): Promise<Replay> {
  return new Fight(produce(rehearsal, cast, request), number).replay();
}

export function castWith<Actor extends Snapshot>(cast: Cast<Actor>, { uuid, values }: WhatIf): Cast<Actor> {
  return { ...cast, enemies: cast.enemies.map((enemy) => (enemy.uuid === uuid ? withValues(enemy, values) : enemy)) };
}

/** Plays the same seeds as `base`, so that less of the difference is luck. */
export async function tryWhatIf(
  rehearsal: Rehearsal,
  cast: Cast,
  request: Request,
  base: Report,
  whatIf: WhatIf,
  watch?: Watch,
): Promise<Comparison> {
  const again = { ...request, seed: base.seed, fights: base.fights };
  const report = await rehearse(rehearsal, castWith(cast, whatIf), again, watch);
  return { whatIf, report, change: changeBetween(base, report) };
}
