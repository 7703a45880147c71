import path from "node:path";
import mixins from "postcss-mixins";
import { build } from "vite";

/** Older targets would have the nesting and `light-dark()` spelt out, which is far longer. */
const BROWSERS = ["chrome123", "firefox127", "safari17.5"];

/**
 * Bundles a stylesheet and its imports into one minified file.
 * @param {string} entry
 * @param {string} file
 */
export async function bundleStyles(entry, file) {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    css: { postcss: { plugins: [mixins()] } },
    build: {
      outDir: path.dirname(file),
      emptyOutDir: false,
      cssTarget: BROWSERS,
      rolldownOptions: { input: entry, output: { assetFileNames: path.basename(file) } },
    },
  });
}
