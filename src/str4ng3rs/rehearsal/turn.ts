import type { Move } from "../../engine/rehearsal/bout.ts";
import type { Character } from "../rules/character.ts";
import { isAttack } from "../rules/items.ts";
import { bestAttack, quarryOf } from "./attacks.ts";
import type { Scene } from "./circumstances.ts";
import { mending, support } from "./help.ts";
import { costOf, effectFor, spareFragOf, type Choice } from "./repertoire.ts";

function moveFor(scene: Scene, character: Character, { means, targets }: Choice): Move {
  const move = { actor: character.uuid, item: means?.uuid, targets: targets.map(({ uuid }) => uuid) };
  if (means && !isAttack(means)) return { ...move, action: "s4Assist" };
  const left = spareFragOf(scene, character) - costOf(means);
  const effect = means?.type === "breakerMove" ? "" : effectFor(character, "attack", left);
  return { ...move, action: means ? "s4Attack" : "s4Strike", answers: { effect, "general.other": scene.style.edge } };
}

export async function takeTurn(scene: Scene, character: Character, { onlyAttacks = false }): Promise<unknown> {
  const { bout } = scene;
  const actor = character.uuid;
  const quarry = quarryOf(scene);
  if (quarry.length === 0) return undefined;
  const help = onlyAttacks ? undefined : (mending(scene, character) ?? support(scene, character, quarry));
  const choice = help ?? bestAttack(scene, character, quarry);
  if (!choice) return bout.act({ action: "s4Pass", actor });
  if (choice.user !== character) {
    const item = character.items.find(({ id }) => id === choice.user.activeParadigm)?.uuid;
    await bout.act({ action: "s4Switch", actor, item });
  }
  return bout.act(moveFor(scene, character, choice));
}
