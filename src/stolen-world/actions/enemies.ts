import { optionsOf } from "../../engine/form.ts";
import { warnIfOutOfSight } from "../../engine/questions.ts";
import { Refusal, say } from "../../engine/text.ts";
import {
  ACTOR_TYPES,
  combatIdOf,
  ENEMY_TYPES,
  isCharacter,
  isEnemy,
  isHost,
  isUnbodied,
  isWounded,
  type Anyone,
  type Character,
  type Enemy,
} from "../rules/actors.ts";
import { attacksOf } from "../rules/enemies.ts";
import { fears } from "../rules/spear.ts";
import { threaten } from "../rules/threats.ts";
import { wound } from "../rules/wounds.ts";
import { assertStanding, defineAction, type Setup } from "./define.ts";
import { askWhom } from "./questions.ts";

const MOST_ATTACKS = 20;

function askKilling({ actor, form }: Setup<Enemy>, target: Character | undefined): boolean {
  const { name, condition } = actor.killing;
  if (!form.tick("kills", { label: say("SW.ask.kills"), hint: name })) return false;
  const needs = condition || say("SW.ask.defaultCondition");
  const hint = target && say(isWounded(target) ? "SW.ask.isWounded" : "SW.ask.isUnwounded", { name: target.name });
  if (!form.tick("conditionMet", { label: say("SW.ask.conditionMet", { condition: needs }), hint })) {
    form.refuse("SW.error.condition", { condition: needs });
  }
  return true;
}

function attacksLeft(enemy: Enemy): number {
  return Math.max(0, attacksOf(enemy) - enemy.attacksMade);
}

function askAttacks({ actor, world, form }: Setup<Enemy>): number {
  const left = combatIdOf(world, actor) ? attacksLeft(actor) : attacksOf(actor);
  const hint = say("SW.ask.left", { left });
  const count = form.number("attacks", {
    label: say("SW.ask.attacks"),
    hint,
    initial: left || 1,
    min: 1,
    max: MOST_ATTACKS,
    isQuick: true,
  });
  if (count > left) form.warn(say("SW.warning.extraAttacks", { name: actor.name, left }));
  return count;
}

/** Enemies never roll: the target's owner is asked for a save. */
export const assailAction = defineAction({
  id: "assail",
  rule: "stolen-world#saves",
  actors: ENEMY_TYPES,
  offered: {
    shortcut: { order: 10 },
    tracker: {
      when: ({ actor }) => attacksLeft(actor) > 0,
      label: ({ actor }) =>
        isUnbodied(actor) ? say("SW.sheet.possess") : say("SW.tracker.attack", { count: attacksLeft(actor) }),
    },
  },
  kind: "attack",
  plan(setup) {
    const { actor, world, form } = setup;
    const living = world
      .known()
      .filter(isCharacter)
      .filter(({ fallen }) => !fallen);
    const target = askWhom(setup, "target", living);
    // The unbodied pass through walls.
    if (!isUnbodied(actor)) warnIfOutOfSight(setup, actor, [target]);
    if (target && fears(actor, target)) form.warn(say("SW.warning.afraid", { name: actor.name, target: target.name }));
    const possesses = isUnbodied(actor);
    const attacks = possesses ? 1 : askAttacks(setup);
    form.turn = { actor: actor.uuid, isUsedUp: attacks >= attacksLeft(actor) };
    const kills = !possesses && askKilling(setup, target);
    return (play) => {
      if (!target) return;
      if (combatIdOf(world, actor)) actor.attacksMade += attacks;
      play.story.cue(actor);
      threaten(play, target, { attacker: actor.uuid, attacks, kills, possesses });
      if (kills && actor.killing.name) play.story.tell(actor.killing.name, { tone: "grave" });
    };
  },
});

/** A whole pack runs over the same ground, so the other Hosts present are offered too. */
function askRunners({ actor, world, form }: Setup, cause: string): Anyone[] {
  const others = world
    .present()
    .filter((other) => other !== actor && isHost(other) && !other.fallen && world.owns(other));
  form.section(say("SW.ask.otherHosts"));
  return [
    actor,
    ...others.filter(({ uuid, name }) => form.tick(`also-${uuid}`, { label: name, initial: cause === "chase" })),
  ];
}

export const woundAction = defineAction({
  id: "takeWound",
  rule: "stolen-world#wounds",
  actors: ACTOR_TYPES,
  offered: { shortcut: { order: 20, when: ({ actor }) => isEnemy(actor) && !isUnbodied(actor) } },
  ignoresBars: true,
  plan(setup) {
    const { actor, form } = setup;
    assertStanding(actor);
    if (isUnbodied(actor)) throw new Refusal("SW.error.unbodied", { name: actor.name });
    form.note(say("SW.ask.wounded"), actor.name);
    const options = optionsOf("SW.woundCause", ["other", "roughGround", "chase"]);
    const cause = isHost(actor) ? form.select("cause", { label: say("SW.ask.cause"), options }) : "other";
    const victims = cause === "other" ? [actor] : askRunners(setup, cause);
    return async (play) => {
      if (cause !== "other") await play.story.about(actor, () => play.story.tell(say(`SW.step.${cause}`)));
      for (const victim of victims) await wound(play, victim);
    };
  },
});

export const repelAction = defineAction({
  id: "repel",
  rule: "stolen-world#hounds-of-id",
  actors: ["hound"],
  offered: { shortcut: { order: 20, when: ({ actor }) => isUnbodied(actor) } },
  ignoresBars: true,
  plan({ actor }) {
    assertStanding(actor);
    if (!isUnbodied(actor)) throw new Refusal("SW.error.onlyUnbodied");
    return ({ story }) =>
      story.about(actor, () => {
        actor.fallen = true;
        story.headline(say("SW.headline.repelled", { name: actor.name }), "good");
      });
  },
});
