import { Refusal, say } from "../../../engine/text.ts";
import { livingPawns } from "../../rules/campaign/roster.ts";
import { carriedBy, isSpent } from "../../rules/gear/inventory.ts";
import { defineAction } from "../define.ts";
import { handOver } from "../gear/give.ts";
import { askOne, askPawn, byUuid, type Planning } from "./questions.ts";

export function ownPawns({ actor, world }: Planning) {
  if (actor.phase === "mission" && !world.isGM) throw new Refusal("ATS.requisition.closed");
  return livingPawns(world, actor).filter((pawn) => world.owns(pawn));
}

/** So that gear which one mission forbids is still there for the next. */
export const leaveBehindAction = defineAction({
  id: "leaveBehind",
  rule: "all-the-strangers#stores",
  actors: ["operation"],
  isShared: true,
  plan(planning) {
    const { actor: operation, form } = planning;
    const held = ownPawns(planning).flatMap((pawn) =>
      carriedBy(pawn).flatMap((item) => (isSpent(item) ? [] : [{ pawn, item }])),
    );
    const { pawn, item } = askOne(form, "item", held, (each) => [
      each.item.uuid,
      say("ATS.bill.of", { what: each.item.name, name: each.pawn.name }),
    ]);
    return (story) => {
      handOver(story, pawn, item, operation);
      story.tell(say("ATS.requisition.left", { name: pawn.name, item: item.name }));
    };
  },
});

export const issueAction = defineAction({
  id: "issue",
  rule: "all-the-strangers#stores",
  actors: ["operation"],
  isShared: true,
  plan(planning) {
    const { actor: operation, form } = planning;
    const item = askOne(form, "item", carriedBy(operation), byUuid);
    const pawn = askPawn(planning, ownPawns(planning));
    return (story) => {
      handOver(story, operation, item, pawn);
      story.tell(say("ATS.requisition.taken", { name: pawn.name, item: item.name }));
    };
  },
});
