import { optionsOf } from "../../../engine/form.ts";
import { Refusal, say } from "../../../engine/text.ts";
import { ACTOR_TYPES, type Anyone, type Task } from "../../rules/actors.ts";
import { treat, treatmentsFor } from "../../rules/aftermath/medicine.ts";
import { turnsToExtinguish } from "../../rules/explosives/exposure.ts";
import { spendAllowance } from "../../rules/gear/grant-totals.ts";
import { requireUnspent } from "../../rules/gear/inventory.ts";
import { CARRIED_TYPES, type Carried } from "../../rules/gear/items.ts";
import { turnsToReady } from "../../rules/gear/readying.ts";
import type { CascadeRule } from "../../rules/run-cascade.ts";
import { isAdjacent } from "../../rules/shooting/visibility.ts";
import { passTime } from "../../rules/time/passing.ts";
import {
  exhaustFor,
  hurriedRounds,
  roundsFor,
  TRADES,
  USUAL_ROUNDS,
  workOn,
  type Trade,
} from "../../rules/turns/tasks.ts";
import { defineAction, type Setup } from "../define.ts";
import { askMeans, planTaskAtLeisure } from "../missions/judge-task.ts";
import { askActor, othersKnown } from "../questions.ts";
import { askForTime } from "../time/pass-time.ts";
import { takesTurn, whyNotReady } from "./take-turn.ts";

/** Offers to halve the time, rounded up, for a use of Exhaust. */
function planWork(
  { actor, world, form }: Setup<Anyone, unknown>,
  trade: Trade,
  task: Pick<Task, "kind" | "left"> & Partial<Task>,
): CascadeRule {
  const pool = actor.type === "pawn" && world.turn && task.left > 1 ? exhaustFor(actor, trade) : undefined;
  form.section(say("ATS.ask.time"));
  const isHurried = pool !== undefined && form.tick("exhaust", { label: say("ATS.ask.exhaust") });
  const left = isHurried ? hurriedRounds(task.left) : task.left;
  if (world.turn) form.note(say("ATS.ask.turnsNeeded"), left);
  return (cascade) => {
    if (isHurried && actor.type === "pawn" && spendAllowance(actor, pool))
      cascade.story.tell(say("ATS.step.exhausts", { name: actor.name }));
    workOn(cascade, actor, { ...task, left });
  };
}

export function planTask(setup: Setup<Anyone, unknown>, initial: { label?: string; trade?: Trade } = {}): CascadeRule {
  const { world, form } = setup;
  const label = form.text("task", { label: say("ATS.ask.task"), initial: initial.label });
  if (!world.turn) return planTaskAtLeisure(setup, label);
  const trade = form.select("trade", {
    label: say("ATS.ask.trade"),
    options: optionsOf("ATS.trade", TRADES),
    initial: initial.trade,
  });
  const rounds = roundsFor(askMeans(form, ["tools", "training"]));
  if (rounds === undefined) form.refuse("ATS.error.infeasible");
  const left = form.number("rounds", {
    label: say("ATS.ask.rounds"),
    initial: rounds ?? USUAL_ROUNDS,
    min: 1,
    max: 99,
  });
  return planWork(setup, trade, { kind: "custom", label, left });
}

export const taskAction = defineAction({
  id: "task",
  rule: "all-the-strangers#tasks-in-a-fight",
  actors: ACTOR_TYPES,
  offered: { sheet: { order: 100, isRare: () => true, when: ({ actor }) => actor.type !== "stranger" } },
  plan: takesTurn((setup) => planTask(setup)),
});

const hasTask = ({ actor }: { actor: Anyone }) => actor.tasks.current !== undefined;

export const workAction = defineAction({
  id: "work",
  rule: "all-the-strangers#tasks-in-a-fight",
  actors: ACTOR_TYPES,
  offered: {
    sheet: { order: 10, when: hasTask },
    fireteam: { order: 10, when: hasTask },
    tracker: { order: 10, when: hasTask },
  },
  plan: takesTurn((setup) => {
    const { actor, world } = setup;
    const task = actor.tasks.current;
    if (!task) throw new Refusal("ATS.error.noTask", { name: actor.name });
    if (world.turn) return (cascade) => workOn(cascade, actor, task);
    askForTime(setup);
    return (cascade) => passTime(cascade, { amount: task.left, unit: "rounds" }, actor);
  }),
});

export const readyAction = defineAction({
  id: "ready",
  rule: "all-the-strangers#getting-things-out",
  actors: ACTOR_TYPES,
  items: CARRIED_TYPES,
  offered: { itemMore: { order: 10, when: ({ actor, item }) => turnsToReady(actor, item) > 0 } },
  kind: "prepare",
  plan: takesTurn((setup) => {
    const { actor, item } = setup;
    const task = { kind: "ready", item: item.id, left: turnsToReady(actor, item) } as const;
    if (task.left === 0) throw new Refusal("ATS.error.alreadyReady", { item: item.name });
    const underWay = actor.tasks.current;
    if (underWay?.kind === "ready" && underWay.item === item.id) return (cascade) => workOn(cascade, actor, underWay);
    return task.left > 1 && setup.world.turn
      ? planWork(setup, "general", task)
      : (cascade) => workOn(cascade, actor, task);
  }),
});

function askPatient(setup: Setup<Anyone, unknown>, isApt: (other: Anyone) => boolean): Anyone | undefined {
  const { actor, world, form } = setup;
  const candidates = [actor, ...othersKnown(world, actor)].filter(isApt);
  if (candidates.length === 0) throw new Refusal("ATS.error.noPatient");
  const patient = askActor(setup, "patient", candidates, candidates[0]);
  if (patient && world.turn && isAdjacent(world, actor, patient) === false)
    form.warn(say("ATS.warning.notAdjacent", { name: patient.name }));
  return patient;
}

function isBurning({ exposures }: Anyone): boolean {
  return exposures.fire !== undefined;
}

export const extinguishAction = defineAction({
  id: "extinguish",
  rule: "all-the-strangers#fire",
  actors: ACTOR_TYPES,
  offered: {
    sheet: {
      order: 170,
      when: ({ actor }) => actor.type === "pawn" || isBurning(actor),
      isRare: ({ actor }) => !isBurning(actor),
    },
    fireteam: { order: 170, when: ({ actor }) => isBurning(actor) },
    tracker: { order: 20, when: ({ actor }) => isBurning(actor) && actor.tasks.current?.kind !== "extinguish" },
  },
  plan: takesTurn((setup) => {
    const patient = askPatient(setup, isBurning);
    return planWork(setup, "general", {
      kind: "extinguish",
      target: patient?.uuid,
      left: patient ? turnsToExtinguish(patient) : 1,
    });
  }),
});

export function isMedicine({ use }: Carried): boolean {
  return use === "kit" || use === "lace";
}

/** A kit is a two-round task; Nymph-Lace is one action. */
export const treatAction = defineAction({
  id: "treat",
  rule: "all-the-strangers#first-aid",
  actors: ACTOR_TYPES,
  items: CARRIED_TYPES,
  offered: {
    itemMain: { when: ({ item }) => isMedicine(item) && item.type !== "weapon" && item.type !== "explosive" },
  },
  barredBy: [whyNotReady],
  plan: takesTurn((setup) => {
    const { actor, item, form } = setup;
    if (!isMedicine(item)) throw new Refusal("ATS.error.notMedicine", { item: item.name });
    requireUnspent(item);
    const patient = askPatient(setup, (other) => treatmentsFor(actor, item, other).length > 0);
    if (!patient) return () => undefined;
    const choice = form.select(`treatment-${patient.uuid}`, {
      label: say("ATS.ask.treatment"),
      options: treatmentsFor(actor, item, patient),
    });
    if (item.use === "lace") return ({ story }) => treat(story, actor, item, patient, choice);
    return planWork(setup, "medical", { kind: "kit", item: item.id, target: patient.uuid, choice, left: USUAL_ROUNDS });
  }),
});
