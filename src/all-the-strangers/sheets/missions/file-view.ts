import { withKeys } from "../../../engine/lists.ts";
import { say } from "../../../engine/text.ts";
import { localize } from "../../../platform/documents/localize.ts";
import { snapshotAs } from "../../../platform/documents/snapshots.ts";
import { labelsOf } from "../../../platform/foundry/fields.ts";
import { controlOf, controlsOf } from "../../../platform/sheets/controls.ts";
import { linkedBy } from "../../models/mission.ts";
import { PAWN_LIMITS } from "../../rules/campaign/readiness.ts";
import { OBJECTIVE_KINDS } from "../../rules/missions/fields.ts";
import { isMissionFile, LINK_KINDS, linksOf, type Link } from "../../rules/missions/file.ts";
import { landingOf } from "./insert.ts";
import { titleOf } from "./links.ts";

function linkView({ key, ...link }: Link & { key: string }) {
  const document = linkedBy(link);
  const canCome = link.copy !== "" || link.source !== "";
  return {
    key,
    uuid: link.uuid,
    kind: `ATS.files.kind.${link.kind}`,
    name: document ? titleOf(document) : link.name,
    absence: !document && (canCome ? "ATS.files.toBring" : "ATS.files.gone"),
    canBring: !document && canCome,
    canPlace: document instanceof Actor,
  };
}

export function fileView(item: Item.Implementation) {
  const file = snapshotAs(item, isMissionFile);
  const links = LINK_KINDS.flatMap((kind) => withKeys(file.links).filter((link) => link.kind === kind)).map(linkView);
  return {
    file,
    canPublish: !item.pack && !item.parent,
    missionClass: controlOf(file, "class"),
    classLimits: localize(say(`ATS.classLimits.${file.class}`, { most: PAWN_LIMITS[file.class] })),
    route: controlsOf(file, ["insertion", "extraction"]),
    kinds: labelsOf("ATS.objective", OBJECTIVE_KINDS),
    objectives: withKeys(file.objectives).map((objective) => ({ ...objective, hasReward: objective.kind !== "main" })),
    deadlines: withKeys(file.deadlines),
    clues: withKeys(file.clues),
    links,
    canBring: links.some(({ canBring }) => canBring),
    lacksScene: links.length > 0 && linksOf(file, "scene").length === 0,
    landing: landingOf(file)?.scene.name,
  };
}
