import { Refusal, say } from "../../engine/text.ts";
import { snapshotAs, updateSystem } from "../../platform/documents/snapshots.ts";
import { addCopies, type Copy } from "../../platform/sheets/item-list.ts";
import { warn } from "../../platform/ui/notifications.ts";
import { activeParadigmOf, fullToughness, isCharacter, type Character } from "../rules/character.ts";
import { isParadigm, isPossession, isPower, type Lesson, type Possession } from "../rules/items.ts";
import { teachersOf, unmetRequirements } from "../rules/paradigms.ts";
import { powerKeyOf, sourcesOf } from "./lessons.ts";

type AnyActor = Actor.Implementation;
type AnyItem = Item.Implementation;

function characterOf(actor: AnyActor): Character {
  return snapshotAs(actor, isCharacter);
}

/** Items change the maximum of Toughness, and what was full stays full. */
async function keepingToughness(actor: AnyActor, change: () => Promise<unknown>): Promise<void> {
  const before = characterOf(actor);
  await change();
  const after = characterOf(actor);
  const full = fullToughness(after);
  const isFull = before.toughness.value >= fullToughness(before);
  if (isFull && after.toughness.value < full) await updateSystem(actor, { "toughness.value": full });
}

/** Whichever of these Skills and Breakers the actor lacks. It warns of any that cannot be found. */
export async function lessonsLacking(actor: AnyActor, lessons: readonly Lesson[]): Promise<Copy[]> {
  const lacking = lessons.filter(({ key }) => !actor.items.some((item) => powerKeyOf(item) === key));
  const sources = await sourcesOf(lacking);
  const copies = sources.flatMap((item, index) => (item ? [{ item, system: { key: lacking[index]?.key } }] : []));
  if (copies.length < lacking.length) warn(say("S4.warning.lostLessons", { count: lacking.length - copies.length }));
  return copies;
}

export async function teach(actor: AnyActor, lessons: readonly Lesson[]): Promise<void> {
  await addCopies(actor, ...(await lessonsLacking(actor, lessons)));
}

/** The ids of the Skills and Breakers that the actor has only through this Paradigm. */
export function taughtOnlyBy(actor: AnyActor, paradigm: AnyItem): string[] {
  const character = characterOf(actor);
  return character.items.filter(isPower).flatMap((power) => {
    const [teacher, ...others] = teachersOf(character, power);
    return teacher?.id === paradigm.id && others.length === 0 ? [power.id] : [];
  });
}

async function addParadigm(actor: AnyActor, item: AnyItem): Promise<void> {
  const paradigm = snapshotAs(item, isParadigm);
  const active = activeParadigmOf(characterOf(actor));
  const [added] = await addCopies(actor, { item });
  if (!added) return;
  await teach(actor, Object.values(paradigm.lessons));
  // One that only stands in for a deleted Paradigm could otherwise lose its place to the new one.
  await updateSystem(actor, { activeParadigm: (active ?? added).id });
  const unmet = unmetRequirements(characterOf(actor), paradigm);
  if (unmet.length > 0) warn(say("S4.warning.unmet", { name: actor.name, paradigm: item.name, unmet }));
}

/** Only an Armament can be had twice. */
export function holdsAlready({ items }: Character, { type, key, name }: Possession): boolean {
  return type !== "armament" && items.some((held) => held.type === type && held.key === key && held.name === name);
}

export async function receive(actor: AnyActor, item: AnyItem): Promise<void> {
  const { type, name } = item;
  if (holdsAlready(characterOf(actor), snapshotAs(item, isPossession))) {
    throw new Refusal("S4.error.alreadyHas", { name: actor.name, item: name });
  }
  await keepingToughness(actor, () => (type === "paradigm" ? addParadigm(actor, item) : addCopies(actor, { item })));
}

export async function discard(actor: AnyActor, item: AnyItem): Promise<void> {
  const ids = [item.id ?? "", ...taughtOnlyBy(actor, item)];
  await keepingToughness(actor, () => actor.deleteEmbeddedDocuments("Item", ids));
}
