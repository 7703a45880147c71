import { gather, keysWhere } from "../../../engine/lists.ts";
import { netOf } from "../../../engine/modifiers.ts";
import type { Modifier } from "../../../engine/outcome.ts";
import { matching, type Situation } from "../../../engine/parts/modifiers.ts";
import type { Anyone } from "../actors.ts";
import type { GameWorld } from "../cascade.ts";
import { SLOTS } from "../gear/inventory.ts";
import type { DamageKind, Explosive, Weapon } from "../gear/items.ts";
import type { Band } from "../shooting/range.ts";
import { borneBy } from "./borne.ts";
import { VOCABULARY, type Words } from "./vocabulary.ts";

/** Keyed by the name of the field that can overrule each. */
export type Lines = Record<string, Modifier>;

/** The values that a dialog gave some lines instead. Pairs, because a name holds dots. */
export type Overrules = [name: string, value: number][];

/** What an attack is made with: a launcher and its grenade are two items. */
export type Arm = { ids: string[]; keys: string[]; classes: string[] };

/** All that modifiers ask of an attack, as plain data, since a fuse or a cloud keeps it. `by` is a UUID. */
export type Attack = { by?: string; arm?: Arm; band?: Band; overrules?: Overrules };

export function classesOf(item: Weapon | Explosive): string[] {
  if (item.type === "explosive") return ["explosive", item.delivery === "grenade" ? "grenade" : "trap"];
  const firearm = item.kind === "firearm" || item.kind === "suppressor";
  const pistol = firearm && item.size === "concealable";
  return keysWhere({ firearm, pistol, automatic: item.automatic, melee: item.kind === "melee" });
}

export function attackBy(actor: Anyone, ...wielded: (Weapon | Explosive | undefined)[]): Attack {
  const items = wielded.filter((item) => item !== undefined);
  const classes = items.length > 0 ? gather(items, classesOf) : ["unarmed"];
  return { by: actor.uuid, arm: { ids: items.map(({ id }) => id), keys: items.map(({ key }) => key), classes } };
}

function linesOf(bearer: Anyone, situation: Situation<Words>, overrules: Overrules = [], wielded?: string[]): Lines {
  const lines: Lines = {};
  for (const [key, line] of Object.entries(matching(VOCABULARY, borneBy(bearer, wielded), situation))) {
    // Tokens of one actor have the same keys.
    const name = `${key}-${bearer.uuid}`;
    lines[name] = { ...line, value: overrules.find(([overruled]) => overruled === name)?.[1] ?? line.value };
  }
  return lines;
}

/** For a roll or limit that concerns nobody else. */
export function modifiersOn(on: Words["oneSided"][number], actor: Anyone, overrules?: Overrules): Lines {
  return linesOf(actor, { on }, overrules);
}

/** What the attacker does, and what the target suffers. */
export function attackModifiers(
  world: GameWorld,
  on: "hit" | "damage" | "melee",
  { by, arm, band, overrules }: Attack,
  target: Anyone | undefined,
  damage: DamageKind = "wound",
): Lines {
  const attacker = by ? world.actor(by) : undefined;
  const against = (foe?: Anyone) => ({ weapon: arm?.classes, item: arm?.keys, range: band, damage, foe: foe?.type });
  return {
    ...(attacker && linesOf(attacker, { on, facts: against(target) }, overrules, arm?.ids)),
    ...(target && linesOf(target, { on, side: "suffers", facts: against(attacker) }, overrules)),
  };
}

export function slotsOf(actor: Anyone): number {
  return Math.max(0, SLOTS + netOf(Object.values(modifiersOn("slots", actor))));
}
