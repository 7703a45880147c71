import { combatDice, totalOf } from "../../src/stolen-world/rules/purse.ts";
import { costOfPools } from "../../src/stolen-world/rules/creation.ts";
import { attacksOf, woundLimitOf } from "../../src/stolen-world/rules/enemies.ts";
import { featsOf } from "../../src/stolen-world/rules/roll-card.ts";
import { recordsOf } from "../packs/support.js";
import { purseOf, StolenTable, woundsOf } from "../support/stolen-world.js";
import { playExamples } from "./examples.js";

const CAST = recordsOf("stolen-world", "Actor");

/** Two of the ready characters, with no Notes, and any foe of the packs. */
function onTheRoad() {
  const table = new StolenTable();
  const fromPack = (name) => CAST.find((record) => record.name.includes(name));
  const [oda, wick] = ["Oda", "Wick"].map((name) => table.character(name, { pools: fromPack(name).system.pools }));
  const foe = (name) => table.add(fromPack(name).type, name, fromPack(name).system);
  const feats = async ({ uuid }) => (await table.run((_story, world) => featsOf(world, world.actor(uuid)))).result;
  return { table, oda, wick, foe, feats };
}

const held = (character) => purseOf(character).reduce((all, dice) => all + dice);

/** Gives the card of an action, and how many dice it cost. */
async function costOf(character, act) {
  const before = held(character);
  const card = await act();
  return [card, before - held(character)];
}

const thrown = ({ tape }, of = "pool") => tape.filter(({ procedure }) => procedure === of).map(({ value }) => value);

const wound = { type: "note", name: "Cracked ribs", kind: "wound" };

playExamples("stolen-world", {
  async "taking-an-action"({ told }) {
    const { table, oda } = onTheRoad();
    const [card, cost] = await costOf(oda, () => table.roll("poolAct", oda, { first: 2 }, [2, 5]));
    return [cost, thrown(card), told(card, "Success"), purseOf(oda)[0]];
  },

  async strain() {
    const { table, wick } = onTheRoad();
    const [card, cost] = await costOf(wick, () => table.roll("poolAct", wick, { first: 2 }, [1, 4]));
    const [, price] = await costOf(wick, () => table.strain(wick, 1, { second: 1 }));
    return [cost, thrown(card), price, wick.roll.dice[1].value];
  },

  async feats() {
    const { table, oda, feats } = onTheRoad();
    const [card, cost] = await costOf(oda, () => table.roll("poolAct", oda, { first: 3 }, [5, 6, 6]));
    return [cost, thrown(card), await feats(oda)];
  },

  async aid() {
    const { table, oda, wick, feats } = onTheRoad();
    const own = await table.roll("poolAct", wick, { first: 1 }, [3]);
    const answers = { lead: wick.uuid };
    const [card, cost] = await costOf(oda, () => table.roll("aid", oda, { first: 2 }, [5, 6], { answers }));
    return [thrown(own), cost, thrown(card), await feats(wick)];
  },

  async "hunger-debt"() {
    const { table, wick } = onTheRoad();
    const grace = (wick.grace = 1);
    const [, cost] = await costOf(wick, () => table.roll("poolAct", wick, { grace: 3 }, [1, 1, 5]));
    return [grace, cost, wick.grace];
  },

  async meals() {
    const { table, oda } = onTheRoad();
    for (const stolen of [false, true]) await table.act("eat", { actor: oda, answers: { stolen } });
    const { meals } = oda;
    await table.act("loneSleep", { actor: oda });
    return [meals, oda.grace];
  },

  async sleep() {
    const { table, wick } = onTheRoad();
    const { grace, meals } = Object.assign(wick, { grace: -3, meals: 2 });
    await table.act("loneSleep", { actor: wick });
    return [grace, meals, wick.grace - grace, wick.grace];
  },

  async "who-goes-first"({ told }) {
    const { table, oda, wick } = onTheRoad();
    [oda.reasons, wick.reasons] = ["Enormous", "Carries fire"];
    table.add("foe", "Deserter", { reasons: "A crossbow\nA bad name" });
    table.gather();
    const card = await table.act("tallyFear", {});
    const tallies = card.steps.filter(({ text }) => text.key?.includes("tally")).map(({ text }) => text.data.count);
    return [tallies, told(card, "the party goes first")];
  },

  async "combat-dice"() {
    const { table, oda } = onTheRoad();
    oda.pools.first.spent = 1;
    await table.begin();
    const noted = totalOf(combatDice(oda));
    const [, cost] = await costOf(oda, () => table.roll("poolAct", oda, { first: 3 }, [1, 1, 5]));
    const left = held(oda);
    await table.startTurn(oda);
    return [noted, cost, left, held(oda)];
  },

  async attacking({ told }) {
    const { table, oda, foe } = onTheRoad();
    const heron = foe("Weir-Wife");
    const card = await table.roll("poolAttack", oda, { first: 3 }, [2, 5, 6], { targets: [heron] });
    const feat = await table.act("feat", { actor: oda, answers: { use: "wound" } });
    return [woundLimitOf(heron), thrown(card), told(feat, "defeated")];
  },

  async saves() {
    const { table, oda, foe } = onTheRoad();
    await table.assail(foe("Orchard Sow"), oda);
    const [{ attacks }] = Object.values(oda.threats);
    const [card, cost] = await costOf(oda, () => table.roll("poolSave", oda, { first: 3 }, [1, 5, 6]));
    await table.act("suffer", { actor: oda });
    const wounds = woundsOf(oda).length;
    return [attacks, cost, thrown(card), attacks - wounds, wounds];
  },

  async "strain-in-a-fight"() {
    const { table, wick, foe } = onTheRoad();
    const targets = [foe("Orchard Sow")];
    await table.begin();
    const noted = held(wick);
    const card = await table.roll("poolAttack", wick, { first: 1 }, [4], { targets });
    await table.strain(wick, 0, { second: 1 });
    const [{ value }] = wick.roll.dice;
    await table.startTurn(wick);
    return [noted, thrown(card), value, held(wick)];
  },

  async wounds() {
    const { table, oda } = onTheRoad();
    table.equip(oda, wound);
    const [card, cost] = await costOf(oda, () => table.roll("poolAct", oda, { first: 4 }, [1, 5]));
    return [cost, thrown(card).length];
  },

  async "killing-attacks"() {
    const { table, wick, foe } = onTheRoad();
    const sow = foe("Orchard Sow");
    table.equip(wick, wound);
    await table.begin();
    await table.assail(sow, wick, { kills: true, conditionMet: true });
    const [{ attacks }] = Object.values(wick.threats);
    const card = await table.roll("poolSave", wick, { first: 1 }, [5]);
    await table.act("suffer", { actor: wick });
    return [attacks, thrown(card), wick.fallen ? "killed" : woundsOf(wick).length - 1];
  },

  async death({ told }) {
    const { table, wick, foe } = onTheRoad();
    await table.assail(foe("Gleaner"), wick, { kills: true, conditionMet: true });
    const card = await table.act("suffer", { actor: wick, dice: { servants: [3] } });
    return [told(card, "is killed"), wick.death.daysLeft];
  },

  async "the-call"() {
    const { table, oda, foe } = onTheRoad();
    const targets = [foe("Gleaner")];
    await table.begin();
    const card = await table.roll("poolAttack", oda, { first: 1 }, [5], { targets, dice: { hounds: [3, 4, 2, 5] } });
    const { unbodied, hosts, round } = table.world.combat.hunt;
    return [table.turn.round, thrown(card, "hounds").slice(0, 2), unbodied, hosts, round];
  },

  "hound-hosts"() {
    const host = onTheRoad().foe("Hound Host");
    return [attacksOf(host), attacksOf({ ...host, cornered: true })];
  },

  async "hounds-of-id"({ told }) {
    const { table, oda, foe } = onTheRoad();
    await table.assail(foe("Hound of Id"), oda);
    const [card, cost] = await costOf(oda, () => table.roll("poolSave", oda, { first: 2 }, [1, 3]));
    return [cost, thrown(card), told(await table.act("suffer", { actor: oda }), "Possessed")];
  },

  async "curses-and-blessings"() {
    const { table, oda, foe } = onTheRoad();
    const luck = { on: "save", kind: "dice", amount: 1 };
    table.equip(oda, { type: "note", name: "Blessed", kind: "blessing", modifiers: { luck } });
    await table.assail(foe("Gleaner"), oda);
    const [card, cost] = await costOf(oda, () => table.roll("poolSave", oda, { first: 2 }, [1, 1, 5]));
    return [luck.amount, cost, thrown(card).length];
  },

  async "the-fear-of-the-spear"({ told }) {
    const { table, wick, foe } = onTheRoad();
    table.equip(wick, { key: "lead-spear", rooted: true });
    await table.act("impale", { actor: wick, answers: { kin: "crow" } });
    foe("Gibbet Crow");
    table.gather();
    return [told(await table.act("tallyFear", { answers: { ambush: "foes" } }), "the party goes first")];
  },

  async "bringing-back-the-dead"({ told }) {
    const { table, oda, wick } = onTheRoad();
    table.equip(oda, { key: "lead-spear", rooted: true });
    wick.fallen = true;
    const impale = () => table.act("impale", { actor: oda, answers: { kin: "eel" } });
    for (let eel = 0; eel < 6; eel++) await impale();
    const { impaled } = wick.death;
    return [impaled, impaled + 1, told(await impale(), "returns in a new body")];
  },

  "wounds-and-attacks"() {
    const wife = onTheRoad().foe("Weir-Wife");
    return [wife.hitDice, woundLimitOf(wife), attacksOf(wife)];
  },

  "making-your-own"() {
    const { first, second } = CAST.find(({ name }) => name === "Sexton Marl").system.pools;
    const each = [first, second].map((pool) => [`${pool.size}${pool.die}`, costOfPools([pool])]);
    return [each, costOfPools([first, second])];
  },
});
