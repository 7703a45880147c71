import { gather } from "../../../engine/lists.ts";
import { say, type Phrase } from "../../../engine/text.ts";
import type { Anyone, Stranger } from "../actors.ts";
import { barsKind } from "../conditions/fields.ts";
import type { ActionKind } from "../turns/bars.ts";
import type { Law } from "./fields.ts";

export function isInForce(stranger: Stranger, key: string): boolean {
  return stranger.laws[key]?.force === "always" || stranger.lawsOn[key] === true;
}

export function lawsInForce(stranger: Stranger): Law[] {
  return gather(Object.entries(stranger.laws), ([key, law]) => (isInForce(stranger, key) ? [law] : []));
}

/** A player who owns the Stranger is not told which Law it is. */
export function whyLawBars(actor: Anyone, kind: ActionKind, { isGM }: { isGM: boolean }): Phrase | undefined {
  const law = actor.type === "stranger" && lawsInForce(actor).find(({ bars }) => barsKind(bars, kind));
  if (!law) return undefined;
  return say(isGM ? "ATS.power.barred.law" : "STRANGERS.conditions.barredInSecret", {
    name: actor.name,
    ...(isGM && { law: law.text }),
  });
}
