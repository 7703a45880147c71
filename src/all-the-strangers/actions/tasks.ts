import { optionsOf } from "../../engine/form.ts";
import { Refusal, say } from "../../engine/text.ts";
import type { Anyone, Task } from "../rules/actors.ts";
import { turnsToExtinguish } from "../rules/exposure.ts";
import { CARRIED_TYPES, type Carried } from "../rules/gear.ts";
import { spendAllowance } from "../rules/granted.ts";
import { requireUnspent } from "../rules/inventory.ts";
import { treat, treatmentsFor } from "../rules/medicine.ts";
import { turnsToReady } from "../rules/readying.ts";
import {
  exhaustFor,
  isFeasibleAtLeisure,
  QUALITIES,
  roundsFor,
  TRADES,
  USUAL_ROUNDS,
  workOn,
  type Trade,
} from "../rules/tasks.ts";
import { isAdjacent } from "../rules/visibility.ts";
import type { CascadeRule } from "../rules/with-cascade.ts";
import { defineDeed, requireReady, type Doing } from "./deed.ts";
import { askActor, othersKnown } from "./questions.ts";

/** Offers to halve the time, rounded up, for a use of Exhaust. */
function planWork(
  { actor, stage, form }: Doing<Anyone, unknown>,
  trade: Trade,
  task: Pick<Task, "kind" | "left"> & Partial<Task>,
): CascadeRule {
  const pool = actor.type === "pawn" && stage.turn && task.left > 1 ? exhaustFor(actor, trade) : undefined;
  form.section(say("ATS.ask.time"));
  const isHurried = pool !== undefined && form.tick("exhaust", { label: say("ATS.ask.exhaust") });
  const left = isHurried ? Math.ceil(task.left / 2) : task.left;
  if (stage.turn) form.note(say("ATS.ask.turnsNeeded"), left);
  return (cascade) => {
    if (isHurried && actor.type === "pawn" && spendAllowance(actor, pool))
      cascade.story.tell(say("ATS.step.exhausts", { name: actor.name }));
    workOn(cascade, actor, { ...task, left });
  };
}

export function planTask(doing: Doing<Anyone, unknown>, initial: { label?: string; trade?: Trade } = {}): CascadeRule {
  const { stage, form } = doing;
  const label = form.text("task", { label: say("ATS.ask.task"), initial: initial.label });
  const trade = form.select("trade", {
    label: say("ATS.ask.trade"),
    options: optionsOf("ATS.trade", TRADES),
    initial: initial.trade,
  });
  form.section(say("ATS.ask.means"));
  const options = optionsOf("ATS.quality", QUALITIES);
  const means = (stage.turn ? ["tools", "training"] : ["time", "tools", "training"]).map((name) =>
    form.select(name, { label: say(`ATS.ask.${name}`), options }),
  );
  const rounds = stage.turn ? roundsFor(means) : isFeasibleAtLeisure(means) ? 1 : undefined;
  if (rounds === undefined) form.refuse("ATS.error.infeasible");
  const left = stage.turn
    ? form.number("rounds", { label: say("ATS.ask.rounds"), initial: rounds ?? USUAL_ROUNDS, min: 1, max: 99 })
    : 1;
  return planWork(doing, trade, { kind: "custom", label, left });
}

export const taskAction = defineDeed("task", { deed: "other", plan: (doing) => planTask(doing) });

export const workAction = defineDeed("work", {
  deed: "other",
  endsTurn: true,
  plan({ actor }) {
    const task = actor.tasks.current;
    if (!task) throw new Refusal("ATS.error.noTask", { name: actor.name });
    return (cascade) => workOn(cascade, actor, task);
  },
});

export const readyAction = defineDeed<Anyone, Carried>("ready", {
  deed: "prepare",
  items: CARRIED_TYPES,
  plan(doing) {
    const { actor, item } = doing;
    const task = { kind: "ready", item: item.id, left: turnsToReady(actor, item) } as const;
    if (task.left === 0) throw new Refusal("ATS.error.alreadyReady", { item: item.name });
    const underWay = actor.tasks.current;
    if (underWay?.kind === "ready" && underWay.item === item.id) return (cascade) => workOn(cascade, actor, underWay);
    return task.left > 1 && doing.stage.turn
      ? planWork(doing, "general", task)
      : (cascade) => workOn(cascade, actor, task);
  },
});

function askPatient(doing: Doing<Anyone, unknown>, isApt: (other: Anyone) => boolean): Anyone | undefined {
  const { actor, stage, form } = doing;
  const candidates = [actor, ...othersKnown(stage, actor)].filter(isApt);
  if (candidates.length === 0) throw new Refusal("ATS.error.noPatient");
  const patient = askActor(doing, "patient", candidates, candidates[0]);
  if (patient && stage.turn && isAdjacent(stage, actor, patient) === false)
    form.warn(say("ATS.warning.notAdjacent", { name: patient.name }));
  return patient;
}

export const extinguishAction = defineDeed("extinguish", {
  deed: "other",
  plan(doing) {
    const patient = askPatient(doing, ({ exposures }) => exposures.fire !== undefined);
    return planWork(doing, "general", {
      kind: "extinguish",
      target: patient?.uuid,
      left: patient ? turnsToExtinguish(patient) : 1,
    });
  },
});

/** A kit is a two-round task; Nymph-Lace is one action. */
export const treatAction = defineDeed<Anyone, Carried>("treat", {
  deed: "other",
  items: CARRIED_TYPES,
  plan(doing) {
    const { actor, item, form } = doing;
    if (item.use !== "kit" && item.use !== "lace") throw new Refusal("ATS.error.notMedicine", { item: item.name });
    requireUnspent(item);
    requireReady(doing, item);
    const patient = askPatient(doing, (other) => treatmentsFor(actor, item, other).length > 0);
    if (!patient) return () => undefined;
    const choice = form.select(`treatment-${patient.uuid}`, {
      label: say("ATS.ask.treatment"),
      options: treatmentsFor(actor, item, patient),
    });
    if (item.use === "lace") return ({ story }) => treat(story, actor, item, patient, choice);
    return planWork(doing, "medical", { kind: "kit", item: item.id, target: patient.uuid, choice, left: USUAL_ROUNDS });
  },
});
