import { Mission, shot } from "../../all-the-strangers/support.js";
import { read } from "../../support/words.js";
import { canOrCannot, moodOf, said, standOff, thrown, totalsOf } from "./support.js";

export const NERVES = {
  async "morale-checks"({ faces }) {
    const table = new Mission();
    const vance = table.pawn("Vance");
    const card = await table.act("reveal", { actor: table.stranger("It"), dice: { morale: [2] } });
    return [faces(card), vance.morale];
  },

  async "the-panic-table"({ told }) {
    const table = new Mission();
    const [pike, marsh] = [table.pawn("Pike", { morale: 0, panic: 2 }), table.pawn("Marsh")];
    const card = await table.harm(pike, "injury", { morale: [1, 4], panic: [5, 3] });
    const [his, hers] = thrown(card, "morale");
    const result = [thrown(card, "panic")[0], totalsOf(card, "panics"), told(card, "Freaking out")];
    return [pike.panic, his, result, pike.conditions.freakOut, marsh.panic, told(card, "holds"), hers];
  },

  async "comforting-the-panicked"() {
    const comfortBy = async (gear) => {
      const { table, pawn } = standOff(gear);
      table.pawn("Pike", { panic: 3 });
      return said(await table.act("comfort", { actor: pawn }), "comforts");
    };
    const [marsh, shrink] = [await comfortBy([]), await comfortBy(["shrink"])];
    return [marsh.points, read(marsh.time), read(shrink.time)];
  },

  async "talking-to-people"() {
    const table = new Mission();
    table.pawn("Marsh");
    const clerk = table.human("Clerk");
    const react = (answers) => table.act("react", { actor: clerk, answers }).then(() => moodOf(clerk));
    const alone = await react();
    table.pawn("Pike", { gear: ["shotgun"] });
    return [alone, await react(), await react({ coverStory: true })];
  },

  async "when-npcs-give-up"({ told }) {
    const table = new Mission();
    const guard = table.human("Guard", { training: "some" });
    const [first, second] = [await table.harm(guard, "injury", { nerve: [4] }), await table.harm(guard, "injury")];
    return [totalsOf(first, "nerveHolds"), told(first, "nerve"), told(second, "breaks")];
  },

  async "meeting-a-stranger"() {
    const table = new Mission();
    const roke = table.pawn("Roke", { gear: ["witness"] });
    const stranger = table.stranger("It", { laws: { only: { text: "It cannot whistle." } } });
    const card = await table.act("reveal", { actor: stranger, dice: { witness: [5] } });
    return [thrown(card, "witness"), roke.met[stranger.id].laws.length];
  },

  async "when-panic-spreads"({ told }) {
    const table = new Mission();
    const [pike, marsh] = [table.pawn("Pike", { panic: 2 }), table.pawn("Marsh", { morale: 0, panic: 3 })];
    const card = await table.harm(pike, "panicRoll", { panic: [5, 3, 5], morale: [1] });
    return [marsh.panic, thrown(card, "panic").at(-1), totalsOf(card, "panics").at(-1), told(card, "Berserk")];
  },

  async "sending-in-the-face"() {
    const { table, guard: clerk } = standOff(["face", "shotgun"]);
    const moodAfter = (action) => table.act(action, { actor: clerk }).then(() => moodOf(clerk));
    const atFirst = await moodAfter("react");
    await moodAfter("tickReaction");
    return [atFirst, (await moodAfter("tickReaction"))[0], (await moodAfter("stopTalking"))[0]];
  },

  async "living-with-the-results"({ told }) {
    const { table, pawn: pike, guard } = standOff(["revolver"]);
    const card = await table.begin().harm(pike, "panicRoll", { panic: [6, 2] });
    const mayShoot = () => canOrCannot(table, "shoot", shot(pike, guard));
    const inTheOpen = mayShoot();
    await table.act("cover", { actor: pike });
    const inCover = [mayShoot(), canOrCannot(table, "move", { actor: pike })];
    return [thrown(card, "panic")[0], told(card, "Scramble"), inTheOpen, inCover];
  },

  async "lending-morale"() {
    const { table, pawn: vance } = standOff(["shrink"]);
    const pike = table.pawn("Pike", { morale: 0 });
    const before = pike.morale;
    await table.act("giveMorale", { actor: vance, targets: [pike] });
    return [before, pike.morale, vance.morale];
  },
};
