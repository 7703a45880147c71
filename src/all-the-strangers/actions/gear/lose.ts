import { Refusal, say } from "../../../engine/text.ts";
import type { Anyone } from "../../rules/actors.ts";
import { carriedBy, requireUnspent, restore, withContents } from "../../rules/gear/inventory.ts";
import { CARRIED_TYPES, type Carried } from "../../rules/gear/items.ts";
import { defineAction } from "../define.ts";

/** Gives all that was found: the item, and whatever was lost inside it. */
function find(actor: Anyone, item: Carried): Carried[] {
  restore(actor, item);
  const inside = carriedBy(actor).filter(({ lost, container }) => lost && container === item.id);
  return [item, ...inside.flatMap((content) => find(actor, content))];
}

export const markLostAction = defineAction({
  id: "markLost",
  rule: "all-the-strangers#losing-gear",
  actors: ["pawn", "human"],
  items: CARRIED_TYPES,
  ignoresBars: true,
  isQuiet: true,
  plan({ actor, item }) {
    requireUnspent(item);
    return (story) => {
      const lost = withContents(actor, item);
      for (const each of lost) each.lost = true;
      story.tell(say("ATS.lost.loses", { name: actor.name, items: lost.map(({ name }) => name) }), { tone: "bad" });
    };
  },
});

/** The GM's, since it takes a charge off the bill. */
export const markFoundAction = defineAction({
  id: "markFound",
  rule: "all-the-strangers#losing-gear",
  actors: ["pawn", "human"],
  items: CARRIED_TYPES,
  gmOnly: true,
  ignoresBars: true,
  isQuiet: true,
  plan({ actor, item }) {
    if (!item.lost) throw new Refusal("ATS.lost.notLost", { item: item.name });
    return (story) => {
      const items = find(actor, item).map(({ name }) => name);
      story.tell(say("ATS.lost.finds", { name: actor.name, items }), { tone: "good" });
    };
  },
});
