import { asList, type Data } from "../../shared/objects.ts";
import { renderTemplate } from "../apps/templates.ts";
import { CONFIG } from "../core/config.ts";
import { escapeHTML } from "../core/html.ts";
import { version } from "../core/session.ts";
import { Die, OperatorTerm, parseFormula, RollTerm } from "./terms.ts";

interface RenderOptions {
  flavor?: string;
  template?: string;
  isPrivate?: boolean;
}

/** Every evaluation on this page. With manual dice on, Foundry would prompt once for each that is `interactive`. */
export const evaluations: { class: string; formula: string; interactive: boolean; faces: number[] }[] = [];

function sum(terms: RollTerm[]): number {
  let total = 0;
  let sign = 1;
  for (const term of terms) {
    if (term instanceof OperatorTerm) sign *= term.operator === "-" ? -1 : 1;
    else [total, sign] = [total + sign * Number(term.total), 1];
  }
  return total;
}

export class Roll {
  terms: RollTerm[];
  _total: number | undefined;
  _evaluated = false;

  static CHAT_TEMPLATE = "templates/dice/roll.hbs";

  constructor(
    formula = "",
    public data: Data = {},
    public options: Data = {},
  ) {
    this.terms = parseFormula(formula);
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new (CONFIG.Dice.rolls[0] ?? Roll)(formula, data, options);
  }

  /** Rebuilt by class name, without `data` or any field of a subclass. */
  static fromData(data: Data): Roll {
    const Class = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!Class) throw new Error(`Unable to recreate ${String(data.class)} instance from provided data`);
    if (Class !== this) return Class.fromData(data);
    const roll = new Class(data.formula as string, undefined, data.options as Data);
    roll.terms = asList(data.terms).map((term) => RollTerm.fromData(term));
    return Object.assign(roll, { _evaluated: Boolean(data.evaluated), _total: data.total as number | undefined });
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as Data);
  }

  get formula(): string {
    return this.terms
      .map(({ formula }) => formula)
      .join("")
      .trim();
  }
  get dice(): Die[] {
    return this.terms.filter((term) => term instanceof Die);
  }
  get total(): number | undefined {
    return this._total;
  }
  get result(): string {
    return this.terms.map(({ total }) => total).join("");
  }

  async evaluate({ allowInteractive = true } = {}): Promise<this> {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluated = true;
    await Promise.resolve();
    this._total = sum(this.terms.map((term) => term.evaluate()));
    const faces = this.dice.flatMap(({ results }) => results.map(({ result }) => result));
    evaluations.push({ class: this.constructor.name, formula: this.formula, interactive: allowInteractive, faces });
    return this;
  }

  clone(): this {
    return new (this.constructor as new (...args: unknown[]) => this)(this.formula, this.data, this.options);
  }

  toJSON(): Data {
    const { options, formula, _total: total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }

  async getTooltip(): Promise<string> {
    const faces = this.dice.flatMap(({ results }) => results.map(({ result }) => result));
    return `<div class="dice-tooltip">${escapeHTML(faces.join(", "))}</div>`;
  }

  async _prepareChatRenderContext({ flavor, isPrivate = false }: RenderOptions = {}): Promise<Data> {
    if (isPrivate) return { formula: "???", flavor: null, tooltip: "", total: "?" };
    const { formula, total } = this;
    return { formula, flavor: flavor ?? this.options.flavor, tooltip: await this.getTooltip(), total };
  }

  async render({ template = (this.constructor as typeof Roll).CHAT_TEMPLATE, ...options }: RenderOptions = {}) {
    if (!this._evaluated) await this.evaluate({ allowInteractive: !options.isPrivate });
    return renderTemplate(template, await this._prepareChatRenderContext(options));
  }

  /** It follows the mode that is chosen in the chat bar. */
  async toMessage(data: Data = {}): Promise<unknown> {
    if (!this._evaluated) await this.evaluate();
    const message = { content: String(this.total), ...data, rolls: [this] };
    return CONFIG.ChatMessage.documentClass.create(message, { [version().modeSetting]: "roll" });
  }
}
