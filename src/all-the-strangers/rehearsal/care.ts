// What comes before attacking: getting out of harm's way, and seeing to the Down.
import { keysOf } from "../../engine/json.ts";
import { isMedicine } from "../actions/turns/tasks.ts";
import { isDown, type Anyone } from "../rules/actors.ts";
import { REVIVE, SPARE, treatmentsFor } from "../rules/aftermath/medicine.ts";
import { isNear } from "../rules/explosives/detonation.ts";
import { carriedBy, isSpent } from "../rules/gear/inventory.ts";
import { isGas } from "../rules/harm/defences.ts";
import { isAdjacent } from "../rules/shooting/visibility.ts";
import { fightOf } from "../rules/turns/fight-data.ts";
import { FEET_PER_MOVE, onceReady, walkTo, type Choice, type Turn } from "./choices.ts";
import { isHazardous } from "./explosives.ts";
import { friendsOf } from "./sides.ts";

/** A Stranger does not know a grenade when it sees one, and never stops to beat out flames. */
export function selfPreservation({ bout: { world }, actor, target }: Turn): Choice[] {
  const walk = { to: target, feet: -FEET_PER_MOVE };
  if (actor.type === "stranger") return isHazardous(world, actor) ? [{ action: "move", walk }] : [];
  const choices: Choice[] = [];
  const fuses = Object.values(fightOf(world)?.fuses ?? {}).filter(({ thrower }) => thrower !== actor.uuid);
  if (keysOf(actor.exposures).some(isGas)) choices.push({ action: "escape", walk });
  else if (isHazardous(world, actor) || fuses.some((fuse) => isNear(world, fuse, actor)))
    choices.push({ action: "move", walk });
  if (actor.tasks.current && actor.tasks.current.kind !== "ready") choices.push({ action: "work" });
  if (actor.exposures.fire) choices.push({ action: "extinguish", targets: [actor], answers: { exhaust: true } });
  return choices;
}

function isAttended(friends: readonly Anyone[], patient: Anyone): boolean {
  return friends.some(({ tasks }) => tasks.current?.kind === "kit" && tasks.current.target === patient.uuid);
}

/** A kit to get someone up, or Nymph-Lace to keep them alive. Mere Injuries wait. */
export function firstAid({ bout, actor }: Turn): Choice[] {
  const { world } = bout;
  const friends = friendsOf(bout, actor);
  const patients = friends.filter((it) => isDown(it) && !isAttended(friends, it) && !isHazardous(world, actor, it));
  if (patients.length === 0) return [];
  const remedies = carriedBy(actor).filter((item) => isMedicine(item) && !isSpent(item));
  return remedies.flatMap((item) =>
    patients.flatMap((patient) => {
      const rescue = treatmentsFor(actor, item, patient).find(({ key }) => key === REVIVE || key === SPARE);
      if (!rescue) return [];
      if (!isAdjacent(world, actor, patient)) return walkTo(patient);
      const answers = { [`treatment-${patient.uuid}`]: rescue.key, exhaust: true };
      return onceReady(actor, { action: "treat", item, targets: [patient], answers });
    }),
  );
}
