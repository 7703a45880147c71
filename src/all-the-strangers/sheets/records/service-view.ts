// A service record is read from the reports of every operation, so it cannot disagree with them.
import { sum } from "../../../engine/numbers.ts";
import { itemsOfType } from "../../../engine/snapshot.ts";
import { say } from "../../../engine/text.ts";
import { localize } from "../../../platform/documents/localize.ts";
import { grantText } from "../../actions/campaign/questions.ts";
import { OperationModel } from "../../models/operation.ts";
import { isKnownDead, type Pawn } from "../../rules/actors.ts";
import { missionName } from "../../rules/campaign/missions.ts";
import { purposeOf } from "../../rules/campaign/medals.ts";
import { modifierText } from "../../rules/modifiers/wording.ts";
import { CIRCUMSTANCES } from "../../rules/shooting/weapon-modifiers.ts";
import { debriefsIn } from "../../rules/records/history.ts";
import { strangersMetBy } from "../dossier/pawn-view.ts";
import { epitaphOf } from "./memorial-view.ts";
import { eventLines, outcomeView } from "./wording.ts";

/** Their stored data, uncopied, since a Pawn's sheet is drawn at every shot. */
function operations() {
  return game.actors.contents.flatMap(({ uuid, system }) => {
    if (!(system instanceof OperationModel)) return [];
    const { reports, honours, phase, team, briefing, missions } = system;
    return { uuid, reports, honours, phase, team, briefing, missions, debriefs: debriefsIn(system) };
  });
}

function toursOf(pawn: Pawn, operation: ReturnType<typeof operations>[number]) {
  return operation.debriefs.flatMap((debrief) => {
    const member = operation.reports[debrief.key]?.team.find((each) => each.pawn === pawn.uuid);
    const link = { operation: operation.uuid, report: debrief.key, mission: localize(debrief.name) };
    return member ? { ...member, debrief, link } : [];
  });
}

function subjectText(kind: string, subject: string) {
  if (kind !== "ignoreDisadvantage") return subject;
  return subject in CIRCUMSTANCES
    ? say(`ATS.circumstance.${subject}`)
    : subject === "range"
      ? say("ATS.ask.band")
      : subject;
}

function investmentLines(pawn: Pawn): string[] {
  const texts = itemsOfType(pawn, "role").flatMap(({ invested, investedModifiers }) => [
    ...Object.values(invested).map((bought) => {
      const grant = grantText(bought);
      const subject = bought.kind !== "freeCheck" && subjectText(bought.kind, bought.subject);
      return subject ? say("ATS.invest.subject", { grant, subject }) : grant;
    }),
    ...Object.values(investedModifiers).flatMap((modifier) => (modifier.secret ? [] : [modifierText(modifier)])),
  ]);
  return texts.map((text) => localize(text));
}

export function serviceView(pawn: Pawn) {
  const all = operations();
  const tours = all.flatMap((operation) => toursOf(pawn, operation));
  const honours = all.flatMap((operation) =>
    Object.values(operation.honours)
      .filter((honour) => honour.pawn === pawn.uuid)
      .map((honour) => {
        const debrief = operation.debriefs.findLast(({ mission }) => mission === honour.mission);
        return { ...honour, when: debrief && localize(debrief.name) };
      }),
  );
  const underWay = all.find(({ phase, team }) => phase === "mission" && team.includes(pawn.uuid));
  const present = underWay && localize(missionName(underWay));
  const periods = [
    ...tours.map(({ events, link }) => ({ events, when: link.mission })),
    { events: Object.values(pawn.log), when: present },
  ];
  const meetings = periods.flatMap(({ events, when }) =>
    events.flatMap((event) => (event.stranger ? { ...event, when } : [])),
  );
  const known = strangersMetBy(pawn);
  const last = tours.at(-1);
  return {
    epitaph:
      isKnownDead(pawn) &&
      epitaphOf(last?.outcome === "dead" ? last : { events: Object.values(pawn.log) }, pawn, present),
    present,
    missions: tours.toReversed().map(({ link, debrief, outcome, events, fired }) => ({
      ...link,
      ...outcomeView(outcome),
      isComplete: debrief.isComplete,
      rounds: sum(fired.map(({ rounds }) => rounds)),
      panics: eventLines(events, "panic").join(", "),
    })),
    wounds: periods
      .toReversed()
      .flatMap(({ events, when }) => eventLines(events, "injury", "down").map((text) => ({ text, when }))),
    medals: itemsOfType(pawn, "medal").map((medal) => {
      const { when, citation } = honours.find(({ item }) => item === medal.id) ?? {};
      return { name: localize(medal.name), img: medal.img, purpose: purposeOf(medal), when, citation };
    }),
    investments: investmentLines(pawn),
    met: [
      ...known.map(({ id, name }) => ({ name, when: meetings.find(({ stranger }) => stranger === id)?.when })),
      ...meetings
        .filter(({ stranger }) => !game.actors.has(stranger))
        .map(({ words, when }) => ({ name: localize(words.text), when })),
    ],
  };
}
