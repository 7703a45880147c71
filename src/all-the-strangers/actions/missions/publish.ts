import { whileHolds } from "../../../engine/paths.ts";
import { say, titled } from "../../../engine/text.ts";
import { missionName } from "../../rules/campaign/missions.ts";
import { publish } from "../../rules/missions/briefing.ts";
import { filesAt } from "../../rules/missions/file.ts";
import { offerOf } from "../../rules/wording.ts";
import { askOne, byUuid, requirePhase } from "../campaign/questions.ts";
import { defineAction } from "../define.ts";

export const publishMissionAction = defineAction({
  id: "publishMission",
  rule: "all-the-strangers#publishing-the-briefing",
  actors: ["operation"],
  gmOnly: true,
  isPublic: true,
  usesLibrary: true,
  plan({ actor: operation, world, form }) {
    requirePhase(operation, "briefing");
    const file = askOne(form, "file", filesAt(world), byUuid, { none: "ATS.files.error.none" });
    const { title, insertion, extraction } = operation.briefing;
    if (title || insertion || extraction || Object.keys(operation.objectives).length > 0)
      form.warn(say("ATS.files.replaces", { mission: missionName(operation) }));
    const changesClass = file.class !== operation.briefing.class;
    return (story) => {
      publish(operation, file);
      story.headline(titled(say("ATS.phase.briefing"), missionName(operation)));
      story.tell(say("ATS.files.published", { class: say(`ATS.missionClass.${file.class}`) }), { lead: true });
      const untilItBegins = whileHolds(operation, "missions", operation.missions);
      if (changesClass) story.offer(offerOf("refit", { actor: operation.uuid, while: untilItBegins }));
    };
  },
});
