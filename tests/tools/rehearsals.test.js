import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { PACKED } from "../../src/all-the-strangers/rehearsal/packed.ts";
import { THREAT_SHARES, THREATS } from "../../src/all-the-strangers/rehearsal/threat.ts";
import { PAWN_LIMITS } from "../../src/all-the-strangers/rules/campaign/readiness.ts";
import { printerFor } from "../../src/engine/rehearsal/printed.ts";
import { rebuilds } from "../../tools/dev/watch.js";
import { ROOT, write } from "../../tools/files.js";
import { finishedPacks } from "../../tools/packs/compile.js";
import { fights, packed, records } from "../all-the-strangers/rehearsal/support.js";
import { read } from "../support/words.js";
import { MANIFEST, pack, project, tempFolder } from "./support.js";

/** Its printer says something new each time that it is run. */
function withFoe(rehearsals) {
  const foe = { key: "foe", name: "Foe", type: "foe", img: "icons/ak47.svg", gmNotes: "Grim.", rehearsals };
  return project({
    "system.json": {
      ...MANIFEST,
      documentTypes: { ...MANIFEST.documentTypes, Actor: { foe: { htmlFields: ["notes"] } } },
      packs: [...MANIFEST.packs, pack("game-foes", "Actor")],
    },
    "packs/game/foes.yml": [foe],
    "lang/en/game.json": { A: { against: "Against {enemies}" } },
    "src/game/rehearsal/packed.ts": "export const PACKED = 1;",
    "src/engine/rehearsal/printed.ts": `export const printerFor = (packed) => async (wanted) => ({
      method: Math.random(),
      labels: ["Won"],
      columns: wanted.map(({ party, enemies }) =>
        ({ heading: { key: "A.against", data: { enemies } }, circumstances: party, figures: ["<" + packed] })),
    });`,
  });
}

const notesIn = async (root, options) => (await finishedPacks(root, options)).at(-1).records[0].system.gmNotes;

test("figures join the GM's notes, and are played again only when the game's code changes", async () => {
  const root = withFoe([{ party: "four" }, { party: "two" }]);
  const first = await notesIn(root);
  expect(first.replaceAll(/<\/t[hd]>/g, "|").replaceAll(/<[^>]+>/g, "")).toMatch(
    /^Grim\.\|Against foefour\|Against foetwo\|Won\|&lt;1\|&lt;1\|0\.\d+$/,
  );
  write(path.join(root, "src/game/sheets/foe.ts"), "");
  expect(await notesIn(root)).toBe(first);
  write(path.join(root, "src/game/rehearsal/packed.ts"), "export const PACKED = 2;");
  expect(await notesIn(root)).toContain("&lt;2");
});

test("a watcher keeps its figures through a change to the code, and plays a rehearsal that is new", async () => {
  const root = withFoe([{ party: "four" }]);
  const watcher = rebuilds(root, path.join(tempFolder(), "strangers"));
  onTestFinished(() => watcher.return());
  expect((await watcher.next()).value.built).toContain("packs");
  write(path.join(root, "src/game/rehearsal/packed.ts"), "export const PACKED = 2;");
  expect((await watcher.next()).value).toMatchObject({ built: ["icons", "scripts"], failed: [] });
  expect(await notesIn(root, { isWatching: true })).toContain("&lt;1");
  const foes = path.join(root, "packs/game/foes.yml");
  write(foes, readFileSync(foes, "utf8").replace("four", "two"));
  expect(await notesIn(root, { isWatching: true })).toContain("&lt;2");
});

test.each([[{ party: "four" }], [[{ team: "four" }]], [[{ party: "four", feet: 5 }]]])(
  "%j is refused",
  async (given) => {
    await expect(notesIn(withFoe(given))).rejects.toThrow(/foes\.yml, foe: rehearsals must be a list/);
  },
);

test("the printed figures are those that a rehearsal with the same seed gives", async () => {
  const print = printerFor(PACKED, records, 20);
  const wanted = { party: ["abara"], enemies: ["contractor"], answers: { feet: 40, cover: "both" } };
  const { won, rounds } = await fights(packed("abara"), packed("contractor"), { ...wanted, fights: 20, seed: 1 });
  const { method, labels, columns } = await print([wanted]);
  const [{ heading, circumstances, figures }] = columns;
  const rows = labels.map((label, row) => `${read(label)} ${read(figures[row])}`);
  const text = [read(heading), ...rows, read(method), read(circumstances)].join(" ");
  expect(text).toContain(`Won ${Math.round(won.mean * 100)}% ± ${Math.round(won.margin * 100)}%`);
  expect(text).toContain(`Rounds ${rounds.mean.toFixed(1)} ± ${rounds.margin.toFixed(1)}`);
  expect(text).toMatch(/Abara.*Pawns Down.*20 fights.*Range in feet: 40.*Cover: Both sides have cover/);
  for (const wrong of [{ party: "nobody" }, { enemies: ["nobody"] }, { answers: { nobody: true } }])
    await expect(print([{ ...wanted, ...wrong }])).rejects.toThrow("unknown");
});

test("each of our Strangers has figures that bear out the threat in its notes", { timeout: 120_000 }, async () => {
  const { records: strangers } = (await finishedPacks(ROOT)).find(
    (it) => it.pack.name === "all-the-strangers-strangers",
  );
  for (const { name, system } of strangers) {
    const [, threat, eye, mean, margin] =
      /Threat:<\/strong> (\w+).*? (\w+)-EYE.*?Stock \2-EYE.*?Pawns Down<.*?([\d.]+) ± ([\d.]+)/.exec(system.gmNotes);
    const pawns = PAWN_LIMITS[`${eye.toLowerCase()}Eye`];
    const [from, to = 1] = THREATS.slice(THREATS.indexOf(threat.toLowerCase())).map((key) => THREAT_SHARES[key].from);
    expect((Number(mean) + Number(margin)) / pawns, name).toBeGreaterThan(from);
    expect((Number(mean) - Number(margin)) / pawns, name).toBeLessThan(to);
  }
});
