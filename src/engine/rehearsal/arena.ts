// Where a rehearsed fight takes place: open ground, with no walls.
import { feetBetween, type Point } from "../geometry.ts";
import type { Ground } from "../senses.ts";
import type { Snapshot } from "../snapshot.ts";
import { FEET_PER_METRE } from "../units.ts";
import type { Script, Side } from "./game.ts";

export const SCENE = "rehearsal";

const USUAL_SPACING = 10;
const ARMS_LENGTH = 5;
/** At arm's length, eight can stand round one. */
const WIDEST_ANGLE = Math.PI / 4;

type Layout = Pick<Script, "feet" | "spacing" | "ground">;

/** Each side stands on an arc round the first of the other, so that all of it is at the range that was asked for. */
function startOf({ feet, spacing = USUAL_SPACING }: Layout, side: Side, index: number): Point {
  const angle = index * Math.min(spacing / Math.max(feet, 1), WIDEST_ANGLE);
  const metres = feet / FEET_PER_METRE;
  const across = metres * Math.cos(angle);
  return { scene: SCENE, x: side === "party" ? metres - across : across, y: metres * Math.sin(angle) };
}

export class Arena {
  readonly points = new Map<string, Point>();
  readonly grounds = new Map<string, Ground>();
  readonly #layout: Layout;

  constructor(layout: Layout) {
    this.#layout = layout;
  }

  enter({ uuid }: Snapshot, side: Side, index: number): void {
    this.points.set(uuid, startOf(this.#layout, side, index));
    this.grounds.set(uuid, this.#layout.ground?.[side] ?? {});
  }

  feetBetween(a: Snapshot, b: Snapshot): number | undefined {
    return feetBetween(this.points.get(a.uuid), this.points.get(b.uuid));
  }

  approach(actor: Snapshot, target: Snapshot, feet: number): void {
    const [from, to] = [this.points.get(actor.uuid), this.points.get(target.uuid)];
    const apart = feetBetween(from, to);
    if (!from || !to || apart === undefined) return;
    const step = Math.min(feet, Math.max(0, apart - ARMS_LENGTH)) / FEET_PER_METRE;
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    this.points.set(actor.uuid, { ...from, x: from.x + step * Math.cos(angle), y: from.y + step * Math.sin(angle) });
  }
}
