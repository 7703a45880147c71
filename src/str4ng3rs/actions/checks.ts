import { optionsOf } from "../../engine/form.ts";
import { say } from "../../engine/text.ts";
import { ACTOR_TYPE } from "../rules/character.ts";
import { punishFailure, rewardSuccess, rollFracture, rollGeneral, tellOutcome } from "../rules/checks.ts";
import { privateTo, type Context } from "../rules/context.ts";
import { BAND_TONES } from "../rules/dice.ts";
import { fromFrag, fromStat, modifiersOn, type Modifiers } from "../rules/modifiers.ts";
import { spendAction } from "../rules/phases.ts";
import { HIGHEST_STAT, STATS } from "../rules/stats.ts";
import { defineAction, type Setup } from "./define.ts";
import { askFracture, askValue, askValues, fractureOdds, generalOdds } from "./questions.ts";

const MOST_CREDITS = 9999;

function headlineBand({ story }: Context, band: keyof typeof BAND_TONES): void {
  story.headline(say(`S4.band.${band}`), BAND_TONES[band]);
}

/** Asks for a roll of the General Dice outside an exchange, and gives the rule that makes it. */
function askGeneral(setup: Setup, bonuses: Modifiers) {
  const { actor, form } = setup;
  const isAction = form.tick("isAction", { label: say("S4.ask.isAction"), initial: true });
  form.section(say("S4.dice.general"));
  const modifiers = [askValue(setup, "general.frag", fromFrag(actor)), ...askValues(setup, "general", bonuses)];
  form.odds = () => generalOdds(setup, modifiers);
  return async (context: Context) => {
    const rolled = await rollGeneral(context, { label: say("S4.dice.general"), modifiers });
    const { band } = rolled;
    headlineBand(context, band);
    if (isAction) {
      spendAction(context, actor);
      (band === "failure" ? punishFailure : rewardSuccess)(context, actor);
    }
    return rolled;
  };
}

export const generalAction = defineAction({
  id: "s4General",
  rule: "str4ng3rs#general-dice",
  actors: [ACTOR_TYPE],
  offered: { sheet: { order: 10, icon: "dice" }, shortcut: { order: 20 } },
  plan(setup) {
    const roll = askGeneral(setup, modifiersOn(setup.actor, "general"));
    return async (context) => {
      const rolled = await roll(context);
      tellOutcome(context, say(`S4.step.general.${rolled.band}`), rolled);
    };
  },
});

export const searchAction = defineAction({
  id: "s4Search",
  rule: "str4ng3rs#searching",
  actors: [ACTOR_TYPE],
  offered: { sheet: { order: 30, icon: "magnifying-glass" } },
  plan(setup) {
    const { actor, form, house } = setup;
    const credits = form.number("credits", { label: say("S4.ask.credits"), min: 0, max: MOST_CREDITS });
    const roll = askGeneral(setup, {
      luck: fromStat(actor, "luck", house),
      ...modifiersOn(actor, "search"),
    });
    return async (context) => {
      const { story } = context;
      const rolled = await roll(context);
      tellOutcome(context, say(`S4.step.search.${rolled.band}`), rolled);
      if (rolled.band === "failure" || credits === 0) return;
      actor.credits += credits;
      story.tell(say("S4.step.credits", { name: actor.name, credits }), { lead: true });
    };
  },
});

export const fractureAction = defineAction({
  id: "s4Fracture",
  rule: "str4ng3rs#fracture-dice",
  actors: [ACTOR_TYPE],
  offered: { sheet: { order: 20, icon: "bolt" } },
  kind: "breaker",
  plan(setup) {
    const { actor, form } = setup;
    const modifiers = askFracture(setup);
    form.odds = () => fractureOdds(setup, modifiers);
    return async (context) =>
      headlineBand(context, await rollFracture(context, actor, { label: say("S4.dice.fracture"), modifiers }));
  },
});

export const thresholdAction = defineAction({
  id: "s4Threshold",
  rule: "str4ng3rs#stat-thresholds",
  actors: [ACTOR_TYPE],
  plan({ actor, form }) {
    const stat = form.select("stat", { label: say("S4.ask.stat"), options: optionsOf("S4.stat", STATS) });
    const threshold = form.number("threshold", {
      label: say("S4.ask.threshold"),
      initial: 5,
      min: 1,
      max: HIGHEST_STAT * 2,
    });
    const score = actor.stats[stat];
    const passes = score >= threshold;
    form.odds = () => [{ label: say("S4.ask.passes"), chance: Number(passes) }];
    return ({ story }) => {
      const words = { name: actor.name, stat: say(`S4.stat.${stat}`), threshold, score };
      story.headline(say(passes ? "S4.headline.passes" : "S4.headline.fallsShort", words), passes ? "good" : "grave");
      story.tell(say("S4.step.threshold", words), privateTo(actor));
    };
  },
});
