// Outside a fight a player only says what they attempt. The GM judges it, and says how long it takes.
import { optionsOf, type Form } from "../../../engine/form.ts";
import { whileHolds } from "../../../engine/paths.ts";
import { Refusal, say } from "../../../engine/text.ts";
import { ACTOR_TYPES, type Anyone } from "../../rules/actors.ts";
import { missionHere } from "../../rules/missions/clock.ts";
import type { CascadeRule } from "../../rules/run-cascade.ts";
import { passTime } from "../../rules/time/passing.ts";
import { roundsOf, spanName, UNITS } from "../../rules/time/spans.ts";
import {
  isFeasibleAtLeisure,
  MOST_HOURS,
  QUALITIES,
  setTask,
  taskName,
  type Quality,
} from "../../rules/turns/tasks.ts";
import { offerOf } from "../../rules/wording.ts";
import { defineAction, type Setup } from "../define.ts";
import { witnessed } from "../questions.ts";
import { askForTime, warnOfDeadlines } from "../time/pass-time.ts";

export function askMeans(form: Form, names: readonly string[]): Quality[] {
  form.section(say("ATS.ask.means"));
  const options = optionsOf("ATS.quality", QUALITIES);
  return names.map((name) => form.select(name, { label: say(`ATS.ask.${name}`), options }));
}

function askTheGM({ actor, form }: Setup<Anyone, unknown>, label: string): CascadeRule {
  form.note(say("ATS.judge.waits"), say("ATS.judge.theGM"));
  return ({ story }) => {
    const task = { kind: "custom", label, left: 0, item: "", target: "", choice: "" } as const;
    actor.tasks.asked = task;
    story.tell(say("ATS.judge.asks", { name: actor.name, task: taskName(task) }));
    const stands = whileHolds(actor, "tasks.asked");
    story.offer(offerOf("judgeTask", { actor: actor.uuid, gmOnly: true, isAwaited: true, while: stands }));
  };
}

/** Undefined if the task cannot be done. */
function planJudgement(setup: Setup<Anyone, unknown>, label: string): CascadeRule | undefined {
  const { actor, world, form } = setup;
  if (!isFeasibleAtLeisure(askMeans(form, ["time", "tools", "training"]))) return undefined;
  form.section(say("ATS.judge.howLong"));
  const amount = form.number("duration", { label: say("ATS.time.amount"), initial: 5, min: 0, max: 999 });
  const options = optionsOf("ATS.time.units", UNITS);
  const span = { amount, unit: form.select("unit", { label: say("ATS.time.unit"), options, initial: "minutes" }) };
  const left = roundsOf(span);
  if (left > roundsOf({ amount: MOST_HOURS, unit: "hours" })) form.refuse("ATS.judge.tooLong", { most: MOST_HOURS });
  const isFree = left > 0 && !world.turn && !world.surroundings.hasFight();
  const words = { label: say("ATS.judge.passes"), hint: say("ATS.judge.passesHint"), initial: true };
  const passes = isFree && form.tick("passes", words);
  if (passes) {
    askForTime(setup);
    warnOfDeadlines(setup, missionHere(world, actor), span);
  }
  return async (cascade) => {
    const task = { kind: "custom", label, left } as const;
    const data = { name: actor.name, task: taskName(task), span: spanName(span) };
    if (left > 0) cascade.story.tell(say("ATS.judge.begins", data), { lead: !passes });
    setTask(cascade, actor, task, { isQuiet: true });
    if (passes) await passTime(cascade, span, actor);
  };
}

/** A GM who takes a task for someone judges it in the same dialog. */
export function planTaskAtLeisure(setup: Setup<Anyone, unknown>, label: string): CascadeRule {
  if (!setup.world.isGM) return askTheGM(setup, label);
  const work = planJudgement(setup, label);
  if (!work) setup.form.refuse("ATS.error.infeasible");
  return (cascade) => work?.(cascade);
}

export const judgeTaskAction = defineAction({
  id: "judgeTask",
  rule: "all-the-strangers#judging-a-task",
  actors: ACTOR_TYPES,
  gmOnly: true,
  ignoresBars: true,
  plan(setup) {
    const { actor, form } = setup;
    const { name } = actor;
    const { asked } = actor.tasks;
    if (!asked) throw new Refusal("ATS.judge.nothingAsked", { name });
    const task = taskName(asked);
    form.note(name, task);
    form.terms = asked.label;
    const allows = form.tick("allow", { label: say("ATS.judge.allow"), initial: true });
    const work = allows ? planJudgement(setup, asked.label) : undefined;
    if (allows && !work) form.warn(say("ATS.error.infeasible"));
    return witnessed(setup, (cascade) =>
      cascade.story.about(actor, () => {
        delete actor.tasks.asked;
        return work ? work(cascade) : cascade.story.headline(say("ATS.judge.cannot", { name, task }), "bad");
      }),
    );
  },
});
