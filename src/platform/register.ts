import { SECONDS_PER_ROUND } from "../engine/sites.ts";
import { ActionDialog } from "./actions/dialog.ts";
import { playCard } from "./actions/play-card.ts";
import { defineReplayRequest } from "./actions/replay.ts";
import { watchMaximums } from "./actions/follow-maximums.ts";
import { ENDS_TURN_SETTING } from "./actions/turns.ts";
import { isOnBar, registerBar, watchBar } from "./bar/index.ts";
import { registerCanvas } from "./canvas/index.ts";
import { fillLookups } from "./cards/lookups.ts";
import { CardModel } from "./cards/model.ts";
import { watchCountdowns } from "./chat/countdown.ts";
import { registerFolding } from "./chat/folding.ts";
import { StrangersMessage } from "./chat/message.ts";
import { watchForGMs, watchOffers } from "./chat/redraw.ts";
import { watchToasts } from "./chat/toasts.ts";
import { defineAheadRequest } from "./combat/ahead.ts";
import { mirrorAreas } from "./combat/areas.ts";
import { keepSparesFromCarousel } from "./combat/carousel.ts";
import { watchTurns } from "./combat/catch-up.ts";
import { StrangersCombat } from "./combat/combat.ts";
import { StrangersCombatant } from "./combat/combatant.ts";
import { hideCombatantsWithTokens } from "./combat/hiding.ts";
import { CombatModel } from "./combat/model.ts";
import { defineRoundRequests, seatLatecomers } from "./combat/rounds.ts";
import { steerTurns } from "./combat/steering.ts";
import { keepTrackerCurrent, StrangersTracker } from "./combat/tracker.ts";
import { replayEvents } from "./combat/turn-events.ts";
import { startQueue, wake } from "./commit/queue.ts";
import { repairStoredStatuses } from "./commit/status-repair.ts";
import { defineCardPlayer } from "./commit/store.ts";
import { StrangersActor, StrangersEffect, StrangersItem } from "./documents/classes.ts";
import { isForCore } from "./documents/effects.ts";
import { activeGame, addGame, allGames, GAME_SETTING, type GameDefinition } from "./documents/games.ts";
import { ProcedureRoll } from "./documents/rolls.ts";
import { registerSites } from "./documents/sites.ts";
import { registerStatuses } from "./documents/statuses.ts";
import { registerLead } from "./foundry/lead-tab.ts";
import { registerSetting } from "./foundry/settings.ts";
import { templatePath } from "./foundry/system.ts";
import { useEffectClass } from "./foundry/versions.ts";
import { watchAnimations } from "./integrations/animations.ts";
import { registerIntegrations } from "./integrations/index.ts";
import { watchSounds } from "./integrations/sounds.ts";
import { openWorld, registerMigrations } from "./migrations/open-world.ts";
import { REHEARSAL_TOOL } from "./rehearsal/open.ts";
import { registerSelfCheck } from "./self-check/window.ts";
import { bindRoot } from "./ui/roots.ts";
import { guardSettings } from "./ui/setting-guard.ts";
import { addToolsToDirectory } from "./ui/tools.ts";
import { registerWelcome, welcome, WELCOME_TOOL } from "./welcome/index.ts";

function registerGameChoice(): void {
  registerSetting(GAME_SETTING, {
    initial: allGames()[0]?.id ?? "",
    labels: "STRANGERS.setting.game",
    choices: Object.fromEntries(allGames().map(({ id, title }) => [id, title])),
    requiresReload: true,
  });
}

/** Every game is registered in every world, so that switching between them loses nothing. */
function registerGame(definition: GameDefinition): void {
  Object.assign(CONFIG.Actor.dataModels, definition.models.Actor);
  Object.assign(CONFIG.Item.dataModels, definition.models.Item);
  CONFIG.Dice.rolls.push(...Object.values(definition.rolls));
  for (const [key, setting] of Object.entries(definition.settings)) {
    registerSetting(key, definition === activeGame() ? setting : { ...setting, labels: undefined });
  }
  definition.init();
}

function init(): void {
  CONFIG.Actor.documentClass = StrangersActor;
  CONFIG.ChatMessage.documentClass = StrangersMessage;
  CONFIG.ChatMessage.dataModels.card = CardModel;
  CONFIG.Combat.documentClass = StrangersCombat;
  CONFIG.Combatant.documentClass = StrangersCombatant;
  CONFIG.ui.combat = StrangersTracker;
  CONFIG.time.roundTime = SECONDS_PER_ROUND;

  CONFIG.Item.documentClass = StrangersItem;
  useEffectClass(StrangersEffect, isForCore);
  Object.assign(CONFIG.Combat.dataModels, { base: CombatModel });

  CONFIG.Dice.rolls.push(ProcedureRoll);
  registerGameChoice();
  registerSetting("confirmResults", { initial: false, labels: "STRANGERS.setting.confirmResults" });
  registerSetting(ENDS_TURN_SETTING, { initial: true, labels: "STRANGERS.setting.actionEndsTurn" });
  for (const definition of allGames()) registerGame(definition);
  guardSettings();
  registerStatuses();
  registerSites();
  registerCanvas();
  registerFolding();

  registerMigrations();
  registerSelfCheck();
  registerLead(wake);
  defineCardPlayer(playCard);
  defineRoundRequests();
  defineAheadRequest();
  defineReplayRequest(replayEvents);
  registerWelcome();
  addToolsToDirectory(REHEARSAL_TOOL, WELCOME_TOOL);
  registerIntegrations();
  registerBar();
  // A card that fetched its template in mid-render could be drawn twice when its first update arrives.
  void foundry.applications.handlebars.loadTemplates([templatePath("platform/card")]);
}

export function registerGames(definitions: readonly GameDefinition[]): void {
  for (const definition of definitions) addGame(definition);
  Hooks.once("init", init);
  keepSparesFromCarousel();
  steerTurns();
  Hooks.once("ready", () => {
    fillLookups();
    // Without the queue no tab commits a card or runs a job.
    void openWorld(() => {
      startQueue();
      repairStoredStatuses();
      welcome();
    });
    watchTurns();
    seatLatecomers();
    watchOffers();
    watchMaximums();
    ActionDialog.followWorld();
    watchForGMs();
    watchBar();
    watchToasts(isOnBar);
    watchSounds();
    watchAnimations();
    bindRoot(document.body);
    watchCountdowns();
    mirrorAreas();
    hideCombatantsWithTokens();
    keepTrackerCurrent();
  });
}
