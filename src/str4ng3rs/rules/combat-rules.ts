import type { Action, World } from "../../engine/action.ts";
import type { CombatRules, TrackerNotes } from "../../engine/combat.ts";
import { trackerOffers } from "../../engine/offered.ts";
import { say } from "../../engine/text.ts";
import { isCharacter, isOut, type Character } from "./character.ts";
import { countDown, sufferConditions } from "./conditions.ts";
import { contextOf } from "./context.ts";
import { recover } from "./harm.ts";
import { attackingSide, countFor, isDefending, otherSide, roundName, roundOf } from "./phases.ts";

function standingOf(character: Character, isPassedOver: boolean, world: World): string {
  if (isDefending(world, character)) return "defending";
  return isPassedOver || character.actedIn === roundOf(world, character) ? "acted" : "yetToAct";
}

function rowOf(character: Character, isPassedOver: boolean, world: World, actions: readonly Action[]): TrackerNotes {
  if (!world.turn || isOut(character)) return {};
  const standing = standingOf(character, isPassedOver, world);
  const status = say("S4.tracker.row", { standing: say(`S4.tracker.${standing}`), frag: character.frag.value });
  // Only for the GM, since the attack may have been rolled in private.
  const owed = world.isGM ? Object.keys(character.incoming).length : 0;
  return {
    notes: [status, ...(owed > 0 ? [say("S4.tracker.owed", { count: owed })] : [])],
    offers: standing === "yetToAct" ? trackerOffers(actions, character, world) : [],
  };
}

/** Those whose conditions this fight counts down, and whom its end refreshes. */
function ownFighters(world: World): Character[] {
  return world
    .fighters()
    .filter(isCharacter)
    .filter((fighter) => !world.belongsElsewhere(fighter));
}

/** A side's members act in any order. The tracker passes over those who have, so the phases swap by themselves. */
export const phaseRules: CombatRules = {
  showsCounts: false,
  rule: "str4ng3rs#phases-and-rounds",
  opening: "s4OpenFight",

  rollInitiative: (_story, fighters, world) =>
    fighters.map(({ actor }) => [countFor(isCharacter(actor) ? actor.side : "enemy", world)]),

  sitsOut: (actor, turn) => isCharacter(actor) && (isOut(actor) || actor.actedIn === roundName(turn)),

  onPhaseChange(story, world) {
    for (const character of ownFighters(world)) countDown(contextOf(story, world), character, "phases");
  },

  async onRoundEnd(story, world) {
    const context = contextOf(story, world);
    for (const character of ownFighters(world)) {
      if (!isOut(character)) await sufferConditions(context, character);
      countDown(context, character, "phases");
      countDown(context, character, "rounds");
    }
  },

  onFightEnd(story, world) {
    for (const character of ownFighters(world)) recover(contextOf(story, world), character);
  },

  // Only for the GM, since an attack may have been rolled in private.
  pending: (world) =>
    (world.isGM ? world.fighters().filter(isCharacter) : []).flatMap((character) => {
      const count = Object.keys(character.incoming).length;
      const isOwed = count > 0 && !isOut(character) && !world.belongsElsewhere(character);
      return isOwed ? [say("S4.tracker.pending", { name: character.name, count })] : [];
    }),

  panel(world) {
    const side = attackingSide(world);
    if (!side) return {};
    return { notes: [say(`S4.tracker.attacks.${side}`), say(`S4.tracker.defends.${otherSide(side)}`)] };
  },

  row: (actor, { hasActed }, world, actions) => (isCharacter(actor) ? rowOf(actor, hasActed, world, actions) : {}),
};
