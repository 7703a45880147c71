import type { Form } from "../../../engine/form.ts";
import { distinct } from "../../../engine/lists.ts";
import { warnIfOutOfSight } from "../../../engine/questions.ts";
import { isHidden } from "../../../engine/snapshot.ts";
import { say, type Text } from "../../../engine/text.ts";
import { isPawn, isStranger, type Anyone, type Stranger } from "../../rules/actors.ts";
import { audienceOf } from "../../rules/morale/audience.ts";
import { isUnnoticed, useAbility, whyNotUsable } from "../../rules/powers/abilities.ts";
import type { Ability } from "../../rules/powers/fields.ts";
import { hasEffects } from "../../rules/powers/impact.ts";
import { isInForce } from "../../rules/powers/in-force.ts";
import { abilityLacks, lawLacks } from "../../rules/powers/lacks.ts";
import { playLaw, targetsOfLaw } from "../../rules/powers/laws.ts";
import { perceiving } from "../../rules/powers/reach.ts";
import { abilityName, abilitySummary, lawSummary } from "../../rules/powers/summaries.ts";
import { isInReach } from "../../rules/powers/triggers.ts";
import { isWithin, metresFrom, type Placement } from "../../rules/turns/fight-data.ts";
import { defineAction, type Setup } from "../define.ts";
import { showArea } from "../explosives/aiming.ts";
import { askImpactModifiers, impactOdds } from "../impact-odds.ts";
import { askActors, askEntry, othersKnown, witnessed } from "../questions.ts";
import { askTarget } from "../targets.ts";
import { takesTurn } from "../turns/take-turn.ts";

function showWhatItDoes(form: Form, summary: Text[], lacks: Text[]): void {
  for (const lack of lacks) form.warn(lack);
  if (summary.length === 0) return;
  form.section(say("ATS.power.does"), { columns: 1 });
  form.note("", summary);
}

/** Whoever the map puts in the circle or, with no map, whoever is targeted. */
function askArea(setup: Setup<Stranger>, radius: number): Anyone[] {
  const { actor, world, form } = setup;
  const others = othersKnown(world, actor);
  const targeted = others.filter(({ uuid }) => world.targets.includes(uuid));
  const initial = [...targeted, actor].map((someone) => world.pointOf(someone)).find(Boolean);
  const point = initial && form.point("point", { label: say("ATS.ask.point"), initial });
  if (!point) return targeted;
  const placement: Placement = { point, arc: 360, facing: 0, distances: [] };
  showArea(setup, placement, [{ radius, label: say("ATS.ask.radius", { radius }) }], actor);
  return others.filter((other) => isWithin(metresFrom(world, placement, other), radius));
}

function askAbilityTargets(setup: Setup<Stranger>, { targets: { kind, metres } }: Ability): Anyone[] {
  const { actor, world, form } = setup;
  const others = othersKnown(world, actor);
  if (kind === "self") return [actor];
  if (kind === "area") return askActors(setup, "targets", others, askArea(setup, metres), { mayBeNobody: true });
  if (kind === "sees" || kind === "hears") {
    const isUnseen = kind === "sees" && isHidden(actor);
    const reached = isUnseen ? [] : perceiving({ world, audience: audienceOf(world) }, actor, kind, metres);
    return askActors(setup, "targets", others, reached, { mayBeNobody: true });
  }
  const targets = kind === "one" ? [askTarget(setup) ?? []].flat() : askActors(setup, "targets", others);
  warnIfOutOfSight(setup, actor, targets);
  for (const { name } of targets.filter((target) => !isInReach(world, actor, target, metres)))
    form.warn(say("ATS.power.outOfReach", { name, metres }));
  return targets;
}

function isWatched({ actor, world }: Setup<Stranger>, targets: readonly Anyone[]): boolean {
  const isOffMap = (target: Anyone) => isPawn(target) && !world.present().includes(target);
  return !isHidden(actor) && (audienceOf(world).seeing(actor).length > 0 || targets.some(isOffMap));
}

export const useAbilityAction = defineAction({
  id: "useAbility",
  rule: "all-the-strangers#using-an-ability",
  actors: ["stranger"],
  plan: takesTurn(
    (setup) => {
      const { actor, form, bar } = setup;
      const [key, ability] = askEntry(form, Object.entries(actor.abilities), abilityName, "ATS.power.error.noAbility");
      const reason = whyNotUsable(actor, key, ability);
      if (reason) bar(reason);
      const targets = askAbilityTargets(setup, ability);
      showWhatItDoes(form, abilitySummary(ability), abilityLacks(ability));
      const overrules = askImpactModifiers(setup, ability, targets, actor);
      form.odds = () => impactOdds(setup.world, ability, targets, actor, overrules);
      if (!ability.revealed) form.section(say("ATS.power.firstUse"), { columns: 1 });
      const isSeen =
        ability.revealed || form.tick("seen", { label: say("ATS.power.seen"), initial: isWatched(setup, targets) });
      form.isUnexplained = isUnnoticed(actor, ability, isSeen);
      return (cascade) => {
        cascade.overrules = overrules;
        return useAbility(cascade, actor, { key, ability, targets, isSeen });
      };
    },
    { isWitnessed: true },
  ),
});

export const switchLawAction = defineAction({
  id: "switchLaw",
  rule: "all-the-strangers#laws-in-force",
  actors: ["stranger"],
  ignoresBars: true,
  gmOnly: true,
  plan({ actor, form, answers }) {
    const switched = Object.entries(actor.laws).filter(([, { force }]) => force === "switched");
    // A button that names its Law acts in one click.
    const [key, law] =
      switched.find(([named]) => named === answers.entry) ??
      askEntry(form, switched, ({ text }) => text, "ATS.power.error.noSwitch");
    return (story) => {
      const wasOn = isInForce(actor, key);
      if (wasOn) delete actor.lawsOn[key];
      else actor.lawsOn[key] = true;
      const data = { name: actor.name, law: law.text };
      story.tell(say(wasOn ? "ATS.power.step.lawOff" : "ATS.power.step.lawOn", data), { secret: true });
    };
  },
});

/** For a Law that is set off by something which the system cannot know of. */
export const useLawAction = defineAction({
  id: "useLaw",
  rule: "all-the-strangers#laws-that-are-set-off",
  actors: ["stranger"],
  ignoresBars: true,
  gmOnly: true,
  plan(setup) {
    const { actor: stranger, world, form } = setup;
    form.isUnexplained = true;
    const usable = Object.entries(stranger.laws).filter(([, law]) => hasEffects(law));
    const [key, law] = askEntry(form, usable, ({ text }) => text, "ATS.power.error.noEffects");
    const reached = targetsOfLaw({ world, audience: audienceOf(world) }, { stranger, law });
    const candidates = distinct(
      reached,
      othersKnown(world).filter((other) => !isStranger(other)),
    );
    const targets = askActors(setup, "targets", candidates, law.targets.kind === "cause" ? undefined : reached);
    showWhatItDoes(form, lawSummary(law), lawLacks(law));
    const overrules = askImpactModifiers(setup, law, targets, stranger);
    form.odds = () => impactOdds(world, law, targets, stranger, overrules);
    return witnessed(setup, (cascade) => {
      cascade.overrules = overrules;
      return playLaw(cascade, { stranger, key, law }, targets);
    });
  },
});
