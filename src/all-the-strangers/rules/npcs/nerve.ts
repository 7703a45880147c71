import { die } from "../../../engine/dice.ts";
import type { Story } from "../../../engine/story.ts";
import { say, type Phrase } from "../../../engine/text.ts";
import { BROKEN_NERVES, has, injuryCount, isDown, type Human } from "../actors.ts";
import { conditionName } from "../wording.ts";

/** By training: the Injuries from which nerve may break, and always does, and the suppressed rounds from which it may. */
export const NERVE = {
  none: { shaken: 1, broken: 1, rounds: 0 },
  some: { shaken: 1, broken: 2, rounds: 2 },
  much: { shaken: 2, broken: 3, rounds: 4 },
};

const CERTAIN = 6;
export const WHEN_SHAKEN = 1;
export const WHEN_SUPPRESSED = 3;

export function hasLostNerve(human: Human): boolean {
  return BROKEN_NERVES.some((condition) => has(human, condition));
}

/** Nerve breaks on `odds` or less, and the GM picks how. */
async function testNerve(story: Story, human: Human, odds: number): Promise<void> {
  if (isDown(human) || hasLostNerve(human)) return;
  const roll = odds < CERTAIN ? await story.roll("nerve", die(6)) : undefined;
  const { name, uuid } = human;
  if (roll && roll.total > odds) return story.tell(say("ATS.step.nerveHolds", { name, odds }), { roll });
  story.headline(say("ATS.headline.nerveBreaks", { name }));
  story.tell(say("ATS.step.nerveBreaks", { name }), { roll, tone: "bad" });
  for (const how of BROKEN_NERVES) {
    const label = say("ATS.offer.breaks", { name, how: conditionName(how) });
    story.offer({
      label,
      action: "loseNerve",
      actor: uuid,
      answers: [["how", how]],
      skipDialog: true,
      gmOnly: true,
      isAwaited: true,
    });
  }
}

function oddsWith({ training }: Human, injuries: number): number {
  const { shaken, broken } = NERVE[training];
  return injuries >= broken ? CERTAIN : injuries >= shaken ? WHEN_SHAKEN : 0;
}

export async function testNerveWhenInjured(story: Story, human: Human): Promise<void> {
  const odds = oddsWith(human, injuryCount(human));
  if (odds > 0) await testNerve(story, human, odds);
}

/** What one more Injury would do to their nerve. */
export function nerveOutlook(human: Human): Phrase {
  if (hasLostNerve(human)) return say("ATS.enemy.nerve.broken");
  const odds = oddsWith(human, injuryCount(human) + 1);
  return say(`ATS.enemy.nerve.${odds === CERTAIN ? "brittle" : odds > 0 ? "shaken" : "steady"}`, { odds });
}

/** The untrained give up at once. */
export async function testNerveWhenFiredOn(story: Story, human: Human): Promise<void> {
  if (human.training === "none") await testNerve(story, human, CERTAIN);
}

export async function testNerveAfterSuppressedRound(story: Story, human: Human): Promise<void> {
  human.roundsSuppressed += 1;
  story.tell(say("ATS.step.roundsSuppressed", { name: human.name, rounds: human.roundsSuppressed }), { secret: true });
  if (human.training !== "none" && human.roundsSuppressed >= NERVE[human.training].rounds)
    await testNerve(story, human, WHEN_SUPPRESSED);
}
