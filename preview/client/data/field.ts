import { deepClone, type Data } from "../../shared/objects.ts";
import type { DataModel } from "./model.ts";

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  label?: string;
  hint?: string;
  validate?(value: unknown): unknown;
  [option: string]: unknown;
}

/** The whole record being cleaned or validated, for a field that depends on its siblings. */
export interface FieldContext {
  source?: Data;
}

/** Cleaning comes first and repairs what it can. Validation then reports what is still wrong. */
export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare name: string | undefined;
  declare parent: DataField | undefined;
  declare options: FieldOptions;

  static get _defaults(): FieldOptions {
    return { required: false, nullable: false, initial: undefined, label: "", hint: "" };
  }

  constructor(options: FieldOptions = {}) {
    this.options = options;
    for (const [key, fallback] of Object.entries(new.target._defaults)) {
      Reflect.set(this, key, options[key] === undefined ? fallback : options[key]);
    }
  }

  /** Takes a field as a child. Foundry refuses one instance in two places. */
  protected adopt<T extends DataField>(field: T, name: string): T {
    if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not an instance of DataField`);
    if (field.parent) throw new Error(`The "${name}" field already belongs to another parent`);
    return Object.assign(field, { name, parent: this });
  }

  getInitialValue(source: Data = {}): unknown {
    if (typeof this.initial === "function") return (this.initial as (source: Data) => unknown)(source);
    if (this.initial !== undefined || !this.required) return deepClone(this.initial);
    return this.nullable ? null : this._empty();
  }

  /** What a required field starts as when it has no `initial`. */
  protected _empty(): unknown {
    return undefined;
  }

  clean(given: unknown, context: FieldContext = {}): unknown {
    const value = given === undefined ? this.getInitialValue(context.source) : given;
    return value === undefined || value === null ? value : this._clean(value, context);
  }

  protected _clean(value: unknown, _context: FieldContext): unknown {
    return value;
  }

  /** Returns what is wrong, or nothing. */
  validate(value: unknown, context: FieldContext = {}): string | undefined {
    if (value === undefined) return this.required ? "may not be undefined" : undefined;
    if (value === null) return this.nullable ? undefined : "may not be null";
    try {
      const failure = this._validate(value, context);
      return failure ?? (this.options.validate?.(value) === false ? "is not a valid value" : undefined);
    } catch (error) {
      return (error as Error).message;
    }
  }

  protected _validate(_value: unknown, _context: FieldContext): string | undefined {
    return undefined;
  }

  /** Turns stored data into what the model exposes. */
  initialize(value: unknown, _model: DataModel): unknown {
    return deepClone(value);
  }
}
