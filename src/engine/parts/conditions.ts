// How a condition of the GM's own begins, works and ends. None of this stores or tells where one came from.
import { copyOf } from "../json.ts";
import { gather } from "../lists.ts";
import { flatBonusOf } from "../modifiers.ts";
import { clamp } from "../numbers.ts";
import type { Step } from "../outcome.ts";
import { privateIfHidden, type Snapshot } from "../snapshot.ts";
import type { Story } from "../story.ts";
import { isSameWord, say, type Phrase } from "../text.ts";
import {
  LONGEST,
  nameOfCondition,
  parseDuration,
  type Afflicted,
  type ConditionOf,
  type ConditionRules,
  type HeldCondition,
} from "./condition-fields.ts";
import { conditionLacks, conditionSummary, spanText } from "./describe-condition.ts";
import { borneFrom, type Borne } from "./modifiers.ts";

export * from "./condition-fields.ts";

function wordsFor({ name }: Snapshot, condition: { name: string }) {
  return { name, condition: nameOfCondition(condition) };
}

function secrecyOf(actor: Snapshot, { secret }: { secret: boolean }): Pick<Step, "secret"> {
  return secret ? { secret } : privateIfHidden(actor);
}

export function isTimed({ left }: { left: number }): boolean {
  return left > 0;
}

async function rollDuration(story: Story, duration: string, isSecret: boolean) {
  const formula = parseDuration(duration);
  if (!formula?.terms.length) return { left: formula?.bonus ?? 0, working: {} };
  const roll = await story.roll("duration", formula, isSecret ? { secret: true } : {});
  return { left: clamp(roll.total, 1, LONGEST), working: { roll, modifiers: flatBonusOf(formula) } };
}

/** One of the same name is renewed and does not stack. With `isFresh`, the turn in progress does not count. */
export async function inflict<Rules extends ConditionRules>(
  rules: Rules,
  story: Story,
  actor: Afflicted<NoInfer<Rules>>,
  definition: ConditionOf<NoInfer<Rules>>,
  { isSecret = false, isFresh = false } = {},
): Promise<void> {
  const { duration, ...parts } = copyOf(definition);
  const secret = isSecret || parts.secret;
  const secrecy = secrecyOf(actor, { secret });
  const { left, working } = await rollDuration(story, duration, Boolean(secrecy.secret));
  const [key = story.draft.newId(), old] =
    Object.entries(actor.ownConditions).find(([, it]) => it.secret === secret && isSameWord(it.name, parts.name)) ?? [];
  const outlasts = old && left > 0 && (!isTimed(old) || (old.unit === parts.unit && old.left > left));
  const clock = outlasts ? { left: old.left, isFresh: old.isFresh } : { left, isFresh: isFresh && left > 0 };
  const held = { ...parts, secret, ...clock };
  actor.ownConditions[key] = held;

  const words = { ...wordsFor(actor, held), summary: conditionSummary(rules, held, secret) };
  story.tell(say(`STRANGERS.conditions.${old ? "renewed" : "begins"}`, words), { ...working, ...secrecy, lead: true });
  for (const lack of conditionLacks(definition)) story.tell(lack, { secret: true });
}

/** By default, those that have a duration. */
export function endOwn<Rules extends ConditionRules>(
  story: Story,
  actor: Afflicted<Rules>,
  isOver: (condition: HeldCondition<Rules>) => boolean = isTimed,
): void {
  for (const [key, condition] of Object.entries(actor.ownConditions)) {
    if (!isOver(condition)) continue;
    delete actor.ownConditions[key];
    story.tell(say("STRANGERS.conditions.ends", wordsFor(actor, condition)), secrecyOf(actor, condition));
  }
}

/** One turn, phase or round goes by. If it `isQuiet`, only what ends is told. */
export function countDownOwn<Rules extends ConditionRules>(
  rules: Rules,
  story: Story,
  actor: Afflicted<NoInfer<Rules>>,
  unit: Rules["units"][number],
  { isQuiet = false } = {},
): void {
  const isDue = (condition: HeldCondition<Rules>) => isTimed(condition) && condition.unit === unit;
  endOwn(story, actor, (condition) => isDue(condition) && condition.left === 1 && !condition.isFresh);
  for (const condition of Object.values(actor.ownConditions).filter(isDue)) {
    if (!condition.isFresh) condition.left -= 1;
    condition.isFresh = false;
    const words = { ...wordsFor(actor, condition), span: spanText(rules, condition.left, unit) };
    if (!isQuiet) story.tell(say("STRANGERS.conditions.remains", words), secrecyOf(actor, condition));
  }
}

/** Only the GM is told the name of a secret one. */
export function whyOwnBars<Rules extends ConditionRules>(
  actor: Afflicted<Rules>,
  kind: Rules["bars"][number] | ((bars: HeldCondition<Rules>["bars"]) => boolean),
  { isGM }: { isGM: boolean },
): Phrase | undefined {
  const barring = Object.values(actor.ownConditions).filter(({ bars }) =>
    typeof kind === "function" ? kind(bars) : bars[kind],
  );
  if (barring.length === 0) return undefined;
  const known = barring.find(({ secret }) => isGM || !secret);
  return known
    ? say("STRANGERS.conditions.barred", wordsFor(actor, known))
    : say("STRANGERS.conditions.barredInSecret", { name: actor.name });
}

/** Has `deal` do the harm of each that does any. */
export async function harmsOf<Rules extends ConditionRules>(
  rules: Rules,
  story: Story,
  actor: Afflicted<NoInfer<Rules>>,
  deal: (harm: HeldCondition<Rules>["harm"], condition: HeldCondition<Rules>) => Promise<void> | void,
): Promise<void> {
  for (const condition of Object.values(actor.ownConditions)) {
    if (!rules.describeHarm(condition.harm)) continue;
    story.tell(say("STRANGERS.conditions.harms", wordsFor(actor, condition)), secrecyOf(actor, condition));
    await deal(condition.harm, condition);
  }
}

export function borneByConditions<Rules extends ConditionRules>(
  actor: Pick<Afflicted<Rules>, "ownConditions">,
): Borne<Rules["vocabulary"]>[] {
  return gather(Object.entries(actor.ownConditions), ([key, condition]) =>
    borneFrom(condition.modifiers, { key, source: nameOfCondition(condition), isSecret: condition.secret }),
  );
}
