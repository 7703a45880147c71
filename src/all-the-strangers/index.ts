import { NO_SENSES } from "../engine/senses.ts";
import { activeGame, type Floats, type GameDefinition } from "../platform/documents/games.ts";
import { registerSheet } from "../platform/foundry/calls.ts";
import { showWindow } from "../platform/ui/window.ts";
import { systemPath } from "../platform/foundry/system.ts";
import { registerRulesPage } from "../platform/sheets/rules-page.ts";
import { ACTION_PICTURES } from "./action-pictures.ts";
import { ANSWER_NAMES } from "./actions/answer-names.ts";
import { ACTIONS } from "./actions/index.ts";
import { currentOperation, presentTeam } from "./current-operation.ts";
import { MIGRATIONS } from "./migrations.ts";
import { HumanModel, PawnModel } from "./models/actors.ts";
import { ITEM_MODELS } from "./models/items.ts";
import { MissionModel } from "./models/mission.ts";
import { OperationModel } from "./models/operation.ts";
import { StrangerModel } from "./models/stranger.ts";
import { ROLLS } from "./rolls/index.ts";
import { isAnyone, type PAWN_FIELDS } from "./rules/actors.ts";
import { CONDITION_RULES } from "./rules/conditions/fields.ts";
import { weaponMaximums } from "./rules/gear/maximums.ts";
import { isOutOfUse } from "./rules/gear/out-of-use.ts";
import { sensesOf } from "./rules/gear/senses.ts";
import { COMBAT_RULES } from "./rules/turns/combat-rules.ts";
import { FIGHT_FIELDS } from "./rules/turns/fight-data.ts";
import * as odds from "./rules/public-odds.ts";
import { SITE_FIELDS } from "./rules/time/areas.ts";
import { tokenStateOf } from "./rules/token-state.ts";
import { TRACKS } from "./rules/tracks.ts";
import { SETTINGS } from "./settings.ts";
import { FireteamWindow } from "./sheets/campaign/fireteam-window.ts";
import { OperationSheet } from "./sheets/campaign/operation-sheet.ts";
import { keepFilesCurrent } from "./sheets/dossier/redraw.ts";
import { DossierWindow } from "./sheets/dossier/window.ts";
import { GENERATOR_TOOL } from "./sheets/generator/open.ts";
import { GMScreen } from "./sheets/gm-screen.ts";
import { AutomationPage } from "./sheets/house-rules.ts";
import { GearSheet } from "./sheets/item-sheet.ts";
import { MissionSheet } from "./sheets/missions/file-sheet.ts";
import { HumanSheet, PawnSheet } from "./sheets/person-sheets.ts";
import { keepWindowsCurrent } from "./sheets/redraw.ts";
import { StrangerSheet } from "./sheets/stranger-sheet.ts";
import { shortcutsFor } from "./shortcuts.ts";
import { STATUSES } from "./statuses.ts";
import { TIME_TOOLS } from "./time-tools.ts";
import { watchTokens } from "./token-hooks.ts";

export const allTheStrangers: GameDefinition = {
  id: "all-the-strangers",
  title: "ATS.title",
  models: {
    Actor: { pawn: PawnModel, human: HumanModel, stranger: StrangerModel, operation: OperationModel },
    Item: { ...ITEM_MODELS, mission: MissionModel },
  },
  unheldItems: ["mission"],
  settings: SETTINGS,
  migrations: MIGRATIONS,
  tracks: TRACKS,
  maximums: { weapon: weaponMaximums },
  actions: ACTIONS,
  answerNames: ANSWER_NAMES,
  rolls: ROLLS,
  shortcuts: shortcutsFor,
  actionPictures: ACTION_PICTURES,
  senses: (actor) => (isAnyone(actor) ? sensesOf(actor) : NO_SENSES),
  tokenState: tokenStateOf,
  floats: {
    injuries: "ATS.Actor.FIELDS.injuries.label",
    morale: "ATS.Actor.FIELDS.morale.label",
    panic: "ATS.Actor.FIELDS.panic.label",
  } satisfies Floats<typeof PAWN_FIELDS>,
  statuses: STATUSES,
  conditions: CONDITION_RULES,
  suppresses: isOutOfUse,
  combat: COMBAT_RULES,
  combatFields: FIGHT_FIELDS,
  siteFields: SITE_FIELDS,
  rehearsal: async () => (await import("./rehearsal/index.ts")).REHEARSAL,
  presentTeam,
  tools: [
    { label: "TYPES.Actor.operation", use: () => OperationSheet.show() },
    { label: "ATS.fireteam.title", use: () => showWindow(FireteamWindow) },
    { label: "ATS.file.title", use: () => showWindow(DossierWindow) },
    { label: "ATS.screen.title", gmOnly: true, use: () => showWindow(GMScreen) },
    { label: "ATS.house.open", gmOnly: true, use: () => new AutomationPage().render({ force: true }) },
    GENERATOR_TOOL,
    ...TIME_TOOLS,
  ],
  sampleAction: { action: "quickdraw", actor: { type: "pawn" }, item: { type: "weapon", system: { quickdraw: true } } },
  odds,
  welcome: { img: systemPath("icons/spectre.svg"), labels: "ATS.welcome" },
  tour: { labels: "ATS.tour", actorType: "pawn", tab: "field", selector: ".st-slots", actions: ["shoot"] },
  sharedActor: currentOperation,

  init() {
    watchTokens();
    keepWindowsCurrent();
    if (activeGame() === allTheStrangers) registerRulesPage("houseRules", "ATS.house", AutomationPage);
    keepFilesCurrent();
    registerSheet(Actor, PawnSheet, ["pawn"]);
    registerSheet(Actor, HumanSheet, ["human"]);
    registerSheet(Actor, StrangerSheet, ["stranger"]);
    registerSheet(Actor, OperationSheet, ["operation"]);
    registerSheet(Item, GearSheet, Object.keys(ITEM_MODELS));
    registerSheet(Item, MissionSheet, ["mission"]);
  },
};
