import { isRecord, valueAt } from "../../engine/json.ts";
import { readTable, type Table, type TableRow } from "../../engine/roll-table.ts";
import { keyOf } from "./packs.ts";
import { SYSTEM_ID } from "./system.ts";

/** Less anything that the GM has marked secret, since it goes on a card. */
function publicPartOf(html: string): HTMLElement {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const secret of body.querySelectorAll("section.secret")) secret.remove();
  return body;
}

function linesOf(body: HTMLElement): string[] {
  const copy = body.cloneNode(true) as HTMLElement;
  for (const block of copy.querySelectorAll("p, li, br, div, h1, h2, h3, h4")) block.after("\n");
  return copy.textContent.split("\n").flatMap((line) => line.trim() || []);
}

/** A row that was given none has its table's, or one of core's plain signs. */
function ownPicture(img: string | null | undefined, table: RollTable.Implementation): string | undefined {
  return img && img !== table.img && !img.startsWith("icons/svg/") ? img : undefined;
}

/** From the stored data, which still holds a result that Foundry finds invalid. Those made before v13 have no name. */
function rowsOf(table: RollTable.Implementation): TableRow[] {
  const results = table.toObject().results.filter(({ drawn }) => !drawn);
  return results.map((result) => {
    const [low = 1, high = low] = result.range.map(Number);
    const body = result.description ? publicPartOf(result.description) : undefined;
    const [name, description] = [result.name?.trim(), body?.textContent.trim() ?? ""];
    const rules = valueAt(result, `flags.${SYSTEM_ID}.rules`);
    return {
      low,
      high,
      text: name || description,
      detail: name ? description : "",
      html: body?.innerHTML ?? "",
      lines: body && linesOf(body),
      img: ownPicture(result.img, table),
      rules: isRecord(rules) ? rules : undefined,
      item: result.documentUuid ?? undefined,
      key: keyOf(result),
    };
  });
}

/** A copy of `ours` keeps the key of every row, so a row that has been rewritten loses its key here. */
export function tableFrom(table: RollTable.Implementation, ours: RollTable.Implementation | undefined): Table {
  const originals = ours && ours !== table ? rowsOf(ours) : [];
  const isOurs = (row: TableRow) =>
    table === ours ||
    originals.some(({ key, text, detail }) => key === row.key && text === row.text && detail === row.detail);
  const rows = rowsOf(table).map((row) => (isOurs(row) ? row : { ...row, key: undefined }));
  return readTable({ name: table.name, formula: table.formula ?? "", rows });
}

/** The table that a setting names, if it is there. */
export async function tableAt(uuid: string): Promise<RollTable.Implementation | undefined> {
  try {
    const found: unknown = await fromUuid(uuid);
    return found instanceof RollTable ? found : undefined;
  } catch {
    // A setting can hold any text, so it need not be a UUID at all.
    return undefined;
  }
}

/** For a setting: every table by its UUID, with a blank for ours. What is `chosen` stays, even if it is not found. */
export function tableChoices(chosen: string): Record<string, string> {
  const packs = game.packs.filter(
    ({ documentName, collection }) => documentName === "RollTable" && !collection.startsWith(`${SYSTEM_ID}.`),
  );
  const packed = packs.flatMap(({ index, metadata }) =>
    (index.contents as { uuid: string; name: string }[]).map(({ uuid, name }) => [uuid, `${name} (${metadata.label})`]),
  );
  const choices = Object.fromEntries([
    ["", "STRANGERS.table.ours"],
    ...game.tables.map(({ uuid, name }) => [uuid, name]),
    ...packed,
  ]) as Record<string, string>;
  choices[chosen] ??= game.i18n.format("STRANGERS.table.unlisted", { uuid: chosen });
  return choices;
}
