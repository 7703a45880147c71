// All the Strangers in rehearsal. This folder holds tactics and measures; every rule is played by its own action.
import type { Rehearsal } from "../../engine/rehearsal/game.ts";
import { say } from "../../engine/text.ts";
import { ACTIONS } from "../actions/index.ts";
import { isAlly, isAnyone, isStranger, type Anyone } from "../rules/actors.ts";
import { weaponMaximums } from "../rules/gear/maximums.ts";
import type { HouseRules } from "../rules/house.ts";
import { MISSION_CLASSES } from "../rules/missions/fields.ts";
import { SITE_FIELDS } from "../rules/time/areas.ts";
import { TRACKS } from "../rules/tracks.ts";
import { COMBAT_RULES } from "../rules/turns/combat-rules.ts";
import { FIGHT_FIELDS } from "../rules/turns/fight-data.ts";
import { askCircumstances, staged } from "./circumstances.ts";
import { countBill, countLosses, MEASURES, severity } from "./measures.ts";
import { stillFighting } from "./sides.ts";
import { stockTeam } from "./stock-team.ts";
import { answer, getSet, statedTactics, takeTurn } from "./tactics.ts";
import { unplayedOf } from "./unplayed.ts";
import { whatIfsOf } from "./what-ifs.ts";

/** A dial says only who throws the dice, and here nobody else can. An idle enemy frightens no one. */
function dialsFor(isIdle: boolean): Partial<HouseRules> {
  const morale = isIdle ? "off" : "automatic";
  return { moraleChecks: morale, firstSight: morale, deathRolls: "automatic" };
}

export const REHEARSAL: Rehearsal<Anyone> = {
  rules: {
    actions: ACTIONS,
    combat: COMBAT_RULES,
    tracks: TRACKS,
    maximums: { weapon: weaponMaximums },
    combatFields: FIGHT_FIELDS,
    siteFields: SITE_FIELDS,
  },
  sideOf: (actor) => (isAnyone(actor) ? (isAlly(actor) ? "party" : "enemies") : undefined),
  stockParties: MISSION_CLASSES.map((key) => ({
    key,
    label: say("ATS.rehearsal.stockTeam", { class: say(`ATS.missionClass.${key}`) }),
    make: ({ library }) => stockTeam(library, key),
  })),
  whatIfs: ({ enemies }) => enemies.filter(isStranger).flatMap((it, _index, all) => whatIfsOf(it, all.length > 1)),

  plan({ form, cast, options }) {
    const circumstances = askCircumstances(form, [...cast.party, ...cast.enemies], options);
    const { feet, ambush, isDark, isIdle } = circumstances;
    return {
      feet,
      combat: { ambush, isDark },
      settings: dialsFor(isIdle),
      party: cast.party.map((actor) => staged(actor, "pawns", circumstances)),
      enemies: cast.enemies.map((actor) => staged(actor, "others", circumstances)),
      tactics: statedTactics(cast, circumstances),
      unplayed: [...unplayedOf(cast.enemies), ...unplayedOf(cast.party)],
      measures: MEASURES,
      onBegin: (bout) => getSet(bout, circumstances),
      takeTurn: (actor, bout) => takeTurn(actor, bout, circumstances),
      answer: (offer, bout) => answer(offer, bout, circumstances),
      isBeaten: (side, bout) => stillFighting(bout, side).length === 0,
      onDecided: (bout) => countLosses(bout, cast.party),
      onEnd: (bout) => countBill(bout, cast.party),
      severity,
    };
  },
};
