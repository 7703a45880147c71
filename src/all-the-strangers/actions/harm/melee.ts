import type { Odds } from "../../../engine/form.ts";
import { bonus, seenBy } from "../../../engine/modifiers.ts";
import { warnIfOutOfSight } from "../../../engine/questions.ts";
import { Refusal, say } from "../../../engine/text.ts";
import { ACTOR_TYPES, isDown, type Anyone } from "../../rules/actors.ts";
import type { GameWorld } from "../../rules/cascade.ts";
import type { Weapon } from "../../rules/gear/items.ts";
import { takeInHand } from "../../rules/gear/readying.ts";
import { wornOfKind } from "../../rules/harm/defences.ts";
import {
  bestMeleeWeapon,
  fightHandToHand,
  meleeModifiers,
  meleeOdds,
  type Brawler,
  type Melee,
} from "../../rules/harm/melee.ts";
import { houseRule } from "../../rules/house.ts";
import { attackBy, attackModifiers, type Overrules } from "../../rules/modifiers/rolls.ts";
import type { CascadeRule } from "../../rules/run-cascade.ts";
import { isAdjacent } from "../../rules/shooting/visibility.ts";
import { isAmbushed } from "../../rules/turns/initiative.ts";
import { defineAction, type Setup } from "../define.ts";
import { onHitOdds } from "../impact-odds.ts";
import { askInjuries, askOverrules } from "../modifier-questions.ts";
import { askModifier, askModifiers, mayStudy, type Asker } from "../questions.ts";
import { askTarget } from "../targets.ts";
import { takesTurn, whyNotReady } from "../turns/take-turn.ts";

/** A Stranger's bonuses are neither shown to a player nor theirs to edit. */
function askBrawler(asker: Asker, side: string, actor: Anyone, weapon: Weapon | undefined, foe: Anyone): Brawler {
  const { form, world } = asker;
  const modifiers = meleeModifiers(actor, weapon);
  const borne = (overrules?: Overrules) =>
    attackModifiers(world, "melee", { ...attackBy(actor, weapon), overrules }, foe, weapon?.damageKind);
  if (!mayStudy(world, actor)) return { actor, weapon, modifiers: Object.values({ ...modifiers, ...borne() }) };
  form.section(actor.name);
  if (wornOfKind(actor, "helmet")) form.note(say("ATS.armorKind.helmet"), say("ATS.ask.helmetBlocks"));
  const asked = askModifiers(form, { [`${side}Weapon`]: modifiers.weapon, [`${side}Training`]: modifiers.training });
  asked.push(
    ...Object.values(borne(askOverrules(asker, borne()))),
    askModifier(form, `${side}Bonus`, bonus(say("ATS.modifier.other"), 0)),
    ...(world.owns(actor) ? askInjuries(asker, actor, `${side}Injury`) : []),
  );
  return { actor, weapon, modifiers: asked };
}

function oddsOf(world: GameWorld, { attacker, defender, isUnaware, asWritten }: Melee): Odds[] {
  const odds = isUnaware
    ? { attackerDown: 0, defenderDown: 1, attackerUnhurt: 1, defenderUnhurt: 0 }
    : meleeOdds(seenBy(world, attacker.modifiers), seenBy(world, defender.modifiers));
  const sideOf = ({ actor }: Brawler, foe: Brawler, down: number, unhurt: number): Odds[] => {
    const isSpared = wornOfKind(actor, "helmet") !== undefined;
    const hurt = { label: say("ATS.odds.injured", { name: actor.name }), chance: isSpared ? 0 : 1 - unhurt };
    const falls = { label: say("ATS.odds.goesDown", { name: actor.name }), chance: isSpared ? 0 : down };
    const affected = onHitOdds(world, foe.weapon?.onHit, actor, foe.actor, 1 - unhurt);
    return [hurt, ...(actor.type === "stranger" && !asWritten ? [] : [falls]), ...affected];
  };
  return [
    ...sideOf(defender, attacker, odds.defenderDown, odds.defenderUnhurt),
    ...sideOf(attacker, defender, odds.attackerDown, odds.attackerUnhurt),
  ];
}

function planMelee(setup: Setup<Anyone, unknown>, weapon: Weapon | undefined): CascadeRule {
  const { actor, world, form } = setup;
  const target = askTarget(setup);
  if (!target) return () => undefined;
  warnIfOutOfSight(setup, actor, [target]);
  if (isAdjacent(world, actor, target) === false) form.warn(say("ATS.warning.notAdjacent", { name: target.name }));
  const isUnaware = form.tick("unaware", {
    label: say("ATS.ask.unaware"),
    initial: isDown(target) || isAmbushed(target, world),
  });
  const hasStranger = actor.type === "stranger" || target.type === "stranger";
  const initial = houseRule(world, "meleeDownsStrangers");
  const asWritten =
    hasStranger && (world.isGM ? form.tick("asWritten", { label: say("ATS.ask.asWritten"), initial }) : initial);
  const bare = (who: Anyone, arm?: Weapon): Brawler => ({ actor: who, weapon: arm, modifiers: [] });
  const attacker = isUnaware ? bare(actor, weapon) : askBrawler(setup, "attacker", actor, weapon, target);
  const defender = isUnaware ? bare(target) : askBrawler(setup, "defender", target, bestMeleeWeapon(target), actor);
  const melee = { attacker, defender, isUnaware, asWritten };
  if (mayStudy(world, target)) form.odds = () => oddsOf(world, melee);
  else form.warn(say("ATS.warning.oddsUnknown"));

  return (cascade) => {
    if (weapon) takeInHand(actor, weapon);
    return fightHandToHand(cascade, melee);
  };
}

export const strikeAction = defineAction({
  id: "strike",
  rule: "all-the-strangers#hand-to-hand",
  actors: ACTOR_TYPES,
  items: ["weapon"],
  offered: { itemMain: { when: ({ item }) => item.kind === "melee" } },
  kind: "attack",
  barredBy: [whyNotReady],
  plan: takesTurn((setup) => {
    const { item: weapon } = setup;
    if (weapon.kind !== "melee") throw new Refusal("ATS.error.notMelee", { weapon: weapon.name });
    return planMelee(setup, weapon);
  }),
});

/** With whatever is in hand. */
export const meleeAction = defineAction({
  id: "melee",
  rule: "all-the-strangers#hand-to-hand",
  actors: ACTOR_TYPES,
  offered: {
    sheet: { order: 90 },
    fireteam: { order: 90 },
    shortcut: { order: 50, when: ({ actor }) => actor.type === "stranger" },
  },
  kind: "attack",
  plan: takesTurn((setup) => planMelee(setup, bestMeleeWeapon(setup.actor))),
});
