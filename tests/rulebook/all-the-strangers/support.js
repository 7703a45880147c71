import { injuryCount, isDown } from "../../../src/all-the-strangers/rules/actors.ts";
import { Mission } from "../../all-the-strangers/support.js";
import { read } from "../../support/words.js";

/** The values of the dice that a card threw for some procedures, in order. */
export const thrown = ({ tape }, ...procedures) =>
  tape.filter(({ procedure }) => procedures.includes(procedure)).map(({ value }) => value);

/** The totals of the rolls on a card's lines of one kind. */
export const totalsOf = ({ steps }, kind) =>
  steps.filter(({ text, roll }) => roll && text.key === `ATS.step.${kind}`).map(({ roll }) => roll.total);

export const said = ({ steps }, kind) => steps.find(({ text }) => text.key === `ATS.step.${kind}`).text.data;
export const hitOrMiss = (card) => (totalsOf(card, "hit").length > 0 ? "hit" : "misses");
export const stateOf = (actor) => (isDown(actor) ? "Down" : injuryCount(actor) > 0 ? "Injured" : "unhurt");
export const moodOf = ({ reaction }) => [read({ key: `ATS.reaction.${reaction.level}` }), reaction.rounds];

/** A Pawn, and a guard whose nerve will hold, at Close range. */
export function standOff(gear, guardGear = [], details = {}) {
  const table = new Mission();
  table.game = { ...table.game, otherwise: { ...table.game.otherwise, nerve: 6 } };
  const pawn = table.pawn("Pawn", { gear, ...details });
  return { table, pawn, guard: table.human("Guard", { training: "much", gear: guardGear }) };
}

/** Whether the actor would be allowed the action. */
export const canOrCannot = (table, id, request) => (table.refusal(id, request) ? "cannot" : "can");

/** How far someone stands from where `pointAt(0)` puts an explosive. */
export const metresOut = (table, actor) => Math.round(table.pointOf(actor).x);
