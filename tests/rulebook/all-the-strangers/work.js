import { expect } from "vitest";
import { injuryCount } from "../../../src/all-the-strangers/rules/actors.ts";
import { allowanceLeft } from "../../../src/all-the-strangers/rules/gear/grant-totals.ts";
import { slotsUsed, turnsToUnbundle } from "../../../src/all-the-strangers/rules/gear/inventory.ts";
import { turnsToReady } from "../../../src/all-the-strangers/rules/gear/readying.ts";
import { itemOf } from "../../all-the-strangers/support.js";
import { said, standOff } from "./support.js";

export const WORK = {
  slots() {
    const { pawn } = standOff(["assault-rifle", "soft-armor", "helmet", "extra-ammo", "radio-earpiece"]);
    return [pawn.items[0].slots, slotsUsed(pawn)];
  },

  bundles: () =>
    [3, 7].map((count) => {
      const { table, pawn } = standOff(["bundle"]);
      const kits = Array.from({ length: count }, () =>
        table.equip(pawn, { key: "first-aid-kit", container: itemOf(pawn, "bundle").id }),
      );
      return [kits.length, turnsToUnbundle(pawn, kits[0])];
    }),

  "what-a-task-needs"() {
    const { table, pawn } = standOff([]);
    const answers = { time: "excellent", training: "lacking" };
    const refusal = (tools) => table.refusal("task", { actor: pawn, user: "gm", answers: { ...answers, tools } });
    return ["enough", "lacking"].map((tools) => (refusal(tools) ? "cannot" : "can"));
  },

  async exhaust() {
    const { table, pawn } = standOff([]);
    const turnsWith = async (exhaust) =>
      1 +
      said(await table.begin().rehearse("task", { actor: pawn, answers: { training: "lacking", exhaust } }), "works")
        .left;
    return [await turnsWith(false), await turnsWith(true)];
  },

  "getting-things-out"() {
    const { pawn } = standOff([
      { key: "revolver", stance: "concealed" },
      { key: "antimateriel-rifle", stance: "cased" },
    ]);
    return pawn.items.map((weapon) => turnsToReady(pawn, weapon));
  },

  async traps({ faces, told }) {
    const { table, pawn, guard } = standOff(["bear-trap", "spike-strips"]);
    const trap = await table.act("spring", {
      actor: pawn,
      item: "bear-trap",
      targets: [guard],
      dice: { location: [2] },
    });
    const request = { actor: pawn, item: "spike-strips", answers: { how: "tossed" }, dice: { luck: [4] } };
    const spikes = await table.act("use", request);
    return [injuryCount(guard), told(trap, "left leg"), faces(spikes), told(spikes, "shred")];
  },

  "tasks-in-a-fight"() {
    const { table, pawn } = standOff(["lockpicks"]);
    const roundsWith = (training) => table.begin().ask("task", { actor: pawn, answers: { training } }).fields.rounds;
    return ["enough", "lacking", "excellent"].map((training) => roundsWith(training).value);
  },

  async "time-outside-a-fight"({ told }) {
    const { table, pawn } = standOff([], [], { conditions: { blinded: 10 }, used: { exhaust: 1 } });
    const wait = (amount) => table.act("passTime", { answers: { amount, unit: "minutes" } });
    const atFirst = [pawn.conditions.blinded, allowanceLeft(pawn, "exhaust")];
    const soon = [told(await wait(5), "5 minutes"), "blinded" in pawn.conditions ? "cannot" : "can"];
    expect(allowanceLeft(pawn, "exhaust")).toBe(0);
    return [atFirst, soon, told(await wait(25), "25 minutes"), allowanceLeft(pawn, "exhaust")];
  },
};
