import type { DocumentCollection } from "../core/collection.ts";
import { CONFIG } from "../core/config.ts";
import { escapeHTML } from "../core/html.ts";
import { ArrayField } from "../data/container-fields.ts";
import * as field from "../data/document-fields.ts";
import { DocumentUUIDField, StringField } from "../data/scalar-fields.ts";
import { Roll } from "../dice/roll.ts";
import { Document } from "./document.ts";

export class TableResult extends Document {
  declare name: string;
  declare description: string;
  declare range: [number, number];

  static override documentName = "TableResult" as const;

  static override defineSchema() {
    return {
      ...field.common(),
      type: new StringField({ required: true, choices: ["text", "document"], initial: "text" }),
      name: field.text(),
      img: new StringField({ required: true, nullable: true }),
      description: field.text(),
      documentUuid: new DocumentUUIDField(),
      weight: field.number(1),
      range: new ArrayField(field.number(0), { min: 2, max: 2 }),
      drawn: field.flag(),
      _stats: field.stats(),
    };
  }
}

export class RollTable extends Document {
  declare name: string;
  declare description: string;
  declare formula: string;
  declare results: DocumentCollection<TableResult>;

  static override documentName = "RollTable" as const;

  static override defineSchema() {
    return {
      ...field.common(),
      name: field.name(),
      img: field.image("icons/svg/d20-grey.svg"),
      description: field.text(),
      formula: field.text(),
      replacement: field.flag(true),
      displayRoll: field.flag(true),
      results: new field.EmbeddedCollectionField("TableResult"),
      ownership: field.ownership(),
      _stats: field.stats(),
    };
  }

  getResultsForRoll(value: number): TableResult[] {
    return this.results.filter(({ range: [low, high] }) => value >= low && value <= high);
  }

  async roll({ roll = Roll.create(this.formula) } = {}) {
    await roll.evaluate();
    return { roll, results: this.getResultsForRoll(roll.total ?? 0) };
  }

  async draw({ displayChat = true, roll = Roll.create(this.formula) } = {}) {
    const drawn = await this.roll({ roll });
    if (displayChat) {
      const rows = drawn.results.map((row) => `<div><strong>${escapeHTML(row.name)}</strong> ${row.description}</div>`);
      const content = (await roll.render()) + rows.join("");
      await CONFIG.ChatMessage.documentClass.create({ flavor: escapeHTML(this.name), content, rolls: [roll] });
    }
    return drawn;
  }
}
