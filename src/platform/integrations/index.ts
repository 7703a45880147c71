import { publishAPI } from "./api.ts";
import { floatChanges } from "./floating-text.ts";
import { acceptHotbarDrops } from "./hotbar.ts";
import { enrichLinks } from "./links.ts";
import { setSignedBarsAsTyped } from "./token-bars.ts";
import { extendTokenHUD } from "./token-hud.ts";

/** What a GM brings from other systems and expects to find here. */
export function registerIntegrations(): void {
  publishAPI();
  acceptHotbarDrops();
  extendTokenHUD();
  setSignedBarsAsTyped();
  enrichLinks();
  floatChanges();
}
