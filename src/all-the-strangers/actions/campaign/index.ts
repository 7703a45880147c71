import { payBillAction } from "./bill.ts";
import { adjustBudgetAction, investAction, requisitionAction, spendAction } from "./buying.ts";
import { debriefAction } from "./debrief.ts";
import { callsignAction, nominateAction } from "./honours.ts";
import { beginMissionAction, logWitnessAction, nextBriefingAction } from "./missions.ts";
import { recruitAction } from "./recruit.ts";
import { recordFindingAction, researchAction } from "./research.ts";
import { issueAction, leaveBehindAction } from "./stores.ts";

export const CAMPAIGN_ACTIONS = [
  recruitAction,
  beginMissionAction,
  logWitnessAction,
  debriefAction,
  nominateAction,
  callsignAction,
  payBillAction,
  nextBriefingAction,
  requisitionAction,
  leaveBehindAction,
  issueAction,
  investAction,
  researchAction,
  recordFindingAction,
  spendAction,
  adjustBudgetAction,
];
