// What each part of the window shows.
import { times } from "../../engine/numbers.ts";
import { SIDES } from "../../engine/rehearsal/game.ts";
import { fieldView, formView } from "../actions/form-view.ts";
import { localize } from "../documents/localize.ts";
import { isOut } from "./cast.ts";
import { MOST_OF_EACH, type Lineup, type Member } from "./lineup.ts";
import type { Plan } from "./plan.ts";
import type { Run } from "./run.ts";
import { verdictOf, words } from "./wording.ts";

function memberView({ fighter, count }: Member) {
  const { uuid, img, name } = fighter;
  const counts = times(MOST_OF_EACH + 1, (each) => ({ count: each, isChosen: each === count }));
  return {
    uuid,
    img,
    name: localize(name),
    counts,
    isCounted: count !== 1,
    isIdle: count === 0,
    isOut: isOut(fighter),
  };
}

export function setupView(lineup: Lineup, { circumstances, sampling }: Plan) {
  return {
    teams: lineup.teams.map(({ key, label }) => ({ key, label: localize(label), isChosen: key === lineup.team })),
    sides: SIDES.map((side) => ({ side, isParty: side === "party", members: lineup.sides[side].map(memberView) })),
    isMixed: lineup.fightingEnemies.length > 1,
    sections: circumstances ? formView(circumstances).sections : [],
    warnings: circumstances?.warnings.map(localize),
    sampling: sampling.fields.map(fieldView),
  };
}

export function verdictView({ fightingEnemies }: Lineup, { problems }: Plan, run?: Run) {
  const names = fightingEnemies.map(({ fighter: { name }, count }) =>
    count > 1 ? words("several", { name, count }) : name,
  );
  const problem = problems[0] ?? run?.failure;
  const waiting = words(run?.state === "cancelled" ? "verdict.cancelled" : "verdict.waiting");
  return {
    img: fightingEnemies[0]?.fighter.img,
    against: names.length > 0 ? words("against", { names }) : words("title"),
    isProblem: problem !== undefined,
    verdict: localize(problem ?? (run?.report ? verdictOf(run.report) : waiting)),
  };
}

export function tacticsView({ script }: Plan, run?: Run) {
  const unplayed = run?.report?.unplayed ?? script?.unplayed.map((text) => ({ text, fights: undefined })) ?? [];
  return {
    tactics: SIDES.map((side) => ({ side, lines: script?.tactics[side].map(localize) })),
    unplayed: unplayed.map(({ text, fights }) => ({
      text: localize(text),
      often: fights && words("unplayedIn", { fights, all: run?.report?.fights ?? fights }),
    })),
  };
}

export function progressView(run?: Run) {
  if (!run) return { status: "", count: "", share: 0 };
  const { state, played, report, trials, setup } = run;
  const wanted = setup.request.fights;
  const trial = trials.filter(({ comparison }) => comparison).length + 1;
  return {
    status: words(`state.${state}`, { trial, trials: trials.length }),
    count: report ? words(report.fights < wanted ? "someFights" : "allFights", { fights: report.fights, wanted }) : "",
    share: played / wanted,
  };
}
