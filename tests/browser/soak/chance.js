import { importSources } from "../../../tools/build/import-sources.js";
import { ROOT } from "../../../tools/files.js";

// The benchmark runs this on plain Node, which cannot import TypeScript.
export const [{ seededUniform }] = await importSources(ROOT, ["src/engine/seeds.ts"]);

export function chanceFrom(seed) {
  const uniform = seededUniform(seed);
  const below = (limit) => Math.floor(uniform() * limit);
  return {
    below,
    pick: (list) => list[below(list.length)],
    /** A stream of its own, so that what one part draws does not depend on how fast another runs. */
    fork: () => chanceFrom(below(2 ** 31)),
  };
}
