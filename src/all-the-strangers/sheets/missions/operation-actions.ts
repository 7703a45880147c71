import { say } from "../../../engine/text.ts";
import { perform } from "../../../platform/actions/perform.ts";
import { localize } from "../../../platform/documents/localize.ts";
import { documentAt, snapshotAs } from "../../../platform/documents/snapshots.ts";
import { dataAround, onClick } from "../../../platform/ui/clicks.ts";
import { isOperation } from "../../rules/campaign/operation.ts";
import { openGenerator } from "../generator/open.ts";

type Sheet = { actor: Actor.Implementation };

async function createFile(name: string, system: object): Promise<void> {
  const data = { type: "mission" as const, name: name || localize(say("ATS.files.defaultName")), system };
  await (await Item.implementation.create(data))?.sheet?.render(true);
}

function fileAt(target: HTMLElement): Item.Implementation | undefined {
  const file = documentAt(dataAround(target, "file"));
  return file instanceof Item ? file : undefined;
}

/** The GM's buttons on the Operation's sheet. */
export const MISSION_ACTIONS = {
  newFile: onClick<Sheet>(({ actor }) => createFile("", { class: snapshotAs(actor, isOperation).briefing.class })),
  fileBriefing: onClick<Sheet>(({ actor }) => {
    const { briefing, objectives, deadlines } = snapshotAs(actor, isOperation);
    const { title, file: _file, ...rest } = briefing;
    const orders = Object.entries(objectives).map(([key, { text, kind, reward }]) => [key, { text, kind, reward }]);
    return createFile(title, { ...rest, objectives: Object.fromEntries(orders) as object, deadlines });
  }),
  generate: onClick(openGenerator),
  openMission: onClick((_sheet, target) => fileAt(target)?.sheet?.render(true)),
  copyMission: onClick((_sheet, target) => {
    const file = fileAt(target);
    return file && createFile(localize(say("ATS.files.copyOf", { name: file.name })), file.toObject().system);
  }),
  insert: onClick<Sheet>(async ({ actor }) => (await import("./insert.ts")).insert(actor)),
  judgeTask: onClick((_sheet, target) => perform("judgeTask", { actor: dataAround(target, "uuid") })),
  passTime: onClick<Sheet>(({ actor }) => perform("passTime", { answers: { operation: actor.uuid } })),
};
