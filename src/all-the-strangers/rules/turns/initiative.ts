import type { Fighter, Turn } from "../../../engine/combat.ts";
import { die, type Rolled } from "../../../engine/dice.ts";
import { bonus } from "../../../engine/modifiers.ts";
import { times } from "../../../engine/numbers.ts";
import type { Modifier } from "../../../engine/outcome.ts";
import type { Story } from "../../../engine/story.ts";
import { say } from "../../../engine/text.ts";
import { isAlly, isAnyone, isDown, momentOf, type Anyone } from "../actors.ts";
import type { GameWorld } from "../cascade.ts";
import { modifiedDie } from "../d20.ts";
import { quickdrawWeapon } from "../gear/readying.ts";
import { modifiersOn } from "../modifiers/rolls.ts";
import { fightOf } from "./fight-data.ts";

export const HUMAN_DIE = 12;
export const STRANGER_DIE = 20;
export const QUICKDRAW_BONUS = 1;

interface Entry {
  fighter: Fighter<Anyone>;
  isOut: boolean;
  faces: number;
  modifiers: Modifier[];
  roll: Rolled;
}

/** The side that has the first round to itself, while that round lasts. */
export function ambushOf(world: GameWorld): "pawns" | "others" | undefined {
  const ambush = world.turn?.round === 1 ? fightOf(world)?.ambush : undefined;
  return ambush === "none" ? undefined : ambush;
}

export function isAmbushed(actor: Anyone, world: GameWorld): boolean {
  return ambushOf(world) === (isAlly(actor) ? "others" : "pawns");
}

/** Ties are simultaneous, so someone who goes Down on their own count still acts on it. */
export function sitsOut(actor: Anyone, turn: Turn | undefined, world: GameWorld): boolean {
  return isAnyone(actor) && (isAmbushed(actor, world) || (isDown(actor) && (!turn || actor.downAt !== momentOf(turn))));
}

/** The size of an Action Die is the GM's secret; the number of actions shows in the order. */
async function diceFor(story: Story, { actor, name }: Fighter<Anyone>, isOut: boolean): Promise<number[]> {
  if (actor?.type !== "stranger") return [HUMAN_DIE];
  if (isOut || actor.actionDie === 1) return [STRANGER_DIE];
  const roll = await story.roll("initiative", die(actor.actionDie), { secret: true });
  story.tell(say("ATS.step.actionDie", { name, count: roll.total }), { roll, secret: true });
  return times(roll.total, () => STRANGER_DIE);
}

function modifiersOf(actor: Anyone, world: GameWorld): Modifier[] {
  const quickdraw = quickdrawWeapon(actor, world) ? [bonus(say("ATS.action.quickdraw.title"), QUICKDRAW_BONUS)] : [];
  return [...quickdraw, ...Object.values(modifiersOn("initiative", actor))];
}

function tellOrder(story: Story, entries: readonly Entry[]): void {
  const standing = entries.filter(({ isOut }) => !isOut).sort((a, b) => b.roll.total - a.roll.total);
  for (const { fighter, roll, modifiers } of standing) {
    const rivals = standing.filter(
      (other) => other.roll.total === roll.total && (fighter.isHidden || !other.fighter.isHidden),
    );
    const text = rivals.length > 1 ? say("ATS.step.simultaneous", { name: fighter.name }) : fighter.name;
    story.tell(text, { roll, modifiers, secret: fighter.isHidden && (fighter.actor?.uuid ?? true) });
  }
}

export async function rollInitiative(story: Story, fighters: Fighter<Anyone>[], world: GameWorld): Promise<number[][]> {
  const wanted: Omit<Entry, "roll">[] = [];
  for (const fighter of fighters) {
    const isOut = fighter.actor !== undefined && sitsOut(fighter.actor, undefined, world);
    const modifiers = fighter.actor && isAnyone(fighter.actor) ? modifiersOf(fighter.actor, world) : [];
    for (const faces of await diceFor(story, fighter, isOut)) wanted.push({ fighter, isOut, modifiers, faces });
  }

  const entries: Entry[] = [];
  // Those who sit the round out keep a count, should they get back up, but it is not worth a line or a visible die.
  for (const secret of [false, true]) {
    const batch = wanted.filter(({ fighter, isOut }) => (fighter.isHidden || isOut) === secret);
    const rolls = await story.rollAllWith(
      "initiative",
      batch.map(({ faces, modifiers }) => ({ formulaOf: (counted) => modifiedDie(faces, counted), modifiers })),
      { secret },
    );
    entries.push(...batch.map((entry, index) => ({ roll: rolls[index] as Rolled, ...entry })));
  }
  if (ambushOf(world)) story.tell(say(`ATS.step.ambush.${ambushOf(world)}`));
  tellOrder(story, entries);
  return fighters.map((fighter) => entries.filter((entry) => entry.fighter === fighter).map(({ roll }) => roll.total));
}
