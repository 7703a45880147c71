import { describe, expect, test } from "vitest";
import { stockTeam } from "../../../src/all-the-strangers/rehearsal/stock-team.ts";
import { threatOf } from "../../../src/all-the-strangers/rehearsal/threat.ts";
import { tune } from "../../../src/all-the-strangers/rehearsal/tuning.ts";
import { breachesAmong, PAWN_LIMITS } from "../../../src/all-the-strangers/rules/campaign/readiness.ts";
import { read } from "../../support/words.js";
import { actors, fight, library, limit, packed, pawn, rehearsal, settings, stranger } from "./support.js";

describe("a stock team", () => {
  test.each(Object.entries(PAWN_LIMITS))("for %s is %i Pawns, armed and within its class", (missionClass, count) => {
    const team = stockTeam(library, missionClass);
    expect(new Set(team.map(({ name }) => name)).size).toBe(count);
    expect(breachesAmong({ setting: (key) => settings[key] }, team, missionClass)).toEqual([]);
    expect(team.every(({ items }) => items.some(({ kind }) => kind === "firearm"))).toBe(true);
    expect(stockTeam({ items: () => library.items().reverse() }, missionClass)).toEqual(team);
  });

  test("cannot be made without the roles", () => {
    expect(() => stockTeam({ items: () => [] }, "openEye")).toThrow("noRoles");
  });

  test("fights every enemy in our packs without one move being refused", async () => {
    const humans = actors.filter(({ type }) => type === "human");
    for (const enemies of [...actors.filter(({ type }) => type === "stranger"), humans])
      expect((await fight(stockTeam(library, "thirdEye"), enemies, { feet: 25 })).actions).toBeGreaterThan(0);
  });
});

test("one more Injury moves both halves of a Down rule, and the Action Die goes by real dice", () => {
  const labels = (system) => rehearsal.whatIfs({ enemies: [stranger(system)] }).map(({ label }) => read(label));
  expect(labels({ actionDie: 4, downRule: { injuryLimit: 3, threshold: 20 } })).toEqual([
    "One more Injury (limit 3 → 4, damage 20 → 22)",
    "The next Action Die (d4 → d6)",
    "One Injury fewer (limit 3 → 2, damage 20 → 18)",
    "A smaller Action Die (d4 → d3)",
  ]);
  expect(labels(limit(1))).toEqual(["One more Injury (limit 1 → 2)", "The next Action Die (d1 → d2)"]);
  expect(labels({ actionDie: 20 })).toEqual(["A smaller Action Die (d20 → d12)"]);
});

test("no one burst can fell the Lifeguard", () => {
  expect(packed("the-lifeguard").downRule).toMatchObject({ threshold: null });
  expect(packed("the-lifeguard").downRule.injuryLimit).toBeGreaterThan(settings.automaticShots);
});

describe("tuning", () => {
  const party = [pawn("Ash", ["assault-rifle", "extra-ammo"])];
  const armed = stranger({ ...limit(5), actionDie: 2 }, ["revolver"]);
  const tuned = (threat, it = armed, watch) => tune({ stranger: it, party, settings, library, threat, seed: 1 }, watch);

  test("reaches a threat, says how far it has got, and changes only the numbers", async () => {
    const progress = [];
    const result = await tuned("deadly", armed, { onProgress: (fraction) => progress.push(fraction) });
    expect([result.isReached, threatOf(result.report, party)]).toEqual([true, "deadly"]);
    const { actionDie, "downRule.injuryLimit": injuryLimit } = result.values;
    expect(result.stranger).toEqual({ ...armed, actionDie, downRule: { ...armed.downRule, injuryLimit } });
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBe(1);
  });

  test("owns up to a threat that it cannot reach", async () => {
    const effects = { it: { kind: "down" } };
    const laws = { doom: { text: "Doom", trigger: { on: "round" }, targets: { kind: "hears" }, effects } };
    expect(await tuned("nuisance", stranger({ laws }))).toMatchObject({ isReached: false, reached: "overwhelming" });
  });

  test("can be cancelled", async () => {
    await expect(tuned("deadly", armed, { signal: AbortSignal.abort(new Error("Enough")) })).rejects.toThrow("Enough");
  });
});
