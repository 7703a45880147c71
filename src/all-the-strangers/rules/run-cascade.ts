import { Chain } from "../../engine/parts/chain.ts";
import type { Story } from "../../engine/story.ts";
import { say } from "../../engine/text.ts";
import { isDown } from "./actors.ts";
import type { Cascade, GameWorld } from "./cascade.ts";
import { fileBlows } from "./dossier/observations.ts";
import { audienceOf, type Overruled } from "./morale/audience.ts";
import { resolveChain } from "./morale/morale-checks.ts";
import { testNerveWhenInjured } from "./npcs/nerve.ts";
import { playLaw } from "./powers/laws.ts";

export type CascadeRule = (cascade: Cascade) => Promise<void> | void;

/** Tells the harm done since it was last told, and tests the nerve of the NPCs that it hurt. */
async function sumUpHarm(cascade: Cascade): Promise<void> {
  const { story } = cascade;
  for (const [actor, count] of cascade.injured) {
    await story.about(actor, async () => {
      story.headline(
        say(count > 1 ? "ATS.headline.injuries" : "ATS.headline.injury", { name: actor.name, count }),
        "bad",
      );
      if (actor.type === "human") await testNerveWhenInjured(story, actor);
    });
  }
  for (const actor of cascade.spared) {
    if (cascade.injured.has(actor) || isDown(actor)) continue;
    await story.about(actor, () => story.headline(say("ATS.headline.saved", { name: actor.name }), "good"));
  }
  for (const actor of cascade.unharmed) {
    if (cascade.injured.has(actor)) continue;
    await story.about(actor, () => story.headline(say("ATS.power.headline.unharmed", { name: actor.name })));
  }
  for (const told of [cascade.injured, cascade.spared, cascade.unharmed]) if (told.size > 0) told.clear();
}

/** Runs a rule, then all that follows from it: the Laws that it sets off, and every Morale check and Panic. */
export async function withCascade(
  story: Story,
  world: GameWorld,
  rule: CascadeRule,
  overruled?: Overruled,
): Promise<void> {
  const cascade: Cascade = {
    story,
    world,
    audience: audienceOf(world, overruled),
    calls: [],
    injured: new Map(),
    spared: new Set(),
    unharmed: new Set(),
    blows: [],
    laws: new Chain(),
  };
  await rule(cascade);
  do {
    await cascade.laws.drain((law) => playLaw(cascade, law));
    await sumUpHarm(cascade);
    await resolveChain(cascade);
  } while (cascade.laws.isWaiting);
  fileBlows(cascade);
}
