import type { Snapshot } from "../engine/snapshot.ts";
import type { Values } from "../engine/tracks.ts";
import { snapshotOf } from "./documents.ts";
import { activeGame } from "./games.ts";
import { TAB_ID } from "./system.ts";
import type { StatusEffect } from "./versions.ts";

/** A token icon that mirrors a condition in our own data. */
export interface Status extends StatusEffect {
  actors: readonly string[];
  isOn(actor: Snapshot): boolean;
  /** What to write when someone switches the icon by hand. */
  turn(on: boolean, actor: Snapshot): Values;
}

export function statusesFor(actor: { type: string }): Status[] {
  return activeGame().statuses.filter(({ actors }) => actors.includes(actor.type));
}

export function statusesOn(actor: Snapshot): Status[] {
  return statusesFor(actor).filter((status) => status.isOn(actor));
}

/** One at a time for each actor, or two quick updates would both add the same icon. */
const mirroring = new Map<string, Promise<void>>();

export function mirrorStatuses(actor: Actor.Implementation): Promise<void> {
  const mirror = async () => {
    const snapshot = snapshotOf(actor);
    for (const status of statusesFor(actor)) {
      const active = status.isOn(snapshot);
      if (active === actor.statuses.has(status.id)) continue;
      // Core's own method, since ours writes the condition.
      const overlay = status.id === CONFIG.specialStatusEffects.DEFEATED;
      await Actor.prototype.toggleStatusEffect.call(actor, status.id, { active, overlay });
    }
  };
  const done = (mirroring.get(actor.uuid) ?? Promise.resolve()).then(mirror, mirror);
  mirroring.set(actor.uuid, done);
  return done;
}

/** The tab that wrote a condition mirrors it. Options reach every client with the update. */
export function mirrorOwnUpdates(): void {
  Hooks.on("preUpdateActor", (_actor, _changes, options) => void Object.assign(options, { strangersTab: TAB_ID }));
  Hooks.on("updateActor", (actor, changes, options) => {
    const isOurs = "strangersTab" in options && options.strangersTab === TAB_ID;
    if (isOurs && "system" in changes) void mirrorStatuses(actor);
  });
}
