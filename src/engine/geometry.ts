import { times } from "./numbers.ts";
import { FEET_PER_METRE } from "./units.ts";

/** A spot on a scene, in metres from its corner. A token's is its centre, and has its size and that of a square. */
export type Point = {
  scene: string;
  x: number;
  y: number;
  level?: string;
  elevation?: number;
  size?: { width: number; height: number; square: number };
};

/** A circle, or a slice of one. Angles are in degrees, clockwise from the top of the map. */
export type Sector = { point: Point; radius: number; arc: number; facing: number };

const DEGREE = Math.PI / 180;

export function pointAsText({ scene, x, y, level = "" }: Point): string {
  return `${scene} ${x} ${y} ${level}`.trim();
}

export function pointFromText(text: string): Point | undefined {
  const [scene, across, down, level] = text.split(" ");
  const [x, y] = [Number(across), Number(down)];
  return scene && Number.isFinite(x + y) ? { scene, x, y, ...(level && { level }) } : undefined;
}

/** Tokens that touch, even at a corner, are no further apart than this, whatever the size of a square. */
const ARMS_LENGTH = 5 / FEET_PER_METRE;
const CENTIMETRE = 0.01;

/** The one measure of distance: a straight line, to the nearest square that a large token covers. */
export function metresBetween(a: Point, b: Point): number {
  const rise = a.elevation === undefined || b.elevation === undefined ? 0 : Math.abs(a.elevation - b.elevation);
  const square = a.size?.square ?? b.size?.square ?? 0;
  const overhang = ({ size }: Point, side: "width" | "height") => Math.max(0, (size?.[side] ?? 0) - square) / 2;
  const across = Math.abs(a.x - b.x);
  const down = Math.abs(a.y - b.y);
  const width = Math.max(0, across - (overhang(a, "width") + overhang(b, "width")));
  const height = Math.max(0, down - (overhang(a, "height") + overhang(b, "height")));
  const metres = Math.sqrt(width * width + height * height + rise * rise);
  const touches =
    a.size &&
    b.size &&
    rise <= square &&
    across <= (a.size.width + b.size.width) / 2 + CENTIMETRE &&
    down <= (a.size.height + b.size.height) / 2 + CENTIMETRE;
  return Math.round((touches ? Math.min(metres, ARMS_LENGTH) : metres) * 1000) / 1000;
}

export function feetBetween(a: Point | undefined, b: Point | undefined): number | undefined {
  return a && b && a.scene === b.scene ? metresBetween(a, b) * FEET_PER_METRE : undefined;
}

export function bearing(from: Point, to: Point): number {
  return (Math.round(Math.atan2(to.x - from.x, from.y - to.y) / DEGREE) + 360) % 360;
}

export function isInArc({ point, arc, facing }: Omit<Sector, "radius">, other: Point): boolean {
  const turn = Math.abs(bearing(point, other) - facing) % 360;
  return metresBetween(point, other) === 0 || Math.min(turn, 360 - turn) <= arc / 2;
}

/** The corners of a slice, as x, y, x, y… */
export function outlineOf({ point, radius, arc, facing }: Sector): number[] {
  const steps = Math.ceil(arc / 10);
  const rim = times(steps + 1, (step) => (facing - arc / 2 + (arc * step) / steps) * DEGREE);
  return [
    point.x,
    point.y,
    ...rim.flatMap((angle) => [point.x + radius * Math.sin(angle), point.y - radius * Math.cos(angle)]),
  ];
}
