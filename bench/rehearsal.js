// Rehearsal against the in-memory test table of the released commit, both in this process.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "vite";
import { ROOT } from "../tools/files.js";
import { print } from "./print.js";
import { median } from "./table.js";

const RELEASED = "f1c1371";
const FIGHTS = 400;
const RUNS = 5;

function unpackReleased(folder) {
  try {
    execFileSync("git", ["cat-file", "-e", `${RELEASED}^{commit}`], { cwd: ROOT, stdio: "pipe" });
  } catch {
    throw new Error(`This benchmark needs commit ${RELEASED}. Run it in a full clone, or after git fetch --unshallow.`);
  }
  const archive = execFileSync("git", ["archive", RELEASED], { cwd: ROOT, maxBuffer: Infinity });
  execFileSync("tar", ["-x", "-C", folder], { input: archive });
  cpSync(path.join(ROOT, "bench/rehearsal/shots.js"), path.join(folder, "bench/rehearsal/shots.js"));
}

/** The tests' helpers find their data from where they lie, so each keeps its own address in the bundle. */
const keepAddresses = {
  name: "keep-addresses",
  transform: (code, id) => code.replaceAll("import.meta.url", JSON.stringify(pathToFileURL(id).href)),
};

async function load(root, entry, file) {
  const options = { write: false, minify: false, target: "es2023", ssr: entry };
  const { output } = await build({
    root,
    configFile: false,
    logLevel: "warn",
    plugins: [keepAddresses],
    build: options,
  });
  writeFileSync(file, output[0].code);
  return import(pathToFileURL(file).href);
}

/** CPU time, which other processes hardly change. It includes the collector's and the compiler's threads. */
async function millisecondsEach(play) {
  const start = process.cpuUsage();
  const count = await play();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / count;
}

/** From cold, by the clock. */
async function measureWait({ battle }) {
  const start = performance.now();
  let first;
  const { actions, rounds } = await battle(FIGHTS, { onProgress: () => (first ??= performance.now() - start) });
  const note = `${actions} actions; ${rounds.mean.toFixed(1)} rounds a fight`;
  return [
    { measure: `${FIGHTS} rehearsed fights of 8 Pawns, s`, value: (performance.now() - start) / 1000, most: 10, note },
    { measure: "Their first figures, s", value: first / 1000, most: 1 },
  ];
}

async function measureStarter({ starter }) {
  const start = performance.now();
  const { actions } = await starter(FIGHTS);
  const value = (performance.now() - start) / 1000;
  return { measure: "As many against the starter's five enemies, s", value, most: 10, note: `${actions} actions` };
}

async function measureActions({ battle, duel }, { prepareShots }) {
  const times = { shot: [], duel: [], battle: [] };
  // In turn, so that a busy machine slows all alike. The first run warms up.
  for (let run = 0; run <= RUNS; run++) {
    times.shot.push(await millisecondsEach(prepareShots(400)));
    times.duel.push(await millisecondsEach(async () => (await duel(100)).actions));
    times.battle.push(await millisecondsEach(async () => (await battle(20)).actions));
  }
  const shot = median(times.shot.slice(1));
  const row = (measure, runs) => {
    const each = median(runs.slice(1));
    const note = `${each.toFixed(3)} and ${shot.toFixed(3)} ms; ${(shot / each).toFixed(1)} times as fast`;
    return { measure: `${measure}, as a share of a released shot`, value: each / shot, most: 0.333, note };
  };
  return [row("A rehearsed action in a duel", times.duel), row("One in a fight of 8 Pawns", times.battle)];
}

export async function measureRehearsal() {
  // Within the project, so that the released files find its packages.
  mkdirSync(path.join(ROOT, ".cache"), { recursive: true });
  const folder = mkdtempSync(path.join(ROOT, ".cache", "released-"));
  try {
    unpackReleased(folder);
    const released = await load(folder, "bench/rehearsal/shots.js", path.join(folder, "shots.mjs"));
    const present = await load(ROOT, "bench/rehearsal/fights.js", path.join(folder, "fights.mjs"));
    return [
      ...(await measureWait(present)),
      await measureStarter(present),
      ...(await measureActions(present, released)),
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) print(await measureRehearsal());
