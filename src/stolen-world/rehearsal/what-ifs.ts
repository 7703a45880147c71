import type { Cast, WhatIf } from "../../engine/rehearsal/game.ts";
import { say, titled } from "../../engine/text.ts";
import { isEnemy, isUnbodied, type Anyone, type Enemy } from "../rules/actors.ts";
import { usualAttacks, usualWoundLimit, woundsTaken } from "../rules/enemies.ts";

function strengthOf(enemy: Enemy): number {
  return (usualWoundLimit(enemy) ?? 1) + usualAttacks(enemy);
}

/** For the strongest foe that has a body, since each takes a whole rehearsal to try. */
export function whatIfs({ enemies }: Cast<Anyone>): WhatIf[] {
  const [chief] = enemies
    .filter(isEnemy)
    .filter((enemy) => !enemy.fallen && !isUnbodied(enemy))
    .sort((a, b) => strengthOf(b) - strengthOf(a));
  if (!chief) return [];
  const whatIf = (key: string, values: WhatIf["values"], words = {}): WhatIf => {
    const label = say(`SW.rehearsal.whatIf.${Object.keys(values).join()}`, words);
    return { key, label: enemies.length > 1 ? titled(chief.name, label) : label, uuid: chief.uuid, values };
  };
  const steps = (path: string, from: number, least: number) => [
    whatIf(`${path}-more`, { [path]: from + 1 }, { from, to: from + 1 }),
    ...(from > least ? [whatIf(`${path}-fewer`, { [path]: from - 1 }, { from, to: from - 1 })] : []),
  ];
  const wounds = usualWoundLimit(chief);
  return [
    ...(wounds === null ? [] : steps("woundLimit", wounds, woundsTaken(chief) + 1)),
    ...(chief.type === "foe" ? steps("attacks", usualAttacks(chief), 1) : []),
    ...(chief.type === "hound" && !chief.cornered ? [whatIf("cornered", { cornered: true })] : []),
  ];
}
