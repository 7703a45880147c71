// `api.rehearse`, which is loaded when it is first called.
import { requireGM } from "../../engine/action.ts";
import { recordOf } from "../../engine/json.ts";
import { SIDES, type Side } from "../../engine/rehearsal/game.ts";
import { rehearse, type Request } from "../../engine/rehearsal/rehearse.ts";
import type { Report } from "../../engine/rehearsal/report.ts";
import type { Estimate } from "../../engine/rehearsal/tally.ts";
import type { Snapshot } from "../../engine/snapshot.ts";
import { Refusal } from "../../engine/text.ts";
import { localize } from "../documents/localize.ts";
import { actorFrom, fighterOf, sidesFrom } from "../rehearsal/cast.ts";
import { TITLE } from "../rehearsal/open.ts";
import { loadStage, requireSide, type Stage } from "../rehearsal/stage.ts";
import { isLeftOut, requireOptions } from "./macro-input.ts";

const OPTIONS = [...SIDES, "fights", "seed", "feet", "shots", "idle"];

async function fightersFrom(stage: Stage, side: Side, given: unknown): Promise<Snapshot[]> {
  const references: unknown[] = isLeftOut(given) ? [] : given instanceof Set ? [...given] : [given].flat();
  const actors = await Promise.all(references.map(actorFrom));
  return actors.map((actor, index) => {
    const uuid = references[index];
    if (!actor && typeof uuid === "string") throw new Refusal("STRANGERS.rehearse.macro.unknown", { name: side, uuid });
    if (!actor) throw new Refusal("STRANGERS.rehearse.macro.notActors", { name: side });
    requireSide(stage, actor);
    return fighterOf(actor);
  });
}

function plain({ mean, low, high, margin }: Estimate): Estimate {
  return { mean, low, high, margin };
}

function resultOf({ fights, seed, records, won, wiped, draw, rounds, measures, unplayed }: Report) {
  const countOf = (wanted: string) => records.filter(({ result }) => result === wanted).length;
  const figures = { won, wiped, draw, rounds };
  return {
    fights,
    won: countOf("won"),
    wiped: countOf("wiped"),
    draws: countOf("draw"),
    rounds: rounds.mean,
    seed,
    estimates: recordOf(["won", "wiped", "draw", "rounds"] as const, (key) => plain(figures[key])),
    measures: Object.fromEntries(measures.map((measure) => [measure.key, plain(measure)])),
    unplayed: unplayed.map(({ text }) => localize(text)),
  };
}

export async function rehearseFor(given: unknown) {
  requireGM(game.user, TITLE);
  const { party, enemies, ...rest } = requireOptions(given, OPTIONS);
  // The engine checks each of these.
  const request: Request = Object.fromEntries(Object.entries(rest).filter(([, value]) => !isLeftOut(value)));
  const stage = await loadStage();
  const sides = sidesFrom({
    party: await fightersFrom(stage, "party", party),
    enemies: await fightersFrom(stage, "enemies", enemies),
  });
  const { rehearsal, ...world } = stage;
  return resultOf(await rehearse(rehearsal, { ...world, ...sides }, request));
}
