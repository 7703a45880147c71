// The Skills and Moves that are not attacks.
import { isOut, type Character } from "../rules/character.ts";
import { isAttack } from "../rules/items.ts";
import type { Scene } from "./circumstances.ts";
import { costOf, fragOf, guisesOf, meansOf, spareFragOf, type Choice } from "./repertoire.ts";

/** The General Health at which a friend is mended. */
export const BADLY_HURT = 4;

/** What each fight has seen used, by UUID. */
const usedIn = new WeakMap<Scene["bout"], Set<string>>();

function helpOf(user: Character, frag: number) {
  return meansOf(user).flatMap((means) =>
    means.type !== "armament" && !isAttack(means) && costOf(means) <= frag ? [means] : [],
  );
}

/** With the dearest mending that they can pay for, in any Paradigm. */
export function mending(scene: Scene, character: Character): Choice | undefined {
  const byNeed = scene.friends.toSorted((a, b) => a.health.value - b.health.value);
  if (!byNeed.some(({ health }) => health.value <= BADLY_HURT)) return undefined;
  return guisesOf(character)
    .flatMap((user) =>
      helpOf(user, fragOf(scene, user))
        .filter(({ purpose }) => purpose === "mend")
        .map((means) => ({ user, means, targets: byNeed.slice(0, means.targets) })),
    )
    .sort((a, b) => b.means.cost - a.means.cost)[0];
}

function wantedBy({ friends }: Scene, user: Character, purpose: string, quarry: readonly Character[]) {
  const standing = friends.filter((friend) => !isOut(friend));
  if (purpose === "hex") return quarry;
  if (purpose === "shield") return standing.filter(({ toughness }) => toughness.value === 0);
  // The user has spent their action on it, so a friend makes more of it.
  return purpose === "mend" ? [] : [...standing.filter((friend) => friend !== user), user];
}

/** Each shield, charge, buff and hex of the active Paradigm is used once in a fight. */
export function support(scene: Scene, user: Character, quarry: readonly Character[]): Choice | undefined {
  const used = usedIn.get(scene.bout) ?? new Set();
  usedIn.set(scene.bout, used);
  for (const means of helpOf(user, spareFragOf(scene, user))) {
    const targets = wantedBy(scene, user, means.purpose, quarry).slice(0, means.targets);
    if (used.has(means.uuid) || targets.length === 0) continue;
    used.add(means.uuid);
    return { user, means, targets };
  }
  return undefined;
}
