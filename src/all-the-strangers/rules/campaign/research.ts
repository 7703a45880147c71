import { keysOf } from "../../../engine/json.ts";
import { withKeys } from "../../../engine/lists.ts";
import { RESEARCH_COSTS, type Finding, type Operation } from "./operation.ts";

export const TIERS = keysOf(RESEARCH_COSTS);

export function researchCost(tier: Finding["tier"], isSpecialized: boolean): number {
  return RESEARCH_COSTS[tier] * (isSpecialized ? 2 : 1);
}

/** In the order of the tiers. */
export function findingsOn({ findings }: Operation, corpse: string) {
  return withKeys(findings)
    .filter((finding) => finding.corpse === corpse)
    .sort((a, b) => TIERS.indexOf(a.tier) - TIERS.indexOf(b.tier));
}

/** Tiers go in order. Undefined after a Breakthrough. */
export function nextTier(operation: Operation, corpse: string): Finding["tier"] | undefined {
  const done = findingsOn(operation, corpse).map(({ tier }) => tier);
  return TIERS.find((tier) => !done.includes(tier));
}
