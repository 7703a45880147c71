import { expect, test } from "vitest";
import { times } from "../../src/engine/numbers.ts";
import { reportOf } from "../../src/engine/rehearsal/report.ts";

test("the range of a count that came up once in 400 fights does not reach below nothing", () => {
  const fight = { result: "won", rounds: 1, actions: 1, severity: 0, unplayed: [] };
  const records = times(400, (index) => ({ ...fight, number: index + 1, counts: { dead: Number(index === 0) } }));
  const script = { measures: [{ key: "dead", kind: "count" }], unplayed: [] };
  const [dead] = reportOf(script, { seed: 1, wanted: 400, records }).measures;
  expect(dead).toMatchObject({ low: 0, mean: 0.0025, high: expect.closeTo(0.0074, 4) });
});
