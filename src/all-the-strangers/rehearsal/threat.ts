// How hard a fight is, in a word. It goes by the share of the Pawns who are Down when the fight is decided.
import type { Report } from "../../engine/rehearsal/report.ts";
import { say, type Phrase } from "../../engine/text.ts";
import { isPawn, type Anyone } from "../rules/actors.ts";

export const THREATS = ["nuisance", "dangerous", "deadly", "overwhelming"] as const;

export type Threat = (typeof THREATS)[number];

/** The share at which each begins, and the one that tuning aims for. */
export const THREAT_SHARES: Record<Threat, { from: number; aim: number }> = {
  nuisance: { from: 0, aim: 0.08 },
  dangerous: { from: 0.15, aim: 0.27 },
  deadly: { from: 0.4, aim: 0.55 },
  overwhelming: { from: 0.7, aim: 0.85 },
};

export function shareDown({ measures }: Report, party: readonly Anyone[]): number {
  return (measures.find(({ key }) => key === "down")?.mean ?? 0) / Math.max(1, party.filter(isPawn).length);
}

export function threatOf(report: Report, party: readonly Anyone[]): Threat {
  const share = shareDown(report, party);
  return THREATS.findLast((threat) => share >= THREAT_SHARES[threat].from) ?? "nuisance";
}

export function threatText(threat: Threat): Phrase {
  return say("ATS.rehearsal.threat", {
    name: say(`ATS.threat.${threat}.name`),
    hint: say(`ATS.threat.${threat}.hint`),
  });
}
