// What a rehearsal is asked for, and why it may be refused. A macro can send anything.
import { Form, type Answers } from "../form.ts";
import { Refusal, say } from "../text.ts";
import type { Cast, MacroOptions, Rehearsal, Script } from "./game.ts";

export const MOST_FIGHTS = 10_000;
export const USUAL_FIGHTS = 400;

const MOST_FEET = 99_999;
const MOST_SHOTS = 999;

export interface Request extends MacroOptions {
  fights?: number;
  /** Left out, one is drawn, and the report gives it. */
  seed?: number | string;
  /** For the game's circumstances. */
  answers?: Answers;
}

function shown(value: unknown): string {
  return typeof value === "object" ? JSON.stringify(value) : String(value as string);
}

function checkWhole(name: string, value: number | undefined, min: number, max: number): void {
  if (value === undefined || (Number.isInteger(value) && value >= min && value <= max)) return;
  const field = say(`STRANGERS.rehearsal.error.field.${name}`);
  throw new Refusal("STRANGERS.error.notInRange", { field, value: shown(value), min, max });
}

function checkRequest({ fights, seed, feet, shots, idle }: Request): void {
  if (typeof fights === "number" && fights > MOST_FIGHTS)
    throw new Refusal("STRANGERS.rehearsal.error.tooManyFights", { fights, most: MOST_FIGHTS });
  checkWhole("fights", fights, 1, MOST_FIGHTS);
  checkWhole("feet", feet, 0, MOST_FEET);
  checkWhole("shots", shots, 1, MOST_SHOTS);
  if (idle !== undefined && typeof idle !== "boolean")
    throw new Refusal("STRANGERS.error.notATick", { name: "idle", value: JSON.stringify(idle) });
  const isSeed = typeof seed === "string" ? seed.trim() !== "" : Number.isFinite(seed);
  if (seed !== undefined && !isSeed) throw new Refusal("STRANGERS.rehearsal.error.badSeed", { value: shown(seed) });
}

function checkCast(rehearsal: Rehearsal, { party, enemies }: Cast): void {
  if (party.length === 0) throw new Refusal("STRANGERS.rehearsal.error.noParty");
  if (enemies.length === 0) throw new Refusal("STRANGERS.rehearsal.error.noEnemy");
  const seen = new Set<string>();
  for (const actor of [...party, ...enemies]) {
    if (!rehearsal.sideOf(actor)) throw new Refusal("STRANGERS.rehearsal.error.cannotFight", { name: actor.name });
    if (seen.has(actor.uuid)) throw new Refusal("STRANGERS.rehearsal.error.twice", { name: actor.name });
    seen.add(actor.uuid);
  }
}

/** Asks the game's questions. What is wrong with their answers is among the form's problems; all else is thrown. */
export function planRehearsal(rehearsal: Rehearsal, cast: Cast, request: Request = {}): { form: Form; script: Script } {
  checkCast(rehearsal, cast);
  checkRequest(request);
  const { feet, shots, idle, answers } = request;
  const form = new Form(answers);
  return { form, script: rehearsal.plan({ form, cast, options: { feet, shots, idle } }) };
}
