// Vite's minifier, with further steps between its compressing and its renaming. None of them touches a property.
import { minify as uglify } from "uglify-js";
import { minifySync } from "vite";
import { sharePrefixes, shareValues } from "./constants.js";
import { shortenDeclarations } from "./declarations.js";

/** Foundry rebuilds a saved Roll, and names sheets and hooks, by class name. Functions may lose theirs. */
const keepNames = { class: true, function: false };

/** @param {import("vite").MinifyOptions} options */
const viteStep = (options) => (/** @type {string} */ source) => {
  const { code, errors } = minifySync("chunk.js", source, { module: true, ...options });
  if (errors[0]) throw new Error(errors[0].message);
  return code;
};

/**
 * UglifyJS also inlines the functions that are called once.
 * @param {string} source
 */
function inline(source) {
  const { code, error } = uglify(source, { module: true, keep_fnames: true, mangle: false });
  if (error) throw error;
  return code;
}

const compress = viteStep({ compress: { keepNames, target: "es2023" }, mangle: false, codegen: false });

/** Compressing again here would put the shared constants back. */
const rename = viteStep({ compress: false, mangle: { keepNames, toplevel: true } });

const STEPS = [shortenDeclarations, compress, inline, compress, shareValues, sharePrefixes, rename];

/** @param {string} module */
export function minifyChunk(module) {
  return STEPS.reduce((code, step) => step(code), module);
}
