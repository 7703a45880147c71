import type { CombatRules, TrackerNotes } from "../../engine/combat.ts";
import { trackerOffers } from "../../engine/offered.ts";
import type { Offer } from "../../engine/outcome.ts";
import { countDownOwn, endOwn } from "../../engine/parts/conditions.ts";
import { privateIfHidden } from "../../engine/snapshot.ts";
import type { Story } from "../../engine/story.ts";
import { say } from "../../engine/text.ts";
import {
  isCharacter,
  isEnemy,
  isUnbodied,
  partyOf,
  type Anyone,
  type Character,
  type Enemy,
  type GameWorld,
} from "./actors.ts";
import { sufferConditions } from "./conditions.ts";
import { woundLimitOf, woundsTaken } from "./enemies.ts";
import { enemyCount, fightOf, PARTY_COUNT } from "./fight-data.ts";
import { announceArrival, huntNotes, isOnTheWay } from "./hounds.ts";
import type { Play } from "./play.ts";
import { combatDice, diceLeft, endCombatDice, noteCombatDice, totalOf } from "./purse.ts";
import { closeRoll } from "./roll-card.ts";
import { describeThreat, isSaveAgainst, replenishIfClear, threatOffers } from "./threats.ts";
import { CONDITION_RULES, isOfTheFight } from "./vocabulary.ts";

function noteDice(story: Story, character: Character, combat: string): void {
  if (character.fallen || !noteCombatDice(character, combat)) return;
  const text = say("SW.step.noted", { name: character.name, count: totalOf(combatDice(character)) });
  story.tell(text, privateIfHidden(character));
}

function characterRow(world: GameWorld, character: Character, offers: Offer[]): TrackerNotes {
  const { threats, fight } = character;
  const dice = { left: totalOf(diceLeft(character)), most: totalOf(combatDice(character)) };
  const [next] = Object.keys(threats).sort(
    (a, b) => Number(isSaveAgainst(character, b)) - Number(isSaveAgainst(character, a)),
  );
  return {
    notes: [
      ...(fight.id ? [say("SW.tracker.dice", dice)] : []),
      ...Object.values(threats).map((threat) => describeThreat(world, threat)),
    ],
    offers: [...(next ? threatOffers(character, next) : []), ...offers],
  };
}

function enemyRow(enemy: Enemy, offers: Offer[]): TrackerNotes {
  const counts = { taken: woundsTaken(enemy), limit: woundLimitOf(enemy) ?? say("SW.sheet.unrolled") };
  return { notes: isUnbodied(enemy) ? [] : [say("SW.tracker.wounds", counts)], offers };
}

/** Those whose conditions this fight counts down. */
function timeKeptFor(world: GameWorld): Anyone[] {
  return world.fighters().filter((actor) => (isCharacter(actor) || isEnemy(actor)) && !world.belongsElsewhere(actor));
}

/** The wound table lives in Foundry and the rules do not, so they are told how to load one. */
export const combatRulesWith = (woundTable: Play["woundTable"]): CombatRules<Anyone> => ({
  showsCounts: false,
  rule: "stolen-world#combat-dice",
  opening: "tallyFear",

  rollInitiative(story, fighters, world) {
    const order = fightOf(world)?.sideOrder ?? { first: "party", cowed: [] };
    return fighters.map(({ actor }) => {
      if (!isCharacter(actor)) return [enemyCount(order, isEnemy(actor) ? actor.kin : "")];
      if (world.turn) noteDice(story, actor, world.turn.combat);
      return [PARTY_COUNT];
    });
  },

  sitsOut: (actor) => (isCharacter(actor) || isEnemy(actor)) && actor.fallen,

  async onTurnStart(story, actor, { turn }) {
    if (isEnemy(actor)) actor.attacksMade = 0;
    if (!isCharacter(actor) || actor.fallen || !turn) return;
    noteDice(story, actor, turn.combat);
    await story.about(actor, () => {
      actor.fight.isDue = true;
      replenishIfClear(story, actor);
      if (actor.fight.isDue) story.tell(say("SW.step.savesFirst", { name: actor.name }), { tone: "bad" });
    });
  },

  onTurnEnd(story, actor, world) {
    if (isCharacter(actor)) closeRoll(story, world, actor);
    if (timeKeptFor(world).includes(actor)) countDownOwn(CONDITION_RULES, story, actor, "turns");
  },

  async onRoundEnd(story, world) {
    for (const character of world.fighters().filter(isCharacter)) closeRoll(story, world, character);
    for (const actor of timeKeptFor(world)) {
      if (!actor.fallen) await sufferConditions({ story, world, woundTable }, actor);
      countDownOwn(CONDITION_RULES, story, actor, "rounds");
    }
    const fight = fightOf(world);
    if (fight && world.turn) announceArrival(story, fight, world.turn.round + 1);
  },

  onFightEnd(story, world) {
    for (const enemy of world.fighters().filter(isEnemy)) if (!world.belongsElsewhere(enemy)) enemy.attacksMade = 0;
    for (const character of partyOf(world).filter(({ fight }) => fight.id === world.turn?.combat)) {
      endCombatDice(character);
      closeRoll(story, world, character);
      const text = say("SW.step.afterFight", { name: character.name, count: totalOf(diceLeft(character)) });
      if (!character.fallen) story.tell(text, privateIfHidden(character));
    }
    for (const actor of timeKeptFor(world)) endOwn(story, actor, isOfTheFight);
  },

  pending(world, ending) {
    const fight = fightOf(world);
    if (!fight || !world.turn || !world.isGM) return [];
    const { round } = world.turn;
    const owing = world
      .fighters()
      .filter(isCharacter)
      .filter(({ threats }) => Object.keys(threats).length > 0);
    const areHoundsDue = isOnTheWay(fight) && (ending === "fight" || fight.hunt.round <= round);
    return [
      ...owing.map(({ name }) => say("SW.tracker.pending", { name })),
      ...(areHoundsDue ? huntNotes(fight, round).notes : []),
    ];
  },

  panel(world) {
    const fight = fightOf(world);
    return fight && world.turn && world.isGM ? huntNotes(fight, world.turn.round) : {};
  },

  row(actor, { isActive }, world, actions) {
    const offers = isActive ? trackerOffers(actions, actor, world) : [];
    if (isCharacter(actor) && !actor.fallen) return characterRow(world, actor, offers);
    return isEnemy(actor) && !actor.fallen && world.owns(actor) ? enemyRow(actor, offers) : {};
  },
});
