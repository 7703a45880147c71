import type { Rolled } from "../../engine/dice.ts";
import { netOf } from "../../engine/modifiers.ts";
import type { Modifier } from "../../engine/outcome.ts";
import { Story } from "../../engine/story.ts";
import { say, type Text } from "../../engine/text.ts";
import type { Character } from "./character.ts";
import type { Context } from "./context.ts";
import { BAND_TONES, costOf, fractureBand, fractureDice, generalBand, generalDice } from "./dice.ts";
import { gainFrag, loseFrag } from "./frag.ts";

export interface Attempt {
  /** What the roll is for. */
  label: Text;
  modifiers: Modifier[];
  /** False when the dice are not those of the acting character. */
  own?: boolean;
}

function tellRoll(story: Story, { label, modifiers }: Attempt, roll: Rolled, band: keyof typeof BAND_TONES): void {
  story.tell(say("S4.step.roll", { label, band: say(`S4.band.${band}`) }), { roll, modifiers, tone: BAND_TONES[band] });
}

export function throwGeneral(story: Story, modifiers: readonly Modifier[], own = true): Promise<Rolled> {
  return story.rollWith("general", (counted) => generalDice(netOf(counted)), modifiers, { own });
}

/** `total` is as the players see it, while the band counts secret modifiers too. */
export async function rollGeneral({ story }: Context, attempt: Attempt) {
  const roll = await throwGeneral(story, attempt.modifiers, attempt.own);
  const band = generalBand(roll.total);
  tellRoll(story, attempt, roll, band);
  return { band, total: (roll.shown ?? roll).total, trueTotal: roll.total };
}

export type GeneralResult = Awaited<ReturnType<typeof rollGeneral>>;

/** Leads with what came of a roll, and with how steep the cost of a Mixed Success is. */
export function tellOutcome({ story }: Context, outcome: Text, { band, total, trueTotal }: GeneralResult): void {
  if (band !== "mixed") return story.tell(outcome, { lead: true });
  const cost = (counted: number) => say(`S4.cost.${costOf(counted)}`);
  story.tell(say("S4.step.graded", { outcome, cost: cost(total) }), { lead: true });
  // The true grade would give a secret modifier away.
  if (costOf(trueTotal) === costOf(total)) return;
  story.tell(say("S4.step.trueCost", { cost: cost(trueTotal) }), { lead: true, secret: true });
}

/** A Burnout empties the roller's gauge, whatever the dice were thrown for. */
export async function rollFracture(context: Context, character: Character, attempt: Attempt) {
  const { story } = context;
  const roll = await story.rollWith("fracture", (counted) => fractureDice(netOf(counted)), attempt.modifiers, {
    own: true,
  });
  const band = fractureBand(roll.total);
  tellRoll(story, attempt, roll, band);
  if (band === "burnout") loseFrag(context, character, say("S4.band.burnout"));
  return band;
}

export function punishFailure(context: Context, character: Character): void {
  loseFrag(context, character, say("S4.band.failure"));
}

export function rewardSuccess(context: Context, character: Character): void {
  gainFrag(context, character, context.house.fragPerSuccess, say("S4.reason.success"));
}
