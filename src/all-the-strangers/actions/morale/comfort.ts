import { Refusal, say } from "../../../engine/text.ts";
import { isDown, isPawn, type Pawn } from "../../rules/actors.ts";
import { isBetweenMissions } from "../../rules/campaign/roster.ts";
import { allowanceLeft, granted, spendAllowance } from "../../rules/gear/grant-totals.ts";
import { timeToComfort } from "../../rules/morale/comfort.ts";
import { endPanicResults } from "../../rules/morale/panic.ts";
import { PANIC_RESULTS } from "../../rules/tables.ts";
import { passTime } from "../../rules/time/passing.ts";
import { spanName } from "../../rules/time/spans.ts";
import { defineAction } from "../define.ts";
import { askActor, askReceiver, othersKnown } from "../questions.ts";
import { askForTime } from "../time/pass-time.ts";
import { takesTurn } from "../turns/take-turn.ts";

const isShrink = ({ actor }: { actor: Pawn }) => granted(actor, "giveMorale") > 0;

/** Anyone can, slowly and out of combat. A Shrink can in a fight too, and at Panic 0 ends every Panic result. */
export const comfortAction = defineAction({
  id: "comfort",
  rule: "all-the-strangers#comforting-the-panicked",
  actors: ["pawn"],
  offered: { sheet: { order: 150, isRare: (holder) => !isShrink(holder) }, fireteam: { order: 150, when: isShrink } },
  plan: takesTurn((setup) => {
    const { actor, world, form } = setup;
    if (isBetweenMissions(world, actor)) throw new Refusal("ATS.bill.noComfort");
    const cures = granted(actor, "curePanic");
    if (world.turn && cures === 0) throw new Refusal("ATS.error.noComfortInCombat");
    if (!world.turn) askForTime(setup);
    const needsIt = ({ panic, conditions }: Pawn) =>
      panic > 0 || (cures > 0 && PANIC_RESULTS.some((result) => result in conditions));
    const shaken = othersKnown(world)
      .filter(isPawn)
      .filter((pawn) => needsIt(pawn) && (pawn === actor || !world.belongsElsewhere(pawn)));
    if (shaken.length === 0) throw new Refusal("ATS.error.nobodyPanicked");
    const patient = askActor(setup, "patient", shaken, shaken.find((pawn) => pawn !== actor) ?? shaken[0]);
    if (!patient) return () => undefined;
    const most = world.turn ? Math.min(cures, patient.panic) : patient.panic;
    const points = form.number(`points-${patient.uuid}`, {
      label: say("ATS.ask.panicRemoved"),
      initial: most,
      min: Math.min(1, most),
      max: most,
    });
    const span = timeToComfort(actor, points);
    const time = spanName(span);
    form.section(say("ATS.ask.time"));
    form.note(say("ATS.ask.itTakes"), time);

    return async (cascade) => {
      const { story } = cascade;
      const standing = [actor, patient].filter((pawn) => !isDown(pawn));
      if (!world.turn) await passTime(cascade, span, actor);
      if (standing.some(isDown)) return story.tell(say("ATS.step.tooLate"));
      patient.panic -= points;
      story.tell(say("ATS.step.comforts", { name: actor.name, patient: patient.name, points, time }), { tone: "good" });
      if (cures === 0 || patient.panic > 0 || !needsIt(patient)) return;
      endPanicResults(patient);
      story.headline(say("ATS.headline.snapsOut", { name: patient.name }), "good");
    };
  }),
});

export const giveMoraleAction = defineAction({
  id: "giveMorale",
  rule: "all-the-strangers#lending-morale",
  actors: ["pawn"],
  offered: { sheet: { order: 160, when: isShrink }, fireteam: { order: 160, when: isShrink } },
  plan: takesTurn((setup) => {
    const { actor } = setup;
    if (!isShrink(setup)) throw new Refusal("ATS.error.notAShrink", { name: actor.name });
    if (actor.morale + allowanceLeft(actor, "spareMorale") === 0)
      throw new Refusal("ATS.error.noMorale", { name: actor.name });
    const receiver = askReceiver(setup, actor);
    return ({ story }) => {
      // Acting under fire may just have cost them the point.
      const isSpare = spendAllowance(actor, "spareMorale");
      if (!receiver || (!isSpare && actor.morale === 0)) return story.tell(say("ATS.step.tooLate"));
      if (!isSpare) actor.morale -= 1;
      receiver.morale += 1;
      story.tell(say("ATS.step.givesMorale", { name: actor.name, receiver: receiver.name }), { tone: "good" });
    };
  }),
});
