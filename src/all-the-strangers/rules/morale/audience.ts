import { distinct } from "../../../engine/lists.ts";
import { isSameWord } from "../../../engine/text.ts";
import { isDown, isKnownDead, isPawn, type Anyone, type Pawn } from "../actors.ts";
import { comradesOf } from "../campaign/roster.ts";
import type { GameWorld } from "../cascade.ts";
import { canSee } from "../shooting/visibility.ts";

export const AWARENESS = ["map", "sees", "hears", "nothing"] as const;

/** The GM's word on who notices what, where it differs from the map's. */
export type Overruled = ReadonlyMap<Pawn, (typeof AWARENESS)[number]>;

/** Who is around to be shaken. No list holds the subject, except its own fireteam. */
export interface Audience {
  /** `isWanted` is asked first, since sight is slow to work out. */
  seeing(subject: Anyone, isWanted?: (pawn: Pawn) => boolean): Pawn[];
  hearing(subject: Anyone): Pawn[];
  fireteamOf(pawn: Pawn): Pawn[];
}

export function audienceOf(world: GameWorld, overruled: Overruled = new Map()): Audience {
  const present = () => world.present().filter(isPawn);
  const others = (subject: Anyone) =>
    present().filter((pawn) => pawn !== subject && overruled.get(pawn) !== "nothing" && !isDown(pawn));
  const sees = (pawn: Pawn, subject: Anyone) => {
    const awareness = overruled.get(pawn) ?? "map";
    return awareness === "map" ? canSee(world, pawn, subject) : awareness === "sees";
  };
  return {
    seeing: (subject, isWanted = () => true) => others(subject).filter((pawn) => isWanted(pawn) && sees(pawn, subject)),
    hearing: others,
    fireteamOf(pawn) {
      // Pawns with no fireteam count as one, but only those who are here.
      const absent = pawn.fireteam ? comradesOf(world, pawn) : [];
      const pool = [...present(), ...absent.filter((other) => !world.belongsElsewhere(other))];
      return distinct([pawn], pool).filter((other) => isSameWord(other.fireteam, pawn.fireteam) && !isKnownDead(other));
    },
  };
}
