import path from "node:path";
import { build } from "vite";
import { errorMessage, Problem } from "../command.js";

const ENTRY = "strangers-sources";

/**
 * Runs source files that use no Foundry, and gives the exports of each. Node cannot read TypeScript by itself, so they
 * are bundled in memory, afresh at every call.
 * @param {string} root
 * @param {string[]} files Relative to `root`.
 * @returns {Promise<Record<string, unknown>[]>}
 */
export async function importSources(root, files) {
  const imports = files.map((file, index) => `import * as m${index} from ${JSON.stringify(path.join(root, file))};`);
  const code = `${imports.join("\n")}\nexport default [${files.map((_, index) => `m${index}`).join()}];`;
  const built = await build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    plugins: [
      {
        name: ENTRY,
        enforce: "pre",
        resolveId: { filter: { id: new RegExp(`${ENTRY}$`) }, handler: () => `\0${ENTRY}` },
        load: { filter: { id: new RegExp(`${ENTRY}$`) }, handler: () => code },
      },
    ],
    build: {
      lib: { entry: ENTRY, formats: ["es"], fileName: ENTRY },
      write: false,
      target: "es2023",
      minify: false,
      rolldownOptions: { checks: { bundlerTimings: false }, output: { codeSplitting: false } },
    },
  }).catch((error) => {
    throw error instanceof Error && "errors" in error ? new Problem(errorMessage(error)) : error;
  });
  const [{ output }] = /** @type {[import("vite").Rolldown.RolldownOutput]} */ (built);
  // Without a name, a stack trace would quote the whole bundle as its address.
  const bundle = Buffer.from(`${output[0].code}\n//# sourceURL=${ENTRY}.js`).toString("base64");
  /** @type {unknown} */
  const loaded = await import(`data:text/javascript;base64,${bundle}`);
  return /** @type {{ default: Record<string, unknown>[] }} */ (loaded).default;
}
