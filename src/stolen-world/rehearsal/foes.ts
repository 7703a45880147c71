// What the foes do, and the Hounds that come to join them.
import { say } from "../../engine/text.ts";
import { isCharacter, isWounded, type Enemy, type Hound } from "../rules/actors.ts";
import { attacksOf } from "../rules/enemies.ts";
import { fightOf } from "../rules/fight-data.ts";
import { isOnTheWay } from "../rules/hounds.ts";
import { whyStopped } from "../rules/modifiers.ts";
import { isFighting } from "./attacking.ts";
import type { Scene } from "./circumstances.ts";

export async function assail({ bout, gangsUp, killing }: Scene, enemy: Enemy): Promise<void> {
  const standing = bout.party.filter(isCharacter).filter(isFighting);
  const prey = gangsUp && standing.some(isWounded) ? standing.filter(isWounded) : standing;
  const target = prey[Math.floor(bout.random() * prey.length)];
  if (!target || attacksOf(enemy) === 0 || whyStopped(enemy, "attack", bout.world)) return;
  const kills = killing === "always" || (killing === "wounded" && isWounded(target));
  await bout.act({
    action: "assail",
    actor: enemy.uuid,
    targets: [target.uuid],
    answers: { kills, conditionMet: kills },
  });
}

/** In the round that the dice named, as a GM would from the tracker. `models` are the Hounds to copy. */
export async function bringHounds({ bout, areCornered }: Scene, models: readonly Hound[]): Promise<void> {
  const fight = fightOf(bout.world);
  if (!fight || !isOnTheWay(fight) || fight.hunt.round > bout.round) return;
  await bout.act({ action: "musterHounds" });
  bout.count("hounds");
  for (const model of models) {
    const arrivals = fight.hunt.arrivals.filter(({ kind }) => kind === model.kind);
    for (const [index, { id, woundLimit }] of arrivals.entries()) {
      const name = say("SW.hunt.numbered", { name: model.name, number: index + 1 });
      const hound = { ...model, uuid: `Actor.${id}`, id, name, cornered: areCornered, woundLimit: woundLimit || null };
      await bout.join(hound, "enemies");
    }
  }
}
