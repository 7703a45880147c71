// What the tactics leave out, so that the GM can allow for it.
import { distinct } from "../../engine/lists.ts";
import { say, type Text } from "../../engine/text.ts";
import type { Anyone, Stranger } from "../rules/actors.ts";
import { granted, grantsOn } from "../rules/gear/grant-totals.ts";
import { carriedBy, isSpent } from "../rules/gear/inventory.ts";
import type { Carried } from "../rules/gear/items.ts";
import { hasEffects } from "../rules/powers/impact.ts";
import { lawRows } from "../rules/powers/listing.ts";
import { abilityName } from "../rules/powers/summaries.ts";
import { isOffensive } from "./explosives.ts";
import { isBystander } from "./sides.ts";
import { isOfUse } from "./stranger-turn.ts";
import { isNightSight } from "./tactics.ts";

function note(why: string, { name }: Anyone, what: Text = ""): Text {
  return say(`ATS.rehearsal.unplayed.${why}`, { name, what });
}

function isUsed(actor: Anyone, item: Carried): boolean {
  if (item.type === "explosive") return isOffensive(actor, item);
  if (item.type === "weapon" && item.kind === "launcher") return actor.items.some((it) => isLoadedIn(it, item));
  if (item.type !== "gear" || item.use === "ammo" || item.use === "lace") return true;
  if (item.use === "kit") return granted(actor, "revive") > 0;
  if (item.use === "toggle" && (item.active || isNightSight(item))) return true;
  const isWorn = Object.keys(item.modifiers).length > 0 || grantsOn(item).some(({ kind }) => kind === "gasMask");
  return isWorn && item.use !== "toggle";
}

function isLoadedIn(item: Anyone["items"][number], launcher: Carried): boolean {
  return item.type === "explosive" && item.container === launcher.id && !isSpent(item);
}

function powersLeftOut(stranger: Stranger): Text[] {
  const laws = lawRows(stranger).flatMap(({ key, text, isTextOnly }) => {
    if (isTextOnly) return [note("textLaw", stranger, text)];
    const law = stranger.laws[key];
    const waitsInVain = hasEffects(law) && (law.trigger.on === "none" || law.trigger.on === "talks");
    return waitsInVain ? [note("unsprungLaw", stranger, text)] : [];
  });
  const abilities = Object.values(stranger.abilities)
    .filter((ability) => !isOfUse(ability))
    .map((ability) => note(hasEffects(ability) ? "idleAbility" : "textAbility", stranger, abilityName(ability)));
  const { note: downNote } = stranger.downRule;
  return [...laws, ...abilities, ...(downNote.trim() ? [note("downRule", stranger, downNote)] : [])];
}

/** For one side, as its members are stored. */
export function unplayedOf(side: readonly Anyone[]): Text[] {
  return side.flatMap((actor) => {
    if (isBystander(actor, side)) return [note("bystander", actor)];
    const gear = carriedBy(actor).filter((item) => !isSpent(item) && !isUsed(actor, item));
    return [
      ...(actor.type === "stranger" ? powersLeftOut(actor) : []),
      ...(gear.length > 0 ? [note("gear", actor, distinct(gear.map(({ name }) => name)))] : []),
      ...(granted(actor, "redirectInjury") > 0 ? [note("blackMark", actor)] : []),
    ];
  });
}
