import { netOf } from "../../../engine/modifiers.ts";
import type { Modifier } from "../../../engine/outcome.ts";
import type { Story } from "../../../engine/story.ts";
import { say } from "../../../engine/text.ts";
import { injuryCount, isDown, type Anyone, type Pawn, type Stranger } from "../actors.ts";
import { chanceOfReaching, d20 } from "../d20.ts";
import { injuryBonus } from "../harm/defences.ts";
import type { Dial } from "../house.ts";
import { modifiersOn } from "../modifiers/rolls.ts";
import { leaveToOwner } from "../owed-rolls.ts";

export const TO_DIE = 10;

export function chanceOfDeath(modifiers: readonly Modifier[]): number {
  return chanceOfReaching(TO_DIE, modifiers);
}

export function awaitsDeathRoll(actor: Anyone): boolean {
  return isDown(actor) && actor.fate === "none";
}

/** `asked` is what a dialog made of the modifiers that they bear, with any that it added. */
export function deathModifiers(actor: Anyone, asked?: readonly Modifier[]): Modifier[] {
  return [injuryBonus(injuryCount(actor)), ...(asked ?? Object.values(modifiersOn("death", actor)))];
}

export async function rollForDeath(
  story: Story,
  actor: Anyone,
  asked?: readonly Modifier[],
  own = false,
): Promise<void> {
  const secret = actor.type === "stranger";
  const modifiers = deathModifiers(actor, asked);
  const roll = await story.rollWith("death", d20, modifiers, { secret, own });
  actor.fate = roll.total >= TO_DIE ? "dead" : "critical";
  const text = say(`ATS.step.fate.${actor.fate}`, { name: actor.name });
  const tone = actor.fate === "dead" ? "grave" : "bad";
  story.tell(text, { roll, modifiers, tone, secret });
  if (!secret) story.headline(text, tone);
}

/** It replaces any that waits already. Of what the GM asked, it keeps what differs from the Pawn's own modifiers. */
function leaveDeathToOwner(story: Story, pawn: Pawn, asked?: readonly Modifier[]): void {
  for (const [key, { cause }] of Object.entries(pawn.owedRolls)) if (cause === "death") delete pawn.owedRolls[key];
  const given = (kind: "advantage" | "bonus") =>
    netOf(deathModifiers(pawn, asked), kind) - netOf(deathModifiers(pawn), kind);
  leaveToOwner(story, pawn, { cause: "death", advantage: given("advantage"), bonus: given("bonus") });
}

interface DeathRolls {
  asked?: ReadonlyMap<Anyone, Modifier[]>;
  dial?: Dial;
}

/** Once for everyone still Down. Every unexamined Stranger gets the same public line, whatever has become of it. */
export async function rollForTheDown(story: Story, actors: readonly Anyone[], { asked, dial }: DeathRolls = {}) {
  for (const actor of actors.filter(isDown)) {
    await story.about(actor, async () => {
      if (actor.type === "stranger" && !actor.fateKnown) story.tell(say("ATS.step.liesStill", { name: actor.name }));
      else if (actor.fate === "laced" || actor.fate === "asleep")
        story.tell(say(`ATS.step.fate.${actor.fate}`, { name: actor.name }));
      if (!awaitsDeathRoll(actor) || dial === "off") return;
      if (dial === "owners" && actor.type === "pawn") leaveDeathToOwner(story, actor, asked?.get(actor));
      else await rollForDeath(story, actor, asked?.get(actor));
    });
  }
}

export async function investigate(story: Story, stranger: Stranger): Promise<void> {
  if (awaitsDeathRoll(stranger)) await rollForDeath(story, stranger);
  stranger.fateKnown = true;
  const isDead = stranger.fate === "dead";
  story.headline(
    say(isDead ? "ATS.step.fate.dead" : "ATS.headline.stillAlive", { name: stranger.name }),
    isDead ? "good" : "grave",
  );
}
