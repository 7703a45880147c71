import { expect, test } from "vitest";
import { Duel, thrown } from "../support/str4ng3rs.js";

const gradesOn = (duel, card, user) => duel.lines(card, user).flatMap((line) => line.match(/(?<=cost is )\w+/) ?? []);

test.each([
  [4, []],
  [5, ["steep"]],
  [7, ["steep"]],
  [8, ["moderate"]],
  [10, ["moderate"]],
  [11, ["slight"]],
  [13, ["slight"]],
  [14, []],
])("a total of %i says %j of its cost, on a roll, a search, an attack and a Skill", async (total, grades) => {
  for (const [action, item] of [["s4General"], ["s4Search"], ["s4Strike"], ["s4Assist", "good-omen"]]) {
    const duel = new Duel({ vex: { frag: 1, gear: ["good-omen"] } });
    const dice = thrown({ general: [total - 1] });
    const card = await duel.act(action, { actor: duel.vex, item, targets: [duel.husk], dice });
    expect(gradesOn(duel, card, "player"), action).toEqual(grades);
    expect(card.steps.filter(({ lead, text }) => lead && text.key === "S4.step.graded")).toHaveLength(grades.length);
  }
});

test("only the GM learns that a secret modifier makes it steeper", async () => {
  const curse = { type: "trait", name: "Cursed", modifiers: { a: { on: "general", amount: -5, secret: true } } };
  const duel = new Duel({ vex: { gear: [curse] } });
  const card = await duel.act("s4General", { actor: duel.vex, dice: thrown({ general: [12] }) });
  expect([gradesOn(duel, card, "player"), gradesOn(duel, card, "gm")]).toEqual([["slight"], ["slight", "steep"]]);
});
