import { keysOf, recordOf } from "../engine/json.ts";
import { isOneOf } from "../engine/lists.ts";
import { times } from "../engine/numbers.ts";
import { say } from "../engine/text.ts";
import type { WorldSetting } from "../platform/foundry/settings.ts";
import { TABLE_KEYS, tableSetting } from "./generator/table-keys.ts";
import { BUDGET_DICE, whyNotDice } from "./rules/campaign/budget.ts";
import { CURRENT_OPERATION } from "./rules/campaign/current-operation.ts";
import { DIALS, HOUSE_DEFAULTS, MOST_DISADVANTAGE, type HouseRules } from "./rules/house.ts";
import { AUTOMATIC_SHOTS } from "./rules/shooting/shots.ts";

/** It has no labels, since it is shown on a page of its own. A macro can still set it to anything. */
function houseSetting(rule: keyof HouseRules): WorldSetting {
  const initial = HOUSE_DEFAULTS[rule];
  if (typeof initial === "boolean") return { initial };
  const allowed = typeof initial === "string" ? DIALS : times(MOST_DISADVANTAGE + 1, String);
  const field = say(`ATS.setting.${rule}.name`);
  const whyRefused = (value: string) =>
    isOneOf(allowed, value) ? undefined : say("STRANGERS.error.notAnOption", { field, value });
  return { initial, whyRefused };
}

export const SETTINGS = {
  automaticShots: {
    initial: AUTOMATIC_SHOTS,
    labels: "ATS.setting.automaticShots",
    range: { min: 3, max: 30, step: 1 },
  },
  ...recordOf(keysOf(HOUSE_DEFAULTS), houseSetting),
  pawnLimitPerFireteam: { initial: false, labels: "ATS.setting.pawnLimitPerFireteam" },
  budgetDice: { initial: BUDGET_DICE, labels: "ATS.setting.budgetDice", whyRefused: whyNotDice },
  [CURRENT_OPERATION]: { initial: "" },
  ...recordOf(TABLE_KEYS.map(tableSetting), () => ({ initial: "" })),
} satisfies Record<string, WorldSetting>;
