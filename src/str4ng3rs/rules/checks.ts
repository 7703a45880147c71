import { netOf } from "../../engine/modifiers.ts";
import type { Modifier } from "../../engine/outcome.ts";
import { say, type Text } from "../../engine/text.ts";
import type { Character } from "./character.ts";
import type { Context } from "./context.ts";
import { BAND_TONES, fractureBand, fractureDice, generalBand, generalDice } from "./dice.ts";
import { gainFrag, loseFrag } from "./frag.ts";

export interface Attempt {
  /** What the roll is for. */
  label: Text;
  modifiers: Modifier[];
  /** False when the dice are not those of the acting character. */
  own?: boolean;
}

export async function rollGeneral({ story }: Context, { label, modifiers, own = true }: Attempt) {
  const roll = await story.roll("general", generalDice(netOf(modifiers)), { own });
  const band = generalBand(roll.total);
  story.tell(say("S4.step.roll", { label, band: say(`S4.band.${band}`) }), { roll, modifiers, tone: BAND_TONES[band] });
  return { band, total: roll.total };
}

/** A Burnout empties the roller's gauge, whatever the dice were thrown for. */
export async function rollFracture(context: Context, character: Character, { label, modifiers }: Attempt) {
  const { story } = context;
  const roll = await story.roll("fracture", fractureDice(netOf(modifiers)), { own: true });
  const band = fractureBand(roll.total);
  story.tell(say("S4.step.roll", { label, band: say(`S4.band.${band}`) }), { roll, modifiers, tone: BAND_TONES[band] });
  if (band === "burnout") loseFrag(context, character, say("S4.band.burnout"));
  return band;
}

export function punishFailure(context: Context, character: Character): void {
  loseFrag(context, character, say("S4.band.failure"));
}

export function rewardSuccess(context: Context, character: Character): void {
  gainFrag(context, character, context.house.fragPerSuccess, say("S4.reason.success"));
}
