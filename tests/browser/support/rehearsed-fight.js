// A rehearsed fight, taken down card by card, and then played again at a table through a real Combat.
import { expect, vi } from "vitest";
import { copyOf } from "../../../src/engine/json.ts";
import { SCENE } from "../../../src/engine/rehearsal/arena.ts";
import { INITIATIVE, TURN_EFFECTS } from "../../../src/engine/rehearsal/play.ts";
import { planRehearsal, replayFight } from "../../../src/engine/rehearsal/rehearse.ts";
import { COMBAT_ID } from "../../../src/engine/rehearsal/stage.ts";
import { Story } from "../../../src/engine/story.ts";
import { FEET_PER_METRE } from "../../../src/engine/units.ts";
import { scriptDice, takeNotifications, unusedDice } from "./gestures.js";

const SQUARE = 100;
/** Room to back away, in pixels. */
const MARGIN = 3000;
const MADE = /made\d{12}/g;

const idOf = (kind, number) => kind + String(number).padStart(16 - kind.length, "0");
const [SCENE_ID, REAL_COMBAT_ID] = [idOf("scene", 0), idOf("combat", 0)];

/** With ids that Foundry would take, and a name of its own. */
export function enlisted({ key: _key, ...actor }, place) {
  const id = idOf("actor", place);
  const items = actor.items.map((item, index) => {
    return { ...item, id: idOf("item", index), uuid: `Actor.${id}.Item.${idOf("item", index)}` };
  });
  return { ...actor, id, uuid: `Actor.${id}`, name: `${actor.name} ${place}`, items };
}

/** Each card of one fight, with the dice that it threw, where everyone stood, and the state that it left. */
export async function takeDown(rehearsal, cast, request, number) {
  const thrown = new Map();
  const rollAll = vi.spyOn(Story.prototype, "rollAll");
  const cards = [];
  const { script } = planRehearsal(rehearsal, cast, request);
  const onCard = (card, bout) => {
    script.onCard?.(card, bout);
    const actors = [...bout.party, ...bout.enemies];
    const points = actors.map((actor) => bout.world.pointOf(actor));
    cards.push({ ...card, points, turn: bout.world.turn, actors: copyOf(actors) });
  };
  // What a game counts after the fight, such as a debrief's bill, is no part of it.
  await replayFight({ ...rehearsal, plan: () => ({ ...script, onCard, onEnd: undefined }) }, cast, request, number);
  for (const [call, { steps }] of rollAll.mock.contexts.entries()) {
    const dice = rollAll.mock.settledResults[call].value.flatMap((roll) => roll.dice);
    const [procedure] = rollAll.mock.calls[call];
    thrown.set(steps, [...(thrown.get(steps) ?? []), ...dice.map(({ value }) => ({ procedure, value }))]);
  }
  rollAll.mockRestore();
  return { script, cards: cards.map((card) => ({ ...card, dice: thrown.get(card.steps) ?? [] })) };
}

function systemOf({ uuid: _uuid, id: _id, type: _type, name: _name, img: _img, items: _items, ...system }) {
  return system;
}

function sourceOf(snapshot, sort) {
  const { id, type, name, img, items } = snapshot;
  return { _id: id, type, name, img, sort, system: systemOf(snapshot), ...(items && { items: items.map(sourceOf) }) };
}

function pixelsOf({ x, y }) {
  const pixels = (metres) => MARGIN + Math.round(((metres * FEET_PER_METRE) / 5) * SQUARE);
  return { x: pixels(x), y: pixels(y) };
}

async function layOut({ actors, scene, combat, settings }) {
  for (const [key, value] of Object.entries(settings)) await game.settings.set("strangers", key, value);
  await Actor.implementation.createDocuments(actors, { keepId: true });
  const made = await Scene.implementation.create(scene, { keepId: true });
  await made.activate();
  await Combat.implementation.create(combat, { keepId: true });
}

/** Ties in initiative go by id, so each Combatant that a creature may need is made beforehand, in the cast's order. */
function tableFor(script, points) {
  const actors = [...script.party, ...script.enemies];
  const tokens = actors.map(({ id, name }, place) => {
    return { _id: idOf("token", place), name, actorId: id, actorLink: true, ...pixelsOf(points[place]) };
  });
  const combatants = actors.flatMap(({ id, actionDie = 1 }, place) =>
    Array.from({ length: actionDie }, (_, action) => {
      return { _id: idOf("row", place * 100 + action), actorId: id, tokenId: tokens[place]._id, sceneId: SCENE_ID };
    }),
  );
  const grid = { size: SQUARE, distance: 5, units: "ft" };
  const size = { width: 3 * MARGIN, height: 3 * MARGIN, padding: 0 };
  return {
    actors: actors.map(sourceOf),
    scene: { _id: SCENE_ID, name: "Arena", ...size, tokenVision: false, grid, tokens },
    combat: { _id: REAL_COMBAT_ID, active: true, combatants, system: script.combat ?? {} },
    settings: { ...script.settings, actionEndsTurn: false },
  };
}

/** In the page. It passes the turn only if no action has, and gives where the fight then stands. */
async function playStep({ move, kind, tokens, from }) {
  const { combat } = game;
  const scene = game.scenes.active;
  const standing = () => `${combat.round} ${combat.combatant?.id}`;
  for (const [place, { x, y }] of tokens.entries()) {
    const token = scene.tokens.contents[place];
    if (token._source.x !== x || token._source.y !== y) await token.update({ x, y });
  }
  if (kind === "move") {
    const { action, targets = [], ...options } = move;
    for (const { object, actor } of scene.tokens)
      object.setTarget(targets.includes(actor.uuid), { releaseOthers: false });
    await game.system.api.perform(action, { ...options, skipDialog: true });
  } else if (kind === "end") await combat.delete();
  else if (kind === "next" && !combat.started) await combat.endRound();
  else if (kind === "next" && standing() === from) await combat.nextTurn();
}

function stateOfTable() {
  const dataOf = ({ system }) => system.toObject();
  const { round, combatant, id } = game.combat ?? {};
  return {
    actors: game.actors.map((actor) => ({ ...dataOf(actor), items: actor.items.map(dataOf) })),
    turn: round ? { combat: id, round, count: combatant.initiative, actor: combatant.actor.uuid } : undefined,
    standing: `${round} ${combatant?.id}`,
  };
}

/** Learns which id the table gave to each thing that the fight has made. They come in the same order. */
function learnIds(ids, rehearsed, real) {
  if (typeof rehearsed === "string" && /^made\d{12}$/.test(rehearsed) && !ids.has(rehearsed)) ids.set(rehearsed, real);
  if (typeof rehearsed !== "object" || !rehearsed || typeof real !== "object" || !real) return;
  const unknown = Object.keys(real).filter((key) => !(key in rehearsed) && ![...ids.values()].includes(key));
  for (const [key, value] of Object.entries(rehearsed)) {
    if (key.match(MADE) && !ids.has(key)) ids.set(key, unknown.shift());
    learnIds(ids, value, real[ids.get(key) ?? key]);
  }
}

function withIds(ids, data) {
  const text = JSON.stringify(data ?? null).replaceAll(COMBAT_ID, REAL_COMBAT_ID);
  return JSON.parse(text.replaceAll(`"${SCENE}"`, `"${SCENE_ID}"`).replace(MADE, (id) => ids.get(id) ?? id));
}

/** Each value with its path, but for the stamp of the last card and the GM's notes, which no rule knows of. */
function valuesIn(data, path = "") {
  if (typeof data !== "object" || !data) return [`${path} = ${JSON.stringify(data)}`];
  const entries = Object.entries(data).filter(([key]) => key !== "lastCard" && key !== "gmNotes");
  return entries.flatMap(([key, value]) => valuesIn(value, `${path}.${key}`)).sort((a, b) => a.localeCompare(b));
}

function kindOf({ move, title }) {
  // Moving a token sets this off by itself.
  if (move) return move.action === "stir" ? "wait" : "move";
  return title === INITIATIVE || title === TURN_EFFECTS ? "next" : "end";
}

/** After each card, every value of every actor and item must be as it was in the rehearsal, and so must the turn. */
export async function expectSameAtTable(table, gm, { script, cards }) {
  await gm.evaluate(layOut, tableFor(script, cards[0].points));
  await table.settle();
  const faces = cards.flatMap(({ dice }) => dice.map(({ value }) => value));
  await scriptDice(gm, faces, { rest: "none" });
  const ids = new Map();
  let from;
  for (const [index, card] of cards.entries()) {
    const kind = kindOf(card);
    await gm.evaluate(playStep, { kind, from, move: withIds(ids, card.move), tokens: card.points.map(pixelsOf) });
    await table.settle({ timers: false });
    const real = await gm.evaluate(stateOfTable);
    // A pass moves the tracker on by itself, so the table is then one card ahead.
    if (kind === "move" && from !== undefined && real.standing !== from) continue;
    const where = `after card ${index} (${card.move?.action ?? card.title.key})`;
    const rehearsed = card.actors.map((actor) => ({ ...systemOf(actor), items: actor.items.map(systemOf) }));
    learnIds(ids, rehearsed, real.actors);
    expect(await takeNotifications(gm), where).toEqual([]);
    expect(real.turn ?? null, where).toEqual(withIds(ids, card.turn));
    expect(valuesIn(real.actors), where).toEqual(valuesIn(withIds(ids, rehearsed)));
    if (kind === "next") from = real.standing;
  }
  expect(await unusedDice(gm)).toEqual([]);
}
