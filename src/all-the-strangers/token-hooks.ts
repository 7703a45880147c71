import { perform } from "../platform/actions/perform.ts";
import { combatOf, stageOf } from "../platform/actions/stage.ts";
import { isLeadTab } from "../platform/commit/lead.ts";
import { isHidden } from "../engine/snapshot.ts";
import { has, isAnyone, type Anyone } from "./rules/actors.ts";
import { audienceOf } from "./rules/audience.ts";
import { newcomersTo } from "./rules/encounters.ts";

/** What the map can tell the rules by itself: that someone aiming has moved, and that a Stranger has been unhidden. */
export function watchTokens(): void {
  Hooks.on("updateToken", ({ actor: document }, changes) => {
    if (!document || !isLeadTab()) return;
    const stage = stageOf<Anyone>(combatOf(document));
    const actor = stage.actor(document.uuid);
    if (!actor || !isAnyone(actor)) return;
    const options = { actor: actor.uuid, skipDialog: true };
    if (("x" in changes || "y" in changes) && has(actor, "aiming")) void perform("loseAim", options);
    const isUnveiled = changes.hidden === false && actor.type === "stranger" && !isHidden(actor);
    const newcomers = isUnveiled ? newcomersTo({ audience: audienceOf(stage) }, actor) : [];
    if (newcomers.length > 0) void perform("reveal", options);
  });
}
