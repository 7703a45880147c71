import { optionsOf, type Form } from "../../../engine/form.ts";
import { Refusal, say } from "../../../engine/text.ts";
import { isPawn, type Pawn } from "../../rules/actors.ts";
import { callForMorale, TRIGGERS, type Trigger } from "../../rules/cascade.ts";
import { allowanceLeft } from "../../rules/gear/grant-totals.ts";
import { modifiersOn, type Overrules } from "../../rules/modifiers/rolls.ts";
import { chanceToHold, checksMorale, FREE_CHECKS } from "../../rules/morale/morale-checks.ts";
import { defineAction } from "../define.ts";
import { askOverrules } from "../modifier-questions.ts";
import { askActors, othersKnown, witnessed, type Asker } from "../questions.ts";

function askTrigger(form: Form, initial?: Trigger): Trigger {
  return form.select("trigger", {
    label: say("ATS.ask.trigger"),
    options: optionsOf("ATS.trigger", TRIGGERS),
    initial,
  });
}

/** Only someone with no Morale left can Panic at this check. */
function askBorne(asker: Asker, pawn: Pawn, whose?: Pawn): Overrules {
  const lines = { ...modifiersOn("morale", pawn), ...(pawn.morale === 0 && modifiersOn("panic", pawn)) };
  return askOverrules(asker, lines, whose);
}

function oddsFor({ world }: Asker, pawn: Pawn, trigger: Trigger, overrules: Overrules) {
  const medal = FREE_CHECKS[trigger];
  const chance = medal && allowanceLeft(pawn, medal) > 0 ? 0 : 1 - chanceToHold(world, pawn, overrules);
  return { label: say(pawn.morale > 0 ? "ATS.odds.loseMorale" : "ATS.odds.panic", { name: pawn.name }), chance };
}

export const moraleAction = defineAction({
  id: "morale",
  rule: "all-the-strangers#morale-checks",
  actors: ["pawn"],
  offered: { fireteam: { order: 200 }, shortcut: { order: 30 } },
  ignoresBars: true,
  plan(setup) {
    const { actor: pawn, form } = setup;
    if (!checksMorale(pawn)) throw new Refusal("ATS.error.beyondMorale", { name: pawn.name });
    const trigger = askTrigger(form);
    const overrules = askBorne(setup, pawn);
    form.odds = () => [oddsFor(setup, pawn, trigger, overrules)];
    return witnessed(setup, (cascade) => {
      cascade.overrules = overrules;
      callForMorale(cascade, { pawn, trigger, own: true });
    });
  },
});

export const groupMoraleAction = defineAction({
  id: "groupMorale",
  rule: "all-the-strangers#calling-for-morale",
  actors: [],
  offered: { gmScreen: { order: 20 } },
  plan(setup) {
    const { world, form } = setup;
    const trigger = askTrigger(form, "structure");
    const able = othersKnown(world).filter(isPawn).filter(checksMorale);
    const pawns = askActors(setup, "whoChecks", able, able);
    form.section(say("STRANGERS.modifiers.heading"));
    const overrules = pawns.flatMap((pawn) => askBorne(setup, pawn, pawn));
    form.odds = () => pawns.map((pawn) => oddsFor(setup, pawn, trigger, overrules));
    return witnessed(setup, (cascade) => {
      cascade.overrules = overrules;
      for (const pawn of pawns) callForMorale(cascade, { pawn, trigger, isAsked: true });
    });
  },
});
