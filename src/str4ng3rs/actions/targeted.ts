import type { Subject } from "../../engine/action.ts";
import { whyOwnBars } from "../../engine/parts/conditions.ts";
import { Refusal } from "../../engine/text.ts";
import { assist } from "../rules/assist.ts";
import { attack } from "../rules/attack.ts";
import { ACTOR_TYPE, type Character } from "../rules/character.ts";
import { isAttack, type Possession } from "../rules/items.ts";
import { defineAction } from "./define.ts";
import { askTargetedAction } from "./targeted-questions.ts";

function whyNoBreaker({ actor, item, world }: Subject<Character, Possession>) {
  return item.type === "breakerMove" ? whyOwnBars(actor, "breaker", world) : undefined;
}

export const strikeAction = defineAction({
  id: "s4Strike",
  rule: "str4ng3rs#attacking",
  actors: [ACTOR_TYPE],
  offered: { shortcut: { order: 10 } },
  kind: "attack",
  plan(setup) {
    const action = askTargetedAction(setup);
    return (context) => attack(context, action);
  },
});

export const attackAction = defineAction({
  id: "s4Attack",
  rule: "str4ng3rs#attacking",
  actors: [ACTOR_TYPE],
  items: ["armament", "skill", "breakerMove"],
  offered: { itemMain: { when: ({ item }) => isAttack(item) } },
  kind: "attack",
  barredBy: [whyNoBreaker],
  plan(setup) {
    const { item } = setup;
    if (!isAttack(item)) throw new Refusal("S4.error.notAnAttack", { name: item.name });
    const action = askTargetedAction(setup, item);
    return (context) => attack(context, action);
  },
});

export const assistAction = defineAction({
  id: "s4Assist",
  rule: "str4ng3rs#skills",
  actors: [ACTOR_TYPE],
  items: ["skill", "breakerMove"],
  offered: { itemMain: { when: ({ item }) => !isAttack(item) } },
  kind: "assist",
  barredBy: [whyNoBreaker],
  plan(setup) {
    const { item } = setup;
    if (isAttack(item)) throw new Refusal("S4.error.isAnAttack", { name: item.name });
    const action = askTargetedAction(setup, item);
    return (context) => assist(context, action, item.purpose);
  },
});
