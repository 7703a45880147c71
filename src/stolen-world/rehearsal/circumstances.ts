// What the rules leave to the GM or to the players, settled once for every fight of a rehearsal.
import { optionsOf, type Form } from "../../engine/form.ts";
import { distinct } from "../../engine/lists.ts";
import type { Bout } from "../../engine/rehearsal/bout.ts";
import type { Cast, MacroOptions } from "../../engine/rehearsal/game.ts";
import { Refusal, say, wordKey } from "../../engine/text.ts";
import { isCharacter, isEnemy, isUnbodied, notesOf, type Anyone, type Character } from "../rules/actors.ts";
import { SIDES } from "../rules/fight-data.ts";
import { STARVATION } from "../rules/purse.ts";

/** The share of their dice that a character attacks with. The rest are kept for saves. */
export const STANCES = { even: 1 / 2, bold: 1, wary: 1 / 3 };

/** The keys of the Notes that an unbodied Hound shuns. */
const FIRE = ["torch", "smudge-pot"];

const USUAL_DEBT = 4;
const MOST_EXTRA_GRACE = 20;

export type Circumstances = ReturnType<typeof askCircumstances>;

/** One fight, and the circumstances that it is fought in. */
export interface Scene extends Circumstances {
  bout: Bout<Anyone>;
}

const labelOf = (name: string) => ({ label: say(`SW.rehearsal.ask.${name}`) });

function askChoice<Key extends string>(form: Form, name: string, keys: readonly Key[]): Key {
  return form.select(name, { ...labelOf(name), options: optionsOf(`SW.rehearsal.${name}`, keys) });
}

export function spearBearerIn(party: readonly Anyone[]): Character | undefined {
  return party.filter(isCharacter).find(({ fallen, items }) => !fallen && items.some(({ type }) => type === "spear"));
}

/** Blank if nothing has been impaled. */
function askFearedKin(form: Form, { party, enemies }: Cast<Anyone>): string {
  const bodied = enemies.filter(isEnemy).filter((enemy) => !isUnbodied(enemy));
  const kin = distinct(bodied.flatMap((enemy) => wordKey(enemy.kin) || []));
  if (!spearBearerIn(party) || kin.length === 0) return "";
  const options = [{ key: "", label: say("SW.rehearsal.ask.noKin") }, ...kin.map((key) => ({ key, label: key }))];
  return form.select("spear", { ...labelOf("spear"), options });
}

export function askCircumstances(form: Form, cast: Cast<Anyone>, options: MacroOptions) {
  for (const option of ["feet", "shots"] as const)
    if (options[option] !== undefined) throw new Refusal(`SW.rehearsal.error.${option}`);
  for (const side of ["party", "enemies"] as const) {
    const stray = cast[side].find((actor) => isCharacter(actor) !== (side === "party"));
    if (stray) throw new Refusal(`STRANGERS.rehearse.wrongSide.${side}`, { name: stray.name });
  }
  const notes = cast.party.filter(isCharacter).flatMap(notesOf);

  const asked = {
    ambush: askChoice(form, "ambush", ["none", ...SIDES]),
    fearedKin: askFearedKin(form, cast),
    stance: askChoice(form, "stance", ["even", "bold", "wary"]),
    extraGrace: form.number("grace", { ...labelOf("grace"), min: 0, max: MOST_EXTRA_GRACE }),
    mostDebt: form.number("debt", { ...labelOf("debt"), initial: USUAL_DEBT, min: 0, max: -STARVATION - 1 }),
    killing: askChoice(form, "killing", ["wounded", "never", "always"]),
    strains: form.tick("strain", { ...labelOf("strain"), initial: true }),
    aids: form.tick("aid", { ...labelOf("aid"), initial: true }),
    gangsUp: form.tick("gangUp", labelOf("gangUp")),
    houndsCome: form.tick("hounds", { ...labelOf("hounds"), initial: true }),
    areCornered: form.tick("cornered", labelOf("cornered")),
    hasFire: form.tick("fire", { ...labelOf("fire"), initial: notes.some(({ key }) => FIRE.includes(key)) }),
    isIdle: form.tick("idle", { ...labelOf("idle"), initial: options.idle ?? false }),
  };
  return asked.isIdle ? { ...asked, stance: "bold" as const, houndsCome: false } : asked;
}
