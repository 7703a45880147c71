import type { AimedArea } from "./aim.ts";
import { pointAsText, pointFromText, type Point } from "./geometry.ts";
import { isSame } from "./json.ts";
import { gather } from "./lists.ts";
import { parseGrouped, parseWhole } from "./numbers.ts";
import { Refusal, say, type Phrase, type Text } from "./text.ts";

const NOT_AN_OPTION = "STRANGERS.error.notAnOption";

/** What the user has entered, by field name. A field left alone follows its default. */
export type Answers = Record<string, string | number | boolean>;

export interface Option<Key extends string = string> {
  key: Key;
  label: Text;
  /** These two show only when the options are spread out. */
  hint?: Text;
  details?: Text[];
}

/** Dice to click in place of typing a number: `count` are drawn, and those beyond `held` as borrowed. */
export type Pips = { faces: number; held: number; count: number };

interface Labelled {
  label: Text;
  hint?: Text;
  /** For a select: lays its options side by side, to be compared. */
  isSpread?: boolean;
  /** For a number. */
  pips?: Pips;
  /** For a number that follows from the state of play. Unless the user has typed one, it is worked out anew. */
  isDerived?: boolean;
  /** For a select or a number: the turn bar asks it beside the targets, and a select starts from the user's last pick. */
  isQuick?: boolean;
}

type Control =
  | { kind: "select"; value: string; options: readonly Option[] }
  | { kind: "number" | "text" | "point"; value: string }
  | { kind: "tick"; value: boolean }
  | { kind: "note"; value: Text };

export type Field = Labelled & { name: string } & Control;

export interface Section {
  heading?: Text;
  folded?: boolean;
  /** It is folded while none of its boxes is ticked. A section of modifiers that are all 0 folds without this. */
  isOptional?: boolean;
  /** Its labels are long, so fewer stand side by side. */
  columns?: 1 | 2;
  fields: Field[];
}

export interface Odds {
  label: Text;
  chance: number;
  /** The UUID of whom it concerns, so that it can stand by their token. */
  about?: string;
}

/**
 * An action asks its questions here, in order, and gets each current answer straight back.
 * The same code therefore draws the dialog, prices the odds and takes a macro's input.
 */
export class Form {
  readonly sections: Section[] = [{ fields: [] }];
  readonly problems: Phrase[] = [];
  readonly warnings: Text[] = [];
  /** Left uncalled unless a dialog shows it, so that nothing counts as read for it. */
  odds: () => Odds[] = () => [];
  /** What its point would cover. Like the odds, it is only called to be shown. */
  area?: () => AimedArea;
  /** What confirming agrees to. If it has changed by the time that the card is played, the card is refused. */
  terms: unknown;
  /** What the rules call the distance to the target, for a list of targets. */
  range?: Text;
  /** Whose turn in a fight the action belongs to, by UUID, and whether any of that turn is left afterwards. */
  turn?: { actor: string; isUsedUp: boolean };
  /** Others who give their next turn of this round to it, by UUID, whatever their counts. */
  joiners: string[] = [];
  /** Its card must not say who acted, nor by what action. */
  isUnexplained = false;
  readonly #answers: Answers;

  constructor(answers: Answers = {}) {
    this.#answers = answers;
  }

  get fields(): Field[] {
    return gather(this.sections, ({ fields }) => fields);
  }

  /** Throws its first problem, if it has one. */
  check(): void {
    const [problem] = this.problems;
    if (problem) throw new Refusal(problem.key, problem.data);
  }

  /** The answers for a card to keep: all that the user saw, defaults too. Pairs, because a name may hold dots. */
  confirm(): [string, Answers[string]][] {
    this.check();
    const shown = this.fields.flatMap((field) =>
      field.kind === "note" || field.isDerived ? [] : [[field.name, field.value] as const],
    );
    return Object.entries({ ...Object.fromEntries(shown), ...this.#answers });
  }

  /** For a card that is played again, whose author agreed to these terms. */
  reconfirm(terms: unknown): void {
    const [problem] = this.problems;
    // Its own message would quote a UUID.
    if (problem?.key === NOT_AN_OPTION)
      throw new Refusal("STRANGERS.error.optionGone", { field: problem.data?.field ?? "" });
    this.check();
    if (!isSame(terms, this.terms)) throw new Refusal("STRANGERS.error.termsChanged");
  }

  section(heading: Text, layout: Pick<Section, "folded" | "isOptional" | "columns"> = {}): void {
    this.sections.push({ heading, ...layout, fields: [] });
  }

  refuse(key: string, data?: Record<string, Text>): void {
    this.problems.push(say(key, data));
  }

  warn(text: Text): void {
    this.warnings.push(text);
  }

  select<Key extends string>(name: string, field: Labelled & { options: readonly Option<Key>[]; initial?: Key }): Key {
    const { options, initial = options[0]?.key } = field;
    const answer = String(this.#answers[name] ?? initial);
    const chosen = options.find(({ key }) => key === answer);
    if (!chosen) this.refuse(NOT_AN_OPTION, { field: field.label, value: answer });
    const value = (chosen ?? options[0])?.key as Key;
    this.#add(name, field, { kind: "select", value, options });
    return value;
  }

  number(name: string, field: Labelled & { initial?: number; min: number; max: number }): number {
    const { initial = 0, min, max } = field;
    const typed = String(this.#answers[name] ?? initial);
    this.#add(name, field, { kind: "number", value: typed });
    const value = parseWhole(typed) ?? parseGrouped(typed);
    if (value !== null && value >= min && value <= max) return value;
    this.refuse("STRANGERS.error.notInRange", { field: field.label, value: typed, min, max });
    return initial;
  }

  tick(name: string, field: Labelled & { initial?: boolean }): boolean {
    const { initial = false } = field;
    const answer = this.#answers[name] ?? initial;
    if (typeof answer !== "boolean") this.refuse("STRANGERS.error.notATick", { name, value: JSON.stringify(answer) });
    const value = typeof answer === "boolean" ? answer : initial;
    this.#add(name, field, { kind: "tick", value });
    return value;
  }

  text(name: string, { initial = "", ...shown }: Labelled & { initial?: string }): string {
    const answer = this.#answers[name] ?? initial;
    if (typeof answer === "boolean") this.refuse("STRANGERS.error.notText", { name, value: String(answer) });
    const value = typeof answer === "boolean" ? initial : String(answer);
    this.#add(name, shown, { kind: "text", value });
    return value.trim();
  }

  /** A spot on the map, which the user picks with a click. */
  point(name: string, { initial, ...shown }: Labelled & { initial?: Point }): Point | undefined {
    const value = String(this.#answers[name] ?? (initial ? pointAsText(initial) : ""));
    this.#add(name, shown, { kind: "point", value });
    const point = pointFromText(value);
    if (value && !point) this.refuse(NOT_AN_OPTION, { field: shown.label, value });
    return point;
  }

  /** A line that follows from the answers and cannot be edited itself. */
  note(label: Text, value: Text): void {
    this.#add("", { label }, { kind: "note", value });
  }

  #add(name: string, { label, hint, isSpread, pips, isDerived, isQuick }: Labelled, control: Control): void {
    this.sections.at(-1)?.fields.push({ name, label, hint, isSpread, pips, isDerived, isQuick, ...control });
  }
}

export function optionsOf<Key extends string>(labels: string, keys: readonly Key[]): Option<Key>[] {
  return keys.map((key) => ({ key, label: say(`${labels}.${key}`) }));
}
