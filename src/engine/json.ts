export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function valueAt(root: unknown, path: string): unknown {
  if (!path.includes(".")) return isRecord(root) ? root[path] : undefined;
  return path.split(".").reduce((value, key) => (isRecord(value) ? value[key] : undefined), root);
}

export function firstKeyOf(path: string): string {
  return path.includes(".") ? path.slice(0, path.indexOf(".")) : path;
}

/** For plain data, which it copies many times as fast as `structuredClone` does. */
export function copyOf<Data>(data: Data): Data {
  if (typeof data !== "object" || data === null) return data;
  if (Array.isArray(data)) return data.map(copyOf) as Data;
  const copy = { ...data };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = copyOf(copy[key]);
  return copy;
}

/** It freezes the data itself, at every depth. */
export function frozen<Data>(data: Data): Data {
  if (typeof data === "object" && data !== null) for (const inner of Object.values(Object.freeze(data))) frozen(inner);
  return data;
}

/** The data with a new value at each path, sharing whatever is unchanged. Undefined deletes an entry. */
export function withValues<Data>(data: Data, values: Record<string, unknown>): Data {
  const copies = new Set<unknown>();
  const withValue = (old: unknown, keys: string[], value: unknown): unknown => {
    const key = keys.shift();
    if (key === undefined) return value;
    const copy = !isRecord(old) ? {} : copies.has(old) ? old : { ...old };
    copies.add(copy);
    const inner = withValue(copy[key], keys, value);
    if (inner === undefined) delete copy[key];
    else copy[key] = inner;
    return copy;
  };
  return Object.keys(values).reduce((last, path) => withValue(last, path.split("."), values[path]) as Data, data);
}

/** Key order differs between clients, so it must not count. */
function canonical(value: unknown): string {
  return JSON.stringify(value ?? null, (_key, inner: unknown) =>
    isRecord(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1))) : inner,
  );
}

function isBlank(value: unknown): boolean {
  return value === null || value === undefined || (typeof value === "number" && !Number.isFinite(value));
}

/** Whether they would be stored alike, as JSON. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((entry, index) => isSame(entry, b[index]));
  if (!isRecord(a) || !isRecord(b)) return isBlank(a) && isBlank(b);
  let unmatched = 0;
  for (const key in a) {
    const mine = a[key];
    if (mine === undefined) continue;
    const theirs = b[key];
    if (mine !== theirs && (theirs === undefined || !isSame(mine, theirs))) return false;
    unmatched -= 1;
  }
  for (const key in b) if (b[key] !== undefined) unmatched += 1;
  return unmatched === 0;
}

/** FNV-1a. The browser's own digests are missing on a plain-HTTP LAN. */
export function hashOf(value: unknown): number {
  const text = canonical(value);
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

export function keysOf<Key extends string>(record: Partial<Record<Key, unknown>>): Key[] {
  return Object.keys(record) as Key[];
}

export function recordOf<Key extends string, Value>(keys: readonly Key[], make: (key: Key) => Value) {
  return Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<Key, Value>;
}
