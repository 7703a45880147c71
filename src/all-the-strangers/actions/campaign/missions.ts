import { Refusal, say, titled, type Text } from "../../../engine/text.ts";
import { commandersOf, owedCallsign, yetToNominate } from "../../rules/campaign/honours.ts";
import { missionName, refresh } from "../../rules/campaign/missions.ts";
import type { Objective } from "../../rules/campaign/operation.ts";
import { breachesOf } from "../../rules/campaign/readiness.ts";
import { readyPawns, sendTeam } from "../../rules/campaign/roster.ts";
import { clearBriefing, startClock } from "../../rules/missions/briefing.ts";
import { openReport } from "../../rules/records/report.ts";
import { isAnythingDueBack } from "../../rules/refit/proposal.ts";
import { forgetAreasHolding } from "../../rules/time/areas.ts";
import { defineAction } from "../define.ts";
import { askWords, requirePhase } from "./questions.ts";

export function objectiveText({ kind, text }: Objective): Text {
  return titled(say(`ATS.objective.${kind}`), text);
}

export const beginMissionAction = defineAction({
  id: "beginMission",
  rule: "all-the-strangers#getting-cleared-to-go",
  actors: ["operation"],
  gmOnly: true,
  isPublic: true,
  plan(planning) {
    const { actor: operation, world, form } = planning;
    requirePhase(operation, "briefing");
    const { briefing } = operation;
    const team = readyPawns(world, operation);
    if (team.length === 0) throw new Refusal("ATS.mission.nobodyReady");
    const names = team.map(({ name }) => name);
    form.note(say(`ATS.missionClass.${briefing.class}`), names);
    if (isAnythingDueBack(world, operation)) form.warn(say("ATS.refit.dueBack"));
    form.section(say("ATS.mission.waiveHeading"), { columns: 1 });
    const breaches = breachesOf(world, operation);
    const standing = breaches.filter(
      ({ key, text }) => !form.tick(key, { label: text, initial: operation.waived[key] }),
    );
    if (standing.length > 0) form.refuse("ATS.mission.notReady", { count: standing.length });

    return (story) => {
      story.headline(missionName(operation));
      story.tell(titled(say(`ATS.missionClass.${briefing.class}`), names));
      for (const key of ["insertion", "extraction"] as const) {
        const title = say(`ATS.Operation.FIELDS.briefing.${key}.label`);
        if (briefing[key]) story.tell(titled(title, briefing[key]), { lead: true });
      }
      for (const objective of Object.values(operation.objectives).filter(({ text }) => text))
        story.tell(objectiveText(objective), { secret: objective.kind === "secret", lead: true });
      for (const { text } of breaches) story.tell(say("ATS.mission.waived", { text }), { tone: "bad" });
      for (const pawn of team) refresh(pawn);
      forgetAreasHolding(world, team);
      story.tell(say("ATS.mission.refreshed"));
      openReport(world, operation, team);
      sendTeam(world, operation, team);
      Object.assign(operation, { phase: "mission", waived: {} });
      operation.missions += 1;
      startClock(operation);
    };
  },
});

export const logWitnessAction = defineAction({
  id: "logWitness",
  rule: "all-the-strangers#civilian-witnesses",
  actors: ["operation"],
  isShared: true,
  plan({ actor: operation, world, form }) {
    const name = askWords(form, "witness");
    const labels = { label: say("ATS.field.cost"), hint: say("ATS.mission.highProfile") };
    const cost = world.isGM ? form.number("cost", { ...labels, min: 0, max: 99 }) : 0;
    return (story) => {
      const key = story.draft.newId();
      operation.witnesses[key] = { name, cost };
      operation.sightings[key] = { name, mission: operation.missions };
      story.tell(say("ATS.mission.witnessed", { name }), { tone: "bad" });
    };
  },
});

export const nextBriefingAction = defineAction({
  id: "nextBriefing",
  rule: "all-the-strangers#ending-the-mission",
  actors: ["operation"],
  gmOnly: true,
  isPublic: true,
  plan(planning) {
    const { actor: operation, world, form } = planning;
    requirePhase(operation, "debrief");
    const owing = commandersOf(world, operation).filter((commander) => owedCallsign(operation, commander).length > 0);
    const waiting = yetToNominate(world, operation);
    if (waiting.length > 0) form.warn(say("ATS.honours.wouldBeLost", { names: waiting.map(({ name }) => name) }));
    if (owing.length > 0) form.warn(say("ATS.honours.stillOwed", { names: owing.map(({ name }) => name) }));
    if (form.warnings.length > 0) form.note(say("ATS.phase.debrief"), missionName(operation));
    return (story) => {
      Object.assign(operation, { phase: "briefing", nominations: {}, callsigns: {} });
      clearBriefing(operation);
      story.tell(say("ATS.mission.filed", { number: operation.missions }));
    };
  },
});
