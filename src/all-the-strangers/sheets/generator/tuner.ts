// Tuning a draft to the threat that the GM has asked for.
import { isOneOf } from "../../../engine/lists.ts";
import type { Report } from "../../../engine/rehearsal/report.ts";
import type { Snapshot } from "../../../engine/snapshot.ts";
import { Refusal, say, type Phrase } from "../../../engine/text.ts";
import { localize } from "../../../platform/documents/localize.ts";
import { fighterOf, sidesFrom } from "../../../platform/rehearsal/cast.ts";
import { loadStage, presentParty } from "../../../platform/rehearsal/stage.ts";
import { CHANCE, marginText, meanText, type Scale } from "../../../platform/rehearsal/wording.ts";
import { classFor, type MissionClass } from "../../generator/mission.ts";
import { stockTeam } from "../../rehearsal/stock-team.ts";
import type { Threat } from "../../rehearsal/threat.ts";
import { tune } from "../../rehearsal/tuning.ts";
import { isAnyone, isStranger } from "../../rules/actors.ts";
import { MISSION_CLASSES } from "../../rules/missions/fields.ts";

/** "suited" is the stock team of the class that Upstairs would send against that threat. */
export const TEAMS = ["suited", "present", ...MISSION_CLASSES] as const;

export interface Order {
  threat?: Threat;
  team: (typeof TEAMS)[number];
}

export interface Tuning {
  actionDie: number;
  injuryLimit: number | null;
  isReached: boolean;
  figures: string;
}

/** It is that of the stock team, so that the figures hold for the mission. */
export function classOf({ threat, team }: Order): MissionClass {
  return isOneOf(MISSION_CLASSES, team) ? team : classFor(threat);
}

export function teamName(team: Order["team"]): Phrase {
  return isOneOf(MISSION_CLASSES, team)
    ? say("ATS.rehearsal.stockTeam", { class: say(`ATS.missionClass.${team}`) })
    : say(`ATS.generator.team.${team}`);
}

function figuresOf(report: Report, reached: Threat, order: Order, pawns: number): Phrase {
  const text = (estimate: Report["won"] | undefined, scale: Scale) =>
    estimate ? `${meanText(estimate, scale)} ${marginText(estimate, scale)}` : "";
  const down = report.measures.find(({ key }) => key === "down");
  return say("ATS.generator.figures", {
    threat: say(`ATS.threat.${reached}.name`),
    team: teamName(order.team === "present" ? order.team : classOf(order)),
    fights: report.fights,
    won: text(report.won, CHANCE),
    wiped: text(report.wiped, CHANCE),
    down: text(down, { kind: "count" }),
    pawns,
  });
}

/** The actor is unsaved. Cancelling rejects with the signal's reason. */
export async function tuneTo(
  actor: Actor.Implementation,
  order: Order & { threat: Threat },
  seed: number,
  watch: Parameters<typeof tune>[1],
): Promise<Tuning> {
  const stage = await loadStage();
  const { settings, library } = stage;
  const members: Snapshot[] =
    order.team === "present" ? presentParty(stage).map(fighterOf) : stockTeam(library, classOf(order));
  const party = sidesFrom({ party: members, enemies: [] }).party.filter(isAnyone);
  const stranger = fighterOf(actor);
  if (party.length === 0 || !isStranger(stranger)) throw new Refusal("ATS.generator.noTeam");
  const tuned = await tune({ stranger, party, settings, library, threat: order.threat, seed }, watch);
  const { actionDie, downRule } = tuned.stranger;
  const figures = localize(figuresOf(tuned.report, tuned.reached, order, party.length));
  return { actionDie, injuryLimit: downRule.injuryLimit, isReached: tuned.isReached, figures };
}
