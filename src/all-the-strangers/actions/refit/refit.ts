import { optionsOf } from "../../../engine/form.ts";
import { Refusal, say, titled } from "../../../engine/text.ts";
import type { Pawn } from "../../rules/actors.ts";
import type { MissionClass } from "../../rules/campaign/operation.ts";
import { breachesOf, PAWN_LIMITS } from "../../rules/campaign/readiness.ts";
import { MISSION_CLASSES } from "../../rules/missions/fields.ts";
import { proposeRefit } from "../../rules/refit/proposal.ts";
import { goingIn } from "../../rules/refit/team.ts";
import { requirePhase, type Planning } from "../campaign/questions.ts";
import { defineAction } from "../define.ts";

function askClass({ actor: { briefing }, world, form }: Planning): MissionClass {
  const label = say("ATS.Operation.FIELDS.briefing.class.label");
  if (!world.isGM) {
    form.note(label, say(`ATS.missionClass.${briefing.class}`));
    return briefing.class;
  }
  const options = optionsOf("ATS.missionClass", MISSION_CLASSES).map((option) => ({
    ...option,
    hint: say(`ATS.classLimits.${option.key}`, { most: PAWN_LIMITS[option.key] }),
  }));
  return form.select("class", { label, options, initial: briefing.class, isSpread: true });
}

export const refitAction = defineAction({
  id: "refit",
  rule: "all-the-strangers#refit",
  actors: ["operation"],
  isShared: true,
  isPublic: true,
  usesLibrary: true,
  plan(planning) {
    const { actor: operation, world, form } = planning;
    requirePhase(operation, "briefing");
    const missionClass = askClass(planning);
    let heading: Pawn | "team" | undefined;
    const { accepted, unmended, bench } = proposeRefit(world, operation, missionClass, ({ key, text, pawn }) => {
      if (heading !== (pawn ?? "team")) form.section(pawn?.name ?? say("ATS.mission.team"), { columns: 1 });
      heading = pawn ?? "team";
      return form.tick(`change-${key}`, { label: text, initial: true });
    });
    const left = unmended.map(({ text }) => say("ATS.refit.unmended", { text }));
    for (const text of left) form.warn(text);
    if (accepted.length === 0 && missionClass === operation.briefing.class) form.refuse("ATS.refit.nothing");
    form.terms = [missionClass, accepted.map(({ key }) => key)];

    return (story) => {
      operation.briefing.class = missionClass;
      bench.write(story.draft);
      const data = { class: say(`ATS.missionClass.${missionClass}`), count: accepted.length };
      story.headline(say("ATS.refit.done", data));
      const team = goingIn(bench.pawns).map(({ name }) => name);
      story.tell(titled(say("ATS.mission.team"), team));
      for (const { text, pawn } of accepted) story.tell(pawn ? titled(pawn.name, text) : text, { lead: false });
      for (const text of left) story.tell(text, { tone: "bad", lead: true });
    };
  },
});

export const waiveAllAction = defineAction({
  id: "waiveAll",
  rule: "all-the-strangers#getting-cleared-to-go",
  actors: ["operation"],
  gmOnly: true,
  plan({ actor: operation, world }) {
    requirePhase(operation, "briefing");
    const standing = breachesOf(world, operation).filter(({ key }) => !operation.waived[key]);
    if (standing.length === 0) throw new Refusal("ATS.refit.nothingToWaive");
    return (story) => {
      story.headline(say("ATS.refit.waivedAll", { count: standing.length }));
      for (const { key, text } of standing) {
        operation.waived[key] = true;
        story.tell(say("ATS.mission.waived", { text }), { tone: "bad" });
      }
    };
  },
});
