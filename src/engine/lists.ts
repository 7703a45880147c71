import { keysOf } from "./json.ts";

/** `flatMap` for the paths that every action takes. V8's own is several times as slow. */
export function gather<Entry, Found>(entries: readonly Entry[], find: (entry: Entry) => readonly Found[]): Found[] {
  const all: Found[] = [];
  for (const entry of entries) for (const found of find(entry)) all.push(found);
  return all;
}

/** The entries of all the lists, each once, in the order in which they first come. */
export function distinct<Entry>(...lists: (readonly Entry[])[]): Entry[] {
  return [...new Set(gather(lists, (list) => list))];
}

/** The keys whose conditions hold. */
export function keysWhere<Key extends string>(conditions: Partial<Record<Key, unknown>>): Key[] {
  return keysOf(conditions).filter((key) => conditions[key]);
}

/** The entries of a keyed map, each with its key. */
export function withKeys<Entry extends object>(map: Record<string, Entry>): (Entry & { key: string })[] {
  return Object.entries(map).map(([key, entry]) => ({ ...entry, key }));
}

export function isOneOf<Entry>(list: readonly Entry[], value: unknown): value is Entry {
  return list.includes(value as Entry);
}
