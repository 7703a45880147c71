import type { Bout } from "../../engine/rehearsal/bout.ts";
import type { Cast, Script } from "../../engine/rehearsal/game.ts";
import { isCharacter, isHost, isUnbodied, type Anyone, type Character, type Hound } from "../rules/actors.ts";
import { replenish } from "../rules/purse.ts";
import { findSpear } from "../rules/spear.ts";
import { attack, isFighting } from "./attacking.ts";
import { spearBearerIn, type Circumstances } from "./circumstances.ts";
import { assail, bringHounds } from "./foes.ts";
import { countTolls, MEASURES, severity } from "./measures.ts";
import { meetThreats } from "./saving.ts";
import { tacticsOf, unplayedIn } from "./statements.ts";

/** Reach is the GM's call, so no rule reads it. */
const FEET_APART = 5;

async function kissTheSpear(bout: Bout<Anyone>, kin: string): Promise<void> {
  const [actor, spear] = [spearBearerIn(bout.party)?.uuid, findSpear(bout.world)?.spear];
  if (spear && !spear.rooted) await bout.act({ action: "rootSpear", actor, item: spear.uuid });
  await bout.act({ action: "impale", actor, answers: { kin } });
}

/** Someone who is in the middle of another fight brings their combat dice, and leaves its attacks behind. */
function enlisted(original: Character, { extraGrace }: Circumstances): Character {
  const character = structuredClone(original);
  if (character.fight.id) replenish(character);
  return { ...character, threats: {}, grace: character.grace + extraGrace };
}

export function scriptFor(given: Circumstances, cast: Cast<Anyone>, hounds: readonly Hound[]): Script<Anyone> {
  const party = cast.party.filter(isCharacter).map((character) => enlisted(character, given));
  // The party flees the unbodied that arrive, once nothing with a body holds it there.
  const holdsTheField = (enemy: Anyone) => !isUnbodied(enemy) || cast.enemies.some(({ uuid }) => uuid === enemy.uuid);
  return {
    feet: FEET_APART,
    party,
    enemies: cast.enemies.map((enemy) => (given.areCornered && isHost(enemy) ? { ...enemy, cornered: true } : enemy)),
    opening: { ambush: given.ambush },
    tactics: tacticsOf(given, cast),
    unplayed: unplayedIn(given, cast),
    measures: MEASURES,
    severity,

    onBegin: (bout) => (given.fearedKin ? kissTheSpear(bout, given.fearedKin) : undefined),
    onRound: (bout) => (given.houndsCome ? bringHounds({ ...given, bout }, hounds) : undefined),

    async takeTurn(actor, bout) {
      if (!isFighting(actor)) return;
      if (isCharacter(actor)) await attack({ ...given, bout }, actor);
      else if (!given.isIdle) await assail({ ...given, bout }, actor);
    },

    // The only other question is whether to bring in the Hounds, which waits for their round.
    async answer({ actor }, bout) {
      const target = bout.world.actor(actor ?? "");
      if (isCharacter(target)) await meetThreats({ ...given, bout }, target);
    },

    isBeaten: (side, bout) => !(side === "party" ? bout.party : bout.enemies.filter(holdsTheField)).some(isFighting),
    onDecided: (bout) => countTolls(bout, party),
  };
}
