import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../tools/files.js";

// The benchmark shares the tests' helpers, but only Vitest lets those import TypeScript.
test("every part of the benchmark loads on plain Node", () => {
  const parts = readdirSync(path.join(ROOT, "bench")).filter((name) => name.endsWith(".js") && name !== "index.js");
  const script = `${parts.map((name) => `await import("./bench/${name}");`).join("")} console.log("loaded");`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", script], { cwd: ROOT });
  expect(String(printed).trim()).toBe("loaded");
}, 60_000);
