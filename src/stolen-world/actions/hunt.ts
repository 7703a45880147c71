import { Refusal } from "../../engine/text.ts";
import type { GameWorld } from "../rules/actors.ts";
import { fightOf } from "../rules/fight-data.ts";
import { callHounds, isOnTheWay, muster } from "../rules/hounds.ts";
import { defineAction } from "./define.ts";

function runningFight(world: GameWorld) {
  const fight = fightOf(world);
  if (!fight || !world.turn) throw new Refusal("SW.error.noFight");
  return { fight, round: world.turn.round };
}

/** For a first wound that no card dealt. */
export const callAction = defineAction({
  id: "callHounds",
  rule: "stolen-world#the-call",
  actors: [],
  plan({ world }) {
    const { fight, round } = runningFight(world);
    if (fight.hunt.isCalled) throw new Refusal("SW.error.alreadyCalled");
    return ({ story }) => callHounds(story, fight, round);
  },
});

export const musterAction = defineAction({
  id: "musterHounds",
  rule: "stolen-world#the-call",
  actors: [],
  plan({ world }) {
    const { fight } = runningFight(world);
    if (!isOnTheWay(fight)) throw new Refusal("SW.error.noHounds");
    return ({ story }) => muster(story, fight);
  },
});
