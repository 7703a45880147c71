import { privateIfHidden } from "../../engine/snapshot.ts";
import { say, type Text } from "../../engine/text.ts";
import { gaugeOf, type Character } from "./character.ts";
import type { Context } from "./context.ts";

export const FRAG_FROM = { clash: 1, dodge: 1, parry: 4 };

/** FRAG is no secret, even an enemy's, since it shows in every roll. */
function move({ story }: Context, character: Character, by: number, step: string, reason: Text = ""): void {
  const { name, frag } = character;
  frag.value += by;
  story.tell(
    say(`S4.step.${step}`, { name, amount: Math.abs(by), reason, value: frag.value }),
    privateIfHidden(character),
  );
}

export function gainFrag(context: Context, character: Character, amount: number, reason: Text): void {
  const room = Math.max(0, gaugeOf(character, context.house) - character.frag.value);
  const cutShort = room > 0 ? "fragFilled" : "fragFull";
  if (amount > 0) move(context, character, Math.min(amount, room), amount > room ? cutShort : "fragGained", reason);
}

export function payFrag(context: Context, character: Character, cost: number): void {
  if (cost > 0) move(context, character, -cost, "fragPaid");
}

/** Without an amount, the gauge empties. */
export function loseFrag(context: Context, character: Character, reason: Text, amount = Infinity): void {
  const lost = Math.min(amount, character.frag.value);
  if (lost > 0) move(context, character, -lost, "fragLost", reason);
}
