import { recordOf } from "../../../engine/json.ts";
import { isTimed } from "../../../engine/parts/conditions.ts";
import type { Story } from "../../../engine/story.ts";
import { say, type Phrase, type Text } from "../../../engine/text.ts";
import { ALLOWANCES, FULL_MORALE, isDown, isKnownDead, type Pawn } from "../actors.ts";
import { rollForTheDown } from "../aftermath/death.ts";
import { carriedBy } from "../gear/inventory.ts";
import { capacityOf } from "../gear/items.ts";
import { clearPressures, getUp } from "../harm/conditions.ts";
import { allowanceAt, check, post, type Books } from "./budget.ts";
import {
  budgetOf,
  CORPSE_VALUES,
  corpseName,
  isLost,
  type Corpse,
  type Objective,
  type Operation,
} from "./operation.ts";

export const MISSION_PAY = 1;

/** The GM's word on how a mission went. */
export interface Report {
  isComplete: boolean;
  objectives: Objective[];
  corpses: Corpse[];
}

export function missionName({
  briefing: { title },
  missions,
  phase,
}: Pick<Operation, "briefing" | "missions" | "phase">): Text {
  const number = missions + (phase === "briefing" ? 1 : 0);
  return say(title ? "ATS.mission.titled" : "ATS.mission.untitled", { number, title });
}

function clearConditions(pawn: Pawn): void {
  pawn.conditions = {};
  // A curse with no set end is the GM's to lift.
  for (const [key, condition] of Object.entries(pawn.ownConditions))
    if (isTimed(condition)) delete pawn.ownConditions[key];
  clearPressures(pawn);
}

/** Restores whatever is per mission. Bullets are free, so every magazine is filled too. */
export function refresh(pawn: Pawn): void {
  clearConditions(pawn);
  for (const key of Object.keys(pawn.owedRolls)) delete pawn.owedRolls[key];
  Object.assign(pawn, { morale: FULL_MORALE, used: recordOf(ALLOWANCES, () => 0) });
  for (const item of carriedBy(pawn)) {
    if (item.use === "ammo") item.uses.spent = 0;
    if (item.type === "weapon" && ["magazine", "belt"].includes(item.ammo.feed)) item.ammo.value = capacityOf(item);
  }
}

export function needsTreatment(pawn: Pawn): boolean {
  return isDown(pawn) && (pawn.fate === "none" || pawn.fate === "critical");
}

/** Sleepers wake, the untreated die, and anyone else who is Down stays so until revived from Budget. */
export async function extract(story: Story, pawn: Pawn, isTreated: boolean): Promise<void> {
  clearConditions(pawn);
  delete pawn.tasks.asked;
  if (!isDown(pawn) || isKnownDead(pawn)) return;
  const { name } = pawn;
  if (pawn.fate === "asleep") {
    getUp(pawn);
    return story.tell(say("ATS.mission.wakes", { name }));
  }
  if (needsTreatment(pawn) && !isTreated) {
    pawn.fate = "dead";
    return story.headline(say("ATS.mission.diesUntreated", { name }), "grave");
  }
  if (pawn.fate === "none") await rollForTheDown(story, [pawn]);
  if (isKnownDead(pawn)) return;
  pawn.fate = "stable";
  story.tell(say("ATS.mission.stable", { name }), { tone: "bad" });
}

/** The ledger is public, so it never holds the words of a secret objective. */
function wordsOf({ kind, text }: Objective): Text {
  return kind === "secret" ? say("ATS.mission.classified") : text;
}

export function incomeOf(operation: Operation, { isComplete, objectives, corpses }: Report): [number, Phrase][] {
  const mission = missionName(operation);
  const bonuses = objectives.filter(({ kind, isDone }) => kind !== "main" && isDone);
  return [
    isComplete ? [MISSION_PAY, say("ATS.ledger.completed", { mission })] : [0, say("ATS.ledger.failed", { mission })],
    ...bonuses.map((each): [number, Phrase] => [each.reward, say("ATS.ledger.objective", { text: wordsOf(each) })]),
    ...corpses.map((corpse): [number, Phrase] => [
      CORPSE_VALUES[corpse.quality],
      say("ATS.ledger.corpse", { name: corpseName(corpse), quality: say(`ATS.corpse.${corpse.quality}`) }),
    ]),
  ];
}

export function failuresIn({ objectives }: Report): Objective[] {
  return objectives.filter(({ kind, isDone }) => kind !== "main" && !isDone);
}

/** Income comes first. Failed objectives then cost a check each if there is still Debt, and downtime opens. */
export async function settleMission(books: Books, report: Report): Promise<void> {
  const { story, operation } = books;
  for (const [amount, reason] of incomeOf(operation, report)) post(books, amount, reason);
  for (const corpse of report.corpses) operation.corpses[story.draft.newId()] = corpse;
  for (const objective of failuresIn(report)) {
    if (budgetOf(operation) < 0 && !isLost(operation))
      await check(books, say("ATS.ledger.objectiveFailed", { text: wordsOf(objective) }));
  }
  const budget = budgetOf(operation);
  operation.checksLeft = budget < 0 ? allowanceAt(budget) : null;
}
