import { gather } from "../../../engine/lists.ts";
import { borneByConditions } from "../../../engine/parts/conditions.ts";
import { borneByEffects } from "../../../engine/parts/effect-modifiers.ts";
import { borneFrom, type Borne } from "../../../engine/parts/modifiers.ts";
import { say } from "../../../engine/text.ts";
import type { Anyone } from "../actors.ts";
import { isWorking } from "../gear/grant-totals.ts";
import type { Possession } from "../gear/items.ts";
import { isInForce } from "../powers/in-force.ts";
import type { Words } from "./vocabulary.ts";

const INNATE = say("ATS.modifiers.innate");

const ATTACKS: readonly string[] = ["hit", "damage", "melee"];

/** What a weapon or an explosive does for an attack, it does only for its own. */
function fromItem(actor: Anyone, item: Possession, wielded: readonly string[]): Borne<Words>[] {
  // A Stranger's kit is the GM's secret, like all else about it.
  const origin = { key: item.id, source: item.name, isSecret: actor.type === "stranger" };
  const all = borneFrom<Words>(item.modifiers, origin);
  if (item.type === "role") all.push(...borneFrom<Words>(item.investedModifiers, origin));
  if (all.length === 0 || wielded.includes(item.id)) return all;
  if (!isWorking(actor, item)) return [];
  if (item.type !== "weapon" && item.type !== "explosive") return all;
  if (item.type === "weapon" && item.stance === "dropped") return [];
  return all.filter(({ modifier: { on, side } }) => side === "suffers" || !ATTACKS.includes(on));
}

function fromLaws(actor: Anyone): Borne<Words>[] {
  if (actor.type !== "stranger") return [];
  return gather(Object.entries(actor.laws), ([key, { modifiers, text }]) =>
    isInForce(actor, key) ? borneFrom<Words>(modifiers, { key: `law-${key}`, source: text, isSecret: true }) : [],
  );
}

/** Every modifier that someone has now, from every source. `wielded` holds the ids of what they attack with. */
export function borneBy(actor: Anyone, wielded: readonly string[] = []): Borne<Words>[] {
  return [
    ...borneFrom<Words>(actor.modifiers, { key: "own", source: INNATE, isSecret: actor.type === "stranger" }),
    ...borneByConditions(actor),
    ...borneByEffects<Words>(actor).map((borne) => ({ ...borne, isSecret: actor.type === "stranger" })),
    ...fromLaws(actor),
    ...gather(actor.items, (item) => fromItem(actor, item, wielded)),
  ];
}
