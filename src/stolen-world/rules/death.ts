import { die } from "../../engine/dice.ts";
import { initialData } from "../../engine/fields.ts";
import type { Story } from "../../engine/story.ts";
import { say } from "../../engine/text.ts";
import { CHARACTER_FIELDS, partyOf, type Character } from "./actors.ts";
import type { Play } from "./play.ts";
import { isStarving } from "./purse.ts";

export const SERVANTS_DIE = 4;

/** What the living hold. */
export function noDeath(): Character["death"] {
  return initialData(CHARACTER_FIELDS.death.fields);
}

export async function awaitServants(story: Story, dead: Character): Promise<void> {
  const roll = await story.roll("servants", die(SERVANTS_DIE));
  dead.death.daysLeft = roll.total;
  story.tell(say("SW.step.servantsCome", { name: dead.name }), { roll });
}

/** Someone Possessed runs with the Hounds instead of dying (our ruling). */
export async function kill({ story, world }: Play, victim: Character, cause: "attack" | "hunger" | "wounds") {
  if (victim.fallen) return;
  const order = 1 + Math.max(0, ...partyOf(world).map(({ death }) => death.order));
  victim.fallen = true;
  victim.death = { ...noDeath(), fate: victim.possessed ? "deathless" : "dead", order };
  victim.threats = {};
  victim.fearedBy = {};
  story.headline(
    say(`SW.headline.${victim.possessed ? "deathless" : `death.${cause}`}`, { name: victim.name }),
    "grave",
  );
  if (!victim.possessed) await awaitServants(story, victim);
}

/** Called once an action has resolved. */
export async function starveIfDue(play: Play, character: Character): Promise<void> {
  if (isStarving(character)) await kill(play, character, "hunger");
}
