import { unsupported } from "../core/session.ts";
import { canvas } from "./canvas.ts";
import type { Point } from "./grid.ts";

const side = (a: Point, b: Point, c: Point) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));

/** True when a wall blocks the line. */
export function testCollision(from: Point, to: Point, { type, mode }: { type?: string; mode?: string } = {}): boolean {
  if (type !== "sight" || mode !== "any") unsupported(`testCollision with type ${type} and mode ${mode}`);
  if (!canvas.scene) throw new Error("testCollision needs a viewed scene");
  return canvas.scene.walls.some(({ c: [x1, y1, x2, y2], sight }) => {
    const [a, b] = [
      { x: x1, y: y1 },
      { x: x2, y: y2 },
    ];
    return sight > 0 && side(from, to, a) !== side(from, to, b) && side(a, b, from) !== side(a, b, to);
  });
}
