import { optionsOf } from "../../engine/form.ts";
import { say } from "../../engine/text.ts";
import { punishFailure, rewardSuccess, rollFracture, rollGeneral } from "../rules/checks.ts";
import { privateTo, type Context } from "../rules/context.ts";
import { BAND_TONES } from "../rules/dice.ts";
import { fromFrag, fromItems, fromStat, type Modifiers } from "../rules/modifiers.ts";
import { spendAction } from "../rules/phases.ts";
import { HIGHEST_STAT, STATS } from "../rules/stats.ts";
import { characterAction, type Asking } from "./define.ts";
import { askFracture, askValue, askValues, fractureOdds, generalOdds } from "./questions.ts";

const MOST_CREDITS = 9999;

function headlineBand({ story }: Context, band: keyof typeof BAND_TONES): void {
  story.headline(say(`S4.band.${band}`), BAND_TONES[band]);
}

/** Asks for a roll of the General Dice outside an exchange, and gives the rule that makes it. */
function askGeneral({ actor, form }: Asking, bonuses: Modifiers) {
  const isAction = form.tick("isAction", { label: say("S4.ask.isAction"), initial: true });
  form.section(say("S4.dice.general"));
  const modifiers = [askValue(form, "general.frag", fromFrag(actor)), ...askValues(form, "general", bonuses)];
  form.odds = () => generalOdds(modifiers);
  return async (context: Context) => {
    const { band } = await rollGeneral(context, { label: say("S4.dice.general"), modifiers });
    headlineBand(context, band);
    if (isAction) {
      spendAction(context, actor);
      (band === "failure" ? punishFailure : rewardSuccess)(context, actor);
    }
    return band;
  };
}

export const generalAction = characterAction("s4General", {
  plan(asking) {
    const roll = askGeneral(asking, fromItems(asking.actor, "general"));
    return async (context) => context.story.tell(say(`S4.step.general.${await roll(context)}`));
  },
});

export const searchAction = characterAction("s4Search", {
  plan(asking) {
    const { actor, form, house } = asking;
    const credits = form.number("credits", { label: say("S4.ask.credits"), min: 0, max: MOST_CREDITS });
    const roll = askGeneral(asking, {
      luck: fromStat(actor, "luck", house),
      ...fromItems(actor, "search"),
    });
    return async (context) => {
      const { story } = context;
      const band = await roll(context);
      story.tell(say(`S4.step.search.${band}`));
      if (band === "failure" || credits === 0) return;
      actor.credits += credits;
      story.tell(say("S4.step.credits", { name: actor.name, credits }));
    };
  },
});

export const fractureAction = characterAction("s4Fracture", {
  plan(asking) {
    const { actor, form } = asking;
    const modifiers = askFracture(asking);
    form.odds = () => fractureOdds(modifiers);
    return async (context) =>
      headlineBand(context, await rollFracture(context, actor, { label: say("S4.dice.fracture"), modifiers }));
  },
});

export const thresholdAction = characterAction("s4Threshold", {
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
