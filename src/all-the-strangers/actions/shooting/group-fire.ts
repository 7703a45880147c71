import { optionsOf } from "../../../engine/form.ts";
import { sum } from "../../../engine/numbers.ts";
import type { Modifier } from "../../../engine/outcome.ts";
import { warnIfOutOfSight } from "../../../engine/questions.ts";
import { say } from "../../../engine/text.ts";
import type { Anyone, Human } from "../../rules/actors.ts";
import { roundsIn } from "../../rules/gear/inventory.ts";
import type { Weapon } from "../../rules/gear/items.ts";
import { weaponsInHand } from "../../rules/gear/readying.ts";
import { attackBy, attackModifiers } from "../../rules/modifiers/rolls.ts";
import { withCascade } from "../../rules/run-cascade.ts";
import type { Band } from "../../rules/shooting/range.ts";
import { BURST, chanceToHit, knownVolley, shoot, type Shot } from "../../rules/shooting/shots.ts";
import {
  chanceIfExposed,
  effortOf,
  isObscuredFromFire,
  peopleFiringAt,
  suppress,
} from "../../rules/shooting/suppression.ts";
import { isObscuredFor } from "../../rules/shooting/visibility.ts";
import {
  bulletFrom,
  circumstanceModifier,
  rangeModifier,
  shooterModifiers,
  standingCircumstances,
} from "../../rules/shooting/weapon-modifiers.ts";
import { whyBarred } from "../../rules/turns/bars.ts";
import { defineAction } from "../define.ts";
import { askOverrules } from "../modifier-questions.ts";
import { askActor, askActors, askOtherModifiers, askWitnesses, othersStanding, type Asker } from "../questions.ts";
import { askBands, bandInReach } from "./bands.ts";
import { braveFire } from "./under-fire.ts";

const MODES = ["single", "burst", "suppress"] as const;

type Mode = (typeof MODES)[number];

function weaponFor(shooter: Anyone, mode: Mode): Weapon | undefined {
  return weaponsInHand(shooter).find((weapon) =>
    mode === "suppress"
      ? weapon.suppression.weight > 0 && effortOf(shooter, weapon, false).rounds <= roundsIn(shooter, weapon)
      : weapon.kind === "firearm" && roundsIn(shooter, weapon) > 0,
  );
}

function shotAt(asker: Asker, target: Anyone, { shooter, weapon, band }: Gunner, mode: Mode, extra: Modifier[]): Shot {
  const { world } = asker;
  const attack = { ...attackBy(shooter, weapon), band };
  const overrules = (["hit", "damage"] as const).flatMap((on) =>
    askOverrules(asker, attackModifiers(world, on, attack, target, weapon.damageKind), shooter),
  );
  const circumstances = standingCircumstances(world, shooter, target).map((name) =>
    circumstanceModifier(world, shooter, name),
  );
  return {
    shooter,
    weapon,
    target,
    attack: { ...attack, overrules },
    shots: mode === "burst" && (weapon.burst || weapon.automatic) ? Math.min(BURST, roundsIn(shooter, weapon)) : 1,
    toHit: [
      rangeModifier(shooter, weapon, band),
      ...Object.values(shooterModifiers(shooter, weapon, band)),
      ...circumstances,
      ...extra,
    ],
    bullet: bulletFrom(weapon, band),
  };
}

interface Gunner {
  shooter: Human;
  weapon: Weapon;
  band: Band;
}

/** Several NPCs fire on one target, or suppress several, on one card. */
export const groupFireAction = defineAction({
  id: "groupFire",
  rule: "all-the-strangers#several-npcs-at-once",
  actors: [],
  offered: { gmScreen: { order: 30 } },
  plan(setup) {
    const { world, form } = setup;
    const mode = form.select("mode", { label: say("ATS.ask.how"), options: optionsOf("ATS.fireMode", MODES) });
    const standing = othersStanding(world);
    const single = mode === "suppress" ? undefined : askActor(setup, "target", standing);
    const targets = mode === "suppress" ? askActors(setup, "targets", standing) : single ? [single] : [];

    const able = standing.filter(
      (other): other is Human =>
        other.type === "human" &&
        !targets.includes(other) &&
        !whyBarred(other, "attack", world) &&
        weaponFor(other, mode) !== undefined,
    );
    const inSight = able.filter(
      (human) => !human.ally && targets.some((target) => world.hasLineOfSight(human, target)),
    );
    const shooters = askActors(setup, "shooters", able, inSight);
    const acting = shooters.find(({ uuid }) => uuid === world.turn?.actor);
    if (acting) form.turn = { actor: acting.uuid, isUsedUp: true };
    form.joiners = shooters.filter((shooter) => shooter !== acting).map(({ uuid }) => uuid);
    for (const shooter of shooters) warnIfOutOfSight(setup, shooter, targets);

    form.section(say("ATS.ask.toHit"));
    const bands = askBands(
      setup,
      shooters.flatMap((shooter) => targets.map((target) => [shooter, target] as const)),
    );
    const lines = shooters.map((shooter) => {
      const weapon = weaponFor(shooter, mode) as Weapon;
      return {
        shooter,
        weapon,
        pinned: targets.map((target) => ({
          target,
          band: bandInReach(setup, weapon, bands.shift()),
          obscured: shooters.every((each) => isObscuredFor(world, each, target)),
        })),
      };
    });
    const extra = single ? askOtherModifiers(form, "hit") : [];
    const shots = lines.flatMap(({ shooter, weapon, pinned: [line] }) =>
      single && line ? [shotAt(setup, single, { shooter, weapon, band: line.band }, mode, extra)] : [],
    );
    const overruled = askWitnesses(setup);

    const people = sum(lines.map(({ shooter, weapon }) => effortOf(shooter, weapon, false).people));
    form.odds = () =>
      single
        ? [
            {
              label: say("ATS.odds.anyHit"),
              chance: 1 - shots.reduce((missed, shot) => missed * (1 - chanceToHit(knownVolley(world, shot))), 1),
            },
          ]
        : (lines[0]?.pinned ?? []).map(({ target, obscured }) => ({
            label: say("ATS.odds.hitIfExposed", { name: target.name }),
            chance: chanceIfExposed(world, target, people, obscured),
          }));

    return async (story) => {
      const firing = new Set<Anyone>();
      for (const shooter of shooters) {
        const risk = { isExposed: true, isObscured: isObscuredFromFire(world, shooter) };
        if (peopleFiringAt(world, shooter) === 0 || (await braveFire(story, world, shooter, risk, "attack", overruled)))
          firing.add(shooter);
      }
      await withCascade(
        story,
        world,
        async (cascade) => {
          cascade.culprit = shooters[0];
          for (const shot of shots.filter(({ shooter }) => firing.has(shooter)))
            await story.section(shot.shooter.name, () => shoot(cascade, shot));
          for (const { shooter, weapon, pinned } of single ? [] : lines)
            if (firing.has(shooter))
              await suppress(cascade, shooter, weapon, pinned, { spentRound: world.turn?.round });
        },
        overruled,
      );
    };
  },
});
