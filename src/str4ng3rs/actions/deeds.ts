import { Refusal } from "../../engine/text.ts";
import { assist } from "../rules/assist.ts";
import { attack } from "../rules/attack.ts";
import { isAttack, isBoon, type Armament, type BreakerMove, type Skill } from "../rules/items.ts";
import { askDeed } from "./deed-questions.ts";
import { characterAction } from "./define.ts";

export const strikeAction = characterAction("s4Strike", {
  plan(asking) {
    const deed = askDeed(asking);
    return (context) => attack(context, deed);
  },
});

export const attackAction = characterAction<Armament | Skill | BreakerMove>("s4Attack", {
  items: ["armament", "skill", "breakerMove"],
  plan(asking) {
    const { item } = asking;
    if (!isAttack(item)) throw new Refusal("S4.error.notAnAttack", { name: item.name });
    const deed = askDeed(asking, item);
    return (context) => attack(context, deed);
  },
});

export const assistAction = characterAction<Skill | BreakerMove>("s4Assist", {
  items: ["skill", "breakerMove"],
  plan(asking) {
    const { item } = asking;
    if (isAttack(item)) throw new Refusal("S4.error.isAnAttack", { name: item.name });
    const deed = askDeed(asking, item);
    return (context) => assist(context, deed, isBoon(item.purpose) ? item.purpose : undefined);
  },
});
