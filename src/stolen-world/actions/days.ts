import { amountText, seenBy } from "../../engine/modifiers.ts";
import { Refusal, say, titled, type Text } from "../../engine/text.ts";
import { combatIdOf, partyOf, type Character, type GameWorld } from "../rules/actors.ts";
import { modifiersOfLimit } from "../rules/modifiers.ts";
import { isStarving } from "../rules/purse.ts";
import { awaitsServants, diesTonight, graceOnWaking, isAheadOfParty, sleep } from "../rules/sleep.ts";
import { defineAction, type Setup } from "./define.ts";

function forecast(world: GameWorld, sleeper: Character): Text {
  if (sleeper.fallen) return say("SW.ask.liesDead");
  const modifiers = seenBy(world, modifiersOfLimit(sleeper, "grace"));
  const grace = graceOnWaking(sleeper, modifiers);
  return [
    say(grace < 0 ? "SW.ask.wakesInDebt" : "SW.ask.wakes", { meals: sleeper.meals, grace: Math.abs(grace) }),
    ...modifiers.map((modifier) => titled(modifier.source, amountText(modifier))),
  ];
}

function checkSleeper({ world, form }: Pick<Setup, "world" | "form">, sleeper: Character): void {
  const { name } = sleeper;
  if (sleeper.fallen) return;
  if (combatIdOf(world, sleeper)) form.refuse("SW.error.sleepInCombat", { name });
  else if (Object.keys(sleeper.threats).length > 0) form.refuse("SW.error.saveOwed", { name });
  else if (isStarving(sleeper) || diesTonight(sleeper)) form.warn(say("SW.warning.diesTonight", { name }));
}

export const partySleepAction = defineAction({
  id: "partySleep",
  rule: "stolen-world#sleep",
  actors: [],
  plan(setup) {
    const { world, form } = setup;
    const party = partyOf(world).filter((character) => !character.fallen || awaitsServants(character));
    if (party.length === 0) throw new Refusal("SW.error.noParty");
    const sleepers = party.filter((character) =>
      form.tick(`sleeps-${character.uuid}`, {
        label: character.name,
        hint: isAheadOfParty(character) ? say("SW.ask.hasSlept") : forecast(world, character),
        initial: !isAheadOfParty(character),
      }),
    );
    const early = party.filter((character) => isAheadOfParty(character) && !sleepers.includes(character));
    if (sleepers.length + early.length === 0) form.refuse("SW.error.noSleepers");
    for (const sleeper of sleepers) checkSleeper(setup, sleeper);
    form.terms = sleepers.map(({ justSlept }) => justSlept);
    return (play) => {
      for (const character of early) {
        character.justSlept = "withParty";
        play.story.tell(say("SW.step.sleptAlready", { name: character.name }));
      }
      return sleep(play, sleepers, "withParty");
    };
  },
});

export const loneSleepAction = defineAction({
  id: "loneSleep",
  rule: "stolen-world#sleep",
  actors: ["character"],
  plan(setup) {
    const { actor, world, form } = setup;
    form.note(actor.name, forecast(world, actor));
    checkSleeper(setup, actor);
    if (actor.justSlept !== "no" && !form.tick("again", { label: say("SW.ask.anotherNight") }))
      form.refuse("SW.error.justSlept", { name: actor.name });
    return (play) => sleep(play, [actor], "alone");
  },
});

export const eatAction = defineAction({
  id: "eat",
  rule: "stolen-world#meals",
  actors: ["character"],
  offered: { sheet: { icon: "bowl-food", label: () => say("SW.action.eat.confirm") } },
  plan({ actor, form }) {
    const isFine = form.tick("fine", { label: say("SW.ask.fine"), hint: say("SW.ask.fineHint") });
    const isStolen = form.tick("stolen", { label: say("SW.ask.stolen"), hint: say("SW.ask.stolenHint") });
    return ({ story }) => {
      actor.justSlept = "no";
      if (isStolen) return story.tell(say("SW.step.eatsStolen", { name: actor.name }), { tone: "bad" });
      actor.meals += 1;
      actor.fineMeal ||= isFine;
      story.tell(say(isFine ? "SW.step.eatsWell" : "SW.step.eats", { name: actor.name, meals: actor.meals }));
    };
  },
});
