import { die } from "../../../engine/dice.ts";
import { plainName } from "../../../engine/names.ts";
import { whileHolds } from "../../../engine/paths.ts";
import { Refusal, say } from "../../../engine/text.ts";
import {
  commandersOf,
  nomineesOf,
  owedCallsign,
  TO_WIN_MEDAL,
  yetToNominate,
  type Commander,
} from "../../rules/campaign/honours.ts";
import { purposeOf } from "../../rules/campaign/medals.ts";
import { libraryOf } from "../../rules/campaign/recruiting.ts";
import { openModifierTexts } from "../../rules/modifiers/wording.ts";
import { fileHonour } from "../../rules/records/report.ts";
import { offerOf } from "../../rules/wording.ts";
import { defineAction } from "../define.ts";
import { askOne, askPawn, askWords, byUuid, grantText, requirePhase, type Planning } from "./questions.ts";

/** A player acts for themself, and the GM for anyone. It refuses with `none` if nobody is due. */
function askCommander({ actor, world, form }: Planning, isDue: (commander: Commander) => boolean, none: string) {
  const due = commandersOf(world, actor).filter(isDue);
  if (world.isGM) return askOne(form, "player", due, ({ id, name }) => [id, name], { none });
  const own = due.find(({ id }) => id === world.user.id);
  if (!own) throw new Refusal(none);
  return own;
}

export const nominateAction = defineAction({
  id: "nominate",
  rule: "all-the-strangers#nominations",
  actors: ["operation"],
  isShared: true,
  usesLibrary: true,
  plan(planning) {
    const { actor: operation, world, form } = planning;
    requirePhase(operation, "debrief");
    const commander = askCommander(planning, ({ id }) => !(id in operation.nominations), "ATS.honours.noNomination");
    const nominees = nomineesOf(world, operation);
    const isOwn = (pawn: (typeof nominees)[number]) => Number(commander.pawns.includes(pawn));
    const pawn = askPawn(
      planning,
      nominees.toSorted((a, b) => isOwn(b) - isOwn(a)),
    );
    const medals = libraryOf(world).filter(({ type }) => type === "medal");
    const medal = askOne(form, "medal", medals, byUuid);
    form.section(medal.name, { columns: 1 });
    const purpose = purposeOf(medal);
    if (purpose) form.note(say("ATS.medal.purpose"), purpose);
    form.note(say("ATS.field.grants"), [...Object.values(medal.grants).map(grantText), ...openModifierTexts(medal)]);
    const citation = form.text("citation", { label: say("ATS.field.citation") });
    form.odds = () => [{ label: say("ATS.honours.awarded"), chance: (7 - TO_WIN_MEDAL) / 6 }];
    form.terms = pawn.uuid;

    return async (story) => {
      const roll = await story.roll("medal", die(6), { own: true });
      const isWon = roll.total >= TO_WIN_MEDAL;
      const data = { player: commander.name, name: pawn.name, medal: medal.name, needed: TO_WIN_MEDAL };
      const nomination = { pawn: pawn.uuid, medal: plainName(medal.name), isWon };
      operation.nominations[commander.id] = nomination;
      const item = isWon ? story.draft.transfer("copy", medal.uuid, pawn.uuid) : "";
      fileHonour({ story, operation }, pawn, {
        kind: isWon ? "medal" : "refused",
        what: nomination.medal,
        item,
        citation,
      });
      story.headline(say(isWon ? "ATS.honours.won" : "ATS.honours.refused", data), isWon ? "good" : "bad");
      story.tell(say("ATS.honours.nominates", data), { roll });
      if (isWon && purpose) story.tell(say("ATS.medal.quoted", { purpose }));
      if (owedCallsign(operation, commander).length === 0) return;
      const { uuid } = operation;
      story.tell(say("ATS.honours.owes", data));
      story.offer(
        offerOf("callsign", { actor: uuid, while: whileHolds(operation, `nominations.${commander.id}`, nomination) }),
      );
    };
  },
});

export const callsignAction = defineAction({
  id: "callsign",
  rule: "all-the-strangers#callsigns",
  actors: ["operation"],
  isShared: true,
  plan(planning) {
    const { actor: operation, world, form } = planning;
    requirePhase(operation, "debrief");
    const waiting = yetToNominate(world, operation);
    const isWaiting = ({ id }: Commander) => waiting.some((other) => other.id === id);
    const mayOwe = (each: Commander) => owedCallsign(operation, each).length > 0;
    const isEarly = waiting.some((each) => mayOwe(each) && (world.isGM || each.id === world.user.id));
    const none = isEarly ? "ATS.honours.nominateFirst" : "ATS.honours.noneOwed";
    const commander = askCommander(planning, (each) => mayOwe(each) && !isWaiting(each), none);
    if (waiting.length > 0) form.warn(say("ATS.honours.othersToCome", { names: waiting.map(({ name }) => name) }));
    const pawn = askPawn(planning, owedCallsign(operation, commander));
    const callsign = askWords(form, "callsign");
    return (story) => {
      pawn.callsign = callsign;
      operation.callsigns[commander.id] = callsign;
      fileHonour({ story, operation }, pawn, { kind: "callsign", what: callsign });
      story.headline(say("ATS.honours.called", { name: pawn.name, callsign }));
    };
  },
});
