import path from "node:path";
import { build } from "vite";
import { minifyChunk } from "./minify/index.js";

/**
 * What start-up needs goes into one chunk, which the entry and the on-demand chunks all import. If they imported the
 * entry itself, a host that loads it with a query string would make the browser run it twice. The hashes keep a
 * cached chunk from meeting those of another version.
 */
const SPLIT = {
  chunkFileNames: "chunks/[name]-[hash].js",
  codeSplitting: { groups: [{ name: "startup", tags: /** @type {["$initial"]} */ (["$initial"]) }] },
};

/**
 * Bundles a TypeScript entry point into one ES module or, with `split`, into a chunk for start-up and one for each
 * `import()`, in a folder beside it.
 * @param {string} entry
 * @param {string} file
 * @param {{ minify: boolean, split?: boolean }} options
 */
export async function bundle(entry, file, { minify, split = false }) {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    plugins: minify ? [{ name: "minify", renderChunk: { order: "post", handler: minifyChunk } }] : [],
    build: {
      lib: { entry, formats: ["es"], fileName: () => path.basename(file) },
      outDir: path.dirname(file),
      emptyOutDir: false,
      target: "es2023",
      minify: false,
      modulePreload: false,
      rolldownOptions: {
        checks: { bundlerTimings: false },
        output: { minify: false, comments: !minify, ...(split ? SPLIT : { codeSplitting: false }) },
      },
    },
  });
}
