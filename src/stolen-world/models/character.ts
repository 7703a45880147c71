import { recordOf } from "../../engine/json.ts";
import { choice, flag, group, keyed, list, plainText, whole } from "../../platform/fields.ts";
import { actorModel, PARTY_TOKEN } from "../../platform/models.ts";
import { systemPath } from "../../platform/system.ts";
import { FATES } from "../rules/actors.ts";
import { ROLL_KINDS } from "../rules/open-roll.ts";
import { DIE_SIZES, OWN_POOLS, POOLS, STARVATION } from "../rules/purse.ts";
import { creatureFields } from "./creature.ts";

/** A house number: the rules do not say how many dice a pool has. */
const USUAL_POOL = 3;
const LARGEST_POOL = 20;
const MOST_GRACE = 99;

function poolField() {
  return group({
    name: plainText(),
    size: whole(USUAL_POOL, 0, LARGEST_POOL),
    die: choice("SW.die", DIE_SIZES),
    spent: whole(0, 0, LARGEST_POOL),
  });
}

function rollField() {
  return group({
    id: plainText(),
    stamp: plainText(),
    kind: choice("SW.rollKind", ROLL_KINDS),
    against: plainText(),
    needed: whole(1),
    dice: list(group({ faces: whole(6), value: whole(1), by: plainText() })),
    hasLanded: flag(),
    featsSpent: whole(),
  });
}

function characterFields() {
  return {
    ...creatureFields(),
    grace: whole(0, STARVATION, MOST_GRACE),
    fineGrace: flag(),
    pools: group(recordOf(OWN_POOLS, poolField)),
    meals: whole(0, 0, MOST_GRACE),
    fineMeal: flag(),
    fight: group({
      id: plainText(),
      dice: group(recordOf(POOLS, () => whole(0, 0, MOST_GRACE))),
      before: group(recordOf(OWN_POOLS, () => whole())),
      isDue: flag(),
    }),
    roll: rollField(),
    threats: keyed(
      group({ attacker: plainText(), attacks: whole(1, 1), kills: flag(), possesses: flag(), isRolled: flag() }),
    ),
    fearedBy: keyed(group({ kin: plainText() })),
    seesSpear: flag(true),
    possessed: flag(),
    death: group({
      fate: choice("SW.fate", FATES),
      order: whole(),
      impaled: whole(),
      daysLeft: whole(),
      taken: flag(),
    }),
  };
}

export const CharacterModel = actorModel("SW.Actor", characterFields, systemPath("icons/cowled.svg"), PARTY_TOKEN);
