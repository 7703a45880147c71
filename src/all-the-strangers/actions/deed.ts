import { Refusal, say, type Phrase } from "../../engine/text.ts";
import type { Anyone } from "../rules/actors.ts";
import type { Carried } from "../rules/gear.ts";
import { forgetQuickdraw, quickdrawWeapon, turnsToReady } from "../rules/readying.ts";
import { whyBarred, type Deed } from "../rules/restraints.ts";
import { withCascade, type CascadeRule } from "../rules/with-cascade.ts";
import { defineAction, type Asking, type Definition } from "./define.ts";
import { askWitnesses } from "./questions.ts";
import { askRisk, braveFire } from "./under-fire.ts";

export type Doing<Actor = Anyone, Item = undefined> = Asking<Actor, Item> & {
  /** Stops a player outright. The GM is told why, and may overrule it. */
  bar(this: void, reason: Phrase): void;
};

interface DeedDefinition<Actor, Item> extends Omit<Definition<Actor, Item>, "plan" | "isQuiet"> {
  deed: Deed;
  /** It can hurt someone, so the GM may say who sees it. */
  harms?: boolean;
  plan(doing: Doing<Actor, Item>): CascadeRule;
}

/** During a fight, an item must be in hand or out of its bundle before it can be used. */
export function requireReady({ actor, stage, bar }: Doing<Anyone, unknown>, item: Carried): void {
  const turns = stage.turn && quickdrawWeapon(actor, stage) !== item ? turnsToReady(actor, item) : 0;
  if (turns > 0) bar(say("ATS.barred.notReady", { item: item.name, turns }));
}

/** An action that takes a turn, and so answers to Panic, Quickdraw and Suppression. */
export function defineDeed<Actor extends Anyone = Anyone, Item extends Carried | undefined = undefined>(
  id: string,
  definition: DeedDefinition<Actor, Item>,
) {
  const { deed, harms } = definition;
  return defineAction<Actor, Item>(id, {
    ...definition,
    isQuiet: deed !== "attack",
    plan(asking) {
      const { actor, item, stage, form } = asking;
      const bars: Phrase[] = [];
      const bar = (reason: Phrase) => {
        if (!stage.isGM) throw new Refusal(reason.key, reason.data);
        bars.push(reason);
      };
      const barred = whyBarred(actor, deed, stage, item?.id);
      if (barred) bar(barred);

      const rule = definition.plan({ ...asking, bar });
      const risk = askRisk(asking, deed);
      const overruled = harms ? askWitnesses(asking) : undefined;
      if (bars.length > 0) {
        form.section(say("ATS.ask.barred"));
        if (!form.tick("overrule", { label: say("ATS.ask.overrule") })) form.problems.push(...bars);
      }

      return async (story) => {
        if (risk && !(await braveFire(story, stage, actor, risk, deed, overruled))) return;
        await withCascade(story, stage, (cascade) => rule(Object.assign(cascade, { culprit: actor })), overruled);
        if (deed === "attack") delete actor.conditions.aiming;
        delete actor.conditions.ordered;
        forgetQuickdraw(actor, stage);
      };
    },
  });
}
