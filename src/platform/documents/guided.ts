// Which characters have a guided creation under way. It is kept in a flag, so that it outlasts a reload.
import type { World } from "../../engine/action.ts";
import { initialData, type Fields } from "../../engine/fields.ts";
import type { Answers, Option } from "../../engine/form.ts";
import type { GuideStep } from "../../engine/guide.ts";
import { isSame, valueAt } from "../../engine/json.ts";
import type { Snapshot } from "../../engine/snapshot.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { isMadeByHand } from "./classes.ts";

type AnyActor = Actor.Implementation;

export const GUIDE_FLAG = `flags.${SYSTEM_ID}.guide`;

/** The place of a user who has skipped the guide. */
export const SKIPPED = -1;

export interface GuideDraft {
  /** Where an owner who has no place yet begins. */
  start: number;
  /** Each user's step, by their id. They share the answers. */
  places?: Record<string, number>;
  answers?: Answers;
}

export interface GuideSetup {
  actor: AnyActor;
  world: World;
  /** The items on offer, of the guide's `itemTypes`. */
  stock: Snapshot[];
  step: (labels: string, rule: string) => GuideStep;
  /** Whether someone has changed this path under `system`. The guide then shows it, and does not ask. */
  isFilled: (path: string) => boolean;
  /** An item of the stock, with its description. */
  optionOf: (item: Snapshot) => Option;
}

export interface GuideResult {
  /** By path under `system`. */
  values: Record<string, string | number>;
  /** The data of the items to create. Each has an `_id` that follows from the answers, so that none is made twice. */
  items: () => Promise<Item.CreateData[]>;
}

export type GuidePlan = (setup: GuideSetup) => GuideResult;

export interface Guide {
  actorType: string;
  fields: Fields;
  /** What it fills in under `system`. A character with none of this, and no items, is blank. */
  paths: readonly string[];
  itemTypes: readonly string[];
  load(): Promise<{ plan: GuidePlan }>;
}

export function isFilled({ fields }: Guide, actor: AnyActor, path: string): boolean {
  return !isSame(valueAt(actor._source.system, path), valueAt(initialData(fields), path));
}

export function draftOf(actor: AnyActor): GuideDraft | undefined {
  const draft = valueAt(actor, GUIDE_FLAG) as GuideDraft | null | undefined;
  // An answer that arrives after someone else has finished leaves a draft with no start.
  return typeof draft?.start === "number" ? draft : undefined;
}

export function draftUpdate(draft: GuideDraft | null): Record<string, unknown> {
  return { [GUIDE_FLAG]: draft };
}

export function placeIn({ start, places }: GuideDraft): number {
  return places?.[game.user.id] ?? start;
}

export function placeUpdate(place: number): Record<string, unknown> {
  return { [`${GUIDE_FLAG}.places.${game.user.id}`]: place };
}

export async function goToStep(actor: AnyActor, place: number): Promise<void> {
  await actor.update(placeUpdate(place));
}

/**
 * Of those who press Finish at once, only one may write. The server tells everyone of their claims in the same order.
 * A claim counts only as it is heard, so one whose maker was cut off holds nobody up.
 */
export async function isFirstToFinish(actor: AnyActor): Promise<boolean> {
  const [path, own] = [`${GUIDE_FLAG}.claim`, foundry.utils.randomID()];
  let first: unknown;
  const listener = Hooks.on("updateActor", (updated, changes) => {
    if (updated.uuid === actor.uuid) first ??= valueAt(changes, path);
  });
  await actor.update({ [path]: own }).finally(() => Hooks.off("updateActor", listener));
  return first === own;
}

/** Whether this user's sheet shows the guide, or a button for it. Whoever has begun may go on, whatever is filled in. */
export function guideState(guide: Guide | undefined, actor: AnyActor): "shown" | "offered" | undefined {
  const draft = draftOf(actor);
  if (!draft || guide?.actorType !== actor.type || !actor.isOwner || actor.isToken || actor.pack) return undefined;
  const isBlank = actor.items.size === 0 && !guide.paths.some((path) => isFilled(guide, actor, path));
  if (placeIn(draft) === SKIPPED) return isBlank ? "offered" : undefined;
  return isBlank || draft.places?.[game.user.id] !== undefined ? "shown" : undefined;
}

/**
 * After Create Actor, or a macro that asks for the sheet, that opens on the guide. Any other blank character is only
 * offered it. An import or a duplicate brings its own data, and leaves its original's draft behind.
 */
export function markIfNew(guide: Guide | undefined, actor: AnyActor, data: object, options: object): void {
  const isNew = guide?.actorType === actor.type && !actor.pack && !valueAt(data, "system") && actor.items.size === 0;
  const start = isMadeByHand(options) || valueAt(options, "renderSheet") ? 0 : SKIPPED;
  if (isNew || draftOf(actor)) actor.updateSource(draftUpdate(isNew ? { start } : null));
}

/** Import Data replaces a character's flags with those of the file. */
export function dropImportedDraft(changes: object, options: object): void {
  if (valueAt(options, "recursive") === false && valueAt(changes, GUIDE_FLAG))
    foundry.utils.setProperty(changes, GUIDE_FLAG, null);
}
