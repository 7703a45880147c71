import { distinct } from "../../../engine/lists.ts";
import { advantage } from "../../../engine/modifiers.ts";
import { Refusal, say } from "../../../engine/text.ts";
import { ACTOR_TYPES, isDown, type Anyone, type Stranger } from "../../rules/actors.ts";
import {
  awaitsDeathRoll,
  chanceOfDeath,
  deathModifiers,
  investigate,
  rollForTheDown,
} from "../../rules/aftermath/death.ts";
import { houseRule } from "../../rules/house.ts";
import { modifiersOn } from "../../rules/modifiers/rolls.ts";
import { isAdjacent } from "../../rules/shooting/visibility.ts";
import { everyone } from "../../rules/turns/fight-data.ts";
import { defineAction } from "../define.ts";
import { askOverrules } from "../modifier-questions.ts";
import { askActor, askModifier, othersKnown } from "../questions.ts";

/** Ending the combat rolls these too; this shows the odds first, and takes Advantage. */
export const endViolenceAction = defineAction({
  id: "endViolence",
  rule: "all-the-strangers#death-rolls",
  actors: [],
  offered: { gmScreen: { order: 60 } },
  plan({ world, form }) {
    const around = distinct(everyone(world), othersKnown(world)).filter((actor) => !world.belongsElsewhere(actor));
    const fallen = around.filter(awaitsDeathRoll);
    if (fallen.length === 0) throw new Refusal("ATS.error.nobodyDown");
    form.section(say("ATS.ask.deathRolls"));
    const other = (actor: Anyone) => ({
      ...askModifier(form, `death-${actor.uuid}`, advantage(actor.name, 0)),
      source: say("ATS.modifier.other"),
    });
    const borne = (actor: Anyone) =>
      modifiersOn("death", actor, askOverrules({ world, form }, modifiersOn("death", actor), actor));
    const extra = new Map(fallen.map((actor) => [actor, [other(actor), ...Object.values(borne(actor))]]));
    form.odds = () =>
      fallen.map((actor) => ({
        label: say("ATS.odds.dies", { name: actor.name }),
        chance: chanceOfDeath(deathModifiers(actor, extra.get(actor))),
      }));
    const dial = houseRule(world, "deathRolls") === "owners" ? "owners" : "automatic";
    return (story) => rollForTheDown(story, around, { asked: extra, dial });
  },
});

function isUncheckedBody(actor: Anyone): boolean {
  return actor.type === "stranger" && isDown(actor) && !actor.fateKnown;
}

/** From a Pawn's sheet, or by the GM from the Stranger's own. No Undo can take back what it tells. */
export const investigateAction = defineAction({
  id: "investigate",
  rule: "all-the-strangers#checking-the-body",
  actors: ACTOR_TYPES,
  offered: {
    sheet: {
      order: 190,
      when: ({ actor }) => actor.type === "pawn" || isUncheckedBody(actor),
      isRare: ({ actor }) => actor.type === "pawn",
    },
  },
  ignoresBars: (actor) => actor.type === "stranger",
  plan(setup) {
    const { actor, world, bar } = setup;
    const bodies = [actor, ...othersKnown(world, actor)].filter((other): other is Stranger => isUncheckedBody(other));
    if (bodies.length === 0) throw new Refusal("ATS.error.noBody");
    const isAtHand = (body: Anyone) =>
      body === actor || (isAdjacent(world, actor, body) === true && world.hasLineOfSight(actor, body));
    const body = askActor(setup, "body", bodies, bodies.find(isAtHand) ?? bodies[0]);
    if (body && world.turn && !isAtHand(body)) bar(say("ATS.barred.outOfReach", { name: actor.name, body: body.name }));
    return (story) => body && investigate(story, body);
  },
});
