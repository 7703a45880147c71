import { valueAt } from "../../../engine/json.ts";
import { withKeys } from "../../../engine/lists.ts";
import { Refusal, say } from "../../../engine/text.ts";
import { localize } from "../../../platform/documents/localize.ts";
import { snapshotAs, updateSystem } from "../../../platform/documents/snapshots.ts";
import { createImported } from "../../../platform/foundry/calls.ts";
import { once } from "../../../platform/foundry/once.ts";
import { choose } from "../../../platform/ui/prompts.ts";
import { isLinkable, linkedBy, type Linked } from "../../models/mission.ts";
import { secretNameOf } from "../../models/stranger.ts";
import { isMissionFile, LINK_KINDS, type Link } from "../../rules/missions/file.ts";

type File = Item.Implementation;

function kindOf(document: Linked): Link["kind"] | undefined {
  if (document instanceof Scene) return "scene";
  if (document instanceof JournalEntry) return "journal";
  if (document.isToken) return undefined;
  return document.type === "stranger" ? "stranger" : document.type === "human" ? "npc" : undefined;
}

/** Only a GM reads a file, so a Stranger has both its names. */
export function titleOf(document: Linked): string {
  const trueName = document instanceof Actor && secretNameOf(document);
  return trueName ? `${trueName} (${document.name})` : document.name;
}

/** A compendium's entry is linked under the UUID that it will have once it is brought in. */
export async function addLink(file: File, document: unknown): Promise<void> {
  const kind = isLinkable(document) && kindOf(document);
  if (!kind) throw new Refusal("ATS.files.error.notLinkable");
  const { id, name, pack, documentName } = document;
  const source = pack ? document.uuid : "";
  await updateSystem(file, { [`links.${id}`]: { kind, uuid: `${documentName}.${id}`, name, source, copy: "" } });
}

/** The keyboard's way to drag from the sidebar. */
export async function chooseLink(file: File): Promise<void> {
  const linked = Object.values(snapshotAs(file, isMissionFile).links).map(({ uuid }) => uuid);
  const documents = [...game.actors, ...game.scenes, ...game.journal].filter(({ uuid }) => !linked.includes(uuid));
  const choices = LINK_KINDS.flatMap((kind) => documents.filter((document) => kindOf(document) === kind));
  if (choices.length === 0) throw new Refusal("ATS.files.error.nothingToLink");
  const labelOf = (document: Linked) => `${localize(say(`ATS.files.kind.${kindOf(document)}`))}: ${titleOf(document)}`;
  const chosen = await choose(say("ATS.files.link"), choices, labelOf);
  if (chosen) await addLink(file, chosen);
}

export async function dataOf({ copy, source }: Link): Promise<object | undefined> {
  if (copy) return JSON.parse(copy) as object;
  const packed: unknown = source && (await fromUuid(source));
  return isLinkable(packed) ? packed.toCompendium() : undefined;
}

/** A scene leaves behind the tokens of actors whom this world lacks, such as another table's Pawns. */
function forThisWorld(data: object): object {
  const tokens = valueAt(data, "tokens");
  if (!Array.isArray(tokens)) return { ...data, folder: null };
  const isKnown = (token: unknown) => !valueAt(token, "actorId") || game.actors.has(String(valueAt(token, "actorId")));
  return { ...data, folder: null, active: false, tokens: tokens.filter(isKnown) };
}

/** Creates what this world lacks, under the ids that the file's texts and its scenes' tokens know. Actors come first. */
export function bringIn(file: File): Promise<void> {
  return once(`bring ${file.uuid}`, async () => {
    const links = withKeys(snapshotAs(file, isMissionFile).links).filter((link) => !linkedBy(link));
    const lost: string[] = [];
    for (const link of LINK_KINDS.flatMap((kind) => links.filter((each) => each.kind === kind))) {
      const Kind = { stranger: Actor, npc: Actor, scene: Scene, journal: JournalEntry }[link.kind];
      const data = await dataOf(link);
      if (data) await createImported(Kind.implementation, forThisWorld(data), link.uuid.split(".").at(-1) ?? "");
      if (!linkedBy(link)) lost.push(link.name);
      else if (!file.pack) await updateSystem(file, { [`links.${link.key}.copy`]: "" });
    }
    if (lost.length > 0) throw new Refusal("ATS.files.error.lost", { names: lost });
  });
}

export async function openLink(uuid: string): Promise<void> {
  const document = linkedBy({ uuid });
  await (document instanceof Scene ? document.view() : document?.sheet?.render(true));
}
