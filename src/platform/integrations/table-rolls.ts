import { valueAt } from "../../engine/json.ts";
import { Refusal, say } from "../../engine/text.ts";
import { localize } from "../documents/localize.ts";

const MOST_TO_ADD = 99;

/** Undefined if the user closes the dialog. */
async function askBonus(title: string, plus: string): Promise<number | undefined> {
  const label = foundry.utils.escapeHTML(localize(say("STRANGERS.tableRoll.add", { plus })));
  const box = `<input type="number" name="bonus" value="0" min="-${MOST_TO_ADD}" max="${MOST_TO_ADD}" autofocus>`;
  const answer = await foundry.applications.api.DialogV2.input({
    window: { title },
    content: `<label>${label} ${box}</label>`,
    ok: { label: "STRANGERS.tableRoll.confirm" },
  });
  if (!answer) return undefined;
  const bonus = Number(valueAt(answer, "bonus"));
  if (Number.isInteger(bonus) && Math.abs(bonus) <= MOST_TO_ADD) return bonus;
  throw new Refusal("STRANGERS.tableRoll.notWhole", { plus, most: MOST_TO_ADD });
}

/** Rolls on the table that is printed above a link, and posts the row that the total falls in. */
export async function rollOnTable(link: HTMLElement): Promise<void> {
  const { formula = "", tops = "", plus } = link.dataset;
  const table = link.closest(".strangers-table")?.querySelector("table");
  const limits = tops.split(",").map(Number);
  const rows = [...(table?.rows ?? [])].map(({ cells }) => [...cells].slice(1).map((cell) => cell.textContent ?? ""));
  if (rows.length !== limits.length + 1) throw new Refusal("STRANGERS.tableRoll.changed");
  const [headings = [], ...results] = rows;

  const bonus = plus ? await askBonus(link.textContent ?? "", plus) : 0;
  if (bonus === undefined) return;
  const roll = await new Roll(bonus ? `${formula} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}` : formula).evaluate();
  // A total beyond either end takes the row at that end.
  const cells = results.at(limits.findIndex((top) => roll.total <= top)) ?? [];
  const { escapeHTML } = foundry.utils;
  const lines = cells.flatMap((cell, column) =>
    cell ? `<strong>${escapeHTML(headings[column] ?? "")}:</strong> ${escapeHTML(cell)}` : [],
  );
  await roll.toMessage({ flavor: lines.join("<br>") });
}
