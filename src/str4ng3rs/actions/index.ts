import type { Action } from "../../engine/action.ts";
import { fractureAction, generalAction, searchAction, thresholdAction } from "./checks.ts";
import { assistAction, attackAction, strikeAction } from "./deeds.ts";
import { defendAction } from "./defend.ts";
import { openFightAction, passAction, recoverAction } from "./fight.ts";
import { switchAction } from "./switch.ts";

export const ACTIONS: readonly Action[] = [
  strikeAction,
  attackAction,
  assistAction,
  defendAction,
  switchAction,
  generalAction,
  fractureAction,
  searchAction,
  thresholdAction,
  openFightAction,
  passAction,
  recoverAction,
];
