import { die, type Rolled } from "../../../engine/dice.ts";
import { keysOf } from "../../../engine/json.ts";
import type { Story } from "../../../engine/story.ts";
import { DOWNED_TABLE, INJURY_TABLE, LIMBS, lookUp } from "../tables.ts";

type Limb = keyof typeof LIMBS;

export const REGIONS = ["head", "chest", "gut", "leftArm", "rightArm", "leftLeg", "rightLeg"] as const;

export const INJURY_LOCATIONS = [
  "head",
  "chest",
  "gut",
  ...keysOf(LIMBS).flatMap((limb) => [limb, LIMBS[limb].extremity, LIMBS[limb].digit]),
] as const;

export const DOWN_LOCATIONS = [
  "chest",
  "gut",
  "head",
  "throat",
  ...keysOf(LIMBS).map((limb) => LIMBS[limb].artery),
  "unspecified",
] as const;

export type Region = (typeof REGIONS)[number];
export type InjuryLocation = (typeof INJURY_LOCATIONS)[number];
export type DownLocation = (typeof DOWN_LOCATIONS)[number];

/** A location with the dice that found it; none if it was chosen. */
export interface Located<Location> {
  location: Location;
  roll?: Rolled;
}

export const LOWEST_EXTREMITY = 5;
export const LOWEST_DIGIT = 6;
/** On the d2 for a side. */
export const RIGHT_SIDE = 1;

function limbOf(location: string): Limb | undefined {
  return keysOf(LIMBS).find((limb) => limb === location || Object.values<string>(LIMBS[limb]).includes(location));
}

export function regionOf(location: InjuryLocation | DownLocation): Region | undefined {
  return location === "throat" ? "head" : (limbOf(location) ?? REGIONS.find((region) => region === location));
}

/** Where a called shot lands when it puts someone Down. */
export function downLocationFor(called: InjuryLocation): DownLocation {
  const limb = limbOf(called);
  return limb ? LIMBS[limb].artery : (called as DownLocation);
}

function followedBy(first: Rolled, next: Rolled): Rolled {
  return { dice: [...first.dice, ...next.dice], total: first.total };
}

export async function rollInjuryLocation(story: Story): Promise<Located<InjuryLocation>> {
  const roll = await story.roll("location", die(8));
  const { key } = lookUp(INJURY_TABLE, roll.total);
  const limb = limbOf(key);
  if (!limb) return { location: key, roll };
  const second = await story.roll("location", die(6));
  if (second.total < LOWEST_EXTREMITY) return { location: limb, roll: followedBy(roll, second) };
  const third = await story.roll("location", die(6));
  const location = LIMBS[limb][third.total < LOWEST_DIGIT ? "extremity" : "digit"];
  return { location, roll: followedBy(followedBy(roll, second), third) };
}

export async function rollDownLocation(story: Story): Promise<Located<DownLocation>> {
  const roll = await story.roll("location", die(12));
  const { key } = lookUp(DOWNED_TABLE, roll.total);
  if (key !== "legArtery" && key !== "armArtery") return { location: key, roll };
  const side = await story.roll("location", die(2));
  const limb = `${side.total === RIGHT_SIDE ? "right" : "left"}${key === "legArtery" ? "Leg" : "Arm"}` as const;
  return { location: LIMBS[limb].artery, roll: followedBy(roll, side) };
}
