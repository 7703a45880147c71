import { say } from "../../../engine/text.ts";
import { debriefsIn } from "../../rules/records/history.ts";
import { defineAction } from "../define.ts";
import { askOne } from "./questions.ts";

const LONGEST_ACCOUNT = 5000;

/** Each user has one account of a mission. Writing again replaces it, and writing nothing takes it out. */
export const writeAccountAction = defineAction({
  id: "writeAccount",
  rule: "all-the-strangers#the-after-action-report",
  actors: ["operation"],
  isShared: true,
  isPublic: true,
  isRefundable: true,
  ignoresBars: true,
  plan({ actor: operation, world, form }) {
    const past = debriefsIn(operation).reverse();
    const { key, name } = askOne(form, "mission", past, (each) => [each.key, each.name], {
      none: "ATS.record.noneYet",
    });
    const { id: author, name: by } = world.user;
    const entry = `${key}${author}`;
    const earlier = operation.accounts[entry]?.text ?? "";
    const label = say("ATS.record.yourAccount");
    const text = form.text("text", { label, initial: earlier });
    if (!text && !earlier) form.refuse("ATS.operation.fillIn", { field: label });
    if (text.length > LONGEST_ACCOUNT) form.refuse("ATS.file.error.tooLong", { most: LONGEST_ACCOUNT });
    return (story) => {
      if (text) operation.accounts[entry] = { report: key, author, by, text };
      else delete operation.accounts[entry];
      story.tell(say(text ? "ATS.record.step.wrote" : "ATS.record.step.withdrew", { player: by, mission: name }));
    };
  },
});
