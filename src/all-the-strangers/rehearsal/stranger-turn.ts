// A Stranger does one of the things that it can, at random, since a GM would show them all off.
import { isSameWord } from "../../engine/text.ts";
import { injuryCount, isDown, type Anyone, type Stranger } from "../rules/actors.ts";
import type { Weapon } from "../rules/gear/items.ts";
import { isProofAgainst } from "../rules/harm/damage.ts";
import { audienceOf } from "../rules/morale/audience.ts";
import { whyNotUsable } from "../rules/powers/abilities.ts";
import type { Ability } from "../rules/powers/fields.ts";
import type { Effect } from "../rules/powers/impact-fields.ts";
import { perceiving } from "../rules/powers/reach.ts";
import { isInReach } from "../rules/powers/triggers.ts";
import { bandAt, RANGE } from "../rules/shooting/range.ts";
import { isOpen, walkTo, type Choice, type Turn } from "./choices.ts";
import { explosiveChoices, explosivesOf, isHazardous } from "./explosives.ts";
import { anyOf, foesOf, friendsOf } from "./sides.ts";
import { closeQuarters, gunsOf, reaches, useGun, weaponsOf } from "./weapons.ts";

function isBoon({ kind, condition }: Effect): boolean {
  return kind === "heal" || (kind === "condition" && !Object.values(condition.bars).includes(true));
}

/** It does the Stranger nothing but good, or its enemies some harm. */
export function isOfUse({ targets, effects }: Ability): boolean {
  const all = Object.values(effects);
  return targets.kind === "self" ? all.length > 0 && all.every(isBoon) : all.some(({ kind }) => kind !== "heal");
}

function wouldChange(target: Anyone, { kind, condition }: Effect): boolean {
  if (kind === "heal") return injuryCount(target) > 0;
  const holds = Object.values(target.ownConditions).some(({ name }) => isSameWord(name, condition.name));
  return kind !== "condition" || !holds;
}

function reachedBy({ bout, target }: Turn, stranger: Stranger, { targets: { kind, metres } }: Ability): Anyone[] {
  const { world } = bout;
  const foes = foesOf(bout, stranger);
  if (kind === "self") return [stranger];
  if (kind === "sees" || kind === "hears")
    return perceiving({ world, audience: audienceOf(world) }, stranger, kind, metres).filter((it) => foes.includes(it));
  if (kind !== "area")
    return (kind === "one" ? [target] : foes).filter((foe) => isInReach(world, stranger, foe, metres));
  const others = friendsOf(bout, stranger).filter((friend) => friend !== stranger && !isDown(friend));
  return metres === 0 || others.some((friend) => isInReach(world, target, friend, metres)) ? [] : [target];
}

function abilitiesOf(stranger: Stranger): [string, Ability][] {
  return Object.entries(stranger.abilities).filter(
    ([key, ability]) => isOfUse(ability) && !whyNotUsable(stranger, key, ability),
  );
}

function abilityChoices(turn: Turn, stranger: Stranger): Choice[] {
  return abilitiesOf(stranger).flatMap(([entry, ability]): Choice[] => {
    const targets = reachedBy(turn, stranger, ability);
    const tells = targets.some((target) => Object.values(ability.effects).some((it) => wouldChange(target, it)));
    return tells ? [{ action: "useAbility", targets, answers: { entry } }] : [];
  });
}

/** Whether it has something that would reach from nearer. */
function isTooFar({ bout, target, feet }: Turn, stranger: Stranger, weapons: readonly Weapon[]): boolean {
  const fallsShort = ({ targets: { kind, metres } }: Ability) =>
    kind !== "self" && kind !== "area" && !isInReach(bout.world, stranger, target, metres);
  return (
    weapons.some((weapon) => !reaches(weapon, feet)) ||
    (feet > RANGE.thrown.feet && explosivesOf(stranger).length > 0) ||
    abilitiesOf(stranger).some(([, ability]) => fallsShort(ability))
  );
}

export function strangersChoice(turn: Turn, stranger: Stranger): Choice | undefined {
  const { bout, target, feet } = turn;
  const weapons = [...gunsOf(stranger), ...weaponsOf(stranger, "melee")].filter(
    ({ kind, damageKind }) => kind === "melee" || !isProofAgainst(target, damageKind),
  );
  const attacks = weapons
    .filter((weapon) => reaches(weapon, feet))
    .map((item): Choice =>
      item.kind === "melee" ? { action: "strike", item, targets: [target] } : useGun(turn, item),
    );
  const wouldClose =
    bandAt(feet) !== "melee" && isTooFar(turn, stranger, weapons) && !isHazardous(bout.world, stranger, target);
  const choices = [
    ...(attacks.length > 0 ? attacks : closeQuarters(turn)),
    ...(attacks.length > 0 && wouldClose ? [walkTo(target)] : []),
    ...explosiveChoices(turn),
    ...abilityChoices(turn, stranger),
  ];
  return anyOf(
    bout,
    choices.filter((choice) => isOpen(turn, choice)),
  );
}
