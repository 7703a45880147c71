import path from "node:path";
import { expect, test } from "vitest";
import { isRecord, readData, ROOT } from "../../tools/files.js";
import { readManifest } from "../../tools/manifest.js";
import { packs, recordsOf } from "./support.js";

test("every pack is in exactly one folder", () => {
  const filed = readManifest(ROOT).packFolders.flatMap((folder) => folder.packs);
  expect(packs.map(({ pack }) => pack.name).sort()).toEqual(filed.sort());
});

test.each(["all-the-strangers", "stolen-world"])(
  "no two tables of %s share a key, by which rules find them",
  (game) => {
    const keys = recordsOf(game, "RollTable").map(({ flags }) => flags.strangers.key);
    expect(keys).toEqual([...new Set(keys)]);
    expect(keys).not.toContain(undefined);
  },
);

/** The paths in `data` that `defaults` lacks or gives another type. An empty default is a map that takes any key. */
function strays(data, defaults, prefix) {
  return Object.entries(data).flatMap(([name, value]) => {
    const expected = defaults[name];
    if (expected === null && typeof value === "number") return [];
    if (typeof value !== typeof expected) return `${prefix}.${name}`;
    return isRecord(expected) && Object.keys(expected).length > 0 ? strays(value, expected, `${prefix}.${name}`) : [];
  });
}

// Foundry would drop a misspelt or renamed field without a word.
test.each(["Actor", "Item"])("every field of every %s is in its data model", (document) => {
  const defaults = readData(path.join(ROOT, "template.json"))[document];
  const records = packs.flatMap(({ pack, records }) =>
    pack.type === document ? records : document === "Item" ? records.flatMap(({ items = [] }) => items) : [],
  );
  expect(records.flatMap(({ type, system, name }) => strays(system, defaults[type], name))).toEqual([]);
});
