import { expect, test } from "vitest";
import { estimateMean, spreadOf } from "../../src/engine/rehearsal/tally.ts";
import { histogram } from "../../src/platform/rehearsal/plots.ts";

const plotOf = (values) => histogram({ ...estimateMean(values), spread: spreadOf(values) });

test.each([
  ["one fight", [3]],
  ["nothing but zeros", [0, 0, 0]],
  ["a long tail", [...Array(999).fill(1), 50]],
  ["a wide range", [0, 17, 480, 1000]],
  ["gains and losses", [-7, -0.5, 2.5, 30]],
])("a histogram of %s holds every fight, visibly and within its frame", (_name, values) => {
  const { bars, left, right, top, mean, low, high } = plotOf(values);
  expect(bars.reduce((total, { fights }) => total + fights, 0)).toBe(values.length);
  expect(bars.length).toBeLessThanOrEqual(25);
  for (const { x, y, width, height, fights } of bars)
    expect([x >= left, x + width <= right, y >= top, height >= 1]).toEqual([true, true, true, fights > 0]);
  expect([left <= low, low <= mean, mean <= high, high <= right]).toEqual([true, true, true, true]);
});

test("a mean stands over the middle of the bar for its value", () => {
  const { bars, mean } = plotOf([1, 2, 3]);
  const { x, width } = bars.find(({ from }) => from === 2);
  expect(mean).toBeCloseTo(x + width / 2, 0);
});
