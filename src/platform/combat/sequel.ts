// A round's or a turn's card and its write to the Combat are two requests. The card goes first and holds the write,
// so that whoever leads next can make it if the tab is cut off in between.
import { CardModel } from "../cards/model.ts";
import { CombatModel, type Progress } from "./model.ts";

type Fight = Combat.Implementation;

export type Sequel = {
  combat: string;
  progress: Progress;
  /** For a new round. */
  order?: { round: number; turn: number; combatants: { _id: string | null; initiative: number | null }[] };
};

export function roundOptions(combat: Fight): never {
  return { direction: 1, worldTime: { delta: combat.started ? CONFIG.time.roundTime : 0 } } as never;
}

export async function writeSequel(combat: Fight, { progress, order }: Sequel): Promise<void> {
  // A patch for someone who has left since might bring them back.
  const combatants = order?.combatants.filter(({ _id }) => combat.combatants.has(_id ?? ""));
  const update = { ...(order && { ...order, combatants }), system: { progress } };
  await combat.update(update, order && roundOptions(combat));
}

function isAhead(a: Progress, b: Progress): boolean {
  const eventsIn = ({ begun, ended }: Progress) => begun.length + ended.length;
  return a.round === b.round ? eventsIn(a) > eventsIn(b) : a.round > b.round;
}

function sequelOn({ system, author }: ChatMessage.Implementation): Sequel | undefined {
  return system instanceof CardModel && author?.isGM ? system.origin.sequel : undefined;
}

/** The write of one of the combat's cards, if it never arrived. Progress only grows, so that tells. */
export function missingSequel({ id, system }: Fight): Sequel | undefined {
  if (!(system instanceof CombatModel)) return undefined;
  const sequels = game.messages.map(sequelOn);
  return sequels.findLast((sequel) => sequel?.combat === id && isAhead(sequel.progress, system.progress));
}
