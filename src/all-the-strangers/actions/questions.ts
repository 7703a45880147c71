import type { Rule } from "../../engine/action.ts";
import { optionsOf, type Form } from "../../engine/form.ts";
import { LIMITS } from "../../engine/limits.ts";
import { advantage, bonus } from "../../engine/modifiers.ts";
import type { Modifier } from "../../engine/outcome.ts";
import { askForActor } from "../../engine/questions.ts";
import { Refusal, say, type Text } from "../../engine/text.ts";
import { isAnyone, isDown, isKnownDead, isPawn, type Anyone, type Pawn } from "../rules/actors.ts";
import type { GameWorld } from "../rules/cascade.ts";
import { AWARENESS, type Overruled } from "../rules/morale/audience.ts";
import { withCascade, type CascadeRule } from "../rules/run-cascade.ts";

export type Asker = { form: Form; world: GameWorld };

const LARGEST_MODIFIER = 20;

export function askActor<Actor extends Anyone>(
  asker: Asker,
  name: string,
  candidates: readonly Actor[],
  fallback?: Actor,
  targets = asker.world.targets,
): Actor | undefined {
  const chosen = askForActor({ form: asker.form, world: { targets } }, name, {
    label: say(`ATS.ask.${name}`),
    nobody: say("ATS.ask.choose"),
    candidates,
    fallback: fallback?.uuid,
  });
  if (!chosen) asker.form.refuse(`ATS.error.missing.${name}`);
  return chosen;
}

/** A tick-box for each of `candidates`. Unless `ticked` says otherwise, it starts with those whom the user has targeted. */
export function askActors<Actor extends Anyone>(
  { form, world }: Asker,
  name: string,
  candidates: readonly Actor[],
  ticked: readonly Actor[] = candidates.filter(({ uuid }) => world.targets.includes(uuid)),
  { mayBeNobody = false } = {},
): Actor[] {
  form.section(say(`ATS.ask.${name}`));
  const chosen = candidates.filter((actor) =>
    form.tick(`${name}-${actor.uuid}`, { label: actor.name, initial: ticked.includes(actor) }),
  );
  if (chosen.length === 0 && !mayBeNobody) form.refuse("ATS.error.tickSomeone");
  if (chosen.length > LIMITS.targets) form.refuse("STRANGERS.error.tooManyTargets", { most: LIMITS.targets });
  return chosen;
}

/** One of a Stranger's abilities or Laws, with its key. `none` is the refusal if there is nothing to choose from. */
export function askEntry<Entry>(form: Form, entries: [string, Entry][], labelOf: (entry: Entry) => Text, none: string) {
  const options = entries.map(([key, entry]) => ({ key, label: labelOf(entry) }));
  const key = options.length > 0 && form.select("entry", { label: say("ATS.ask.which"), options });
  const chosen = entries.find(([other]) => other === key);
  if (!chosen) throw new Refusal(none);
  return chosen;
}

/** The GM may say who sees and hears what happens. */
export function askWitnesses({ form, world }: Asker): Overruled | undefined {
  if (!world.isGM) return undefined;
  form.section(say("ATS.ask.witnesses"), { folded: true });
  const options = optionsOf("ATS.awareness", AWARENESS);
  const pawns = world.present().filter(isPawn);
  return new Map(pawns.map((pawn) => [pawn, form.select(`witness-${pawn.uuid}`, { label: pawn.name, options })]));
}

/** Ends a form by asking who witnesses the rule, and gives it with all that follows from it. */
export function witnessed(asker: Asker, rule: CascadeRule): Rule {
  const overruled = askWitnesses(asker);
  return (story) => withCascade(story, asker.world, rule, overruled);
}

export function othersKnown(world: GameWorld, actor?: Anyone): Anyone[] {
  return world.known().filter((other) => isAnyone(other) && other !== actor && !isKnownDead(other));
}

export function othersStanding(world: GameWorld, actor?: Anyone): Anyone[] {
  return othersKnown(world, actor).filter((other) => !isDown(other));
}

/** A Stranger's protection and bonuses are the GM's secret. */
export function mayStudy(world: GameWorld, actor: Anyone): boolean {
  return actor.type !== "stranger" || world.owns(actor);
}

/** Shows a modifier with its source, and lets the user overrule its value. */
export function askModifier(form: Form, name: string, modifier: Modifier): Modifier {
  const { source, kind, value, secret } = modifier;
  const unit = say(`ATS.ask.unit.${kind}`);
  const hint = secret ? say("ATS.modifiers.secretUnit", { unit }) : unit;
  const max = Math.max(LARGEST_MODIFIER, Math.abs(value));
  const answer = form.number(name, { label: source, hint, initial: value, isDerived: true, min: -max, max });
  return answer === value ? modifier : { ...modifier, value: answer };
}

/** Those that are 0 are left out of the dialog. */
export function askModifiers(form: Form, modifiers: Record<string, Modifier>): Modifier[] {
  return Object.entries(modifiers)
    .filter(([, { value }]) => value !== 0)
    .map(([name, modifier]) => askModifier(form, name, modifier));
}

/** Room for anything that the table agrees on. */
export function askOtherModifiers(form: Form, roll: string, source: Text = say("ATS.modifier.other")): Modifier[] {
  return [
    askModifier(form, `${roll}Advantage`, advantage(source, 0)),
    askModifier(form, `${roll}Bonus`, bonus(source, 0)),
  ];
}

/** Another Pawn who is still standing. */
export function askReceiver(asker: Asker, giver: Anyone): Pawn | undefined {
  const standing = othersStanding(asker.world, giver).filter(isPawn);
  return askActor(asker, "receiver", standing);
}
