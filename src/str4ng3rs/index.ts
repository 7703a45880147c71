import { activeGame, type Floats, type GameDefinition } from "../platform/documents/games.ts";
import { registerSheet } from "../platform/foundry/calls.ts";
import { systemPath } from "../platform/foundry/system.ts";
import { ACTION_PICTURES } from "./action-pictures.ts";
import { ANSWER_NAMES } from "./actions/answer-names.ts";
import { ACTIONS } from "./actions/index.ts";
import { MIGRATIONS } from "./migrations.ts";
import { Str4ng3rModel, TOKEN_ATTRIBUTES } from "./models/character.ts";
import { ITEM_MODELS } from "./models/items.ts";
import { ROLLS } from "./rolls/index.ts";
import { ACTOR_TYPE, CHARACTER_FIELDS } from "./rules/character.ts";
import { phaseRules } from "./rules/combat-rules.ts";
import { secretOf } from "./rules/context.ts";
import { characterMaximums } from "./rules/maximums.ts";
import { isDormant } from "./rules/paradigms.ts";
import { FIGHT_FIELDS } from "./rules/phases.ts";
import * as odds from "./rules/public-odds.ts";
import { sensesOf } from "./rules/senses.ts";
import { tokenStateOf } from "./rules/token-state.ts";
import { TRACKS } from "./rules/tracks.ts";
import { CONDITION_RULES } from "./rules/vocabulary.ts";
import { SETTINGS, worldHouseRules } from "./settings.ts";
import { Str4ng3rSheet } from "./sheets/character-sheet.ts";
import { HouseRulesPage, registerHouseRulesMenu } from "./sheets/house-rules.ts";
import { Str4ng3rItemSheet } from "./sheets/item-sheet.ts";
import { ParadigmSheet } from "./sheets/paradigm-sheet.ts";
import { shortcutsFor } from "./shortcuts.ts";
import { OUT_OF_THE_FIGHT } from "./statuses.ts";

export const str4ng3rs: GameDefinition = {
  id: "str4ng3rs",
  title: "S4.title",
  models: { Actor: { [ACTOR_TYPE]: Str4ng3rModel }, Item: ITEM_MODELS },
  settings: SETTINGS,
  migrations: MIGRATIONS,
  combatFields: FIGHT_FIELDS,
  tracks: TRACKS,
  maximums: { [ACTOR_TYPE]: (actor) => characterMaximums(actor, worldHouseRules()) },
  actions: ACTIONS,
  answerNames: ANSWER_NAMES,
  rolls: ROLLS,
  shortcuts: shortcutsFor,
  actionPictures: ACTION_PICTURES,
  senses: sensesOf,
  tokenState: tokenStateOf,
  floats: {
    "health.value": "S4.Actor.FIELDS.health.value.label",
    "toughness.value": "S4.Actor.FIELDS.toughness.value.label",
    "frag.value": "S4.Actor.FIELDS.frag.value.label",
  } satisfies Floats<typeof CHARACTER_FIELDS>,
  secretOf,
  statuses: [OUT_OF_THE_FIGHT],
  conditions: CONDITION_RULES,
  suppresses: isDormant,
  combat: phaseRules,
  tools: [{ label: "S4.house.open", gmOnly: true, use: () => new HouseRulesPage().render({ force: true }) }],
  sampleAction: { action: "s4Recover", actor: { type: ACTOR_TYPE, system: { toughness: { value: 1 } } } },
  odds,
  rehearsal: async () => (await import("./rehearsing.ts")).loadRehearsal(),
  welcome: { img: systemPath("icons/shattered-glass.svg"), labels: "S4.welcome" },
  tour: {
    labels: "S4.tour",
    actorType: ACTOR_TYPE,
    tab: "fight",
    selector: ".s4-vitals",
    actions: ["s4Attack", "s4Strike"],
  },
  guide: {
    actorType: ACTOR_TYPE,
    fields: CHARACTER_FIELDS,
    paths: ["classification", "stigma", "stats"],
    itemTypes: ["paradigm", "trait", "armament"],
    load: () => import("./sheets/guide.ts"),
  },

  init() {
    registerSheet(Actor, Str4ng3rSheet, [ACTOR_TYPE]);
    registerSheet(Item, ParadigmSheet, ["paradigm"]);
    registerSheet(
      Item,
      Str4ng3rItemSheet,
      Object.keys(ITEM_MODELS).filter((type) => type !== "paradigm"),
    );
    if (activeGame() !== str4ng3rs) return;
    // Only in our own worlds: once any type is listed, core stops working out the bars of the others.
    Object.assign(CONFIG.Actor.trackableAttributes, { [ACTOR_TYPE]: TOKEN_ATTRIBUTES });
    registerHouseRulesMenu();
  },
};
