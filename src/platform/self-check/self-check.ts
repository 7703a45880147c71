import { say } from "../../engine/text.ts";
import { localize } from "../documents/localize.ts";
import { actionChecks } from "./actions.ts";
import { APPLICATION_CHECKS } from "./applications.ts";
import { BAR_CHECKS } from "./bar.ts";
import { CHAT_CHECKS } from "./chat.ts";
import { same, type SelfCheck } from "./check.ts";
import { COMBAT_CHECKS } from "./combat.ts";
import { DATA_CHECKS } from "./data.ts";
import { DOCUMENT_CHECKS } from "./documents.ts";
import { EFFECT_CHECKS } from "./effects.ts";
import { GM_NOTES_CHECK } from "./gm-notes.ts";
import { MAP_CHECKS } from "./map.ts";
import { MIGRATION_CHECKS } from "./migrations.ts";
import { MODULE_CHECKS } from "./modules.ts";
import { reportOf, summaryOf } from "./report.ts";
import { runCheck, type CheckResult } from "./run.ts";
import { leftovers } from "./scratch.ts";
import { STARTER_CHECK } from "./starter.ts";
import { STATUS_CHECKS } from "./statuses.ts";
import { TOKEN_LOOK_CHECKS } from "./token-looks.ts";
import { TOKEN_CHECKS } from "./tokens.ts";
import { TOUR_CHECKS } from "./tour.ts";
import { typeChecks } from "./types.ts";
import { WALL_CHECKS } from "./walls.ts";

const CLEAN_UP: SelfCheck = {
  id: "clean-up",
  claim: "Every scratch document has been deleted.",
  run: () =>
    same(
      leftovers().map(({ uuid }) => uuid),
      [],
    ),
};

function allChecks(): SelfCheck[] {
  return [
    ...DATA_CHECKS,
    ...DOCUMENT_CHECKS,
    ...TOKEN_CHECKS,
    ...WALL_CHECKS,
    ...MAP_CHECKS,
    ...TOKEN_LOOK_CHECKS,
    ...STATUS_CHECKS,
    ...EFFECT_CHECKS,
    STARTER_CHECK,
    ...MIGRATION_CHECKS,
    ...CHAT_CHECKS,
    ...COMBAT_CHECKS,
    ...APPLICATION_CHECKS,
    ...BAR_CHECKS,
    ...TOUR_CHECKS,
    ...MODULE_CHECKS,
    GM_NOTES_CHECK,
    ...typeChecks(),
    ...actionChecks(),
  ];
}

/** Runs every check that is meant for this user, one at a time. */
async function selfCheck(onProgress: (done: number, total: number) => void) {
  const checks = [...allChecks().filter((check) => (check.as === "player") !== game.user.isGM), CLEAN_UP];
  const results: CheckResult[] = [];
  for (const check of checks) {
    onProgress(results.length, checks.length);
    results.push(await runCheck(check));
  }
  return { summary: summaryOf(results), report: reportOf(results) };
}

/** It writes to the window's elements directly, since a redraw would move the focus and might be the very thing that fails. */
export async function showSelfCheck(frame: HTMLElement): Promise<void> {
  const status = frame.querySelector("[role=status]") as HTMLElement;
  const box = frame.querySelector("textarea") as HTMLTextAreaElement;
  box.value = "";
  try {
    const { summary, report } = await selfCheck((done, total) => {
      status.textContent = localize(say("STRANGERS.selfCheck.progress", { done, total }));
    });
    [status.textContent, box.value] = [summary, report];
  } catch (error) {
    [status.textContent, box.value] = [game.i18n.localize("STRANGERS.selfCheck.couldNotRun"), String(error)];
  }
  box.focus();
  box.setSelectionRange(0, box.value.length, "backward");
  box.scrollTop = 0;
}
