import { isOneOf } from "../../../engine/lists.ts";
import { Refusal, say } from "../../../engine/text.ts";
import { localize } from "../../../platform/documents/localize.ts";
import { once } from "../../../platform/foundry/once.ts";
import { setSetting } from "../../../platform/foundry/settings.ts";
import { tableAt, tableChoices } from "../../../platform/foundry/tables.ts";
import { dataAround, onClick } from "../../../platform/ui/clicks.ts";
import { partsIn } from "../../../platform/ui/parts.ts";
import { StrangersWindow } from "../../../platform/ui/window.ts";
import { TABLE_KEYS, tableSetting, type TableKey } from "../../generator/table-keys.ts";
import { chosenUuid, loadEntries, ourTable, tableLabel } from "./tables.ts";

function keyAround(target: EventTarget | null): TableKey {
  const key = dataAround(target, "table");
  return isOneOf(TABLE_KEYS, key) ? key : TABLE_KEYS[0];
}

async function openTable(key: TableKey): Promise<void> {
  const uuid = chosenUuid(key);
  const table = uuid ? await tableAt(uuid) : await ourTable(key);
  if (!table) throw new Refusal("ATS.generator.tables.missing", { part: tableLabel(key) });
  await table.sheet?.render(true);
}

function rowView(key: TableKey) {
  const chosen = chosenUuid(key);
  const options = Object.entries(tableChoices(chosen)).map(([uuid, name]) => ({
    uuid,
    name: uuid ? name : localize(say(name)),
    isChosen: uuid === chosen,
  }));
  return { key, label: localize(tableLabel(key)), options, isOurs: !chosen };
}

/** Which table stands for each of ours. A choice is saved as it is made. */
export class TablesWindow extends StrangersWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["strangers-dialog", "all-the-strangers", "strangers-generator-tables"],
    window: { title: "ATS.generator.tables.title" },
    position: { width: 620 },
    actions: {
      openTable: onClick((_app, target) => openTable(keyAround(target))),
      copyTable: onClick<TablesWindow>((app, target) => app.#copy(keyAround(target))),
    },
  };

  static override PARTS = { page: partsIn("all-the-strangers/generator")("tables") };

  async #choose(key: TableKey, uuid: string): Promise<void> {
    await setSetting(tableSetting(key), uuid);
    await this.render();
  }

  /** Only GMs can see the copy, as with any new table. */
  #copy(key: TableKey): Promise<void> {
    return once(`copy table ${key}`, async () => {
      const { name, img, description, formula, results } = (await ourTable(key)).toObject();
      // The types give a stored range as any list, and ask for a pair.
      const data = { name, img, description, formula, results } as RollTable.CreateData;
      const copy = await RollTable.implementation.create(data);
      if (!copy) return;
      await this.#choose(key, copy.uuid);
      await openTable(key);
    });
  }

  override bindFrame(frame: HTMLElement): void {
    frame.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLSelectElement) void this.#choose(keyAround(target), target.value);
    });
  }

  override async view(): Promise<object> {
    return { appId: this.id, rows: TABLE_KEYS.map(rowView), faults: (await loadEntries()).faults.map(localize) };
  }
}
