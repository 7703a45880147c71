// Clouds, fires and flares belong to a site, so they are there before a fight and after it.
import { mapField, objectField, settable } from "../../../engine/fields.ts";
import { distinct, gather } from "../../../engine/lists.ts";
import { CLOCK_FIELDS, NO_MAP } from "../../../engine/sites.ts";
import type { Snapshot, SnapshotOf } from "../../../engine/snapshot.ts";
import type { Story } from "../../../engine/story.ts";
import { say } from "../../../engine/text.ts";
import { isAnyone, type Anyone } from "../actors.ts";
import type { GameWorld } from "../cascade.ts";
import {
  CLEAR,
  fightOf,
  isWithin,
  metresFrom,
  participants,
  type Area,
  type Fight,
  type Placement,
} from "../turns/fight-data.ts";

/** What this game keeps on a site. */
export const SITE_FIELDS = { ...CLOCK_FIELDS, areas: settable(mapField(objectField<Area>())) };

export interface Site extends SnapshotOf<"site", typeof SITE_FIELDS> {}

/** An area, with the map that holds it. */
export type KeptArea = { area: Area; key: string; home: Record<string, Area> };

export function isSite(snapshot: Snapshot): snapshot is Site {
  return snapshot.type === "site";
}

export function sitesOf(world: GameWorld): Site[] {
  return world.surroundings.sites().filter(isSite);
}

/** Those for whom time passes here outside a fight. */
export function locals(world: GameWorld): Anyone[] {
  return distinct(participants(world), world.surroundings.unplaced().filter(isAnyone));
}

function areasIn({ areas: home }: { areas: Record<string, Area> }): KeptArea[] {
  return Object.entries(home).map(([key, area]) => ({ area, key, home }));
}

function allAreas(world: GameWorld): KeptArea[] {
  const fight = fightOf(world);
  return gather<Fight | Site, KeptArea>(fight ? [fight, ...sitesOf(world)] : sitesOf(world), areasIn);
}

function isCountedElsewhere({ turn, surroundings }: GameWorld, { combat }: Area): boolean {
  return combat !== undefined && combat !== turn?.combat && surroundings.isRunning(combat);
}

/** An area on no map is wherever its combat is, or else those whom it holds. */
function isHere(world: GameWorld, area: Area): boolean {
  const { point, distances } = area.placement;
  if (point || (world.turn && area.combat === world.turn.combat)) return true;
  if (isCountedElsewhere(world, area)) return false;
  const held = distances.flatMap(({ uuid }) => world.actor(uuid) ?? []);
  return held.length === 0 || locals(world).some((actor) => held.includes(actor));
}

export function areasHere(world: GameWorld): KeptArea[] {
  return allAreas(world).filter(({ area }) => isHere(world, area));
}

export function areasAround(world: GameWorld, actor: Anyone, matters = (_area: Area) => true): Area[] {
  return allAreas(world)
    .map(({ area }) => area)
    .filter((area) => matters(area) && isWithin(metresFrom(world, area.placement, actor), area.radius));
}

/** The fuses and areas that hold an actor by a distance given by hand, which moving a token does not change. */
export function placementsHolding(world: GameWorld, actor: Anyone): Placement[] {
  const areas = allAreas(world).flatMap(({ area }) => (area.kind === "blast" ? [] : area));
  return [...Object.values(fightOf(world)?.fuses ?? {}), ...areas]
    .map(({ placement }) => placement)
    .filter(({ distances }) => distances.some(({ uuid, metres }) => uuid === actor.uuid && metres < CLEAR));
}

function homeFor(world: GameWorld, { kind, placement }: Area): { areas: Record<string, Area> } | undefined {
  if (kind === "blast") return fightOf(world);
  const sites = sitesOf(world);
  return sites.find(({ id }) => id === placement.point?.scene) ?? sites.find(({ id }) => id === NO_MAP);
}

export function leaveArea(world: GameWorld, key: string, area: Area): void {
  const home = homeFor(world, area);
  if (world.turn) area.combat = world.turn.combat;
  if (home) home.areas[key] = area;
}

/** A combat from an earlier release holds its own clouds, which must not go when it does. */
export function carryAreasOut(world: GameWorld): void {
  for (const [key, area] of Object.entries(fightOf(world)?.areas ?? {}))
    if (area.kind !== "blast") leaveArea(world, key, area);
}

/** Nobody begins a mission in a cloud from the last. One on a map stays where it is. */
export function forgetAreasHolding(world: GameWorld, actors: readonly Anyone[]): void {
  for (const { area, key, home } of allAreas(world)) {
    const { point, distances } = area.placement;
    const others = distances.filter(({ uuid }) => !actors.some((actor) => actor.uuid === uuid));
    if (others.length === distances.length) continue;
    if (point) area.placement.distances = others;
    else delete home[key];
  }
}

/** Where two combats share a scene, an area goes by the rounds of the one that first counted it. */
export function ageAreas(story: Story, world: GameWorld, rounds = 1): void {
  for (const { area, key, home } of areasHere(world)) {
    if (isCountedElsewhere(world, area)) continue;
    if (world.turn) area.combat = world.turn.combat;
    area.rounds -= rounds;
    delete area.struck;
    if (area.rounds > 0) continue;
    delete home[key];
    if (area.kind !== "blast")
      story.tell(say("ATS.step.areaEnds", { name: area.name, kind: say(`ATS.zone.${area.kind}`) }));
  }
}
