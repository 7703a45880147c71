// This runs in a copy of the released commit, so these are that commit's helpers.
import { StrangersTable } from "../../tests/support/all-the-strangers.js";
import { seededDice } from "../../tests/support/dice.js";

/** As many as the duel takes, so that no table's log grows long. */
const SHOTS_A_TABLE = 12;

/** Sets the tables beforehand, and gives what is to be timed: single shots from an Assault Rifle at 100 ft. */
export function prepareShots(count) {
  const dice = seededDice(1);
  const duels = Array.from({ length: Math.ceil(count / SHOTS_A_TABLE) }, () => {
    const table = new StrangersTable();
    return { table, pawn: table.pawn("Pawn", { gear: ["assault-rifle"] }), stranger: table.stranger("Stranger") };
  });
  return async () => {
    for (const { table, pawn, stranger } of duels)
      for (let shot = 0; shot < SHOTS_A_TABLE; shot++) await table.shoot(pawn, stranger, dice, { shots: "1" });
    return duels.length * SHOTS_A_TABLE;
  };
}
