import { die } from "../../../engine/dice.ts";
import { isHidden } from "../../../engine/snapshot.ts";
import type { Story } from "../../../engine/story.ts";
import { say } from "../../../engine/text.ts";
import type { Pawn, Stranger } from "../actors.ts";
import { callForMorale, type Cascade } from "../cascade.ts";
import { fileName } from "../dossier/files.ts";
import { granted } from "../gear/grant-totals.ts";
import { houseRule } from "../house.ts";
import { logEvent } from "../records/log.ts";

export function lawsKnownByStudy(laws: number): number {
  return Math.ceil(laws / 2);
}

/** A Witness knows half the Laws of a kind that they have studied, and otherwise has a chance of knowing one. */
async function countLawsKnown(story: Story, pawn: Pawn, stranger: Stranger): Promise<number> {
  const isStudied = stranger.qualities
    .split(",")
    .some((quality) => quality.trim() && granted(pawn, "knowsQuality", quality) > 0);
  if (isStudied) return lawsKnownByStudy(Object.keys(stranger.laws).length);
  const odds = granted(pawn, "witness");
  if (odds <= 0) return 0;
  const roll = await story.roll("witness", die(6));
  const knows = roll.total > 6 - odds;
  story.tell(say(knows ? "ATS.step.recognises" : "ATS.step.recognisesNothing", { name: pawn.name, odds }), {
    roll,
    tone: knows ? "good" : undefined,
  });
  return knows ? 1 : 0;
}

async function meet(cascade: Cascade, pawn: Pawn, stranger: Stranger): Promise<void> {
  const { story } = cascade;
  const count = await countLawsKnown(story, pawn, stranger);
  const unknown = Object.entries(stranger.laws).filter(([, { revealed }]) => !revealed);
  const laws: string[] = [];
  while (laws.length < count && unknown.length > 0) {
    // Rolled in secret, as the size of the die is the number of Laws.
    const index =
      unknown.length > 1 ? (await story.roll("witness", die(unknown.length), { secret: true })).total - 1 : 0;
    for (const [key, { text }] of unknown.splice(index, 1)) {
      laws.push(key);
      story.tell(say("ATS.step.knowsLaw", { name: pawn.name, law: text }), { secret: pawn.uuid, lead: true });
    }
  }
  pawn.met[stranger.id] = { laws };
  const name = isHidden(stranger) ? fileName(cascade.world, stranger) : stranger.name;
  logEvent(cascade, pawn, "met", name, stranger.id);
  callForMorale(cascade, { pawn, trigger: "firstSight" });
}

export function newcomersTo({ audience }: Pick<Cascade, "audience">, stranger: Stranger): Pawn[] {
  return audience.seeing(stranger, ({ met }) => !met[stranger.id]);
}

/** Those who get their first sight of it without the GM's saying so. */
export function dueToSee(onlookers: Pick<Cascade, "audience" | "world">, stranger: Stranger): Pawn[] {
  return houseRule(onlookers.world, "firstSight") === "off" ? [] : newcomersTo(onlookers, stranger);
}

/** Once per Pawn, per Stranger. */
export async function sight(cascade: Cascade, stranger: Stranger, pawns = dueToSee(cascade, stranger)): Promise<void> {
  if (pawns.length === 0) return;
  cascade.culprit = stranger;
  cascade.story.tell(say("ATS.step.firstSight", { names: pawns.map(({ name }) => name), stranger: stranger.name }));
  for (const pawn of pawns) await meet(cascade, pawn, stranger);
}

export async function sightAll(cascade: Cascade): Promise<void> {
  for (const actor of cascade.world.fighters())
    if (actor.type === "stranger" && !isHidden(actor)) await sight(cascade, actor);
}
