// The tactics in sentences, and what they leave out.
import { keysWhere } from "../../engine/lists.ts";
import type { Script } from "../../engine/rehearsal/game.ts";
import { say, type Text } from "../../engine/text.ts";
import type { Character } from "../rules/character.ts";
import { isPower, type Possession } from "../rules/items.ts";
import type { Circumstances, Style } from "./circumstances.ts";
import { BADLY_HURT } from "./help.ts";
import { isOnlyText, isUnfinished } from "./repertoire.ts";

function sentencesOf({ aim, defense, frag }: Style, isIdle: boolean): Text[] {
  const spends = frag !== "keep";
  return keysWhere({
    [`aim.${aim}`]: true,
    [`frag.${frag}`]: true,
    help: spends && !isIdle,
    [`defense.${defense}`]: !isIdle,
    ward: spends && !isIdle,
  }).map((key) => say(`S4.rehearsal.tactic.${key}`, { health: BADLY_HURT }));
}

export function tacticsOf({ party, enemies, isIdle }: Circumstances): Script["tactics"] {
  return {
    party: sentencesOf(party, isIdle),
    enemies: isIdle ? [say("S4.rehearsal.tactic.idle")] : sentencesOf(enemies, false),
  };
}

function whyUnplayed(item: Possession): "text" | "unfinished" | undefined {
  if (item.type === "paradigm") return undefined;
  if (item.type === "trait") return Object.keys(item.modifiers).length === 0 ? "text" : undefined;
  if (isUnfinished(item)) return "unfinished";
  return isPower(item) && isOnlyText(item) ? "text" : undefined;
}

export function unplayedIn(fighters: readonly Character[]): Text[] {
  const owned = fighters.flatMap(({ name, items }) =>
    (["text", "unfinished"] as const).flatMap((why) => {
      const names = items.filter((item) => whyUnplayed(item) === why).map((item) => item.name);
      return names.length > 0 ? [say(`S4.rehearsal.unplayed.${why}`, { name, items: names })] : [];
    }),
  );
  return [...owned, say("S4.rehearsal.unplayed.fiction")];
}
