import { recordOf } from "../../engine/json.ts";
import { choice, flag, group, keyed, modifier, plainText, richText, whole } from "../../platform/fields.ts";
import { itemModel } from "../../platform/models.ts";
import {
  ACCESS,
  ARMOR_KINDS,
  CLOUD_KINDS,
  DAMAGE_KINDS,
  DELIVERIES,
  FEEDS,
  SIZES,
  STANCES,
  USE_KINDS,
  WEAPON_KINDS,
} from "../rules/gear.ts";
import { GRANT_KINDS } from "../rules/grants.ts";
import { BANDS } from "../rules/range.ts";

function grantsField() {
  return keyed(group({ kind: choice("ATS.grant", GRANT_KINDS), amount: whole(1, -99, 99), subject: plainText() }));
}

function contentFields() {
  return { key: plainText(), description: richText(), grants: grantsField(), lastCard: plainText() };
}

function carriedFields(maxUses = 0) {
  return {
    ...contentFields(),
    slots: whole(1, 0, 12),
    access: choice("ATS.access", ACCESS),
    cost: whole(),
    requisitioned: flag(),
    container: plainText(),
    uses: group({ spent: whole(), max: whole(maxUses) }),
    use: choice("ATS.useKind", USE_KINDS),
  };
}

function weaponFields() {
  return {
    ...carriedFields(),
    kind: choice("ATS.weaponKind", WEAPON_KINDS),
    size: choice("ATS.size", SIZES, "large"),
    stance: choice("ATS.stance", STANCES),
    ammo: group({ value: whole(), magazine: whole(), chamber: flag(), feed: choice("ATS.feed", FEEDS, "none") }),
    damageKind: choice("ATS.damageKind", DAMAGE_KINDS),
    damageBonus: modifier(),
    hitAdvantage: modifier(),
    meleeBonus: modifier(),
    ranges: group(
      recordOf(BANDS, () => group({ allowed: flag(true), hitAdvantage: modifier(), damageBonus: modifier() })),
    ),
    ignoresRange: flag(),
    burst: flag(),
    automatic: flag(),
    quickdraw: flag(),
    aimable: flag(true),
    underbarrel: flag(),
    suppression: group({ weight: whole(0, 0, 6), share: whole(2, 1, 100) }),
  };
}

function explosiveFields() {
  return {
    ...carriedFields(1),
    delivery: choice("ATS.delivery", DELIVERIES),
    zones: group({ lethal: whole(), kill: whole(), shrapnel: whole(), tertiary: whole() }),
    arc: whole(360, 1, 360),
    flash: group({ radius: whole(), rounds: whole(), wholeFloor: flag() }),
    fire: group({ radius: whole(), rounds: whole() }),
    cloud: group({ kind: choice("ATS.cloud", CLOUD_KINDS), radius: whole(), rounds: whole() }),
  };
}

function armorFields() {
  return {
    ...carriedFields(1),
    kind: choice("ATS.armorKind", ARMOR_KINDS),
    protection: group({ concealable: whole(0, 0, 20), other: whole(0, 0, 20) }),
  };
}

function gearFields() {
  return { ...carriedFields(), active: flag(), stretched: whole() };
}

function roleFields() {
  return { ...contentFields(), investments: grantsField(), invested: grantsField() };
}

const model = (fields: () => foundry.data.fields.DataSchema) => itemModel("ATS.Item", fields);

export const ITEM_MODELS = {
  weapon: model(weaponFields),
  explosive: model(explosiveFields),
  armor: model(armorFields),
  gear: model(gearFields),
  bundle: model(carriedFields),
  role: model(roleFields),
  medal: model(contentFields),
  operativeTrait: model(contentFields),
};
