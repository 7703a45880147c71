// What the rules leave to the GM or to the players, settled once for every fight of a rehearsal.
import { optionsOf, type Form } from "../../engine/form.ts";
import type { Bout } from "../../engine/rehearsal/bout.ts";
import type { MacroOptions, Side } from "../../engine/rehearsal/game.ts";
import { Refusal, say } from "../../engine/text.ts";
import { SIDES, type Character } from "../rules/character.ts";
import { DEFENSES } from "../rules/exchange.ts";
import type { HouseRules } from "../rules/house.ts";

const LARGEST_EDGE = 8;
const MOST_EXTRA_FRAG = 20;

const USUAL = {
  party: { aim: "weakest", frag: "spend" },
  enemies: { aim: "random", frag: "save" },
} as const;

/** How one side fights. */
export type Style = ReturnType<typeof askStyle>;

export type Circumstances = ReturnType<typeof askCircumstances>;

/** One fight, as one side sees it. */
export interface Scene {
  bout: Bout<Character>;
  house: HouseRules;
  style: Style;
  friends: readonly Character[];
  foes: readonly Character[];
}

const labelOf = (name: string) => ({ label: say(`S4.rehearsal.ask.${name}`) });

function askStyle(form: Form, side: Side) {
  form.section(say(`S4.rehearsal.side.${side}`));
  const choice = <Key extends string>(name: string, keys: readonly Key[], initial?: Key) =>
    form.select(`${side}-${name}`, { ...labelOf(name), options: optionsOf(`S4.rehearsal.${name}`, keys), initial });
  return {
    aim: choice("aim", ["weakest", "random"], USUAL[side].aim),
    defense: choice("defense", ["best", ...DEFENSES]),
    frag: choice("frag", ["spend", "save", "keep"], USUAL[side].frag),
    extraFrag: form.number(`${side}-extraFrag`, { ...labelOf("extraFrag"), min: 0, max: MOST_EXTRA_FRAG }),
    edge: form.number(`${side}-edge`, { ...labelOf("edge"), min: -LARGEST_EDGE, max: LARGEST_EDGE }),
  };
}

export function askCircumstances(form: Form, options: MacroOptions) {
  for (const option of ["feet", "shots"] as const)
    if (options[option] !== undefined) throw new Refusal(`S4.rehearsal.error.${option}`);
  return {
    first: form.select("first", { label: say("S4.ask.firstSide"), options: optionsOf("S4.side", SIDES) }),
    isRested: form.tick("rested", labelOf("rested")),
    isIdle: form.tick("idle", { ...labelOf("idle"), initial: options.idle ?? false }),
    party: askStyle(form, "party"),
    enemies: askStyle(form, "enemies"),
  };
}
