// The two numbers that decide how hard a Stranger is: how much it takes, and how often it acts.
import { valueAt } from "../../engine/json.ts";
import { clamp } from "../../engine/numbers.ts";
import type { WhatIf } from "../../engine/rehearsal/game.ts";
import { say, titled } from "../../engine/text.ts";
import type { Stranger } from "../rules/actors.ts";
import { BONUS_PER_INJURY } from "../rules/d20.ts";

const ACTION_DICE = [1, 2, 3, 4, 6, 8, 10, 12, 20];

/** So many sizes up or down, as far as there are any. */
export function steppedDie(faces: number, steps: number): number {
  const sizes = [...new Set([...ACTION_DICE, faces])].sort((a, b) => a - b);
  return sizes[clamp(sizes.indexOf(faces) + steps, 0, sizes.length - 1)] ?? faces;
}

/** Each Injury adds to every damage roll, so a threshold that is higher by as much lasts exactly one Injury longer. */
export function tougherBy({ threshold, injuryLimit }: Stranger["downRule"], injuries: number): Record<string, number> {
  return {
    ...(injuryLimit !== null && { "downRule.injuryLimit": Math.max(1, injuryLimit + injuries) }),
    ...(threshold !== null && { "downRule.threshold": Math.max(1, threshold + injuries * BONUS_PER_INJURY) }),
  };
}

/** Their labels name the Stranger only if there are others to tell it from. */
export function whatIfsOf(stranger: Stranger, hasOthers: boolean): WhatIf[] {
  const { uuid, name, actionDie, downRule } = stranger;
  const changes = {
    tougher: tougherBy(downRule, 1),
    quicker: { actionDie: steppedDie(actionDie, 1) },
    frailer: tougherBy(downRule, -1),
    slower: { actionDie: steppedDie(actionDie, -1) },
  };
  return Object.entries(changes).flatMap(([key, values]) => {
    const numbers = Object.entries(values).flatMap(([path, to]) => {
      const from = Number(valueAt(stranger, path));
      return from === to ? [] : say(`ATS.rehearsal.change.${path}`, { from, to });
    });
    const label = say(`ATS.rehearsal.whatIf.${key}`, { numbers });
    return numbers.length > 0
      ? { key: `${key}-${uuid}`, uuid, values, label: hasOthers ? titled(name, label) : label }
      : [];
  });
}
