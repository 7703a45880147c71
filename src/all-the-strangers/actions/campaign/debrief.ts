import { optionsOf } from "../../../engine/form.ts";
import { keysOf } from "../../../engine/json.ts";
import { distinct } from "../../../engine/lists.ts";
import { clamp, signed, sum } from "../../../engine/numbers.ts";
import { plainName } from "../../../engine/names.ts";
import { whileHolds } from "../../../engine/paths.ts";
import { say, type Text } from "../../../engine/text.ts";
import { isDown, type Pawn } from "../../rules/actors.ts";
import { chanceOfDeath, deathModifiers } from "../../rules/aftermath/death.ts";
import { balanceText, tellBalance } from "../../rules/campaign/budget.ts";
import {
  extract,
  failuresIn,
  incomeOf,
  MISSION_PAY,
  missionName,
  needsTreatment,
  settleMission,
} from "../../rules/campaign/missions.ts";
import { budgetOf, CORPSE_VALUES, isLost, LOST_AT, type Corpse } from "../../rules/campaign/operation.ts";
import { livingPawns } from "../../rules/campaign/roster.ts";
import { fileReport, whoWent } from "../../rules/records/report.ts";
import { offerOf } from "../../rules/wording.ts";
import { defineAction } from "../define.ts";
import { askLooseEnds } from "./loose-ends.ts";
import { objectiveText } from "./missions.ts";
import { confirmLoss } from "./purchase.ts";
import { askWords, requirePhase, type Planning } from "./questions.ts";

/** Strangers that the Pawns met or put Down come first, with a line for a body that has no actor. */
function askCorpses({ actor: operation, world, form }: Planning, pawns: readonly Pawn[]): Corpse[] {
  const held = Object.values(operation.corpses).map(({ stranger }) => stranger);
  const strangers = distinct(world.roster(), world.present()).filter(
    ({ type, uuid }) => type === "stranger" && !held.includes(uuid),
  );
  const met = strangers.filter((stranger) => isDown(stranger) || pawns.some((pawn) => pawn.met[stranger.id]));
  const options = [
    ...optionsOf("ATS.corpse", ["none"] as const),
    ...keysOf(CORPSE_VALUES).map((key) => ({
      key,
      label: say("ATS.budget.posted", { reason: say(`ATS.corpse.${key}`), amount: signed(CORPSE_VALUES[key]) }),
    })),
  ];
  const ask = ({ uuid, name }: { uuid: string; name: Text }): Corpse[] => {
    const quality = form.select(`corpse-${uuid}`, { label: name, options });
    if (quality === "none") return [];
    // The ledger is public, and the players may not know what the GM calls it.
    return [{ stranger: uuid, quality, name: askWords(form, `filedAs-${uuid}`, plainName(name)) }];
  };
  form.section(say("ATS.mission.corpses"), { columns: 1 });
  const likely = met.flatMap(ask);
  form.section(say("ATS.mission.otherCorpses"), { folded: true, columns: 1 });
  const others = strangers.filter((stranger) => !met.includes(stranger));
  return [...likely, ...[...others, { uuid: "", name: say("ATS.mission.unlisted") }].flatMap(ask)];
}

export const debriefAction = defineAction({
  id: "debrief",
  rule: "all-the-strangers#ending-the-mission",
  actors: ["operation"],
  gmOnly: true,
  isPublic: true,
  plan(planning) {
    const { actor: operation, world, form } = planning;
    requirePhase(operation, "mission");
    if (world.turn) form.warn(say("ATS.mission.stillFighting"));
    form.section(say("ATS.mission.achieved"), { columns: 1 });
    const written = Object.entries(operation.objectives).filter(([, { text }]) => text);
    const objectives = written.map(([key, objective]) => ({
      ...objective,
      isDone: form.tick(`objective-${key}`, {
        label: objectiveText(objective),
        hint: objective.kind === "main" ? undefined : signed(objective.reward),
        initial: objective.isDone,
      }),
    }));
    const isComplete = form.tick("complete", {
      label: say("ATS.mission.complete"),
      hint: signed(MISSION_PAY),
      initial: objectives.every(({ kind, isDone }) => kind !== "main" || isDone),
    });
    // Anyone who joined on the way comes home too.
    const pawns = livingPawns(world, operation);
    const report = { isComplete, objectives, corpses: askCorpses(planning, pawns) };

    const team = whoWent(world, operation);
    const tieUp = askLooseEnds(planning, team);

    form.section(say("ATS.mission.treatedHeading"), { columns: 2 });
    const dying = pawns.filter(needsTreatment);
    const treated = dying.filter(({ uuid, name }) => form.tick(`treated-${uuid}`, { label: name }));
    form.odds = () =>
      dying.map((pawn) => ({
        label: say("ATS.odds.dies", { name: pawn.name }),
        chance: !treated.includes(pawn) ? 1 : pawn.fate === "none" ? chanceOfDeath(deathModifiers(pawn)) : 0,
      }));

    const before = budgetOf(operation);
    const income = sum(incomeOf(operation, report).map(([amount]) => amount));
    // No more is taken once the game is lost.
    const fines = before + income < 0 ? clamp(before + income - LOST_AT, 0, failuresIn(report).length) : 0;
    form.section(say("ATS.budget.title"));
    form.note(say("ATS.mission.income"), signed(income));
    if (fines > 0) form.note(say("ATS.mission.fines"), signed(-fines));
    form.note(say("ATS.mission.afterwards"), balanceText(before + income - fines));
    confirmLoss(form, before + income - fines);

    return async (story) => {
      const books = { story, world, operation };
      story.headline(missionName(operation));
      for (const [index, [, objective]] of written.entries()) Object.assign(objective, objectives[index]);
      tieUp(story);
      await settleMission(books, report);
      for (const pawn of pawns) await extract(story, pawn, treated.includes(pawn));
      fileReport(books, team);
      tellBalance(books, before);
      operation.phase = "debrief";
      if (isLost(operation)) return;
      const { uuid } = operation;
      for (const action of ["nominate", "payBill"] as const)
        story.offer(offerOf(action, { actor: uuid, while: whileHolds(operation, "phase", "debrief") }));
    };
  },
});
