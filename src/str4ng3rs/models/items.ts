import { recordOf } from "../../engine/json.ts";
import { choice, flag, group, keyed, modifier, plainText, richText, whole } from "../../platform/fields.ts";
import { itemModel } from "../../platform/models.ts";
import { systemPath } from "../../platform/system.ts";
import { BONUS_KINDS, EFFECT_KINDS, PURPOSES, REACHES, ROLES, TIMINGS, TRAIT_KINDS } from "../rules/items.ts";
import { CLASSIFICATIONS, HIGHEST_STAT, STATS } from "../rules/stats.ts";

const HIGHEST_PARADIGM_LEVEL = 10;

function deliveryFields() {
  return {
    reach: choice("S4.reach", REACHES),
    formula: plainText(),
    hitBonus: modifier(),
    targets: whole(1, 1, 99),
    usesStigma: flag(),
    bypassesToughness: flag(),
  };
}

function techniqueFields(cost: number) {
  return { purpose: choice("S4.purpose", PURPOSES), cost: whole(cost, 0, 99), ...deliveryFields() };
}

function breakerField() {
  return group({
    kind: choice("S4.effectKind", EFFECT_KINDS),
    amount: whole(2, 0, 99),
    stat: choice("S4.stat", STATS),
  });
}

function bonusesField() {
  return group(recordOf(BONUS_KINDS, () => modifier()));
}

function paradigmFields() {
  return {
    role: choice("S4.role", ROLES),
    level: whole(1, 1, HIGHEST_PARADIGM_LEVEL),
    requires: group({
      classification: choice("S4.classification", ["any", ...CLASSIFICATIONS]),
      stigma: plainText(),
      stats: group(recordOf(STATS, () => whole(0, 0, HIGHEST_STAT))),
    }),
    lessons: keyed(group({ key: plainText(), source: plainText(), level: whole(1, 1, HIGHEST_PARADIGM_LEVEL) })),
    bonuses: bonusesField(),
  };
}

function model(picture: string, fields: () => foundry.data.fields.DataSchema) {
  const allFields = () => ({ key: plainText(), description: richText(), lastCard: plainText(), ...fields() });
  return itemModel("S4.Item", allFields, systemPath(picture));
}

export const ITEM_MODELS: Record<string, unknown> = {
  paradigm: model("icons/triorb.svg", paradigmFields),
  armament: model("icons/broadsword.svg", deliveryFields),
  skill: model("icons/magic-swirl.svg", () => techniqueFields(1)),
  breakerEffect: model("icons/cracked-glass.svg", () => ({
    timing: choice("S4.timing", TIMINGS),
    cost: whole(1, 0, 99),
    breaker: breakerField(),
  })),
  breakerMove: model("icons/shatter.svg", () => ({ ...techniqueFields(4), breaker: breakerField() })),
  trait: model("icons/drama-masks.svg", () => ({
    kind: choice("S4.traitKind", TRAIT_KINDS),
    bonuses: bonusesField(),
  })),
};
