// The tactics in sentences, and what they leave out.
import { keysWhere } from "../../engine/lists.ts";
import type { Cast, Script } from "../../engine/rehearsal/game.ts";
import { say, type Text } from "../../engine/text.ts";
import { isCharacter, isEnemy, isUnbodied, notesOf, type Anyone, type Note } from "../rules/actors.ts";
import type { Circumstances } from "./circumstances.ts";
import { DICE_PER_ATTACK } from "./saving.ts";

export function tacticsOf(given: Circumstances, { enemies }: Cast<Anyone>): Script["tactics"] {
  const { stance, killing, strains, aids, mostDebt, gangsUp, houndsCome, hasFire, isIdle } = given;
  const meetsUnbodied = houndsCome || enemies.some(isUnbodied);
  const party = keysWhere({
    [stance]: true,
    feats: true,
    saves: !isIdle,
    strain: strains && !isIdle,
    aid: aids && !isIdle,
    debt: mostDebt > 0 && !isIdle,
    [hasFire ? "fire" : "noFire"]: meetsUnbodied,
  });
  const foes = keysWhere({
    [gangsUp ? "gangUp" : "spread"]: true,
    [`killing.${killing}`]: true,
    hounds: houndsCome,
    possession: meetsUnbodied,
  });
  const sentenceOf = (key: string) => say(`SW.rehearsal.tactic.${key}`, { dice: DICE_PER_ATTACK, debt: mostDebt });
  return { party: party.map(sentenceOf), enemies: (isIdle ? ["idle"] : foes).map(sentenceOf) };
}

function isOnlyText({ kind, modifiers, bars }: Note): boolean {
  const hasRules = Object.keys(modifiers).length > 0 || Object.values(bars).includes(true);
  return (kind === "curse" || kind === "blessing") && !hasRules;
}

export function unplayedIn({ killing, isIdle }: Circumstances, { party, enemies }: Cast<Anyone>): Text[] {
  const notes = party.filter(isCharacter).flatMap((character) => {
    const names = notesOf(character).flatMap((note) => (isOnlyText(note) ? [note.name] : []));
    return names.length > 0 ? [say("SW.rehearsal.unplayed.notes", { name: character.name, notes: names })] : [];
  });
  // Foes of one sort share their condition, and one line.
  const killers = isIdle || killing === "never" ? [] : enemies.filter(isEnemy).filter((foe) => foe.killing.condition);
  const conditions = [...new Set(killers.map((foe) => foe.killing.condition))].map((condition) => {
    const name = killers.filter((foe) => foe.killing.condition === condition).map((foe) => foe.name);
    return say("SW.rehearsal.unplayed.condition", { name, condition });
  });
  return [...conditions, ...notes, say("SW.rehearsal.unplayed.fiction")];
}
