// Finds the Down rule and the Action Die that make a Stranger a given threat. Nothing else about it changes.
import type { Answers } from "../../engine/form.ts";
import type { Cast } from "../../engine/rehearsal/game.ts";
import { rehearse } from "../../engine/rehearsal/rehearse.ts";
import type { Report } from "../../engine/rehearsal/report.ts";
import type { Anyone, Stranger } from "../rules/actors.ts";
import { BONUS_PER_INJURY, TO_DOWN } from "../rules/d20.ts";
import { REHEARSAL } from "./index.ts";
import { shareDown, THREAT_SHARES, threatOf, THREATS, type Threat } from "./threat.ts";
import { steppedDie, tougherBy } from "./what-ifs.ts";

/** From mild to terrible: the Injuries that it takes, and sizes of Action Die from its own, which it keeps if it can. */
// prettier-ignore
const RUNGS = [
  [3, -2], [4, -1], [6, 0], [9, 0], [12, 0], [15, 0], [18, 0], [22, 0],
  [26, 0], [30, 0], [30, 1], [36, 1], [36, 2], [44, 2], [50, 3], [60, 5],
] as const;

const FIGHTS_TO_PROBE = 25;
const FIGHTS_TO_CONFIRM = 80;
const MOST_CONFIRMATIONS = 3;
const MOST_FIGHTS = Math.log2(RUNGS.length) * FIGHTS_TO_PROBE + MOST_CONFIRMATIONS * FIGHTS_TO_CONFIRM;

export interface Tuning extends Pick<Cast<Anyone>, "party" | "settings" | "library"> {
  stranger: Stranger;
  threat: Threat;
  seed: number | string;
  /** The circumstances. */
  answers?: Answers;
}

export interface Tuned {
  stranger: Stranger;
  /** What differs from the Stranger as given may be among these, by path within its system data. */
  values: Record<string, number>;
  /** What `report` shows it to be. Some Strangers cannot be made every threat. */
  reached: Threat;
  isReached: boolean;
  /** Of other fights than those that led to these values. */
  report: Report;
}

function onRung(stranger: Stranger, rung: number): Pick<Tuned, "stranger" | "values"> {
  const [injuries, steps] = RUNGS[rung] ?? RUNGS[0];
  const { threshold, injuryLimit, note } = stranger.downRule;
  // A threshold alone is worth the Injuries that would bring it down to a human's.
  const taken = injuryLimit ?? (threshold === null ? undefined : Math.round((threshold - TO_DOWN) / BONUS_PER_INJURY));
  const toughness =
    taken === undefined ? { "downRule.injuryLimit": injuries } : tougherBy(stranger.downRule, injuries - taken);
  const actionDie = steppedDie(stranger.actionDie, steps);
  const numbers: Record<string, number> = toughness;
  const downRule = {
    note,
    threshold: numbers["downRule.threshold"] ?? null,
    injuryLimit: numbers["downRule.injuryLimit"] ?? null,
  };
  return { stranger: { ...stranger, actionDie, downRule }, values: { actionDie, ...toughness } };
}

/** Halves the ladder with a few fights on each rung, then plays more, and moves a rung while those disagree. */
export async function tune(
  { stranger, party, settings, library, threat, seed, answers }: Tuning,
  { signal, onProgress }: { signal?: AbortSignal; onProgress?(this: void, fraction: number): void } = {},
): Promise<Tuned> {
  let played = 0;
  async function measure(rung: number, fights: number): Promise<Tuned> {
    const tuned = onRung(stranger, rung);
    const report = await rehearse(
      REHEARSAL,
      { party, enemies: [tuned.stranger], settings, library },
      { fights, seed: `${seed}-${played}`, answers },
      { signal, onProgress: (partial) => onProgress?.((played + partial.fights) / MOST_FIGHTS) },
    );
    played += fights;
    const reached = threatOf(report, party);
    return { ...tuned, reached, isReached: reached === threat, report };
  }

  let [low, high] = [0, RUNGS.length - 1];
  let nearest = { rung: low, miss: Infinity };
  while (low < high) {
    const rung = Math.floor((low + high) / 2);
    const over = shareDown((await measure(rung, FIGHTS_TO_PROBE)).report, party) - THREAT_SHARES[threat].aim;
    if (Math.abs(over) < nearest.miss) nearest = { rung, miss: Math.abs(over) };
    if (over < 0) low = rung + 1;
    else high = rung;
  }

  let { rung } = nearest;
  let tuned = await measure(rung, FIGHTS_TO_CONFIRM);
  for (let tries = 1; tries < MOST_CONFIRMATIONS && !tuned.isReached; tries++) {
    rung += Math.sign(THREATS.indexOf(threat) - THREATS.indexOf(tuned.reached));
    if (!RUNGS[rung]) break;
    tuned = await measure(rung, FIGHTS_TO_CONFIRM);
  }
  onProgress?.(1);
  return tuned;
}
