import type { Fighter } from "../../engine/combat.ts";
import { times } from "../../engine/numbers.ts";
import { say } from "../../engine/text.ts";
import { byInitiative, rowToResume } from "../../engine/turn-order.ts";
import { turnOf, type FoundryWorld } from "../actions/world.ts";
import { defineGMRequest, queueJob } from "../commit/gm-requests.ts";
import { activeGame } from "../documents/games.ts";
import { workAfterUndo } from "./after-undo.ts";
import { missingCombatUpdate, roundOptions, writeCombatUpdate } from "./combat-update.ts";
import { isFixedEvent } from "./module-events.ts";
import { combatantsByCreature, isHiddenCreature, nextToAct, progressOf, standingOf, takesTurn } from "./order.ts";
import { Events } from "./turn-events.ts";

type AnyCombatant = Combatant.Implementation;
type AnyCombat = Combat.Implementation;
type Creature = [AnyCombatant, ...AnyCombatant[]];

function fighterOf(combatants: Creature, world: FoundryWorld): Fighter {
  const [{ actor, name }] = combatants;
  return { actor: world.actor(actor?.uuid ?? ""), name: name ?? "", isHidden: isHiddenCreature(combatants) };
}

/** Gives each creature a Combatant per action. Spare ones are kept for a later round. */
async function addCombatants(combat: AnyCombat, creatures: Creature[], counts: number[][]): Promise<AnyCombatant[][]> {
  const extra = creatures.map((combatants, index) => {
    const { tokenId, sceneId, actorId, hidden } = combatants[0];
    const missing = Math.max(0, (counts[index]?.length ?? 0) - combatants.length);
    return times(missing, () => ({ _id: foundry.utils.randomID(), tokenId, sceneId, actorId, hidden }));
  });
  if (extra.flat().length > 0) await combat.createEmbeddedDocuments("Combatant", extra.flat(), { keepId: true });
  return creatures.map((combatants, index) => [
    ...combatants,
    ...(extra[index] ?? []).flatMap(({ _id }) => combat.combatants.get(_id) ?? []),
  ]);
}

async function rollFor({ combat, story, world }: Events, creatures: Creature[]) {
  const fighters = creatures.map((combatants) => fighterOf(combatants, world));
  const counts = await activeGame().combat.rollInitiative(story, fighters, world);
  return (await addCombatants(combat, creatures, counts)).flatMap((combatants, creature) =>
    combatants.map(({ id, actor }, action) => ({ id, actor, initiative: counts[creature]?.[action] ?? null })),
  );
}

function roundHeading(round: number) {
  return { title: say("STRANGERS.combat.round", { round }), subtitle: say("STRANGERS.combat.initiative") };
}

/** A round that someone has stepped back from keeps its order, and has had its first effects. */
async function resumeRound(combat: AnyCombat): Promise<void> {
  const round = combat.round + 1;
  const standing = standingOf(combat, { round });
  const row = rowToResume(standing);
  const update = { round, turn: row ? standing.rows.indexOf(row) : 0 };
  Hooks.callAll("combatRound", combat, update, roundOptions(combat));
  await combat.update(update, roundOptions(combat));
}

/** The old round's last effects, the new order and its first turn: one write and one card. */
async function startRound(combat: AnyCombat, leaving: unknown[]): Promise<void> {
  const missing = missingCombatUpdate(combat);
  if (missing) await writeCombatUpdate(combat, missing);
  if (missing?.order) return;
  if (progressOf(combat, combat.round).round > combat.round) return resumeRound(combat);
  const owed = workAfterUndo(combat, { isRoundEnding: true });
  if (owed) {
    // Whatever card that makes must land first, and the queue takes no job before it has.
    const { round, turn } = combat;
    if (await owed())
      queueJob({ isDue: () => combat.round === round && combat.turn === turn, run: () => startRound(combat, leaving) });
    return;
  }

  const events = new Events(combat);
  if (combat.started) await events.finishRound();
  const round = combat.round + 1;
  events.enterRound(round);

  const isLeaving = ({ id }: AnyCombatant) => leaving.includes(id);
  const staying = combatantsByCreature(combat).filter((combatants) => !combatants.some(isLeaving));
  const keepsCount = ([first]: Creature) => activeGame().combat.showsCounts && isFixedEvent(first);
  const ranks = await rollFor(
    events,
    staying.filter((creature) => !keepsCount(creature)),
  );
  const fixed = staying.filter(keepsCount).map(([{ id, initiative }]) => ({ id, actor: null, initiative }));
  const unranked = combat.combatants.filter(isLeaving).map(({ id }) => ({ id, actor: null, initiative: null }));
  const order = [...ranks, ...fixed, ...unranked].sort(byInitiative);
  const turn = Math.max(
    0,
    order.findIndex((combatant) => takesTurn(events.world, turnOf(combat, round, combatant))),
  );
  await events.playUpTo(order, turn);

  const combatants = order.map(({ id, initiative }) => ({ _id: id, initiative }));
  const update = { round, turn, combatants };
  if (combat.started) Hooks.callAll("combatRound", combat, update, roundOptions(combat));
  else Hooks.callAll("combatStart", combat, update);
  await events.conclude(roundHeading(round), update);
}

function latecomers(combat: AnyCombat | undefined, ids: unknown): Creature[] {
  if (!combat?.started || !Array.isArray(ids)) return [];
  return combatantsByCreature(combat).filter(
    (combatants) => combatants[0].initiative === null && combatants.some(({ id }) => ids.includes(id)),
  );
}

async function rollLatecomers(combat: AnyCombat, ids: unknown): Promise<void> {
  const events = new Events(combat);
  const ranks = await rollFor(events, latecomers(combat, ids));
  const updates = ranks.map(({ id, initiative }) => ({ _id: id, initiative }));
  await events.postWith(roundHeading(combat.round), () => combat.updateEmbeddedDocuments("Combatant", updates));
}

/** Where counts only sort the rows there is nothing to roll, so a latecomer takes their place at once. */
export function seatLatecomers(): void {
  Hooks.on("createCombatant", ({ id, parent: combat }) => {
    if (!combat || activeGame().combat.showsCounts) return;
    queueJob({ isDue: () => latecomers(combat, [id]).length > 0, run: () => rollLatecomers(combat, [id]) });
  });
}

export function defineRoundRequests(): void {
  const combatIn = ({ combat }: Record<string, unknown>) => game.combats.get(String(combat));

  // The request names the round that it ends, so a second one for the same round finds nothing to do.
  defineGMRequest("endRound", {
    isDue(details, asker) {
      const combat = combatIn(details);
      if (!combat || combat.round !== details.round) return false;
      return asker.isGM || (Boolean(combat.combatant?.testUserPermission(asker, "OWNER")) && !nextToAct(combat));
    },
    async run(details) {
      const combat = combatIn(details);
      if (combat) await startRound(combat, Array.isArray(details.leaving) ? details.leaving : []);
    },
  });

  defineGMRequest("rollLatecomers", {
    isDue(details, asker) {
      const creatures = latecomers(combatIn(details), details.ids);
      return creatures.length > 0 && creatures.every(([combatant]) => combatant.testUserPermission(asker, "OWNER"));
    },
    async run(details) {
      const combat = combatIn(details);
      if (combat) await rollLatecomers(combat, details.ids);
    },
  });
}
