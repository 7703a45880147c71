import type { Player } from "../../../engine/action.ts";
import { say, wordKey, type Text } from "../../../engine/text.ts";
import { isDown, isKnownDead, isPawn, type Pawn } from "../actors.ts";
import type { Table } from "../cascade.ts";
import type { Operation } from "./operation.ts";

/** Stands for the GM, who runs any Pawn that no player owns. */
export const NO_PLAYER = "gm";

export function livingPawns(stage: Table): Pawn[] {
  return stage
    .roster()
    .filter(isPawn)
    .filter((pawn) => !isKnownDead(pawn));
}

/** Those who would go if the mission began now. */
export function readyPawns(stage: Table): Pawn[] {
  return livingPawns(stage).filter((pawn) => !isDown(pawn) && !pawn.inReserve);
}

/** Those who went on the latest mission, living or not. If the GM set the phase by hand, that is all but the reserve. */
export function teamOf(stage: Table, { team }: Operation): Pawn[] {
  if (team.length === 0) return livingPawns(stage).filter(({ inReserve }) => !inReserve);
  return team.flatMap((uuid) => stage.actor(uuid) ?? []).filter(isPawn);
}

export function fireteamsOf(pawns: readonly Pawn[]): { name: string; pawns: Pawn[] }[] {
  const teams = new Map<string, { name: string; pawns: Pawn[] }>();
  for (const pawn of pawns) {
    const team = teams.get(wordKey(pawn.fireteam)) ?? { name: pawn.fireteam, pawns: [] };
    team.pawns.push(pawn);
    teams.set(wordKey(pawn.fireteam), team);
  }
  return [...teams.values()].sort((a, b) => a.name.localeCompare(b.name));
}

/** The players, and then the GM. */
export function everyCommander(stage: Table): { id: string; name: Text }[] {
  return [...stage.players(), { id: NO_PLAYER, name: say("ATS.operation.missionControl") }];
}

export function commanderIdOf(stage: Table, pawn: Pawn): string {
  return playerOf(stage, pawn)?.id ?? NO_PLAYER;
}

export function playerOf(stage: Table, pawn: Pawn): Player | undefined {
  return stage.players().find((player) => player.owns(pawn));
}

/** A name to store, which must not stay masked for ever because a token was hidden that day. */
export function plainName(name: Text): string {
  if (typeof name !== "object") return String(name);
  return "masked" in name ? name.masked : "";
}
