// What the GM says of the fight beforehand, and how that leaves those who are in it.
import { optionsOf, type Form } from "../../engine/form.ts";
import type { MacroOptions } from "../../engine/rehearsal/game.ts";
import { Refusal, say } from "../../engine/text.ts";
import { isStranger, type Anyone, type Stranger } from "../rules/actors.ts";
import type { Law } from "../rules/powers/fields.ts";
import { lawRows } from "../rules/powers/listing.ts";
import { RANGE } from "../rules/shooting/range.ts";
import { AMBUSHES } from "../rules/turns/fight-data.ts";

const COVERS = ["none", "pawns", "others", "both"] as const;

const USUAL_FEET = 100;

export interface Circumstances {
  feet: number;
  cover: (typeof COVERS)[number];
  isDark: boolean;
  ambush: (typeof AMBUSHES)[number];
  /** By the name of its tick, for each Law that is more than text. */
  laws: ReadonlyMap<string, boolean>;
  /** The most that one of the party fires in an attack. */
  shots: number;
  isIdle: boolean;
}

function tickOf({ uuid }: Stranger, key: string): string {
  return `law-${uuid}-${key}`;
}

function askLaws(form: Form, stranger: Stranger): [string, boolean][] {
  const rows = lawRows(stranger).filter(({ isTextOnly }) => !isTextOnly);
  if (rows.length > 0) form.section(say("ATS.rehearsal.ask.laws", { name: stranger.name }), { columns: 1 });
  return rows.map(({ key, text, isInForce }) => {
    const name = tickOf(stranger, key);
    return [name, form.tick(name, { label: text, initial: isInForce })];
  });
}

export function askCircumstances(form: Form, everyone: readonly Anyone[], options: MacroOptions): Circumstances {
  const { feet = USUAL_FEET, shots = Infinity, idle = false } = options;
  return {
    feet: form.number("feet", { label: say("ATS.rehearsal.ask.feet"), initial: feet, min: 0, max: RANGE.long.feet }),
    cover: form.select("cover", {
      label: say("ATS.rehearsal.ask.cover"),
      options: optionsOf("ATS.rehearsal.cover", COVERS),
    }),
    ambush: form.select("ambush", { label: say("ATS.ask.ambush"), options: optionsOf("ATS.ambush", AMBUSHES) }),
    isDark: form.tick("dark", { label: say("ATS.ask.dark") }),
    laws: new Map(everyone.filter(isStranger).flatMap((stranger) => askLaws(form, stranger))),
    shots,
    isIdle: idle,
  };
}

/** A Law that is out of force becomes one that is switched off. Nothing sets off those of an idle Stranger. */
function withLaws(stranger: Stranger, { laws: ticks, isIdle }: Circumstances): Stranger {
  const laws: Record<string, Law> = {};
  const lawsOn: Record<string, boolean> = {};
  for (const [key, law] of Object.entries(stranger.laws)) {
    laws[key] = { ...law, force: "switched", trigger: isIdle ? { ...law.trigger, on: "none" } : law.trigger };
    if (ticks.get(tickOf(stranger, key))) lawsOn[key] = true;
  }
  return { ...stranger, laws, lawsOn };
}

/** Someone as the fight finds them. Their cover is what the action gives, so it is lost by moving. */
export function staged(actor: Anyone, side: "pawns" | "others", circumstances: Circumstances): Anyone {
  const { cover: _earlier, ...conditions } = actor.conditions;
  const hasCover = circumstances.cover === side || circumstances.cover === "both";
  const placed = { ...actor, conditions: hasCover ? { ...conditions, cover: 0 } : conditions };
  if (placed.type === "human") return { ...placed, ally: side === "pawns" };
  // The rules take every Pawn for a friend and every Stranger for an enemy.
  if (placed.type === (side === "pawns" ? "stranger" : "pawn"))
    throw new Refusal(`STRANGERS.rehearse.wrongSide.${side === "pawns" ? "party" : "enemies"}`, { name: actor.name });
  return isStranger(placed) ? withLaws(placed, circumstances) : placed;
}
