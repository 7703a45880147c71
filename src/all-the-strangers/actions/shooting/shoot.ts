import type { Odds } from "../../../engine/form.ts";
import { warnIfOutOfSight } from "../../../engine/questions.ts";
import { Refusal, say, type Phrase } from "../../../engine/text.ts";
import { ACTOR_TYPES, has, isDown, type Anyone } from "../../rules/actors.ts";
import { roundsIn } from "../../rules/gear/inventory.ts";
import type { Weapon } from "../../rules/gear/items.ts";
import { quickdrawWeapon } from "../../rules/gear/readying.ts";
import { isProofAgainst } from "../../rules/harm/damage.ts";
import { defencesOf } from "../../rules/harm/defences.ts";
import { attackBy } from "../../rules/modifiers/rolls.ts";
import type { CascadeRule } from "../../rules/run-cascade.ts";
import { chanceToDown, chanceToHit, knownVolley, shoot, type Volley } from "../../rules/shooting/shots.ts";
import { AIM } from "../../rules/shooting/weapon-modifiers.ts";
import { defineAction, type Setup } from "../define.ts";
import { onHitOdds } from "../impact-odds.ts";
import { askTarget } from "../targets.ts";
import { takesTurn, whyNotReady } from "../turns/take-turn.ts";
import { askBand, askBullet, askCircumstances, askHitModifiers, askShots } from "./shot-questions.ts";

/** Against a Stranger, only the chance to hit. */
function oddsOf(volley: Volley, { damageKind }: Weapon, target: Anyone | undefined): Odds[] {
  const toHit = { label: say("ATS.odds.hit"), chance: chanceToHit(volley) };
  if (!target || target.type === "stranger" || isDown(target)) return [toHit];
  const chance = isProofAgainst(target, damageKind) ? 0 : chanceToDown(volley, defencesOf(target, damageKind));
  return [toHit, { label: say("ATS.odds.down"), chance }];
}

function planShot(setup: Setup<Anyone, Weapon>): CascadeRule {
  const { actor, item: weapon, world, form } = setup;
  const target = askTarget(setup);
  warnIfOutOfSight(setup, actor, [target]);
  const band = askBand(setup, target && world.feetBetween(actor, target), target !== undefined);
  const shots = weapon.kind === "firearm" ? askShots(setup) : 1;
  const { called, modifiers } = askCircumstances(setup, target);
  const aim = askHitModifiers(setup, target, band, shots);
  const { bullet, overrules } = askBullet(setup, target, band);
  const attack = { band, overrules: [...aim.overrules, ...overrules], ...attackBy(actor, weapon) };
  const volley = { shots, toHit: [...aim.modifiers, ...modifiers], bullet, attack, weapon };
  form.odds = () => {
    const known = knownVolley(world, { ...volley, target });
    const affected = target ? onHitOdds(world, weapon.onHit, target, actor, chanceToHit(known)) : [];
    return [...oddsOf(known, weapon, target), ...affected];
  };

  return (cascade) => {
    // A hit taken on the way up spoils the aim.
    const toHit = volley.toHit.filter(({ source }) => source !== AIM || has(actor, "aiming"));
    return target && shoot(cascade, { shooter: actor, target, called, ...volley, toHit });
  };
}

export const shootAction = defineAction({
  id: "shoot",
  rule: "all-the-strangers#taking-a-shot",
  actors: ACTOR_TYPES,
  items: ["weapon"],
  offered: { itemMain: { when: ({ item }) => item.kind === "firearm" } },
  kind: "attack",
  barredBy: [whyNotReady],
  plan: takesTurn((setup) => {
    const { actor, item: weapon } = setup;
    if (weapon.kind !== "firearm") throw new Refusal("ATS.error.notAFirearm", { weapon: weapon.name });
    if (roundsIn(actor, weapon) === 0) throw new Refusal("ATS.error.empty", { weapon: weapon.name });
    return planShot(setup);
  }),
});

function isThrowable({ kind, ranges }: Weapon): boolean {
  return kind === "melee" && ranges.thrown.allowed;
}

function whyBladeIsCommitted({ actor, world }: Pick<Setup, "actor" | "world">): Phrase | undefined {
  return quickdrawWeapon(actor, world) && say("ATS.barred.quickdrawMelee");
}

export const throwWeaponAction = defineAction({
  id: "throwWeapon",
  rule: "all-the-strangers#throwing-a-blade",
  actors: ACTOR_TYPES,
  items: ["weapon"],
  offered: { itemMore: { order: 30, when: ({ actor, item }) => isThrowable(item) && actor.type !== "stranger" } },
  kind: "attack",
  barredBy: [whyBladeIsCommitted, whyNotReady],
  plan: takesTurn((setup) => {
    const { item: weapon } = setup;
    if (!isThrowable(weapon)) throw new Refusal("ATS.error.notThrowable", { weapon: weapon.name });
    return planShot(setup);
  }),
});
