// Loaded on demand: hands the pure rehearsal what it needs from Foundry.
import { packedFighters } from "../platform/rehearsal/cast.ts";
import { rehearsalWith } from "./rehearsal/index.ts";
import { loadWoundTable } from "./wound-table.ts";

export async function loadRehearsal() {
  const actors = await packedFighters("stolen-world-characters", "stolen-world-hounds");
  return rehearsalWith({ woundTable: await loadWoundTable(), actors });
}
