import { say } from "../../../engine/text.ts";
import { isPawn } from "../../rules/actors.ts";
import { missionsOf, pawnsOf } from "../../rules/campaign/roster.ts";
import { askOne, byUuid } from "../campaign/questions.ts";
import { defineAction } from "../define.ts";

export const transferAction = defineAction({
  id: "transfer",
  rule: "all-the-strangers#rosters",
  actors: ["operation"],
  gmOnly: true,
  plan({ actor: operation, world, form }) {
    const own = pawnsOf(world, operation);
    // One who names no operation may be on several rosters, and this settles which.
    const others = world
      .roster()
      .filter(isPawn)
      .filter((pawn) => pawn.operation !== operation.uuid);
    const initial = others.find((pawn) => !own.includes(pawn));
    const pawn = askOne(form, "pawn", others, byUuid, { initial, none: "ATS.roster.nobodyElse" });
    const { name } = pawn;
    const away = missionsOf(world, [pawn]).find(({ uuid }) => uuid !== operation.uuid);
    if (away) form.warn(say("ATS.roster.isAway", { name, operation: away.name }));
    return (story) => {
      pawn.operation = operation.uuid;
      story.tell(say("ATS.roster.transferred", { name, operation: operation.name }));
    };
  },
});
