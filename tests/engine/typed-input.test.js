import { expect, test } from "vitest";
import { Form } from "../../src/engine/form.ts";
import { applyTyped } from "../../src/engine/numbers.ts";
import { CampaignTable } from "../support/campaign.js";
import { formulas } from "../support/table.js";

test.each([
  ["-4", 6, -4],
  ["+2", 12, 2],
  ["7", 7, 7],
  ["=-4", -4, -4],
  ["= -4", -4, -4],
  [" − 4\u00a0", 6, -4],
  ["–4", 6, -4],
  ["＋２", 12, 2],
  ["007", 7, 7],
  ...["", "abc", "1.5", "1,000", "1 2", "--4", "4-", "1e3", "0x10"].map((typed) => [typed, null, null]),
])("%j over 10 gives %s in a count, and %s in a number that can go below zero", (typed, count, signed) => {
  expect([applyTyped(10, typed, 0), applyTyped(10, typed, -14)]).toEqual([count, signed]);
});

test.each([
  ...["1000", " 1,000 ", "1 000", "1\u202f000", "１，０００"].map((typed) => [typed, 1000]),
  ["10,000", 10_000],
  ...["10,001", "1,5", "1,00", "0,400", "1.000", "1,,000", ",400"].map((typed) => [typed, undefined]),
])("%j answers a question about how many with %s", (typed, count) => {
  const form = new Form({ fights: typed });
  const read = form.number("fights", { label: "Fights", min: 1, max: 10_000 });
  expect(form.problems.length > 0 ? undefined : read).toBe(count);
});

const SPENDING = { reason: "Bribes", cost: 0 };

test.each(["d6 d20", "6,20", " D6; D20 ", "1d6/1d20", "ｄ６"])("the Budget dice may be listed as %j", async (dice) => {
  const table = new CampaignTable({ budget: 11, settings: { budgetDice: dice } });
  expect(formulas(await table.take("spend", SPENDING, { budget: [3] }), "budget")).toEqual(["1d6"]);
});

test.each(["coins", "", "2d6", "d6 dice", "d4-d8", "d1", "d6.5"])(
  "Budget dice of %j are refused by name",
  async (dice) => {
    const table = new CampaignTable({ budget: 11, settings: { budgetDice: dice } });
    await expect(table.take("spend", SPENDING)).rejects.toThrow(`Dice for Budget checks: “${dice}” is not a list`);
    expect(table.budget).toBe(11);
  },
);
