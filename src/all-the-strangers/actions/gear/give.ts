import { distinct } from "../../../engine/lists.ts";
import { moveTo } from "../../../engine/moves.ts";
import type { Snapshot } from "../../../engine/snapshot.ts";
import type { Story } from "../../../engine/story.ts";
import { say } from "../../../engine/text.ts";
import { ACTOR_TYPES, isPawn } from "../../rules/actors.ts";
import { contentsOf, type Bearer } from "../../rules/gear/inventory.ts";
import { CARRIED_TYPES, type Carried } from "../../rules/gear/items.ts";
import { keepRoundsFired } from "../../rules/records/log.ts";
import { isAdjacent } from "../../rules/shooting/visibility.ts";
import { defineAction } from "../define.ts";
import { askActor } from "../questions.ts";

/** Stores do not make good a weapon that was dropped: only the bill does. */
export function handOver(
  story: Story,
  giver: Bearer & Snapshot,
  item: Carried,
  receiver: Snapshot,
  container = "",
): void {
  const isStores = [giver.type, receiver.type].includes("operation");
  if (item.type === "weapon") keepRoundsFired(story, giver, item);
  const id = moveTo(story.draft, item, receiver.uuid, {
    container,
    refit: "none",
    ...(item.type === "weapon" && { fired: 0 }),
    ...(item.type === "weapon" && !(isStores && item.stance === "dropped") && { stance: "stowed" }),
  });
  for (const content of contentsOf(giver, item)) handOver(story, giver, content, receiver, id);
}

export const giveAction = defineAction({
  id: "give",
  rule: "all-the-strangers#handing-things-over",
  actors: ACTOR_TYPES,
  items: CARRIED_TYPES,
  plan(setup) {
    const { actor, item, world, form } = setup;
    const around = [...world.known(), ...world.roster().filter((other) => world.owns(other))];
    const candidates = distinct(around).filter(
      (other) => other !== actor && (isPawn(other) || (ACTOR_TYPES.includes(other.type) && world.owns(other))),
    );
    const receiver = askActor(setup, "receiver", candidates, candidates[0]);
    if (receiver && world.turn && isAdjacent(world, actor, receiver) === false)
      form.warn(say("ATS.warning.notAdjacent", { name: receiver.name }));
    return (story) => {
      if (!receiver) return;
      handOver(story, actor, item, receiver);
      story.tell(say("ATS.step.gives", { name: actor.name, item: item.name, receiver: receiver.name }));
    };
  },
});
