import type { Rule } from "../../../engine/action.ts";
import { die } from "../../../engine/dice.ts";
import { optionsOf } from "../../../engine/form.ts";
import { whileHolds } from "../../../engine/paths.ts";
import { optionsFor } from "../../../engine/questions.ts";
import type { Story } from "../../../engine/story.ts";
import { Refusal, say } from "../../../engine/text.ts";
import { BROKEN_NERVES, isPawn, type Human, type Pawn } from "../../rules/actors.ts";
import { allowanceLeft, granted, spendAllowance } from "../../rules/gear/grant-totals.ts";
import { contactOdds, isSouring, reactionTo } from "../../rules/npcs/reaction.ts";
import { conditionName, offerOf } from "../../rules/wording.ts";
import { defineAction } from "../define.ts";
import { askActors, othersStanding } from "../questions.ts";

export const loseNerveAction = defineAction({
  id: "loseNerve",
  rule: "all-the-strangers#when-npcs-give-up",
  actors: ["human"],
  isQuiet: true,
  ignoresBars: true,
  plan({ actor, form }) {
    const options = BROKEN_NERVES.map((key) => ({ key, label: conditionName(key) }));
    const how = form.select("how", { label: say("ATS.ask.how"), options });
    return (story) => {
      for (const condition of BROKEN_NERVES) delete actor.conditions[condition];
      actor.conditions[how] = 0;
      story.tell(say(`ATS.step.${how}`, { name: actor.name }));
    };
  },
});

/** The players feel the mood; only the GM knows how long it will hold. */
function tellMood(story: Story, human: Human): void {
  const { name, uuid, reaction } = human;
  if (reaction.rounds === 0 && !reaction.face) reaction.level = "hostile";
  const isHostile = reaction.level === "hostile";
  story.headline(
    say("ATS.headline.reaction", { name, level: say(`ATS.reaction.${reaction.level}`) }),
    isHostile ? "grave" : undefined,
  );
  if (isHostile) return;
  story.tell(say(reaction.rounds > 0 ? "ATS.step.untilHostile" : "ATS.step.heldByFace", { rounds: reaction.rounds }), {
    secret: true,
  });
  const common = {
    actor: uuid,
    gmOnly: true,
    skipDialog: true,
    while: whileHolds(human, "reaction", { ...reaction }),
  };
  if (reaction.rounds > 0) story.offer(offerOf("tickReaction", common));
  if (reaction.face) story.offer(offerOf("stopTalking", common));
}

async function isContact(story: Story, pawn: Pawn, human: Human): Promise<boolean> {
  spendAllowance(pawn, "contact");
  const roll = await story.roll("luck", die(6));
  const isFriend = roll.total > 6 - contactOdds(pawn);
  story.tell(say(isFriend ? "ATS.step.contact" : "ATS.step.noContact", { name: pawn.name, npc: human.name }), {
    roll,
    tone: isFriend ? "good" : undefined,
  });
  return isFriend;
}

export const reactAction = defineAction({
  id: "react",
  rule: "all-the-strangers#talking-to-people",
  actors: ["human"],
  offered: { sheet: { order: 30 }, shortcut: { order: 40 } },
  isQuiet: true,
  ignoresBars: true,
  plan(setup) {
    const { actor, world, form } = setup;
    const standing = othersStanding(world).filter(isPawn);
    const pawns = askActors(
      setup,
      "pawnsPresent",
      standing,
      standing.filter((pawn) => world.hasLineOfSight(actor, pawn)),
    );
    form.section(say("ATS.ask.approach"));
    const hasCoverStory = form.tick("coverStory", { label: say("ATS.ask.coverStory") });
    const faces = pawns.filter((pawn) => granted(pawn, "face") > 0);
    const options = [...optionsFor(faces), ...optionsOf("ATS.ask.speaker", ["nobody"])];
    const chosen = faces.length > 0 ? form.select("face", { label: say("ATS.ask.face"), options }) : "";
    const face = faces.find(({ uuid }) => uuid === chosen);
    const isAlone = face && form.tick("alone", { label: say("ATS.ask.alone"), initial: pawns.length === 1 });
    const seeksContact =
      face && allowanceLeft(face, "contact") > 0 && form.tick("contact", { label: say("ATS.ask.contact") });
    const { level, rounds, cause } = reactionTo(pawns, hasCoverStory, face);
    form.note(say("ATS.ask.startsAt"), say(`ATS.reaction.${level}`));
    if (rounds > 0) form.note(say("ATS.Actor.FIELDS.reaction.rounds.label"), rounds);
    if (seeksContact) form.odds = () => [{ label: say("ATS.reaction.friendly"), chance: contactOdds(face) / 6 }];

    return async (story) => {
      if (seeksContact && (await isContact(story, face, actor))) {
        actor.reaction = { level: "friendly", rounds: 0, face: "" };
        return;
      }
      actor.reaction = { level, rounds, face: isAlone ? face.uuid : "" };
      story.tell(cause);
      tellMood(story, actor);
    };
  },
});

function changeMood(human: Human, change: Partial<Human["reaction"]>): Rule {
  if (!isSouring(human)) throw new Refusal("ATS.error.noCountdown", { name: human.name });
  return (story) => {
    Object.assign(human.reaction, change);
    tellMood(story, human);
  };
}

export const tickReactionAction = defineAction({
  id: "tickReaction",
  rule: "all-the-strangers#talking-to-people",
  actors: ["human"],
  offered: { sheet: { order: 40, when: ({ actor }) => isSouring(actor) } },
  isQuiet: true,
  ignoresBars: true,
  plan: ({ actor }) => changeMood(actor, { rounds: Math.max(0, actor.reaction.rounds - 1) }),
});

export const stopTalkingAction = defineAction({
  id: "stopTalking",
  rule: "all-the-strangers#sending-in-the-face",
  actors: ["human"],
  offered: { sheet: { order: 50, when: ({ actor }) => isSouring(actor) && actor.reaction.face !== "" } },
  isQuiet: true,
  ignoresBars: true,
  plan: ({ actor }) => changeMood(actor, { face: "" }),
});
