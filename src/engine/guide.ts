// Guided creation. A game plans every step at once, as an action plans its form, so later steps follow earlier answers.
import { Form, type Answers, type Option } from "./form.ts";
import { say, type Text } from "./text.ts";

/** One page of questions. */
export class GuideStep extends Form {
  /** The translation prefix of its `title` and `intro`. */
  readonly labels: string;
  /** Its place in the rulebook. */
  readonly rule: string;
  /** How much of the step's budget is used. */
  tally?: Text;
  /** What the guide draws with a field, by its name. */
  readonly extras: Record<string, { examples?: Text[]; range?: [number, number]; details?: Text[] }> = {};
  readonly #answers: Answers;

  constructor(labels: string, rule: string, answers: Answers) {
    const own = { ...answers };
    super(own);
    [this.labels, this.rule, this.#answers] = [labels, rule, own];
  }

  /** Shows what someone has filled in already, if there is anything. */
  keeps(value: Text): boolean {
    const isFilled = Array.isArray(value) ? value.length > 0 : value !== "";
    if (isFilled) this.note(say("STRANGERS.guide.kept"), value);
    return isFilled;
  }

  /** One of a row of tiles. A saved answer that is no longer among them gives way to the default. */
  pickOne<Key extends string>(name: string, label: Text, options: readonly Option<Key>[], initial?: Key): Key {
    if (!options.some(({ key }) => key === this.#answers[name])) delete this.#answers[name];
    return this.select(name, { label, options, initial, isSpread: true });
  }

  /** Any of a row of tiles. Gives the keys of those that are ticked. */
  pickAny(name: string, options: readonly Option[]): string[] {
    return options.flatMap(({ key, label, hint, details }) => {
      this.extras[`${name}-${key}`] = { details };
      return this.tick(`${name}-${key}`, { label, hint }) ? key : [];
    });
  }

  /** Words to type, or to pick from the examples. */
  words(name: string, label: Text, examples: Text[]): string {
    this.extras[name] = { examples };
    return this.text(name, { label });
  }

  override number(name: string, field: Parameters<Form["number"]>[1]): number {
    this.extras[name] = { range: [field.min, field.max] };
    return super.number(name, field);
  }
}
