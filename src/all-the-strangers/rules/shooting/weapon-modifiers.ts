import { keysWhere } from "../../../engine/lists.ts";
import { advantage, bonus } from "../../../engine/modifiers.ts";
import type { Modifier } from "../../../engine/outcome.ts";
import { say } from "../../../engine/text.ts";
import { has, type Anyone } from "../actors.ts";
import type { GameWorld } from "../cascade.ts";
import { granted } from "../gear/grant-totals.ts";
import type { Weapon } from "../gear/items.ts";
import { kindBonus } from "../harm/damage.ts";
import type { Hit } from "../harm/defences.ts";
import { houseRule } from "../house.ts";
import { fightOf } from "../turns/fight-data.ts";
import { RANGE, type Band } from "./range.ts";
import { aimAdvantage, isInCover, isInDarkFor, isInSmoke } from "./visibility.ts";

/** The Advantage that each circumstance gives. A house rule multiplies that of cover, and of a called shot. */
export const CIRCUMSTANCES = {
  cover: -1,
  called: -1,
  movement: -1,
  light: -1,
  smoke: -1,
  weather: -1,
  elevation: 1,
  assistance: 1,
};

export type Circumstance = keyof typeof CIRCUMSTANCES;

export const BLINDED = -2;

/** A Marksman can learn to ignore one kind of Disadvantage. */
export function circumstanceModifier(world: GameWorld, shooter: Anyone, name: Circumstance): Modifier {
  const isIgnored = CIRCUMSTANCES[name] < 0 && granted(shooter, "ignoreDisadvantage", name) > 0;
  const size = name === "cover" || name === "called" ? houseRule(world, `${name}Disadvantage`) : 1;
  return advantage(say(`ATS.circumstance.${name}`), isIgnored || size === 0 ? 0 : size * CIRCUMSTANCES[name]);
}

/** Those that follow from what is set on the target and on the fight. */
export function standingCircumstances(world: GameWorld, shooter: Anyone, target: Anyone): Circumstance[] {
  const applies = {
    cover: isInCover(world, target),
    light: isInDarkFor(world, shooter, target),
    smoke: isInSmoke(world, target) || isInSmoke(world, shooter),
    weather: fightOf(world)?.isStormy,
  };
  return keysWhere(applies);
}

export function rangeModifier(shooter: Anyone, weapon: Weapon, band: Band): Modifier {
  const isIgnored = weapon.ignoresRange || granted(shooter, "ignoreDisadvantage", "range") > 0;
  const source = say(isIgnored ? "ATS.modifier.rangeIgnored" : "ATS.modifier.range", { band: say(`ATS.band.${band}`) });
  return advantage(source, isIgnored ? 0 : RANGE[band].advantage);
}

function atBand(weapon: Weapon, band: Band) {
  return say("ATS.modifier.weaponAtBand", { weapon: weapon.name, band: say(`ATS.band.${band}`) });
}

export const AIM = say("ATS.condition.aiming.name");

/** Keyed by the name of the field that can overrule each. */
export function shooterModifiers(shooter: Anyone, weapon: Weapon, band: Band): Record<string, Modifier> {
  const turns = shooter.conditions.aiming;
  return {
    weaponAdvantage: advantage(weapon.name, weapon.hitAdvantage),
    [`weaponAdvantage-${band}`]: advantage(atBand(weapon, band), weapon.ranges[band].hitAdvantage),
    aim: advantage(AIM, turns !== undefined && weapon.aimable ? aimAdvantage(shooter, turns) : 0),
    blinded: advantage(say("ATS.condition.blinded.name"), has(shooter, "blinded") ? BLINDED : 0),
  };
}

export function weaponDamage(weapon: Weapon, band: Band): Record<string, Modifier> {
  return {
    calibre: bonus(weapon.name, weapon.damageBonus),
    [`calibre-${band}`]: bonus(atBand(weapon, band), weapon.ranges[band].damageBonus),
    kind: kindBonus(weapon.damageKind),
  };
}

/** One of the weapon's bullets, with nothing overruled. */
export function bulletFrom(weapon: Weapon, band: Band): Hit {
  return { modifiers: Object.values(weaponDamage(weapon, band)), concealable: weapon.size === "concealable" };
}
