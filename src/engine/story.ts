import { cueOf, type Cue, type CueDetails } from "./cues.ts";
import { readFaces, termsOf, type Batch, type Dice, type DiceFormula, type Rolled } from "./dice.ts";
import type { Draft } from "./draft.ts";
import { LIMITS } from "./limits.ts";
import { withoutSecrets } from "./modifiers.ts";
import { sum } from "./numbers.ts";
import { type Modifier, type Offer, type Outcome, type Step, type Tone } from "./outcome.ts";
import { splitSecrets, trueRoll, type ModifiedCheck } from "./secret-rolls.ts";
import { isHidden, type Snapshot } from "./snapshot.ts";
import { Refusal, type Text } from "./text.ts";

export type RollOptions = Pick<Batch, "own" | "secret">;

/** What a rule works through: it throws dice here and tells what came of them. */
export class Story {
  readonly steps: Step[] = [];
  readonly offers: Offer[] = [];
  readonly #cues: Cue[] = [];
  readonly #dice: Dice;
  readonly draft: Draft;
  #secret: Step["secret"];
  /** Set by a rule that uses up the turn of whoever acts. */
  endsTurn = false;

  constructor(draft: Draft, dice: Dice) {
    this.draft = draft;
    this.#dice = dice;
  }

  async rollAll(procedure: string, checks: DiceFormula[], options: RollOptions = {}): Promise<Rolled[]> {
    if (checks.length === 0) return [];
    const count = sum(termsOf(checks).map((term) => term.count));
    if (count > LIMITS.dice) throw new Refusal("STRANGERS.error.tooManyDice", { count, most: LIMITS.dice });
    const batch = { procedure, checks, ...options };
    if (this.#secret) batch.secret = true;
    return readFaces(checks, await this.#dice.roll(batch));
  }

  async roll(procedure: string, check: DiceFormula, options?: RollOptions): Promise<Rolled> {
    const [rolled] = await this.rollAll(procedure, [check], options);
    return rolled as Rolled;
  }

  /** Gives the true rolls. Only the dice that there would be without any secret modifier are thrown in the open. */
  async rollAllWith(procedure: string, checks: readonly ModifiedCheck[], options?: RollOptions): Promise<Rolled[]> {
    const open = checks.map(({ formulaOf, modifiers }) => formulaOf(withoutSecrets(modifiers)));
    const rolls = await this.rollAll(procedure, open, options);
    for (const [index, check] of checks.entries()) {
      if (!check.modifiers.some(({ secret }) => secret)) continue;
      const throwInSecret = (more: DiceFormula[]) => this.rollAll(procedure, more, { secret: true });
      rolls[index] = await trueRoll(check, rolls[index] as Rolled, throwInSecret);
    }
    return rolls;
  }

  async rollWith(
    procedure: string,
    formulaOf: ModifiedCheck["formulaOf"],
    modifiers: readonly Modifier[],
    options?: RollOptions,
  ): Promise<Rolled> {
    const [rolled] = await this.rollAllWith(procedure, [{ formulaOf, modifiers }], options);
    return rolled as Rolled;
  }

  tell(text: Text, details: Omit<Step, "text"> = {}): void {
    const step = { text, ...details };
    if (this.#secret && details.secret !== true) step.secret = this.#secret;
    this.steps.push(...splitSecrets(step));
  }

  /** Whatever happens to someone hidden is told, and rolled, for their owners alone. */
  async about(actor: Snapshot, work: () => unknown): Promise<void> {
    const outer = this.#secret;
    this.#secret = isHidden(actor) ? actor.uuid : undefined;
    await work();
    this.#secret = outer;
  }

  headline(text: Text, tone?: Tone): void {
    this.tell(text, { role: "headline", tone });
  }

  /** The steps told during `work` stand under a heading, and fold away if they are many. */
  async section(heading: Text, work: () => Promise<void> | void): Promise<void> {
    this.heading(heading);
    await work();
    this.heading("");
  }

  heading(text: Text): void {
    this.tell(text, { role: "heading" });
  }

  /** Gives its index, by which a die in a tray can stand for it. */
  offer(offer: Offer): number {
    return this.offers.push(offer) - 1;
  }

  /** The actor uses a weapon or an ability, which may have a sound and, if it has targets, an animation. */
  cue(actor: Snapshot, details: CueDetails = {}): void {
    this.#cues.push(cueOf(actor, { ...details, secret: details.secret || this.#secret }));
  }

  get outcome(): Outcome {
    const { changes, reads } = this.draft;
    return { steps: this.steps, offers: this.offers, cues: this.#cues, changes, reads };
  }
}
