import { distinct } from "../../engine/lists.ts";
import type { Replay } from "../../engine/rehearsal/fight.ts";
import type { Entry } from "../../engine/rehearsal/play.ts";
import { stepsView } from "../chat/view.ts";
import { activeGame } from "../documents/games.ts";
import { localize } from "../documents/localize.ts";
import { words } from "./wording.ts";

function cardOf({ title, subtitle, move, steps }: Entry) {
  const { lines, sections } = stepsView({ steps, origin: move ? {} : { events: [] } });
  return {
    gameId: activeGame().id,
    title: localize(title),
    subtitle: subtitle && localize(subtitle),
    // Dice that a card offers to click are introduced as such, and these cannot be clicked.
    lines: lines.map((line) => (line.tray?.some(({ offer }) => offer !== undefined) ? { ...line, parts: [] } : line)),
    sections,
  };
}

/** One fight, as the cards that it would have made. */
export function replayView({ number, result, rounds, entries }: Replay) {
  return {
    summary: words(`fight.${result}`, { number, rounds }),
    rounds: distinct(entries.map(({ round }) => round)).map((round) => ({
      heading: round > 0 ? words("fight.round", { round }) : words("fight.opening"),
      cards: entries
        .filter((entry) => entry.round === round)
        .map(cardOf)
        .filter(({ lines }) => lines.length > 0),
    })),
  };
}
