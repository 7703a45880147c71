import { Form, type Answers } from "../../engine/form.ts";
import type { Script } from "../../engine/rehearsal/game.ts";
import { MOST_FIGHTS, planRehearsal, USUAL_FIGHTS } from "../../engine/rehearsal/rehearse.ts";
import { Refusal, say, type Text } from "../../engine/text.ts";
import type { Lineup } from "./lineup.ts";
import type { Setup } from "./run.ts";

/** What a window's lineup and answers come to. It has a `setup` to play, or else `problems`. */
export interface Plan {
  circumstances?: Form;
  sampling: Form;
  script?: Script;
  setup?: Setup;
  problems: Text[];
}

export function newSeed(): string {
  return String(1000 + Math.floor(Math.random() * 9000));
}

export function planOf(lineup: Lineup, given: Answers): Plan {
  const sampling = new Form(given);
  const limits = { initial: USUAL_FIGHTS, min: 1, max: MOST_FIGHTS };
  const fights = sampling.number("fights", { label: say("STRANGERS.rehearse.fights"), ...limits });
  const seed = sampling.text("seed", { label: say("STRANGERS.rehearse.seed") });
  if (!seed) sampling.refuse("STRANGERS.rehearse.noSeed");

  const { fights: _fights, seed: _seed, ...answers } = given;
  const { cast, stage, fightingEnemies } = lineup;
  const { rehearsal } = stage;
  try {
    const { form: circumstances, script } = planRehearsal(rehearsal, cast, { answers });
    const problems = [...circumstances.problems, ...sampling.problems];
    const whatIfs = rehearsal.whatIfs({ ...cast, enemies: fightingEnemies.map(({ fighter }) => fighter) });
    const setup = problems.length > 0 ? undefined : { rehearsal, cast, request: { fights, seed, answers }, whatIfs };
    return { circumstances, sampling, script, setup, problems };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { sampling, problems: [error.text, ...sampling.problems] };
  }
}
