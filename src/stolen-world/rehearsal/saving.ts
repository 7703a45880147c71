// How a character meets an attack: with dice, then Strain, then a companion's aid.
import { isCharacter, type Character, type Threat } from "../rules/actors.ts";
import { whyStopped } from "../rules/modifiers.ts";
import { successesOf } from "../rules/open-roll.ts";
import { attackerOf } from "../rules/threats.ts";
import { isFighting, spendFeats } from "./attacking.ts";
import type { Scene } from "./circumstances.ts";
import { diceInHand, stakeFor, strainBestDie } from "./spending.ts";

/** A d6 succeeds one time in three. */
export const DICE_PER_ATTACK = 3;

async function callForAid(scene: Scene, lead: Character): Promise<void> {
  const { bout } = scene;
  const [helper] = bout.party
    .filter(isCharacter)
    .filter((other) => other !== lead && isFighting(other) && !whyStopped(other, "aid", bout.world))
    .sort((a, b) => diceInHand(scene, b) - diceInHand(scene, a));
  const payment = helper && stakeFor(scene, helper, { on: "aid" }, Math.ceil(diceInHand(scene, helper) / 2));
  if (payment) await bout.act({ action: "aid", actor: helper.uuid, answers: { ...payment, lead: lead.uuid } });
}

async function save(scene: Scene, character: Character, key: string, threat: Threat): Promise<void> {
  const { bout } = scene;
  if (threat.isRolled || whyStopped(character, "save", bout.world)) return;
  const isDeadly = threat.kills || threat.possesses;
  const purpose = { on: "save", against: attackerOf(bout.world, threat) } as const;
  // One success is enough to live, so they borrow for no more.
  const affordable = Math.max(diceInHand(scene, character), DICE_PER_ATTACK);
  const count = Math.min(DICE_PER_ATTACK * threat.attacks, affordable);
  const payment = stakeFor(scene, character, purpose, count, isDeadly);
  const move = { action: "poolSave", actor: character.uuid, answers: { ...payment, threat: key } } as const;
  if (!payment || !(await bout.act(move))) return;

  const isShort = () => key in character.threats;
  while (isShort()) if (!(await strainBestDie(scene, character))) break;
  if (isShort() && scene.aids) await callForAid(scene, character);
  if (isShort() && isDeadly && successesOf(character.roll) === 0) await strainBestDie(scene, character, true);
}

export async function meetThreats(scene: Scene, character: Character): Promise<void> {
  for (const [key, threat] of Object.entries(character.threats)) {
    if (character.fallen) return;
    await save(scene, character, key, threat);
    if (key in character.threats)
      await scene.bout.act({ action: "suffer", actor: character.uuid, answers: { threat: key } });
    else await spendFeats(scene, character);
  }
}
