import { expect } from "vitest";
import { injuryCount, isDown } from "../../../src/all-the-strangers/rules/actors.ts";
import { FEET, injured, injuriesOf, Mission, shot } from "../../all-the-strangers/support.js";
import { said, standOff, stateOf, thrown, totalsOf } from "./support.js";

export const HARM = {
  async injuries({ told }) {
    const { table, pawn } = standOff([]);
    const card = await table.harm(pawn, "injury", { location: [2, 5, 6] });
    return [thrown(card, "location"), told(card, "right finger")];
  },

  async armor({ told }) {
    const { table, pawn, guard } = standOff(["soft-armor"], ["revolver"]);
    const card = await table.shoot(guard, pawn, { hit: [20], damage: [11, 5] });
    return [thrown(card, "damage"), totalsOf(card, "damage"), stateOf(pawn), told(card, "destroyed")];
  },

  async helmets({ told }) {
    const { table, pawn, guard } = standOff(["helmet"], ["assault-rifle"]);
    const card = await table.shoot(guard, pawn, { hit: [20], damage: [18] });
    return [totalsOf(card, "damage"), told(card, "takes it"), stateOf(pawn)];
  },

  async "hand-to-hand"({ totals }) {
    const { table, pawn, guard } = standOff(["knife"]);
    table.moveTo(guard, FEET.melee);
    const card = await table.act("strike", shot(pawn, guard, {}, { melee: [8, 6] }));
    const [ours, theirs] = totals(card);
    expect([stateOf(pawn), injuryCount(guard)]).toEqual(["Injured", 1]);
    return [thrown(card, "melee")[0], ours, theirs, ours - theirs, stateOf(guard), injuryCount(pawn)];
  },

  async "death-rolls"({ faces, totals, told }) {
    const table = new Mission().begin();
    const pike = table.pawn("Pike", { down: "gut", ...injured(2) });
    const marsh = table.pawn("Marsh", { down: "gut" });
    const card = await table.endFight({ death: [7, 7] });
    expect(marsh.fate).toBe("critical");
    const [first, second] = faces(card);
    return [injuryCount(pike), first, totals(card)[0], pike.fate, second, told(card, "Critically Injured")];
  },

  async "first-aid"({ told }) {
    const { table, pawn: vance } = standOff(["medic", "first-aid-kit"]);
    const pike = table.begin().pawn("Pike", { down: "gut", ...injured(1) });
    const before = injuryCount(pike);
    const cards = [await table.act("treat", { actor: vance, item: "first-aid-kit", targets: [pike] })];
    while (isDown(pike)) cards.push(await table.act("work", { actor: vance }));
    return [before, cards.length, told(cards.at(-1), "back in the fight"), injuryCount(pike)];
  },

  async "going-down"({ told }) {
    const { table, pawn, guard } = standOff(["assault-rifle"]);
    const card = await table.shoot(pawn, guard, { hit: [20], damage: [20], location: [11, 2] });
    const atFirst = injuryCount(guard);
    await table.shoot(pawn, guard, { hit: [20] });
    return [thrown(card, "location"), told(card, "left leg"), atFirst, injuryCount(guard)];
  },

  async "hurting-a-stranger"() {
    const { table, pawn } = standOff(["assault-rifle"]);
    const stranger = table.stranger("It", { downRule: { injuryLimit: 4 } });
    const burst = await table.shoot(pawn, stranger, { hit: [20], landed: [3] }, { shots: "3" });
    const taken = injuryCount(stranger);
    expect(stateOf(stranger)).toBe("Injured");
    await table.shoot(pawn, stranger, { hit: [20] });
    return [said(burst, "landed").landed, taken, stranger.downRule.injuryLimit, stateOf(stranger)];
  },

  async "passing-on-an-injury"() {
    const { table, pawn: vance, guard } = standOff(["black-mark"], ["revolver"]);
    const pike = table.begin().pawn("Pike", { at: FEET.melee });
    const request = shot(guard, vance, {}, { hit: [16], damage: [1], location: [8], morale: [1] });
    const card = await table.act("shoot", request);
    const [{ action, actor, answers }] = card.offers;
    await table.undo(card);
    const revisions = [{ action, actor, answers: [...answers, ["scapegoat", pike.uuid]] }];
    await table.act("shoot", { ...request, revisions });
    expect([vance.morale, pike.morale]).toEqual([1, 0]);
    return [thrown(card, "location"), injuriesOf(pike), injuryCount(vance)];
  },

  async "throwing-a-blade"() {
    const { table, pawn, guard } = standOff(["knife"]);
    table.moveTo(guard, FEET.thrown);
    const card = await table.act("throwWeapon", shot(pawn, guard, {}, { hit: [17], damage: [9] }));
    const rolls = [totalsOf(card, "hit"), totalsOf(card, "damage")];
    return [table.feetBetween(pawn, guard), rolls, stateOf(guard), pawn.items[0].stance];
  },

  async "checking-the-body"({ faces, totals, told }) {
    const table = new Mission().begin();
    const [pike, it] = [table.pawn("Pike"), table.stranger("It", { down: "unspecified", ...injured(2) })];
    const card = await table.endFight({ death: [3] });
    const check = await table.act("investigate", { actor: pike });
    return [injuryCount(it), faces(card), totals(card), told(card, "lies still"), told(check, "alive")];
  },
};
