import { onEveryChange, redrawing } from "../../platform/sheets/redraw.ts";
import { FireteamWindow } from "./campaign/fireteam-window.ts";
import { OperationSheet } from "./campaign/operation-sheet.ts";
import { GMScreen } from "./gm-screen.ts";

export function keepWindowsCurrent(): void {
  const redrawRosters = redrawing((app) => app instanceof FireteamWindow || app instanceof OperationSheet);
  onEveryChange<Actor.Implementation | Item.Implementation>(["Actor", "Item"], (document) => {
    if ((document instanceof Item ? document.parent : document)?.type === "pawn") redrawRosters();
  });
  onEveryChange(["RollTable"], redrawRosters);
  onEveryChange(
    ["Combat"],
    redrawing((app) => app instanceof FireteamWindow),
  );
  onEveryChange(
    ["Actor", "Item", "Combat", "Token"],
    redrawing((app) => app instanceof GMScreen),
  );
}
