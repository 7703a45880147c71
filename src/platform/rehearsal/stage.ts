// What a rehearsal needs of this world. Nothing here depends on the scene or the combat that is open.
import { recordOf } from "../../engine/json.ts";
import type { Cast, Rehearsal, Side } from "../../engine/rehearsal/game.ts";
import { Refusal, say } from "../../engine/text.ts";
import { libraryFor, loadLibrary } from "../actions/library.ts";
import { activeGame, gameOfActorType } from "../documents/games.ts";
import { getSetting } from "../foundry/settings.ts";
import { fighterOf, isOut } from "./cast.ts";

export interface Stage extends Pick<Cast, "settings" | "library"> {
  rehearsal: Rehearsal;
}

export async function loadStage(): Promise<Stage> {
  const [rehearsal] = await Promise.all([activeGame().rehearsal?.(), loadLibrary()]);
  if (!rehearsal) throw new Refusal("STRANGERS.rehearse.notInGame", { game: say(activeGame().title) });
  return {
    rehearsal,
    settings: recordOf(Object.keys(activeGame().settings), getSetting),
    library: libraryFor(game.user),
  };
}

/** Undefined for an actor that cannot fight, or is of another game. */
export function sideOf({ rehearsal }: Stage, actor: Actor.Implementation): Side | undefined {
  return gameOfActorType(actor.type) === activeGame() ? rehearsal.sideOf(fighterOf(actor)) : undefined;
}

export function requireSide(stage: Stage, actor: Actor.Implementation): Side {
  const side = sideOf(stage, actor);
  if (!side) throw new Refusal("STRANGERS.rehearsal.error.cannotFight", { name: actor.name });
  return side;
}

/** Those who would fight now. Unless the game says who they are, they are the players' own, if the players own any. */
export function presentParty(stage: Stage): Actor.Implementation[] {
  const isReady = (actor: Actor.Implementation) => sideOf(stage, actor) === "party" && !isOut(fighterOf(actor));
  const team = activeGame().presentTeam?.();
  if (team) return team.filter(isReady);
  const ready = game.actors.filter(isReady);
  const played = ready.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return played.length > 0 ? played : ready;
}
