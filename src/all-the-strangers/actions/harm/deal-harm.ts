import { optionsOf } from "../../../engine/form.ts";
import { keysOf } from "../../../engine/json.ts";
import { distinct } from "../../../engine/lists.ts";
import { say } from "../../../engine/text.ts";
import { isDown, isPawn, type Anyone } from "../../rules/actors.ts";
import type { Cascade } from "../../rules/cascade.ts";
import { DAMAGE_KINDS } from "../../rules/gear/items.ts";
import { chanceOfFalling, kindBonus, resolveHits } from "../../rules/harm/damage.ts";
import { withModifiers } from "../../rules/harm/defences.ts";
import { helmetBlocks, injure, putDown } from "../../rules/harm/injuries.ts";
import { INJURY_LOCATIONS } from "../../rules/harm/locations.ts";
import { attackModifiers, modifiersOn, type Attack } from "../../rules/modifiers/rolls.ts";
import { panic } from "../../rules/morale/panic.ts";
import { defineAction } from "../define.ts";
import { askOverrules } from "../modifier-questions.ts";
import { askActors, askOtherModifiers, othersKnown, witnessed, type Asker } from "../questions.ts";

type Dealer = (cascade: Cascade, target: Anyone) => Promise<void> | void;

function askDamage(asker: Asker, targets: readonly Anyone[], fixed?: "fire"): Dealer {
  const { form, world } = asker;
  const kind =
    fixed ??
    form.select("kind", {
      label: say("ATS.Item.FIELDS.damageKind.label"),
      options: optionsOf("ATS.damageKind", DAMAGE_KINDS),
    });
  const modifiers = askOtherModifiers(form, "damage");
  const suffered = (target: Anyone, attack: Attack = {}) => attackModifiers(world, "damage", attack, target, kind);
  const attack = { overrules: targets.flatMap((target) => askOverrules(asker, suffered(target), target)) };
  const hit = { modifiers, concealable: false };
  const humans = targets.filter((target) => target.type !== "stranger" && !isDown(target));
  form.odds = () =>
    humans.map((target) => ({
      label: say("ATS.odds.goesDown", { name: target.name }),
      chance: chanceOfFalling(target, kind, withModifiers(hit, Object.values(suffered(target, attack)))),
    }));
  return (cascade, target) =>
    resolveHits(cascade, target, [{ modifiers: [kindBonus(kind), ...modifiers], concealable: false }], {
      attack,
      kind,
    });
}

const HARMS = {
  injury({ form }: Asker): Dealer {
    const options = [
      { key: "roll" as const, label: say("ATS.ask.rollIt") },
      ...optionsOf("ATS.location", INJURY_LOCATIONS),
    ];
    const where = form.select("location", { label: say("ATS.ask.where"), options });
    return async (cascade, target) => {
      if (!helmetBlocks(cascade, target))
        await injure(cascade, target, { location: where === "roll" ? undefined : where });
    };
  },
  down: (): Dealer => (cascade, target) =>
    isDown(target) || helmetBlocks(cascade, target) ? undefined : putDown(cascade, target),
  damage: (asker: Asker, targets: readonly Anyone[]) => askDamage(asker, targets),
  fire: (asker: Asker, targets: readonly Anyone[]) => askDamage(asker, targets, "fire"),
  panicPoints({ form }: Asker): Dealer {
    const amount = form.number("amount", { label: say("ATS.modifier.panic"), initial: 1, min: 1, max: 20 });
    return ({ story }, target) => {
      if (isPawn(target)) target.panic += amount;
      story.tell(say("ATS.step.spread.self", { amount, names: target.name }));
    };
  },
  panicRoll(asker: Asker, targets: readonly Anyone[]): Dealer {
    const overrules = targets.flatMap((target) => askOverrules(asker, modifiersOn("panic", target), target));
    return async (cascade, target) => {
      cascade.overrules = overrules;
      for (const pawn of isPawn(target) ? await panic(cascade, target) : [])
        cascade.calls.push({ pawn, trigger: "panic" });
    };
  },
};

export const harmAction = defineAction({
  id: "harm",
  rule: "all-the-strangers#dealing-harm",
  actors: [],
  offered: { gmScreen: { order: 10 } },
  plan(setup) {
    const { world, form, answers } = setup;
    const harm = form.select("harm", { label: say("ATS.ask.what"), options: optionsOf("ATS.harm", keysOf(HARMS)) });
    const first = world.actor(String(answers.first));
    const candidates = distinct(first ? [first] : [], othersKnown(world)).filter(
      (actor) => !harm.startsWith("panic") || isPawn(actor),
    );
    const targets = askActors(setup, "targets", candidates, first && [first]);
    form.section(say("ATS.ask.details"));
    const deal = HARMS[harm](setup, targets);
    return witnessed(setup, async (cascade) => {
      for (const target of targets) await cascade.story.about(target, () => deal(cascade, target));
    });
  },
});
