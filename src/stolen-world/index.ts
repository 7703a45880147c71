import { perform } from "../platform/actions/perform.ts";
import { activeGame, type Floats, type GameDefinition } from "../platform/documents/games.ts";
import { registerSheet } from "../platform/foundry/calls.ts";
import { systemPath } from "../platform/foundry/system.ts";
import { tableChoices } from "../platform/foundry/tables.ts";
import { ACTION_PICTURES } from "./action-pictures.ts";
import { ANSWER_NAMES } from "./actions/answer-names.ts";
import { actionsWith } from "./actions/index.ts";
import { watchArrivals } from "./arrivals.ts";
import { MIGRATIONS } from "./migrations.ts";
import { CharacterModel, FoeModel, HoundModel } from "./models/actors.ts";
import { ITEM_MODELS } from "./models/items.ts";
import { ROLLS } from "./rolls/index.ts";
import { ENEMY_TYPES, CHARACTER_FIELDS, type FOE_FIELDS } from "./rules/actors.ts";
import { combatRulesWith } from "./rules/combat-rules.ts";
import { FIGHT_FIELDS } from "./rules/fight-data.ts";
import { characterMaximums } from "./rules/maximums.ts";
import { isInert } from "./rules/modifiers.ts";
import * as odds from "./rules/public-odds.ts";
import { sensesOf } from "./rules/senses.ts";
import { tokenStateOf } from "./rules/token-state.ts";
import { TRACKS } from "./rules/tracks.ts";
import { CONDITION_RULES } from "./rules/vocabulary.ts";
import { SETTINGS } from "./settings.ts";
import { CharacterSheet, keepCharacterSheetsCurrent } from "./sheets/character-sheet.ts";
import { EnemySheet } from "./sheets/enemy-sheet.ts";
import { NoteSheet } from "./sheets/note-sheet.ts";
import { shortcutsFor } from "./shortcuts.ts";
import { STATUSES } from "./statuses.ts";
import { loadWoundTable } from "./wound-table.ts";

const ACTIONS = actionsWith(loadWoundTable);

export const stolenWorld: GameDefinition = {
  id: "stolen-world",
  title: "SW.title",
  models: {
    Actor: { character: CharacterModel, foe: FoeModel, hound: HoundModel },
    Item: ITEM_MODELS,
  },
  settings: { ...SETTINGS, woundTable: { ...SETTINGS.woundTable, listChoices: tableChoices } },
  migrations: MIGRATIONS,
  combatFields: FIGHT_FIELDS,
  tracks: TRACKS,
  maximums: { character: characterMaximums },
  actions: ACTIONS,
  answerNames: ANSWER_NAMES,
  rolls: ROLLS,
  statuses: STATUSES,
  conditions: CONDITION_RULES,
  suppresses: isInert,
  combat: combatRulesWith(loadWoundTable),
  shortcuts: (actor) => shortcutsFor(ACTIONS, actor),
  actionPictures: ACTION_PICTURES,
  senses: sensesOf,
  tokenState: tokenStateOf,
  floats: { grace: "SW.pool.grace", wounds: "SW.noteGroup.wound" } satisfies Floats<
    typeof CHARACTER_FIELDS & typeof FOE_FIELDS
  >,
  tools: [{ label: "SW.sheet.partySleep", gmOnly: true, use: () => perform("partySleep") }],
  sampleAction: { action: "poolAct", actor: { type: "character" } },
  odds,
  rehearsal: async () => (await import("./rehearsing.ts")).loadRehearsal(),
  welcome: { img: systemPath("icons/hound.svg"), labels: "SW.welcome" },
  tour: { labels: "SW.tour", actorType: "character", tab: "play", selector: ".sw-pool", actions: ["poolAttack"] },
  guide: {
    actorType: "character",
    fields: CHARACTER_FIELDS,
    paths: ["pools", "reasons"],
    itemTypes: ["note", "spear"],
    load: () => import("./sheets/guide.ts"),
  },

  init() {
    registerSheet(Actor, CharacterSheet, ["character"]);
    registerSheet(Actor, EnemySheet, [...ENEMY_TYPES]);
    registerSheet(Item, NoteSheet, ["note", "spear"]);
    // Added now, so that it runs after the platform has started its queue.
    Hooks.once("ready", () => {
      if (activeGame() !== stolenWorld) return;
      watchArrivals();
      keepCharacterSheetsCurrent();
    });
  },
};
