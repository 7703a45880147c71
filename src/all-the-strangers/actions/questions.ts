import type { Rule } from "../../engine/action.ts";
import { optionsOf, type Form } from "../../engine/form.ts";
import { LIMITS } from "../../engine/limits.ts";
import { advantage, bonus } from "../../engine/modifiers.ts";
import type { Modifier } from "../../engine/outcome.ts";
import { askForActor } from "../../engine/questions.ts";
import { say, type Text } from "../../engine/text.ts";
import { isAnyone, isDown, isKnownDead, isPawn, type Anyone, type Pawn } from "../rules/actors.ts";
import { AWARENESS, type Overruled } from "../rules/audience.ts";
import type { Table } from "../rules/cascade.ts";
import { withCascade, type CascadeRule } from "../rules/with-cascade.ts";

export type Asker = { form: Form; stage: Table };

const LARGEST_MODIFIER = 20;

export function askActor<Actor extends Anyone>(
  asker: Asker,
  name: string,
  candidates: readonly Actor[],
  fallback?: Actor,
): Actor | undefined {
  const words = { label: say(`ATS.ask.${name}`), nobody: say("ATS.ask.choose") };
  const chosen = askForActor(asker, name, { ...words, candidates, fallback: fallback?.uuid });
  if (!chosen) asker.form.refuse(`ATS.error.missing.${name}`);
  return chosen;
}

/** A tick-box for each of `candidates`. Unless `ticked` says otherwise, it starts with those whom the user has targeted. */
export function askActors<Actor extends Anyone>(
  { form, stage }: Asker,
  name: string,
  candidates: readonly Actor[],
  ticked: readonly Actor[] = candidates.filter(({ uuid }) => stage.targets.includes(uuid)),
): Actor[] {
  form.section(say(`ATS.ask.${name}`));
  const chosen = candidates.filter((actor) =>
    form.tick(`${name}-${actor.uuid}`, { label: actor.name, initial: ticked.includes(actor) }),
  );
  if (chosen.length === 0) form.refuse("ATS.error.tickSomeone");
  if (chosen.length > LIMITS.targets) form.refuse("STRANGERS.error.tooManyTargets", { most: LIMITS.targets });
  return chosen;
}

/** The GM may say who sees and hears what happens. */
export function askWitnesses({ form, stage }: Asker): Overruled | undefined {
  if (!stage.isGM) return undefined;
  form.section(say("ATS.ask.witnesses"), { folded: true });
  const options = optionsOf("ATS.awareness", AWARENESS);
  const pawns = stage.present().filter(isPawn);
  return new Map(pawns.map((pawn) => [pawn, form.select(`witness-${pawn.uuid}`, { label: pawn.name, options })]));
}

/** Ends a form by asking who witnesses the rule, and gives it with all that follows from it. */
export function witnessed(asker: Asker, rule: CascadeRule): Rule {
  const overruled = askWitnesses(asker);
  return (story) => withCascade(story, asker.stage, rule, overruled);
}

export function othersKnown(stage: Table, actor?: Anyone): Anyone[] {
  return stage.known().filter((other) => isAnyone(other) && other !== actor && !isKnownDead(other));
}

export function othersStanding(stage: Table, actor?: Anyone): Anyone[] {
  return othersKnown(stage, actor).filter((other) => !isDown(other));
}

/** A Stranger's protection and bonuses are the GM's secret. */
export function mayStudy(stage: Table, actor: Anyone): boolean {
  return actor.type !== "stranger" || stage.owns(actor);
}

/** Shows a modifier with its source, and lets the user overrule its value. */
export function askModifier(form: Form, name: string, { source, kind, value }: Modifier): Modifier {
  const hint = say(`ATS.ask.unit.${kind}`);
  const limits = { min: -LARGEST_MODIFIER, max: LARGEST_MODIFIER };
  return { source, kind, value: form.number(name, { label: source, hint, initial: value, ...limits }) };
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
  const standing = othersStanding(asker.stage, giver).filter(isPawn);
  return askActor(asker, "receiver", standing);
}
