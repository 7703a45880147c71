import { expect } from "vitest";
import { turnFor } from "../../../src/all-the-strangers/actions/turns/take-turn.ts";
import { secondsOf, wordsOf } from "../../../src/all-the-strangers/rules/gear/grant-totals.ts";
import { Mission } from "../../all-the-strangers/support.js";
import { hitOrMiss, said, standOff, totalsOf } from "./support.js";

export const TURNS = {
  async "advantage-and-disadvantage"({ faces }) {
    const { table, pawn, guard } = standOff(["revolver"]);
    await table.act("aim", { actor: pawn });
    const answers = { elevation: true, assistance: true, cover: true };
    const card = await table.shoot(pawn, guard, { hit: [12, 2, 5], damage: [20] }, answers);
    return [faces(card).slice(0, 3), totalsOf(card, "hit"), hitOrMiss(card)];
  },

  async initiative({ faces }) {
    const table = new Mission();
    table.stranger("It");
    for (const name of ["Marsh", "Pike"]) table.pawn(name);
    const card = await table.begin().rollInitiative([2, 17, 4, 9, 6]);
    expect(table.lines(card, "player")).toEqual(["It", "Marsh", "Pike", "It"]);
    return [faces(card)[0], card.result];
  },

  async ties({ faces }) {
    const table = new Mission();
    const request = { actor: table.pawn("Pike"), targets: [table.stranger("Stranger")], dice: { opposed: [4, 4] } };
    const card = await table.act("opposed", request);
    return [faces(card), table.headlines(card)[0].replace(" is first", "")];
  },

  "talking-in-a-fight"() {
    const table = new Mission();
    const marsh = table.pawn("Marsh", { gear: ["commanding-officer", "radio-earpiece"] });
    return [wordsOf(table.pawn("Pike")), wordsOf(marsh), secondsOf(marsh)];
  },

  async "inventing-terrain"({ faces, told }) {
    const { table, pawn } = standOff([]);
    const card = await table.begin().act("terrain", { actor: pawn, answers: { odds: 2 }, dice: { terrain: [5] } });
    expect(card.endsTurn).toBe(true);
    return [said(card, "terrainMissing").odds, faces(card), told(card, "in vain")];
  },

  async quickdraw({ faces }) {
    const table = new Mission().prepare();
    await table.act("quickdraw", { actor: table.pawn("Vance", { gear: ["revolver"] }), item: "revolver" });
    const card = await table.begin().rollInitiative([7]);
    return [faces(card), card.result];
  },

  async ambush({ faces }) {
    const table = new Mission().prepare();
    for (const name of ["Marsh", "Pike"]) table.pawn(name);
    table.human("Guard");
    await table.act("setScene", { answers: { ambush: "pawns" } });
    const first = await table.begin().rollInitiative([3, 2, 12]);
    expect(table.lines(first).slice(1)).toEqual(["Marsh", "Pike"]);
    await table.endRound();
    const second = await table.rollInitiative([8, 5, 11]);
    return [faces(first).slice(0, 2), faces(second), table.lines(second)[0]];
  },

  async "giving-away-initiative"({ faces }) {
    const table = new Mission().begin();
    const marsh = table.pawn("Marsh", { gear: ["commanding-officer"] });
    const pike = table.pawn("Pike", { gear: ["lmg"] });
    const counts = await table.rollInitiative([11, 2]);
    const whoseTurn = async () =>
      (await table.run((_story, world) => world.actor(turnFor({ actor: world.actor(pike.uuid), world })).name)).result;
    await table.startTurn(marsh);
    await table.act("order", { actor: marsh, targets: [pike] });
    const borrowed = await whoseTurn();
    await table.shoot(pike, table.human("Guard"), { hit: [1] });
    expect(await whoseTurn()).toBe("Pike");
    return [faces(counts), borrowed];
  },
};
