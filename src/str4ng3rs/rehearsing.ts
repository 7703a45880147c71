// Loaded on demand: hands the pure rehearsal what it needs from Foundry.
import { packedFighters } from "../platform/rehearsal/cast.ts";
import { rehearsalWith } from "./rehearsal/index.ts";

export async function loadRehearsal() {
  return rehearsalWith({ actors: await packedFighters("str4ng3rs-characters") });
}
