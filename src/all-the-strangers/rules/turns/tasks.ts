import { say, type Text } from "../../../engine/text.ts";
import { isDown, type Allowance, type Anyone, type Pawn, type Task } from "../actors.ts";
import { treat } from "../aftermath/medicine.ts";
import type { Cascade } from "../cascade.ts";
import { allowanceLeft } from "../gear/grant-totals.ts";
import { carriedBy, isSpent } from "../gear/inventory.ts";
import { takeInHand } from "../gear/readying.ts";

export const QUALITIES = ["enough", "lacking", "excellent"] as const;
export const TRADES = ["general", "medical", "assembly"] as const;

export type Quality = (typeof QUALITIES)[number];
export type Trade = (typeof TRADES)[number];

export const USUAL_ROUNDS = 2;
/** The longest task that the GM can set outside a fight. */
export const MOST_HOURS = 16;

function countOf(qualities: readonly Quality[], wanted: Quality): number {
  return qualities.filter((quality) => quality === wanted).length;
}

/** Out of combat, plenty of one of Time, Tools and Training makes up for the lack of one other. */
export function isFeasibleAtLeisure(qualities: readonly Quality[]): boolean {
  return countOf(qualities, "lacking") <= Math.min(1, countOf(qualities, "excellent"));
}

/** In combat, from Tools and Training; undefined if it cannot be done. The sizes of the steps are a house rule. */
export function roundsFor(qualities: readonly Quality[]): number | undefined {
  const balance = countOf(qualities, "excellent") - countOf(qualities, "lacking");
  if (balance < -1) return undefined;
  return balance < 0 ? USUAL_ROUNDS * 2 : balance > 0 ? USUAL_ROUNDS - 1 : USUAL_ROUNDS;
}

/** What a use of Exhaust leaves of so many rounds. */
export function hurriedRounds(rounds: number): number {
  return Math.ceil(rounds / 2);
}

/** The use of Exhaust that would pay: a role's own before the general one. */
export function exhaustFor(pawn: Pawn, trade: Trade): Allowance | undefined {
  const pools: Allowance[] = trade === "general" ? ["exhaust"] : [`${trade}Exhaust`, "exhaust"];
  return pools.find((pool) => allowanceLeft(pawn, pool) > 0);
}

export function taskName({ kind, label }: Pick<Task, "kind" | "label">): Text {
  return kind === "custom" && label ? label : say(`ATS.taskKind.${kind}`);
}

function finish({ story, world }: Cascade, actor: Anyone, task: Task): void {
  const item = carriedBy(actor).find((each) => each.id === task.item && !isSpent(each));
  const target = world.actor(task.target);
  const { name } = actor;
  if (task.kind === "custom")
    return story.headline(say("ATS.headline.taskDone", { name, task: taskName(task) }), "good");
  if (task.kind === "kit" && item && target) return treat(story, actor, item, target, task.choice);
  if (task.kind === "extinguish" && target) {
    delete target.exposures.fire;
    return story.headline(say("ATS.headline.extinguished", { name: target.name }), "good");
  }
  if (task.kind !== "ready" || !item) return story.tell(say("ATS.step.tooLate"));
  if (item.type === "weapon") takeInHand(actor, item);
  else item.container = "";
  story.tell(say("ATS.step.readies", { name, item: item.name }));
}

type Work = Pick<Task, "kind" | "left"> & Partial<Task>;

/** Leaves someone with so many turns of a task to go, or finishes it if that is none. */
export function setTask(cascade: Cascade, actor: Anyone, work: Work, { isQuiet = false } = {}): void {
  const task = { label: "", item: "", target: "", choice: "", ...work };
  delete actor.tasks.current;
  if (task.left <= 0) return finish(cascade, actor, task);
  actor.tasks.current = task;
  if (!isQuiet) cascade.story.tell(say("ATS.step.works", { name: actor.name, task: taskName(task), left: task.left }));
}

/** Spends this turn on a task. Outside a fight nobody counts the turns of one that is just begun. */
export function workOn(cascade: Cascade, actor: Anyone, work: Work): void {
  setTask(cascade, actor, { ...work, left: cascade.world.turn ? work.left - 1 : 0 });
}

/** As time passes outside a fight. */
export function workOneRound(cascade: Cascade, actor: Anyone, options: { isQuiet: boolean }): void {
  const task = actor.tasks.current;
  if (task && isDown(actor)) delete actor.tasks.current;
  else if (task) setTask(cascade, actor, { ...task, left: task.left - 1 }, options);
}
