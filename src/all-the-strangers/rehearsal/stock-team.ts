// A full team for a class of mission, as someone would have who recruited it and took every suggestion.
import type { Library } from "../../engine/action.ts";
import { initialData } from "../../engine/fields.ts";
import { Refusal } from "../../engine/text.ts";
import { PAWN_FIELDS, type Pawn } from "../rules/actors.ts";
import { isPossession, type Possession, type Role } from "../rules/gear/items.ts";
import type { MissionClass } from "../rules/campaign/operation.ts";
import { PAWN_LIMITS } from "../rules/campaign/readiness.ts";
import { stanceFor, suggestKit, suggestRole } from "../rules/campaign/recruiting.ts";

function recruit(library: readonly Possession[], role: Role, missionClass: MissionClass, id: string): Pawn {
  const uuid = `Actor.${id}`;
  const kit = suggestKit(library, role, missionClass).map((item, index): Possession => {
    const stance = stanceFor(item, missionClass, index === 0);
    return item.type === "weapon" && stance ? { ...item, stance } : item;
  });
  const items = [role, ...kit].map((item, index) => ({
    ...structuredClone(item),
    id: `item${index}`,
    uuid: `${uuid}.Item.item${index}`,
  }));
  return { ...initialData(PAWN_FIELDS), uuid, id, type: "pawn", name: role.name, img: role.img, items };
}

/** Each Pawn goes by the name of their role. */
export function stockTeam(source: Pick<Library, "items">, missionClass: MissionClass): Pawn[] {
  const library = source.items().filter(isPossession);
  const roles = library.filter((item) => item.type === "role");
  const team: Pawn[] = [];
  while (team.length < PAWN_LIMITS[missionClass]) {
    const role = suggestRole(roles, team, team);
    if (!role) throw new Refusal("ATS.rehearsal.noRoles");
    team.push(recruit(library, role, missionClass, `stockPawn${team.length + 1}`));
  }
  return team;
}
