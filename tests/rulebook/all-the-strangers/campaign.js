import { injuryCount } from "../../../src/all-the-strangers/rules/actors.ts";
import { checksLeftOf } from "../../../src/all-the-strangers/rules/campaign/budget.ts";
import { breachesBy, breachesOf } from "../../../src/all-the-strangers/rules/campaign/readiness.ts";
import { slotsUsed } from "../../../src/all-the-strangers/rules/gear/inventory.ts";
import { formulas, injured, itemOf } from "../../all-the-strangers/support.js";
import { CampaignTable, packed } from "../../support/campaign.js";
import { standOff, thrown } from "./support.js";

/** The size of the die that a card threw for a Budget check. */
const budgetDie = (card) => formulas(card, "budget")[0].replace("1d", "");

export const CAMPAIGN = {
  async "ending-the-mission"() {
    const budgetsWith = async (quality) => {
      const objectives = { main: { text: "Stop it", kind: "main" }, extra: { text: "Quietly", kind: "bonus" } };
      const table = new CampaignTable({ phase: "mission", objectives });
      const { uuid } = table.stranger("It", { down: "unspecified" });
      const before = table.budget;
      await table.rule("debrief", { "objective-extra": true, complete: true, [`corpse-${uuid}`]: quality });
      return [before, table.budget];
    };
    return [await budgetsWith("ruined"), (await budgetsWith("living"))[1]];
  },

  async nominations({ faces, told }) {
    const table = new CampaignTable({ phase: "debrief" });
    const marsh = table.pawn("Marsh");
    const card = await table.take("nominate", { medal: packed("viridian-eye") }, { medal: [3] });
    return [faces(card), marsh.items.length, told(card, "owes a Callsign")];
  },

  async "checks-and-costs"({ faces }) {
    const table = new CampaignTable({ budget: 7 });
    const check = async (face) => {
      const card = await table.take("spend", { reason: "Sundries" }, { budget: [face] });
      return [budgetDie(card), faces(card), table.budget];
    };
    return [table.budget, await check(1), await check(3)];
  },

  async "the-bill"({ faces }) {
    const table = new CampaignTable({ budget: 9 });
    const [marsh, pike] = [table.pawn("Marsh", injured(2)), table.pawn("Pike", { ...injured(1), panic: 2 })];
    const owed = [injuryCount(marsh), injuryCount(pike), pike.panic];
    return [owed, faces(await table.take("payBill", {}, { budget: [2, 2, 2] })).length];
  },

  async "investing-in-a-pawn"({ faces }) {
    const table = new CampaignTable({ budget: 9 });
    table.pawn("Quill", { gear: ["marksman"] });
    const [before, first] = [table.budget, await table.take("invest", {}, { budget: [5] })];
    const invest = () => table.take("invest").then(() => table.budget);
    return [before, faces(first), await invest(), await invest()];
  },

  async debt() {
    const table = new CampaignTable({ budget: 0 });
    const before = table.budget;
    await table.take("recruit");
    return [before, table.budget, checksLeftOf(table.operation)];
  },

  "mission-classes"() {
    const breaches = (stance, missionClass) =>
      breachesBy(standOff([{ key: "assault-rifle", stance }, "helmet", "frag-grenade"]).pawn, missionClass).length;
    return [breaches("stowed", "closedEye"), breaches("concealed", "closedEye"), breaches("stowed", "openEye")];
  },

  async "special-operatives"() {
    const table = new CampaignTable({ budget: 9 });
    const before = table.budget;
    const card = await table.take("recruit", { traits: 2 }, { budget: [4] });
    const traits = table.pawns[0].items.filter(({ type }) => type === "operativeTrait");
    return [before, traits.length, thrown(card, "budget"), table.budget];
  },

  async research() {
    const table = new CampaignTable({ budget: 9, corpses: { body: { name: "It", quality: "ruined" } } });
    const study = (answers) => table.take("research", answers).then(() => table.budget);
    return [table.budget, await study(), await study({ specialized: true, focus: "What it eats" })];
  },

  async "debt 2"() {
    const objectives = { main: { text: "Stop it", kind: "main" }, extra: { text: "Quietly", kind: "bonus" } };
    const table = new CampaignTable({ budget: -4, phase: "mission", objectives });
    const before = table.budget;
    await table.rule("debrief", { complete: true });
    return [before, table.budget, checksLeftOf(table.operation)];
  },

  async "replacing-a-pawn"() {
    const table = new CampaignTable({ budget: 5 });
    const before = table.budget;
    const card = await table.take("recruit", {}, { budget: [3] });
    return [before, budgetDie(card), thrown(card, "budget"), table.budget, slotsUsed(table.pawns[0])];
  },

  async "getting-cleared-to-go"() {
    const table = new CampaignTable();
    const pike = table.pawn("Pike", { gear: ["tear-gas-grenade"], morale: 0, panic: 2 });
    const breaches = async () =>
      (await table.run((_story, world) => breachesOf(world, world.actor(table.operation.uuid)).length)).result;
    const alone = await breaches();
    table.pawn("Marsh", { gear: ["commanding-officer"] });
    const before = [alone, await breaches(), pike.morale, pike.panic];
    for (const action of ["waiveAll", "beginMission"]) await table.rule(action);
    return [before, pike.morale, pike.panic];
  },

  async "civilian-witnesses"({ faces }) {
    const table = new CampaignTable({ budget: 7, phase: "debrief" });
    await table.take("logWitness", { witness: "A postman" });
    await table.rule("logWitness", { witness: "The mayor", cost: 2 });
    const before = [Object.values(table.operation.witnesses).find(({ cost }) => cost).cost, table.budget];
    const card = await table.take("payBill", {}, { budget: [1] });
    return [before, budgetDie(card), faces(card), table.budget];
  },

  async refit() {
    const table = new CampaignTable();
    const marsh = table.pawn("Marsh", { gear: ["commanding-officer", "assault-rifle", "heavy-armor", "frag-grenade"] });
    await table.rule("refit", { class: "closedEye" });
    const armor = marsh.items.filter(({ type }) => type === "armor").map(({ name }) => name);
    return [itemOf(marsh, "assault-rifle").stance, table.operation.items.length, armor];
  },

  async callsigns() {
    const table = new CampaignTable({ phase: "debrief" });
    const [marsh] = [table.pawn("Marsh", { callsign: "Lucky" }), table.pawn("Pike")];
    await table.take("nominate", { medal: packed("viridian-eye") }, { medal: [3] });
    await table.take("callsign", { callsign: "Doorstop" });
    const named = table.pawns.filter((pawn) => pawn !== marsh).map(({ name, callsign }) => [name, callsign]);
    return [table.pawns.length, named];
  },

  async requisitions({ faces }) {
    const table = new CampaignTable({ budget: 6 });
    table.pawn("Pike");
    const order = async (key, dice) => [
      faces(await table.take("requisition", { item: packed(key) }, dice)),
      table.budget,
    ];
    const budgets = [table.budget, await order("lmg", { budget: [2] }), await order("helicopter"), await order("tank")];
    return [budgets, table.quote("requisition", { item: packed("airstrike") }).problems.length > 0 ? "cannot" : "can"];
  },
};
