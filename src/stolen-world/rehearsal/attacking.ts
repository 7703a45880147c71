// A character's turn, and the Feats that any roll earns.
import { isEnemy, isUnbodied, type Anyone, type Character, type Enemy } from "../rules/actors.ts";
import { attacksOf, HOST_WOUND_DIE, woundLimitOf, woundsTaken } from "../rules/enemies.ts";
import { whyStopped } from "../rules/modifiers.ts";
import { successesOf } from "../rules/open-roll.ts";
import { featsOf } from "../rules/roll-card.ts";
import { STANCES, type Scene } from "./circumstances.ts";
import { diceInHand, stakeFor, strainBestDie } from "./spending.ts";

/** What Possession does is the GM's call. Here it takes a character out of the fight. */
export function isFighting(actor: Anyone): boolean {
  return !actor.fallen && !(actor.type === "character" && actor.possessed);
}

function woundsLeft(enemy: Enemy): number {
  return isUnbodied(enemy) ? 0 : (woundLimitOf(enemy) ?? HOST_WOUND_DIE) - woundsTaken(enemy);
}

/** The unbodied if there is fire to drive them off, and then whoever is nearest to falling. */
function quarryOf({ bout, hasFire }: Scene): Enemy | undefined {
  return bout.enemies
    .filter(isEnemy)
    .filter((enemy) => !enemy.fallen && (hasFire || !isUnbodied(enemy)))
    .sort((a, b) => woundsLeft(a) - woundsLeft(b) || attacksOf(b) - attacksOf(a))[0];
}

export async function spendFeats(scene: Scene, character: Character): Promise<void> {
  const { bout } = scene;
  while (isFighting(character) && featsOf(bout.world, character) > 0) {
    const quarry = quarryOf(scene);
    if (!quarry) return;
    const answers = { use: isUnbodied(quarry) ? "deed" : "wound", target: quarry.uuid };
    if (!(await bout.act({ action: "feat", actor: character.uuid, answers }))) return;
    bout.count("feats");
    if (isUnbodied(quarry)) await bout.act({ action: "repel", actor: quarry.uuid });
  }
}

export async function attack(scene: Scene, character: Character): Promise<void> {
  const { bout } = scene;
  const quarry = quarryOf(scene);
  if (!quarry) return;
  const on = isUnbodied(quarry) ? "action" : "attack";
  const count = Math.ceil(diceInHand(scene, character) * STANCES[scene.stance]);
  const payment = stakeFor(scene, character, on === "attack" ? { on, against: quarry } : { on }, count);
  if (!payment || whyStopped(character, on, bout.world)) return;
  const action = on === "attack" ? "poolAttack" : "poolAct";
  if (!(await bout.act({ action, actor: character.uuid, targets: [quarry.uuid], answers: payment }))) return;
  if (successesOf(character.roll) === 0) await strainBestDie(scene, character);
  if (on === "action" && successesOf(character.roll) > 0) await bout.act({ action: "repel", actor: quarry.uuid });
  await spendFeats(scene, character);
}
