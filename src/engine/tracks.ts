import type { Field, Fields } from "./fields.ts";
import { firstKeyOf, isRecord, isSame, valueAt, type Json } from "./json.ts";
import { LIMITS } from "./limits.ts";
import { distinct, gather } from "./lists.ts";
import { clamp } from "./numbers.ts";
import type { Edit } from "./outcome.ts";
import type { Snapshot } from "./snapshot.ts";

/** A value that cards may change. Counters move by an amount, so that undo keeps edits made by hand. */
export type Track =
  | { kind: "counter"; min?: number; largestStep?: number; max?: (snapshot: Snapshot) => number }
  | { kind: "value" }
  | { kind: "map" };

/** The closed set of changes: for each document type, its tracks by path. */
export type Tracks = Record<string, Record<string, Track>>;

/** The path of each value among these fields that cards may change. */
export type TrackPath<Declared> = {
  [Name in keyof Declared & string]: Declared[Name] extends { track: Track }
    ? Name
    : Declared[Name] extends { fields: infer Inner }
      ? `${Name}.${TrackPath<Inner>}`
      : never;
}[keyof Declared & string];

function tracksWithin(path: string, field: Field): [string, Track][] {
  if (field.track) return [[path, field.track]];
  if (field.kind !== "schema") return [];
  return Object.entries(field.fields).flatMap(([name, inner]) => tracksWithin(`${path}.${name}`, inner));
}

/** From the fields of each document type. A type that no card can change is left out. */
export function tracksOf(types: Record<string, Fields>): Tracks {
  const entries = Object.entries(types).flatMap(([type, fields]) => {
    const tracks = Object.entries(fields).flatMap(([name, field]) => tracksWithin(name, field));
    return tracks.length > 0 ? [[type, Object.fromEntries(tracks)] as const] : [];
  });
  return Object.fromEntries(entries);
}

export function pathOf(edit: Edit): string {
  return edit.op === "set" && edit.key !== undefined ? `${edit.track}.${edit.key}` : edit.track;
}

function currentValue(snapshot: unknown, path: string): Json {
  return (valueAt(snapshot, path) ?? null) as Json;
}

function valueEditedBy(snapshot: Snapshot, edit: Edit): Json {
  const whole = currentValue(snapshot, edit.track);
  return edit.op === "set" && edit.key !== undefined ? currentValue(whole, edit.key) : whole;
}

export function isAllowed(tracks: Tracks, type: string, edit: Edit): boolean {
  const kind = tracks[type]?.[edit.track]?.kind;
  if (edit.op === "add") return kind === "counter" && Number.isInteger(edit.by);
  if (edit.op !== "set" || edit.to === undefined) return false;
  return edit.key === undefined ? kind === "value" : kind === "map" && /^[a-z\d]+$/i.test(edit.key);
}

export function isAbsurd(tracks: Tracks, type: string, edit: Edit): boolean {
  if (edit.op === "set") return JSON.stringify(edit.to).length > LIMITS.value;
  const track = tracks[type]?.[edit.track];
  return Math.abs(edit.by) > ((track?.kind === "counter" && track.largestStep) || LIMITS.amount);
}

export const NO_TRACKS: Tracks[string] = {};

const grouped = new WeakMap<Tracks[string], Map<string, [string, Track][]>>();

/** One type's tracks, by the first key of their paths. */
export function tracksByKey(tracks: Tracks[string]): ReadonlyMap<string, [path: string, track: Track][]> {
  let byKey = grouped.get(tracks);
  if (byKey) return byKey;
  grouped.set(tracks, (byKey = new Map()));
  for (const [path, track] of Object.entries(tracks)) {
    const key = firstKeyOf(path);
    byKey.set(key, [...(byKey.get(key) ?? []), [path, track]]);
  }
  return byKey;
}

/** What takes one track from its value before to its value after: one summed edit, or one for each entry of a map. */
function editsOn(track: string, { kind }: Track, before: Snapshot, after: object): Edit[] {
  const from = currentValue(before, track);
  const to = currentValue(after, track);
  if (kind !== "map" || !isRecord(from) || !isRecord(to)) {
    if (isSame(from, to)) return [];
    return [kind === "counter" ? { op: "add", track, by: Number(to) - Number(from) } : { op: "set", track, from, to }];
  }
  return distinct(Object.keys(from), Object.keys(to))
    .filter((key) => !isSame(from[key], to[key]))
    .map((key) => ({ op: "set", track, key, from: from[key] ?? null, to: to[key] ?? null }));
}

/** The paths, at or below `path`, at which two values differ though no edit could carry the difference. */
function untrackedChanges(tracks: Tracks[string], path: string, from: unknown, to: unknown): string[] {
  if (from === to || Object.hasOwn(tracks, path)) return [];
  if (!isRecord(from) || !isRecord(to)) return isSame(from, to) ? [] : [path];
  return gather(distinct(Object.keys(from), Object.keys(to)), (key) =>
    untrackedChanges(tracks, `${path}.${key}`, from[key], to[key]),
  );
}

export function untrackedError({ type }: Snapshot, path: string): Error {
  return new Error(`A rule changed "${path}" of a ${type}, which is not declared as settable or as a counter.`);
}

/** `changed` holds the values that differ, by their top keys. The edits come in the order of the tracks. */
export function editsBetween(tracks: Tracks[string], before: Snapshot, changed: Record<string, unknown>): Edit[] {
  for (const key in changed) {
    const [lost] = untrackedChanges(tracks, key, valueAt(before, key), changed[key]);
    if (lost) throw untrackedError(before, lost);
  }
  const edits: Edit[] = [];
  for (const [key, within] of tracksByKey(tracks))
    if (key in changed) for (const [path, track] of within) edits.push(...editsOn(path, track, before, changed));
  return edits;
}

/** The edits as they would really land on the document now: kept within bounds, and without those that do nothing. */
export function fitEdits(tracks: Tracks, snapshot: Snapshot, edits: readonly Edit[]): Edit[] {
  return gather(edits, (edit): Edit[] => {
    const current = valueEditedBy(snapshot, edit);
    if (edit.op === "set") return isSame(current, edit.to) ? [] : [{ ...edit, from: current }];
    const track = tracks[snapshot.type]?.[edit.track];
    if (track?.kind !== "counter") return [];
    const value = Number(current);
    const max = Math.max(value, track.max?.(snapshot) ?? Infinity);
    const by = clamp(value + edit.by, track.min ?? 0, max) - value;
    return by ? [{ ...edit, by }] : [];
  });
}

/** The opposite edits, leaving alone any value that someone has set by hand since. */
export function reverseEdits(snapshot: Snapshot, edits: readonly Edit[]): Edit[] {
  return edits.flatMap((edit): Edit[] => {
    if (edit.op === "add") return [{ ...edit, by: -edit.by }];
    return isSame(valueEditedBy(snapshot, edit), edit.to) ? [{ ...edit, from: edit.to, to: edit.from }] : [];
  });
}

/** The new value at each path. Undefined deletes a map's entry. */
export type Values = Record<string, Json | undefined>;

export function valuesAfter(snapshot: Snapshot, edits: readonly Edit[]): Values {
  const values: Values = {};
  for (const edit of edits) {
    if (edit.op === "add") values[edit.track] = Number(currentValue(snapshot, edit.track)) + edit.by;
    else values[pathOf(edit)] = edit.key !== undefined && edit.to === null ? undefined : edit.to;
  }
  return values;
}
