import { h } from "../core/html.ts";
import { session } from "../core/session.ts";
import * as field from "../data/document-fields.ts";
import { StringField } from "../data/scalar-fields.ts";
import { Document } from "./document.ts";

export class Macro extends Document {
  declare name: string;
  declare img: string;
  declare command: string;

  static override documentName = "Macro" as const;

  static override defineSchema() {
    return {
      ...field.common(),
      name: field.name(),
      type: new StringField({ required: true, choices: ["script", "chat"], initial: "chat" }),
      author: new field.ForeignDocumentField("User", { initial: () => session.userId }),
      img: field.image("icons/svg/d20-grey.svg"),
      command: field.text(),
      _stats: field.stats(),
    };
  }

  get isAuthor(): boolean {
    return this._source.author === session.userId;
  }

  /** Foundry's `actor`, `token` and other arguments are left out. */
  execute(): void {
    const script = h("script", {}, `(async () => {\n${this.command}\n})();`);
    document.head.append(script);
    script.remove();
  }
}
