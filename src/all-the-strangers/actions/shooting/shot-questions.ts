import { optionsOf, type Option } from "../../../engine/form.ts";
import { keysOf } from "../../../engine/json.ts";
import { advantage } from "../../../engine/modifiers.ts";
import { signed } from "../../../engine/numbers.ts";
import { say } from "../../../engine/text.ts";
import type { Anyone } from "../../rules/actors.ts";
import { roundsIn } from "../../rules/gear/inventory.ts";
import type { Weapon } from "../../rules/gear/items.ts";
import { armorAdvantage, defencesOf, injuryBonus, type Hit } from "../../rules/harm/defences.ts";
import { INJURY_LOCATIONS, type InjuryLocation } from "../../rules/harm/locations.ts";
import { attackBy, attackModifiers, type Overrules } from "../../rules/modifiers/rolls.ts";
import { bandAt, BANDS, type Band } from "../../rules/shooting/range.ts";
import { BURST, extraShotsBonus, shotCounts } from "../../rules/shooting/shots.ts";
import {
  circumstanceModifier,
  CIRCUMSTANCES,
  rangeModifier,
  shooterModifiers,
  standingCircumstances,
  weaponDamage,
} from "../../rules/shooting/weapon-modifiers.ts";
import type { Setup } from "../define.ts";
import { askInjuries, askOverrules } from "../modifier-questions.ts";
import { askModifier, askModifiers, askOtherModifiers, mayStudy } from "../questions.ts";
import { bandInReach } from "./bands.ts";

type Aiming = Setup<Anyone, Weapon>;

/** `hasTarget` is false while there is nothing to measure to, which is a problem of its own. */
export function askBand(aiming: Aiming, feet: number | undefined, hasTarget: boolean): Band {
  const { item: weapon, form } = aiming;
  const measured = feet === undefined ? undefined : bandAt(feet);
  const band = form.select<Band | "">("band", {
    label: say("ATS.ask.band"),
    hint: feet === undefined ? undefined : say("ATS.ask.feet", { feet: Math.round(feet) }),
    options: [{ key: "", label: say("ATS.ask.choose") }, ...optionsOf("ATS.bandSpan", BANDS)],
    initial: measured ?? "",
    isQuick: hasTarget && feet === undefined,
  });
  if (measured) form.range = say(`ATS.band.${measured}`);
  if (!band && hasTarget) form.refuse(feet === undefined ? "ATS.error.missing.band" : "ATS.error.pastLong");
  return band ? bandInReach(aiming, weapon, band) : "close";
}

export function askShots({ actor, item: weapon, world, form }: Aiming): number {
  const rounds = roundsIn(actor, weapon);
  const options = shotCounts(world, weapon, rounds).map((count): Option => {
    const mode = count === 1 ? "single" : count === BURST && weapon.burst ? "burst" : "automatic";
    return { key: String(count), label: say(`ATS.ask.mode.${mode}`, { shots: Math.min(count, rounds) }) };
  });
  const hint = Number.isFinite(rounds) ? say("ATS.ask.loaded", { rounds }) : undefined;
  const shots = form.select("shots", { label: say("ATS.ask.shots"), hint, options, isQuick: options.length > 1 });
  return Math.min(rounds, Number(shots));
}

export function askCircumstances(aiming: Aiming, target: Anyone | undefined) {
  const { actor, world, form } = aiming;
  form.section(say("ATS.ask.circumstances"), { isOptional: true });
  const standing = target ? standingCircumstances(world, actor, target) : [];
  const ticked = keysOf(CIRCUMSTANCES).filter((name) => {
    const { source, value } = circumstanceModifier(world, actor, name);
    return form.tick(name, {
      label: source,
      hint: value ? signed(value) : say("ATS.ask.ignored"),
      initial: standing.includes(name),
    });
  });
  const injuries = askInjuries(aiming, actor);
  const options = optionsOf("ATS.location", INJURY_LOCATIONS);
  const called: InjuryLocation | undefined = ticked.includes("called")
    ? form.select("location", { label: say("ATS.ask.calledLocation"), options })
    : undefined;
  return { called, modifiers: [...ticked.map((name) => circumstanceModifier(world, actor, name)), ...injuries] };
}

function askBorne(aiming: Aiming, on: "hit" | "damage", target: Anyone | undefined, band: Band): Overrules {
  const { actor, item: weapon, world } = aiming;
  const attack = { band, ...attackBy(actor, weapon) };
  return askOverrules(aiming, attackModifiers(world, on, attack, target, weapon.damageKind));
}

export function askHitModifiers(aiming: Aiming, target: Anyone | undefined, band: Band, shots: number) {
  const { actor, item: weapon, form } = aiming;
  form.section(say("ATS.ask.toHit"));
  const modifiers = [
    askModifier(form, `range-${band}`, rangeModifier(actor, weapon, band)),
    ...askModifiers(form, shooterModifiers(actor, weapon, band)),
  ];
  const overrules = askBorne(aiming, "hit", target, band);
  const extra = extraShotsBonus(shots);
  if (extra.value > 0) form.note(extra.source, signed(extra.value));
  return { modifiers: [...modifiers, ...askOtherModifiers(form, "hit")], overrules };
}

export function askBullet(setup: Aiming, target: Anyone | undefined, band: Band) {
  const { item: weapon, form } = setup;
  form.section(say("ATS.ask.damage"));
  const concealable = weapon.size === "concealable";
  const modifiers = askModifiers(form, weaponDamage(weapon, band));
  const overrules = askBorne(setup, "damage", target, band);
  let armorOverride: number | undefined;
  if (target && mayStudy(setup.world, target)) {
    const {
      layers: [layer],
      injuries,
      helmetBlocks,
    } = defencesOf(target, weapon.damageKind);
    if (layer)
      armorOverride = askModifier(
        form,
        `armor-${target.uuid}`,
        advantage(layer.name, armorAdvantage(layer, concealable)),
      ).value;
    const { source, value } = injuryBonus(injuries);
    if (value > 0) form.note(source, signed(value));
    if (helmetBlocks > 0) form.note(say("ATS.armorKind.helmet"), say("ATS.ask.helmetBlocks"));
  }
  const bullet: Hit = { modifiers: [...modifiers, ...askOtherModifiers(form, "damage")], concealable, armorOverride };
  return { bullet, overrules };
}
