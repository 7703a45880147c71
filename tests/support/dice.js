import { seededUniform } from "../../src/engine/seeds.ts";

export { seededUniform };

/** The size of each die in a batch, in the order thrown. */
function sizesOf({ checks }) {
  return checks.flatMap(({ terms }) => terms.flatMap(({ count, faces }) => Array(count).fill(faces)));
}

/**
 * Dice that follow a script of faces for each procedure: `{ hit: [18], damage: [4, 12] }`. Past its script, a
 * procedure shows its face in `otherwise`. Any other die throws, so that a test notices a roll it did not expect.
 */
export function scriptedDice(script = {}, otherwise = {}) {
  const left = structuredClone(script);
  return {
    async roll(batch) {
      const { procedure } = batch;
      return sizesOf(batch).map((size) => {
        const face = left[procedure]?.shift() ?? otherwise[procedure];
        if (!(face >= 1 && face <= size)) throw new Error(`The script has no ${procedure} d${size} (got ${face})`);
        return face;
      });
    },
    assertUsedUp() {
      const unused = Object.entries(left).filter(([, faces]) => faces.length > 0);
      if (unused.length > 0) throw new Error(`Never rolled: ${JSON.stringify(Object.fromEntries(unused))}`);
    },
  };
}

/** Fair dice, except for any procedure that `loaded` maps to a function from size to face. */
export function seededDice(seed, loaded = {}) {
  const uniform = seededUniform(seed);
  const fair = (size) => 1 + Math.floor(uniform() * size);
  return { roll: async (batch) => sizesOf(batch).map(loaded[batch.procedure] ?? fair) };
}
