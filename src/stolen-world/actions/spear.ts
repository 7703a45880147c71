import { moveTo } from "../../engine/moves.ts";
import { askForActor } from "../../engine/questions.ts";
import { Refusal, say } from "../../engine/text.ts";
import { isEnemy, isUnbodied, partyOf, type Character, type Enemy } from "../rules/actors.ts";
import { scentWound } from "../rules/hounds.ts";
import { awaitedDead, findSpear, impale, IMPALINGS_PER_DEATH } from "../rules/spear.ts";
import { defineAction, type Setup } from "./define.ts";
import { askWhom } from "./questions.ts";

export const rootAction = defineAction({
  id: "rootSpear",
  rule: "stolen-world#carrying-and-rooting-it",
  actors: ["character"],
  items: ["spear"],
  offered: { shortcut: {} },
  plan({ actor, item: spear }) {
    return ({ story }) => {
      spear.rooted = !spear.rooted;
      if (spear.rooted) story.cue(actor, { item: spear.uuid });
      story.tell(say(spear.rooted ? "SW.step.roots" : "SW.step.uproots", { name: actor.name }));
    };
  },
});

/** Anything alive will do, so it need not be an actor. The GM judges whether a defeated foe still lives. */
function askVictim(setup: Setup<Character>): Enemy | undefined {
  const { world, form, bar } = setup;
  const candidates = world.known().filter((other): other is Enemy => isEnemy(other) && !isUnbodied(other));
  if (candidates.length === 0) return undefined;
  const victim = askForActor(setup, "victim", {
    label: say("SW.ask.victim"),
    nobody: say("SW.ask.somethingElse"),
    candidates,
  });
  if (victim && !victim.fallen) bar(say("SW.error.stillStanding", { name: victim.name }));
  else if (victim?.impaled) form.refuse("SW.error.alreadyImpaled", { name: victim.name });
  return victim;
}

export const impaleAction = defineAction({
  id: "impale",
  rule: "stolen-world#the-fear-of-the-spear",
  actors: ["character"],
  plan(setup) {
    const { actor, world, form } = setup;
    const spear = findSpear(world)?.spear;
    if (!spear) throw new Refusal("SW.error.noSpear");
    if (!spear.rooted) throw new Refusal("SW.error.notRooted");
    const victim = askVictim(setup);
    const kin = victim?.kin || form.text("kin", { label: say("SW.ask.kin"), hint: say("SW.ask.kinHint") });
    if (!kin) form.refuse("SW.error.missing.kin");
    const [dead] = awaitedDead(world);
    if (dead)
      form.warn(
        say("SW.warning.counts", { name: dead.name, count: dead.death.impaled + 1, needed: IMPALINGS_PER_DEATH }),
      );
    form.terms = dead?.uuid;
    return async (play) => {
      const wasStanding = victim && !victim.fallen;
      if (victim) Object.assign(victim, { fallen: true, impaled: true });
      play.story.cue(actor, { item: spear.uuid, targets: victim ? [victim] : [] });
      impale(play, actor, spear, kin);
      if (wasStanding) await scentWound(play, victim);
    };
  },
});

/** The dead may give too, which is how the living take up what they carried. */
export const handOverAction = defineAction({
  id: "handOver",
  rule: "stolen-world#what-a-note-is",
  actors: ["character"],
  items: ["note", "spear"],
  ignoresBars: true,
  plan(setup) {
    const { actor, item, world } = setup;
    const known = world.known();
    const others = partyOf(world).filter((other) => other !== actor && (known.includes(other) || world.owns(other)));
    const receiver = askWhom(setup, "receiver", others);
    return ({ story }) => {
      if (!receiver) return;
      moveTo(story.draft, item, receiver.uuid);
      story.tell(say("SW.step.handsOver", { name: actor.name, item: item.name, receiver: receiver.name }));
    };
  },
});
