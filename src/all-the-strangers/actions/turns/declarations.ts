import { die } from "../../../engine/dice.ts";
import { chanceToWin, contest } from "../../../engine/parts/contest.ts";
import { Refusal, say } from "../../../engine/text.ts";
import { ACTOR_TYPES, has, momentOf, type Pawn } from "../../rules/actors.ts";
import { granted, secondsOf } from "../../rules/gear/grant-totals.ts";
import { canQuickdraw } from "../../rules/gear/readying.ts";
import { sideOf } from "../../rules/powers/impact.ts";
import { notice } from "../../rules/powers/triggers.ts";
import { defineAction } from "../define.ts";
import { askActor, askReceiver, othersKnown } from "../questions.ts";
import { takesTurn } from "./take-turn.ts";

/** Declared for the next roll of initiative. Declaring the same weapon again takes it back. */
export const quickdrawAction = defineAction({
  id: "quickdraw",
  rule: "all-the-strangers#quickdraw",
  actors: ACTOR_TYPES,
  items: ["weapon"],
  offered: { itemMore: { order: 40, when: ({ actor, item }) => canQuickdraw(actor, item) } },
  isQuiet: true,
  kind: "free",
  plan({ actor, item: weapon, world }) {
    if (!canQuickdraw(actor, weapon)) throw new Refusal("ATS.error.noQuickdraw", { weapon: weapon.name });
    const round = (world.turn?.round ?? 0) + 1;
    return (story) => {
      const isWithdrawn = actor.quickdraws[`r${round}`] === weapon.id;
      if (isWithdrawn) delete actor.quickdraws[`r${round}`];
      else actor.quickdraws[`r${round}`] = weapon.id;
      story.tell(
        say(isWithdrawn ? "ATS.step.quickdrawOff" : "ATS.step.quickdraw", {
          name: actor.name,
          weapon: weapon.name,
          round,
        }),
      );
    };
  },
});

export const opposedAction = defineAction({
  id: "opposed",
  rule: "all-the-strangers#ties",
  actors: ACTOR_TYPES,
  offered: { sheet: { order: 130, isRare: () => true } },
  kind: "free",
  plan(setup) {
    const { actor, world, form } = setup;
    const rival = askActor(setup, "rival", othersKnown(world, actor));
    form.odds = () => [{ label: say("ATS.odds.first"), chance: chanceToWin(sideOf(actor), sideOf(rival)) }];
    return async (story) => {
      if (!rival) return;
      const isFirst = await contest(story, { ...sideOf(actor), own: true }, sideOf(rival));
      story.headline(say("ATS.headline.first", { name: (isFirst ? actor : rival).name }));
    };
  },
});

const isOfficer = ({ actor }: { actor: Pawn }) => granted(actor, "command") > 0;

export const orderAction = defineAction({
  id: "order",
  rule: "all-the-strangers#giving-away-initiative",
  actors: ["pawn"],
  offered: { sheet: { order: 140, when: isOfficer }, fireteam: { order: 140, when: isOfficer } },
  plan: takesTurn(
    (setup) => {
      const { actor, world, form } = setup;
      if (!isOfficer(setup)) throw new Refusal("ATS.error.notAnOfficer", { name: actor.name });
      if (!world.turn) throw new Refusal("ATS.error.noInitiative");
      const receiver = askReceiver(setup, actor);
      if (receiver && (has(receiver, "blinded") || !world.hasLineOfSight(receiver, actor))) {
        form.refuse("ATS.error.cannotSeeOfficer", { name: receiver.name, officer: actor.name });
      }
      return (cascade) => {
        if (!receiver) return;
        const { story } = cascade;
        notice(cascade, actor, "talks");
        receiver.conditions.ordered = 0;
        story.headline(say("ATS.headline.ordered", { name: receiver.name }), "good");
        story.tell(say("ATS.step.orders", { name: actor.name, receiver: receiver.name }));
      };
    },
    { handsTurnOn: true },
  ),
});

export const talkAction = defineAction({
  id: "talk",
  rule: "all-the-strangers#talking-in-a-fight",
  actors: ["pawn"],
  offered: { sheet: { order: 110, isRare: () => true }, fireteam: { order: 110 } },
  isPublic: true,
  plan: takesTurn(({ actor }) => (cascade) => {
    const seconds = secondsOf(actor);
    cascade.story.tell(say("ATS.step.opensTalk", { name: actor.name, seconds }), { countdown: seconds });
    notice(cascade, actor, "talks");
  }),
});

export const terrainAction = defineAction({
  id: "terrain",
  rule: "all-the-strangers#inventing-terrain",
  actors: ["pawn"],
  offered: { sheet: { order: 120, isRare: () => true } },
  kind: "free",
  plan({ actor, world, form }) {
    const moment = momentOf(world.turn);
    if (moment && actor.terrainAt === moment) throw new Refusal("ATS.error.terrainTwice", { name: actor.name });
    const feature = form.text("feature", { label: say("ATS.ask.feature") }) || say("ATS.step.someTerrain");
    const odds = form.number("odds", {
      label: say("ATS.ask.oddsInSix"),
      hint: say("ATS.ask.fromGM"),
      initial: 3,
      min: 1,
      max: 6,
    });
    form.odds = () => [{ label: say("ATS.odds.isThere"), chance: odds / 6 }];
    return async (story) => {
      const roll = await story.roll("terrain", die(6), { own: true });
      const isThere = roll.total <= odds;
      actor.terrainAt = moment;
      story.endsTurn = !isThere;
      story.tell(
        say(isThere ? "ATS.step.terrainFound" : "ATS.step.terrainMissing", { name: actor.name, feature, odds }),
        { roll, tone: isThere ? "good" : "bad" },
      );
    };
  },
});
