// The one thing that a rehearsal writes.
import { isSame, recordOf, valueAt, type Json } from "../../engine/json.ts";
import type { Cast, WhatIf } from "../../engine/rehearsal/game.ts";
import { Refusal } from "../../engine/text.ts";
import { changedStats } from "../documents/effects.ts";
import { unchangedSnapshotOf, updateSystem } from "../documents/snapshots.ts";
import { once } from "../foundry/once.ts";
import { changesOf } from "../foundry/versions.ts";
import { actorFrom, fighterOf, isCopyOf } from "./cast.ts";

type AnyActor = Actor.Implementation;

/** What to store so that the actor has this value once its Active Effects are laid over it. */
function toStore(actor: AnyActor, path: string, wanted: Json | undefined): Json | undefined {
  const shown = changedStats(actor)[path];
  if (shown === undefined) return wanted;
  const setter = actor.appliedEffects.find((effect) =>
    changesOf(effect).some(({ key, mode }) => key === `system.${path}` && mode !== "add" && mode !== "subtract"),
  );
  if (setter || typeof wanted !== "number")
    throw new Refusal("STRANGERS.rehearse.whatIf.underEffect", { name: actor.name });
  return Number(valueAt(unchangedSnapshotOf(actor), path)) + wanted - Number(shown);
}

/** If the enemy no longer has the values that it had in this cast, as after another Apply, nothing is written. */
export function applyWhatIf({ uuid, values }: WhatIf, { enemies }: Cast): Promise<void> {
  const rehearsed = enemies.find((enemy) => enemy.uuid === uuid || isCopyOf(uuid, enemy));
  return once(`apply ${uuid}`, async () => {
    const actor = await actorFrom(uuid);
    const paths = Object.keys(values);
    const now = actor && fighterOf(actor);
    if (!actor || paths.some((path) => !isSame(valueAt(now, path), valueAt(rehearsed, path))))
      throw new Refusal("STRANGERS.rehearse.whatIf.changed", { name: rehearsed?.name ?? "" });
    if (actor.pack && game.packs.get(actor.pack)?.locked)
      throw new Refusal("STRANGERS.rehearse.whatIf.locked", { name: actor.name });
    const stored = recordOf(paths, (path) => toStore(actor, path, values[path]));
    await updateSystem(actor, stored);
  });
}
