import { sum } from "../../engine/numbers.ts";
import type { Bout, Played } from "../../engine/rehearsal/bout.ts";
import type { Measure } from "../../engine/rehearsal/game.ts";
import { say } from "../../engine/text.ts";
import { isOut, type Character } from "../rules/character.ts";

export const MEASURES: Measure[] = ["anyOut", "out", "health", "breakers", "burnouts", "clashes"].map((key) => ({
  key,
  label: say(`S4.rehearsal.measure.${key}`),
  kind: key === "anyOut" ? "chance" : "count",
}));

function timesTold({ steps }: Played, key: string): number {
  return steps.filter(({ text }) => typeof text === "object" && "key" in text && text.key === key).length;
}

/** Whoever was out before the fight is not its doing. */
function fallenIn({ party }: Bout<Character>, before: readonly Character[]): Character[] {
  return party.filter((member) => isOut(member) && !before.some((was) => was.uuid === member.uuid && isOut(was)));
}

export function countCard(card: Played, bout: Bout<Character>, before: readonly Character[]): void {
  if (!bout.counts.anyOut && fallenIn(bout, before).length > 0) bout.count("anyOut");
  bout.count("clashes", timesTold(card, "S4.headline.clash"));
  const { move } = card;
  const member = bout.party.find(({ uuid }) => uuid === move?.actor);
  if (!move || !member) return;
  bout.count("burnouts", timesTold(card, "S4.headline.burnout"));
  const isMove = member.items.some(({ uuid, type }) => uuid === move.item && type === "breakerMove");
  if (isMove || move.answers?.effect) bout.count("breakers");
}

/** Whoever has been mended beyond where they began has lost nothing. */
export function countTolls(bout: Bout<Character>, before: readonly Character[]): void {
  const lost = bout.party.map(({ health }, index) => Math.max(0, (before[index]?.health.value ?? 0) - health.value));
  bout.count("health", sum(lost));
  bout.count("out", fallenIn(bout, before).length);
}

export function severity({ out = 0, health = 0 }: Readonly<Record<string, number>>): number {
  return 100 * out + health;
}
