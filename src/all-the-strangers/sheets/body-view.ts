import { recordOf } from "../../engine/json.ts";
import { withKeys } from "../../engine/lists.ts";
import { labelsOf } from "../../platform/fields.ts";
import { isDown, isKnownDead, type Anyone } from "../rules/actors.ts";
import { CLOCKS } from "../rules/clocks.ts";
import { INJURY_LOCATIONS, regionOf, REGIONS } from "../rules/locations.ts";
import { STATUSES } from "../statuses.ts";

/** The first two have switches of their own, and the others a stamp. */
const UNLISTED = ["cover", "dark", "down", "dead"];

export function bodyView(actor: Anyone) {
  const { conditions, down } = actor;
  const regions = Object.values(actor.injuries).map(({ location }) => regionOf(location));
  return {
    isDown: isDown(actor),
    isDead: isKnownDead(actor),
    regions: recordOf(REGIONS, (region) => {
      const count = regions.filter((hurt) => hurt === region).length;
      return { count, state: down !== "no" && region === regionOf(down) ? "is-down" : count > 0 ? "is-injured" : "" };
    }),
    injuries: withKeys(actor.injuries),
    locations: labelsOf("ATS.location", INJURY_LOCATIONS),
    toggles: recordOf(["cover", "dark"], (id) => id in conditions),
    statuses: STATUSES.filter((status) => !UNLISTED.includes(status.id) && status.isOn(actor)).map((status) => ({
      ...status,
      isCondition: status.id in conditions,
      isCounted: status.id in CLOCKS || status.id === "aiming",
    })),
  };
}
