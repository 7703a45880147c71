import { gather } from "../../engine/lists.ts";
import { advantage, amountText } from "../../engine/modifiers.ts";
import { parseWhole } from "../../engine/numbers.ts";
import type { Modifier } from "../../engine/outcome.ts";
import { say, titled } from "../../engine/text.ts";
import type { Anyone } from "../rules/actors.ts";
import type { Lines, Overrules } from "../rules/modifiers/rolls.ts";
import { askModifier, type Asker } from "./questions.ts";

/** Shows the modifiers that people bear, and gives the values typed over them. A player is not shown a secret one. */
export function askOverrules({ form, world }: Asker, lines: Lines, whose?: Anyone): Overrules {
  return gather(Object.entries(lines), ([name, line]): Overrules => {
    if (line.value === 0 || (line.secret && !world.isGM)) return [];
    const source = whose && name.endsWith(whose.uuid) ? titled(whose.name, line.source) : line.source;
    // Several attacks in one dialog may share a line, which is asked once.
    const asked = form.fields.find((field) => field.name === name);
    const value =
      asked?.kind === "number" ? (parseWhole(asked.value) ?? 0) : askModifier(form, name, { ...line, source }).value;
    return value === line.value ? [] : [[name, value]];
  });
}

/** An Injury does nothing by itself. The table decides, each time, whether it is in the way. */
export function askInjuries({ form }: Asker, actor: Anyone, name = "injury"): Modifier[] {
  return gather(Object.entries(actor.injuries), ([key, { location }]) => {
    const line = advantage(say("ATS.modifiers.injury", { location: say(`ATS.location.${location}`) }), -1);
    return form.tick(`${name}-${key}`, { label: line.source, hint: amountText(line) }) ? [line] : [];
  });
}
