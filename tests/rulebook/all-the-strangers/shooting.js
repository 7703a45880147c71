import { expect } from "vitest";
import { peopleFiringAt } from "../../../src/all-the-strangers/rules/shooting/suppression.ts";
import { shot } from "../../all-the-strangers/support.js";
import { hitOrMiss, said, standOff, stateOf, thrown, totalsOf } from "./support.js";

/** Marsh, and then Pike, an Automatic Rifleman, suppress the guard. */
async function pinTheGuard() {
  const { table, pawn: marsh, guard } = standOff(["assault-rifle"]);
  const pike = table.begin().pawn("Pike", { gear: ["assault-rifle", "automatic-rifleman"] });
  const figures = [];
  for (const shooter of [marsh, pike]) {
    const before = shooter.items[0].ammo.value;
    await table.act("suppress", shot(shooter, guard));
    const { result } = await table.run((_story, world) => peopleFiringAt(world, world.actor(guard.uuid)));
    figures.push([before - shooter.items[0].ammo.value, result]);
  }
  return { table, guard, figures };
}

export const SHOOTING = {
  async "taking-a-shot"() {
    const { table, pawn, guard } = standOff(["revolver"]);
    const damageOf = (card) => [thrown(card, "damage"), totalsOf(card, "damage"), stateOf(guard)];
    const first = await table.shoot(pawn, guard, { hit: [17], damage: [6] });
    const wounded = damageOf(first);
    const second = await table.shoot(pawn, guard, { hit: [17], damage: [6] });
    return [thrown(first, "hit"), hitOrMiss(first), wounded, damageOf(second)];
  },

  async "bursts-and-automatic-fire"() {
    const { table, pawn, guard } = standOff(["assault-rifle"]);
    const card = await table.shoot(pawn, guard, { hit: [14], landed: [2], damage: [3, 4] }, { shots: "3" });
    const { landed, shots } = said(card, "landed");
    const damage = thrown(card, "damage").map((face, index) => [face, totalsOf(card, "damage")[index]]);
    return [
      shots,
      thrown(card, "hit"),
      totalsOf(card, "hit"),
      landed,
      damage,
      stateOf(guard),
      pawn.items[0].ammo.value,
    ];
  },

  async aiming() {
    const { table, pawn, guard } = standOff(["sharpshooter-rifle", "marksman"]);
    const { advantage } = said(await table.act("aim", { actor: pawn }), "aims");
    const card = await table.shoot(pawn, guard, { hit: [11, 3, 6], damage: [20] });
    return [advantage, thrown(card, "hit"), totalsOf(card, "hit"), hitOrMiss(card)];
  },

  async cover({ faces }) {
    const { table, pawn, guard } = standOff([], ["revolver"]);
    await table.act("cover", { actor: pawn });
    const card = await table.shoot(guard, pawn, { hit: [18, 4] });
    return [faces(card), totalsOf(card, "miss"), hitOrMiss(card)];
  },

  async "ammunition-and-reloading"() {
    const reloadedFrom = async (value) => {
      const { table, pawn } = standOff([{ key: "assault-rifle", ammo: { value } }, "extra-ammo"]);
      await table.act("reload", { actor: pawn, item: "assault-rifle" });
      return pawn.items[0].ammo.value;
    };
    return [await reloadedFrom(0), await reloadedFrom(1)];
  },

  async "laying-down-fire"() {
    return (await pinTheGuard()).figures;
  },

  async "acting-under-fire"() {
    const { table, guard } = await pinTheGuard();
    const run = (dice) => table.rehearse("move", { actor: guard, dice });
    const [caught, clear] = [await run({ exposure: [2, 1, 3], damage: [1, 1] }), await run({ exposure: [4] })];
    const hits = totalsOf(caught, "damage").length;
    const firstDie = (card) => thrown(card, "exposure")[0];
    return [said(caught, "exposed").people, firstDie(caught), hits, firstDie(clear), said(clear, "unscathed").hits];
  },

  async range({ faces }) {
    const { table, pawn, guard } = standOff(["assault-rifle"]);
    table.moveTo(guard, 400);
    const band = table.ask("shoot", shot(pawn, guard)).fields.band.value;
    const card = await table.shoot(pawn, guard, { hit: [19, 4] });
    return [table.feetBetween(pawn, guard), band, faces(card), totalsOf(card, "miss"), hitOrMiss(card)];
  },

  async "called-shots"({ told }) {
    const { table, pawn, guard } = standOff(["sharpshooter-rifle"]);
    const card = await table.shoot(pawn, guard, { hit: [20, 3], damage: [1] }, { called: true, location: "rightHand" });
    expect(stateOf(guard)).toBe("Injured");
    return [thrown(card, "hit"), totalsOf(card, "hit"), told(card, "right hand")];
  },

  async "darkness-and-smoke"() {
    const { table, pawn, guard } = standOff(["revolver", "night-vision-goggles"]);
    const chance = () => `${Math.round(100 * table.ask("shoot", shot(pawn, guard)).odds["To hit"])}%`;
    table.begin({ isDark: true });
    const inTheDark = chance();
    await table.act("toggle", { actor: pawn, item: "night-vision-goggles" });
    return [inTheDark, chance()];
  },
};
