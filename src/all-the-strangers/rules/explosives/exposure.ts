import { keysOf } from "../../../engine/json.ts";
import { say } from "../../../engine/text.ts";
import { has, isDown, isKnownDead, type Anyone } from "../actors.ts";
import type { Cascade, GameWorld } from "../cascade.ts";
import { DAMAGE_KINDS, type DamageKind } from "../gear/items.ts";
import { isProofAgainst, kindBonus, resolveHits } from "../harm/damage.ts";
import { areasAround } from "../time/areas.ts";
import type { Area } from "../turns/fight-data.ts";

export const TEAR_GAS_ROUNDS = 10;

export function harmOf({ kind }: Pick<Area, "kind">): DamageKind | undefined {
  return DAMAGE_KINDS.find((harm) => harm === kind);
}

function isBeyond(target: Anyone, kind: DamageKind): boolean {
  return isProofAgainst(target, kind) || (kind === "sleeping" && isDown(target));
}

/** The areas that someone stands in and that can still hurt them. */
export function harmsAround(world: GameWorld, target: Anyone): Area[] {
  return areasAround(world, target, (area) => {
    const kind = harmOf(area);
    return kind !== undefined && !isBeyond(target, kind);
  });
}

export function isInTearGas(world: GameWorld, target: Anyone): boolean {
  const areas = areasAround(world, target, ({ kind }) => kind === "tear");
  return areas.length > 0 && !isProofAgainst(target, "fumes") && !isKnownDead(target);
}

export function blind({ story }: Cascade, target: Anyone, rounds: number): void {
  if (!has(target, "blinded")) story.tell(say("ATS.step.blinded", { name: target.name, rounds }), { tone: "bad" });
  target.conditions.blinded = Math.max(rounds, target.conditions.blinded ?? 0);
  delete target.conditions.aiming;
}

/** What an area does to someone who was not in it before. */
export async function enter(cascade: Cascade, target: Anyone, area: Area): Promise<void> {
  if (area.kind === "tear" && !isProofAgainst(target, "fumes") && !has(target, "blinded"))
    blind(cascade, target, TEAR_GAS_ROUNDS);
  const kind = harmOf(area);
  if (!kind || target.exposures[kind] || isBeyond(target, kind)) return;
  const hasStruck = (other: Area) => other.kind === kind && Boolean(other.struck?.includes(target.uuid));
  if (areasAround(cascade.world, target, hasStruck).length > 0) return;
  area.struck = [...(area.struck ?? []), target.uuid];
  const hit = { modifiers: [kindBonus(kind), ...area.modifiers], concealable: area.concealable };
  await resolveHits(cascade, target, [hit], { attack: area.attack ?? {}, kind });
  // Gas from a cloud lasts only while one stays in it.
  const exposure = target.exposures[kind] as Anyone["exposures"][DamageKind];
  if (exposure && kind !== "fire") exposure.clings = false;
}

/** Brings someone's exposures into line with where they stand. Leaving a cloud resets it. */
export async function checkGround(cascade: Cascade, target: Anyone): Promise<void> {
  if (isKnownDead(target)) return;
  const areas = areasAround(cascade.world, target);
  for (const kind of keysOf(target.exposures)) {
    const isStillIn = target.exposures[kind]?.clings || areas.some((area) => area.kind === kind);
    if (isStillIn && !isProofAgainst(target, kind)) continue;
    delete target.exposures[kind];
    cascade.story.tell(say("ATS.step.clearOf", { name: target.name, kind: say(`ATS.damageKind.${kind}`) }), {
      tone: "good",
    });
  }
  for (const area of areas) await enter(cascade, target, area);
}

/** Tear gas keeps its victims blind for as long as they stay in it. */
export function sting(cascade: Cascade, target: Anyone): void {
  if (isInTearGas(cascade.world, target)) blind(cascade, target, TEAR_GAS_ROUNDS);
}

/** As a round ends: one roll for each kind that has made none in it, each worse than the last and past any armor. */
export async function endureRound(cascade: Cascade, target: Anyone): Promise<void> {
  const { world } = cascade;
  const due = keysOf(target.exposures).filter((kind) => target.exposures[kind]?.round !== world.turn?.round);
  await checkGround(cascade, target);
  sting(cascade, target);
  for (const kind of isKnownDead(target) ? [] : due) {
    const exposure = target.exposures[kind];
    if (!exposure || isBeyond(target, kind)) continue;
    const areas = areasAround(world, target, (area) => area.kind === kind);
    const modifiers = [kindBonus(kind, exposure.count), ...(areas[0]?.modifiers ?? [])];
    Object.assign(exposure, { count: exposure.count + 1, round: world.turn?.round ?? 0 });
    await resolveHits(cascade, target, [{ modifiers, concealable: false }], {
      attack: areas[0]?.attack ?? {},
      kind,
      ignoresArmor: true,
    });
  }
}

export function turnsToExtinguish(target: Anyone): number {
  return Math.max(1, Object.values(target.injuries).filter(({ cause }) => cause === "fire").length);
}
