import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import * as odds from "../../src/odds.ts";
import { bundle } from "../../tools/build/bundle.js";
import { minifyChunk } from "../../tools/build/minify/index.js";
import { ROOT } from "../../tools/files.js";
import { casesOf } from "../odds/cases.js";
import { tempFolder } from "./support.js";

const load = async (code) => (await import(`data:text/javascript,${encodeURIComponent(code)}`)).default;

test.each([
  [
    "a function that is called above its declaration",
    "const a = [f(1), f(2)]; function f(x) { return x * 2 } export default a",
  ],
  ["`this`", "function f() { return this.n } export default [f.call({ n: 1 }), f.call({ n: 2 })]"],
  ["`arguments`", "function f() { return arguments.length } export default [f(), f(1, 2)]"],
  ["a generator", "function* f() { yield 1 } export default [...f(), ...f()]"],
  ["an async function", "async function f(x) { return await x } export default [await f(1), await f(2)]"],
  [
    "the names of classes",
    "var A = class {}; var LongName = class extends A {}; export default [A.name, new LongName().constructor.name]",
  ],
  [
    "a repeated string that is also a key",
    'const o = { "a long key": 1 }; export default [o, o["a long key"], ..."abc".split("").map((x) => [x, "a long key", "a long key"])]',
  ],
  ["keys with a common start", 'export default ["A.step.one", "A.step.two", "A.step.six", "A.step.", "A.step.x.y"]'],
  [
    "built-in functions",
    "export default [1, 2].map((x) => [Object.keys({ x }), Object.keys([x]), Math.max(x, 1), Math.max(x, 3), Math.max(x, 0)])",
  ],
])("minifying keeps the meaning of %s", async (_what, code) => {
  expect(await load(minifyChunk(code))).toEqual(await load(code));
});

test("minifying spells a repeated string, and a common start, once", () => {
  const keys = ["one", "two", "six"].map((key) => `console.log("a repeated string", "GAME.step.${key}");`);
  const code = minifyChunk(keys.join(""));
  expect([code.match(/a repeated string/g), code.match(/GAME\.step/g)]).toEqual([["a repeated string"], ["GAME.step"]]);
});

test("the odds are the same once minified", async () => {
  const file = path.join(tempFolder({ "package.json": { type: "module" } }), "odds.js");
  await bundle(path.join(ROOT, "src/odds.ts"), file, { minify: true });
  const minified = await import(pathToFileURL(file).href);
  const results = (functions) =>
    Object.keys(odds).map((name) => casesOf(name).map(({ input }) => functions[name](input)));
  expect(results(minified)).toEqual(results(odds));
}, 60_000);
