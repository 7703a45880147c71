import {
  booleanField,
  choiceField,
  counter,
  htmlField,
  integerField,
  mapField,
  modifierField,
  schemaField,
  settable,
  stringField,
  type SystemOf,
} from "../../../engine/fields.ts";
import { recordOf } from "../../../engine/json.ts";
import { MOVABLE_FIELDS } from "../../../engine/moves.ts";
import type { Snapshot, SnapshotOf } from "../../../engine/snapshot.ts";
import { DAMAGE_KINDS } from "../harm/damage-kinds.ts";
import { MODIFIERS } from "../modifiers/vocabulary.ts";
import { IMPACT_FIELDS } from "../powers/impact-fields.ts";
import { BANDS } from "../shooting/range.ts";
import { GRANT_FIELDS } from "./grant-kinds.ts";

export const CARRIED_TYPES = ["weapon", "explosive", "armor", "gear", "bundle"] as const;
export const ACCESS = ["standard", "grenadier", "requisition"] as const;
export const SIZES = ["concealable", "large", "bulky"] as const;
/** In 6, for Spike Strips that are flung at a moving car. */
export const FLUNG_SPIKES_ODDS = 3;
export const STANCES = ["inHand", "stowed", "concealed", "cased", "dropped"] as const;
export const ARMOR_KINDS = ["soft", "heavy", "helmet", "shield"] as const;
export const DELIVERIES = ["grenade", "mine", "satchel", "airstrike"] as const;

/** A "suppressor" can only suppress. A "melee" weapon whose Thrown band is allowed can be thrown. */
export const WEAPON_KINDS = ["firearm", "melee", "launcher", "suppressor"] as const;

/** A "belt" takes a whole Extra Ammo. A "single" load is never refilled. Launchers hold "grenades" as items. */
export const FEEDS = ["magazine", "belt", "single", "grenades", "none"] as const;

export { DAMAGE_KINDS };

/** "smoke" only conceals, "fumes" is thermite's smoke, and "light" is a flare. */
export const CLOUD_KINDS = ["none", "smoke", "tear", "fumes", "poison", "sleeping", "nerve", "light"] as const;

/**
 * What Use does: "ammo" feeds reloads, "kit" and "lace" treat harm, "toggle" switches the item's grants on and off,
 * "tool" does a job in one turn, "task" starts a task with Tools, "spikes" is laid or tossed, "trap" is sprung on
 * someone, and "drone" asks the GM for a whispered report.
 */
export const USE_KINDS = ["none", "ammo", "kit", "lace", "toggle", "tool", "task", "spikes", "trap", "drone"] as const;

export type Stance = (typeof STANCES)[number];
export type DamageKind = (typeof DAMAGE_KINDS)[number];
export type CloudKind = (typeof CLOUD_KINDS)[number];

const GRANTS = mapField(schemaField(GRANT_FIELDS));

const CONTENT_FIELDS = {
  /** Identifies the content whatever it is renamed to. */
  key: stringField(),
  description: htmlField(),
  grants: GRANTS,
  modifiers: MODIFIERS,
  lastCard: stringField(),
};

function carriedFields({ maxUses = 0 } = {}) {
  return {
    ...CONTENT_FIELDS,
    slots: integerField({ initial: 1, max: 12 }),
    access: choiceField("ATS.access", ACCESS),
    /** Its Budget Cost; at 0 a requisition is a Budget check. */
    cost: integerField(),
    /** Upstairs has signed for it. */
    requisitioned: settable(booleanField()),
    /** The id of the bundle, host weapon or launcher that holds it. */
    container: settable(stringField()),
    /** Throws of a grenade, reloads of Extra Ammo, Injuries that armor survives. A max of 0 never runs out. */
    uses: schemaField({ spent: counter(integerField()), max: integerField({ initial: maxUses }) }),
    use: choiceField("ATS.useKind", USE_KINDS),
    /** Gone, as if used up, until it is found or replaced. */
    lost: settable(booleanField()),
    /** What a refit did with it, which a later one reverses. */
    refit: settable(choiceField("ATS.refitMark", ["none", "setAside", "standIn", "concealed"])),
    ...MOVABLE_FIELDS,
  };
}

const WEAPON_FIELDS = {
  ...carriedFields(),
  kind: choiceField("ATS.weaponKind", WEAPON_KINDS),
  size: choiceField("ATS.size", SIZES, { initial: "large" }),
  stance: settable(choiceField("ATS.stance", STANCES)),
  /** The rounds that its Pawn has fired with it on this mission, for the report. */
  fired: counter(integerField({ max: 1e9 }), { largestStep: 1e9 }),
  /** "31/30" is a magazine of 30 with a chamber. */
  ammo: schemaField({
    value: counter(integerField(), { max: mostRoundsIn }),
    magazine: integerField(),
    chamber: booleanField(),
    feed: choiceField("ATS.feed", FEEDS, { initial: "none" }),
  }),
  damageKind: choiceField("ATS.damageKind", DAMAGE_KINDS),
  /** The calibre. */
  damageBonus: modifierField(),
  hitAdvantage: modifierField(),
  meleeBonus: modifierField(),
  /** The weapon's own exceptions, which add to the band's Disadvantage and to the fields above. */
  ranges: schemaField(
    recordOf(BANDS, () =>
      schemaField({
        allowed: booleanField({ initial: true }),
        hitAdvantage: modifierField(),
        damageBonus: modifierField(),
      }),
    ),
  ),
  ignoresRange: booleanField(),
  burst: booleanField(),
  automatic: booleanField(),
  quickdraw: booleanField(),
  aimable: booleanField({ initial: true }),
  underbarrel: booleanField(),
  onHit: schemaField(IMPACT_FIELDS),
  /** It counts as `weight` people (0: it cannot suppress) for one `share`-th of its magazine. */
  suppression: schemaField({ weight: integerField({ max: 6 }), share: integerField({ initial: 2, min: 1, max: 100 }) }),
};

/** Radii are in metres, and 0 means no such area. */
const PAYLOAD_FIELDS = {
  delivery: choiceField("ATS.delivery", DELIVERIES),
  /** Inside `lethal`, overpressure kills outright. */
  zones: schemaField({
    lethal: integerField(),
    kill: integerField(),
    shrapnel: integerField(),
    tertiary: integerField(),
  }),
  /** In degrees; 360 is a circle. */
  arc: integerField({ initial: 360, min: 1, max: 360 }),
  flash: schemaField({ radius: integerField(), rounds: integerField(), wholeFloor: booleanField() }),
  fire: schemaField({ radius: integerField(), rounds: integerField() }),
  cloud: schemaField({ kind: choiceField("ATS.cloud", CLOUD_KINDS), radius: integerField(), rounds: integerField() }),
};

export const ITEM_FIELDS = {
  weapon: WEAPON_FIELDS,
  explosive: { ...carriedFields({ maxUses: 1 }), ...PAYLOAD_FIELDS, onHit: schemaField(IMPACT_FIELDS) },
  armor: {
    ...carriedFields({ maxUses: 1 }),
    kind: choiceField("ATS.armorKind", ARMOR_KINDS),
    /** Disadvantage on the damage rolls of Concealable weapons, and of all others. */
    protection: schemaField({ concealable: integerField({ max: 20 }), other: integerField({ max: 20 }) }),
  },
  gear: {
    ...carriedFields(),
    /** Whether a "toggle" item is switched on. */
    active: settable(booleanField()),
    /** The further uses that a Medic has got out of a kit. */
    stretched: counter(integerField()),
  },
  bundle: carriedFields(),
  role: {
    ...CONTENT_FIELDS,
    /** What can be bought, and what has been. */
    investments: GRANTS,
    invested: settable(GRANTS),
    modifierInvestments: MODIFIERS,
    investedModifiers: settable(MODIFIERS),
  },
  medal: CONTENT_FIELDS,
  /** What makes a Special Operative special. A recruit's may be written from a table's row. */
  operativeTrait: { ...CONTENT_FIELDS, description: settable(htmlField()) },
};

type ItemOf<Type extends keyof typeof ITEM_FIELDS> = SnapshotOf<Type, (typeof ITEM_FIELDS)[Type]>;

export interface Weapon extends ItemOf<"weapon"> {}
export interface Explosive extends ItemOf<"explosive"> {}
export interface Armor extends ItemOf<"armor"> {}
export interface Gear extends ItemOf<"gear"> {}
export interface Bundle extends ItemOf<"bundle"> {}
export interface Role extends ItemOf<"role"> {}
export interface Medal extends ItemOf<"medal"> {}
export interface Trait extends ItemOf<"operativeTrait"> {}

export type Payload = SystemOf<typeof PAYLOAD_FIELDS>;
export type Carried = Weapon | Explosive | Armor | Gear | Bundle;
export type Possession = Carried | Role | Medal | Trait;

/** The world may hold items of the other games too. */
export function isPossession(item: Snapshot): item is Possession {
  return Object.hasOwn(ITEM_FIELDS, item.type);
}

export function capacityOf({ ammo }: Weapon): number {
  return ammo.magazine + (ammo.chamber ? 1 : 0);
}

function mostRoundsIn(item: Snapshot): number {
  return isPossession(item) && item.type === "weapon" ? capacityOf(item) : 0;
}
