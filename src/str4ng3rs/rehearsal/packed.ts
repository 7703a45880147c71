// For the build, which prints an enemy's figures in its GM's notes.
import type { Packed } from "../../engine/rehearsal/packed.ts";
import { ACTOR_TYPE, CHARACTER_FIELDS } from "../rules/character.ts";
import { HOUSE_DEFAULTS, HOUSE_RULES, settingFor } from "../rules/house.ts";
import { ITEM_FIELDS } from "../rules/items.ts";
import { rehearsalWith } from "./index.ts";

export const PACKED: Packed = {
  fields: { [ACTOR_TYPE]: CHARACTER_FIELDS, ...ITEM_FIELDS },
  settings: Object.fromEntries(HOUSE_RULES.map((rule) => [settingFor(rule), { initial: HOUSE_DEFAULTS[rule] }])),
  rehearsalWith,
};
