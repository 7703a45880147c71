import { recordOf } from "../../../engine/json.ts";
import { say } from "../../../engine/text.ts";
import { airstrikeInStock } from "../../rules/campaign/current-operation.ts";
import { AIRSTRIKE } from "../../rules/explosives/blast.ts";
import { detonate } from "../../rules/explosives/detonation.ts";
import type { Payload } from "../../rules/gear/items.ts";
import { defineAction } from "../define.ts";
import { witnessed } from "../questions.ts";
import { askChargeModifiers, askPlacement, chargeOdds } from "./placing.ts";

export const airstrikeAction = defineAction({
  id: "airstrike",
  rule: "all-the-strangers#airstrikes",
  actors: [],
  offered: { gmScreen: { order: 40 } },
  plan(setup) {
    const { world, form } = setup;
    const radii = recordOf(["kill", "shrapnel", "tertiary"], (zone) =>
      form.number(zone, {
        label: say(`ATS.zone.${zone}`),
        hint: say("ATS.ask.metres"),
        initial: AIRSTRIKE[zone],
        min: 0,
        max: 999,
      }),
    );
    const nothing = { radius: 0, rounds: 0 };
    const payload: Payload = {
      delivery: "airstrike",
      arc: 360,
      zones: { lethal: 0, ...radii },
      flash: { ...nothing, wholeFloor: false },
      fire: nothing,
      cloud: { ...nothing, kind: "none" },
    };
    const placement = askPlacement(setup, payload, false);
    const charge = {
      name: say("ATS.delivery.airstrike"),
      thrower: "",
      payload,
      placement,
      ...askChargeModifiers(setup, payload, placement),
      concealable: false,
      isIndoors: false,
    };
    form.odds = () => chargeOdds(setup, charge);
    const paidFor = airstrikeInStock(world, setup.answers.operation);
    return witnessed(setup, (cascade) => {
      if (paidFor) paidFor.uses.spent += 1;
      return detonate(cascade, charge);
    });
  },
});
