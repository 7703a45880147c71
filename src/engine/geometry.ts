import { times } from "./numbers.ts";

/** A spot on a scene, in metres from its corner. */
export type Point = { scene: string; x: number; y: number; level?: string; elevation?: number };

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

export function metresBetween(a: Point, b: Point): number {
  return Math.round(Math.hypot(a.x - b.x, a.y - b.y) * 100) / 100;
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
