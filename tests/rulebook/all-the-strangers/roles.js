import { injuryCount } from "../../../src/all-the-strangers/rules/actors.ts";
import { isSpent } from "../../../src/all-the-strangers/rules/gear/inventory.ts";
import { injured, invested, metres, pointAt } from "../../all-the-strangers/support.js";
import { said, standOff, stateOf, thrown, totalsOf } from "./support.js";

export const ROLES = {
  async marksman() {
    const { table, pawn } = standOff(["sharpshooter-rifle"]);
    invested(table, pawn, "marksman", "aimLimit");
    const advantages = [];
    while (advantages.length < 5) advantages.push(said(await table.act("aim", { actor: pawn }), "aims").advantage);
    return advantages;
  },

  async grenadier() {
    const { table, pawn } = standOff(["frag-grenade"], [], { at: metres(-9) });
    const [item] = pawn.items;
    invested(table, pawn, "grenadier", "blastRadius");
    await table.begin().act("throwGrenade", { actor: pawn, item, answers: { ...pointAt(0), leeway: -3 } });
    const { kill, shrapnel } = Object.values(table.world.combat.fuses)[0].payload.zones;
    return [item.zones.kill - kill, kill, shrapnel];
  },

  async medic() {
    const { table, pawn } = standOff(["first-aid-kit"]);
    const [[item], pike] = [pawn.items, table.pawn("Pike", injured(3))];
    invested(table, pawn, "medic", "kitUses");
    const before = injuryCount(pike);
    while (!isSpent(item)) await table.act("treat", { actor: pawn, item, targets: [pike] });
    return [before, injuryCount(pike)];
  },

  async engineer() {
    const { table, pawn, guard } = standOff(["antipersonnel-mine", "engineer"], [], { at: metres(-9) });
    table.moveTo(guard, metres(3));
    const dice = { hit: [10], fragments: [1], damage: [4, 5] };
    const card = await table.act("trip", { actor: pawn, item: "antipersonnel-mine", answers: pointAt(0), dice });
    return [injuryCount(guard), thrown(card, "damage"), totalsOf(card, "damage"), stateOf(guard)];
  },

  async witness() {
    const { table, pawn } = standOff([]);
    invested(table, pawn, "witness", ["knowsQuality", "aquatic"]);
    const laws = {
      salt: { text: "It shuns salt." },
      bell: { text: "It obeys bells." },
      dry: { text: "It stays wet." },
    };
    const stranger = table.stranger("It", { qualities: "aquatic", laws });
    await table.act("reveal", { actor: stranger, dice: { witness: [1, 1] } });
    return [Object.keys(stranger.laws).length, pawn.met[stranger.id].laws.length];
  },

  async face({ faces }) {
    const meet = async (...investments) => {
      const { table, pawn, guard } = standOff([]);
      invested(table, pawn, "face", ...investments);
      const card = await table.act("react", { actor: guard, answers: { contact: true }, dice: { luck: [4] } });
      return [faces(card), guard.reaction.level];
    };
    return [await meet("contact"), (await meet("contact", "contact"))[1]];
  },

  async medals() {
    const { table, pawn } = standOff(["jacaranda-vein"]);
    const injure = () => table.harm(pawn, "injury", { morale: [2] });
    const first = [thrown(await injure(), "morale"), pawn.morale];
    await injure();
    return [first, pawn.morale];
  },
};
