import { expect } from "vitest";
import { injuryCount } from "../../../src/all-the-strangers/rules/actors.ts";
import { roundsIn } from "../../../src/all-the-strangers/rules/gear/inventory.ts";
import { metres, pointAt } from "../../all-the-strangers/support.js";
import { metresOut, said, standOff, stateOf, thrown, totalsOf } from "./support.js";

/** Exposes someone to fire or gas, and leaves them in it until the next round has ended. */
async function endure(kind, first, second) {
  const { table, guard } = standOff([]);
  const cards = [await table.begin().harm(guard, "damage", { damage: [first] }, { kind })];
  await table.endRound();
  cards.push(await table.endRound({ damage: [second] }));
  return { table, guard, rolls: cards.map((card) => [thrown(card, "damage"), totalsOf(card, "damage")]) };
}

export const EXPLOSIVES = {
  async "the-blast"() {
    const { table, pawn, guard } = standOff(["frag-grenade"], [], { at: metres(-9), conditions: { cover: 0 } });
    table.moveTo(guard, metres(1));
    const dice = { hit: [9], fragments: [3], damage: [5] };
    const card = await table.act("throwGrenade", { actor: pawn, item: "frag-grenade", answers: pointAt(0), dice });
    const damage = [thrown(card, "damage"), totalsOf(card, "damage")];
    return [thrown(card, "hit"), totalsOf(card, "hit"), injuryCount(guard), damage, stateOf(guard)];
  },

  async "flash-and-concussion"() {
    const { table, pawn, guard } = standOff(["concussion-grenade", "grenadier"], [], { at: metres(-9) });
    const near = table.human("Near", { at: metres(1) });
    await table.act("throwGrenade", { actor: pawn, item: "concussion-grenade", answers: pointAt(0) });
    expect(stateOf(guard)).toBe("unhurt");
    return [near.fate, guard.conditions.blinded];
  },

  async fire() {
    const { table, guard, rolls } = await endure("fire", 3, 2);
    const firstTurn = await table.act("extinguish", { actor: guard });
    return [rolls, 1 + said(firstTurn, "works").left];
  },

  async gas() {
    const { guard, rolls } = await endure("poison", 2, 2);
    return [rolls, stateOf(guard)];
  },

  async "throwing-a-grenade"({ told }) {
    const { table, pawn: pike } = standOff(["frag-grenade"], [], { at: metres(-9), conditions: { cover: 0 } });
    const marsh = table.begin().pawn("Marsh", { at: metres(8) });
    const request = { actor: pike, item: "frag-grenade", answers: pointAt(0), dice: { morale: [5] } };
    const card = await table.act("throwGrenade", request);
    expect(marsh.morale).toBe(1);
    await table.act("cover", { actor: marsh });
    await table.endRound();
    const blast = await table.startTurn(pike);
    return [metresOut(table, marsh), thrown(card, "morale"), told(blast, "goes off"), stateOf(marsh)];
  },

  async launchers() {
    const gear = ["grenade-launcher", "frag-grenade", "frag-grenade"];
    const { table, pawn, guard } = standOff(gear, [], { at: metres(-30) });
    const [item] = pawn.items;
    table.begin().moveTo(guard, metres(10));
    await table.act("reload", { actor: pawn, item });
    const loaded = roundsIn(pawn, item);
    const dice = { hit: [13], fragments: [2], damage: [12] };
    const card = await table.act("launch", { actor: pawn, item, answers: pointAt(0), dice });
    const harm = [thrown(card, "fragments"), injuryCount(guard), thrown(card, "damage"), stateOf(guard)];
    return [loaded, metresOut(table, guard), thrown(card, "hit"), totalsOf(card, "hit"), harm, roundsIn(pawn, item)];
  },

  async "mines-and-satchel-charges"() {
    const { table, pawn, guard } = standOff(["antipersonnel-mine"], [], { at: metres(-9) });
    const partner = table.human("Partner", { at: metres(-3) });
    table.moveTo(guard, metres(3));
    const dice = { hit: [10], fragments: [4], damage: [5] };
    const card = await table.act("trip", { actor: pawn, item: "antipersonnel-mine", answers: pointAt(0), dice });
    const hit = [thrown(card, "hit"), totalsOf(card, "hit")];
    return [metresOut(table, guard), hit, injuryCount(guard), stateOf(guard), stateOf(partner)];
  },
};
