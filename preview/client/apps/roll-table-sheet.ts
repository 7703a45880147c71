import type { Data } from "../../shared/objects.ts";
import { h } from "../core/html.ts";
import type { RollTable } from "../documents/roll-table.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

export class RollTableSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { classes: ["roll-table"], position: { width: 520 } };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const table = this.document as RollTable;
    const rows = table.results.contents
      .toSorted((a, b) => a.range[0] - b.range[0])
      .map(({ range, name, description }) => {
        const text = Object.assign(h("div"), { innerHTML: description });
        return h("tr", {}, h("th", {}, [...new Set(range)].join("–")), h("td", {}, h("strong", {}, name), text));
      });
    const draw = h("button", { type: "button", click: () => table.draw() }, `Draw (${table.formula})`);
    return [Object.assign(h("div"), { innerHTML: table.description }), h("table", {}, ...rows), draw];
  }

  override _replaceHTML(result: unknown, content: HTMLElement): void {
    content.replaceChildren(...(result as HTMLElement[]));
  }

  override _toggleDisabled(): void {}
}
