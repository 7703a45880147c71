// The documents of one rehearsed fight, and how a card's changes land on them.
import type { Action, ActionId } from "../action.ts";
import { Draft } from "../draft.ts";
import { initialData, type Fields } from "../fields.ts";
import { copyOf, frozen, withValues, type Json } from "../json.ts";
import { exceeded } from "../maximums.ts";
import type { Change, Edit } from "../outcome.ts";
import { NO_MAP, siteUuid } from "../sites.ts";
import { holderOf, type Snapshot } from "../snapshot.ts";
import { fitEdits, NO_TRACKS, valuesAfter, type Values } from "../tracks.ts";
import { Arena, SCENE } from "./arena.ts";
import type { Cast, GameRules, Script, Side } from "./game.ts";
import { Live, type Ledger } from "./live.ts";

export const COMBAT_ID = "rehearsedCombat";

/** What every fight of one rehearsal starts from. Its documents are frozen, so all can share them. */
export interface Setting extends Required<Cast> {
  rules: GameRules;
  actions: ReadonlyMap<ActionId, Action>;
  script: Script;
  combat: Snapshot;
  sites: readonly Snapshot[];
}

function blank(type: string, id: string, uuid: string, fields: Fields = {}): Snapshot {
  return { ...initialData(fields), uuid, id, type, name: "", img: "", lastCard: "" };
}

export function settingOf(rules: GameRules, cast: Cast, script: Script): Setting {
  const documents = {
    party: script.party ?? cast.party,
    enemies: script.enemies ?? cast.enemies,
    offstage: cast.offstage ?? [],
    combat: withValues(blank("base", COMBAT_ID, `Combat.${COMBAT_ID}`, rules.combatFields), script.combat ?? {}),
    sites: [SCENE, NO_MAP].map((id) => blank("site", id, siteUuid(id), rules.siteFields)),
  };
  const settings = { ...cast.settings, ...script.settings };
  const actions = new Map(rules.actions.map((action) => [action.id, action]));
  return { ...frozen(copyOf(documents)), rules, actions, script, settings, library: cast.library };
}

/** Rules work on the stage's own documents, so this has no pages of its own. */
class StageDraft extends Draft {
  readonly #stage: Stage;

  constructor(stage: Stage) {
    super(stage.setting.rules.tracks, () => stage.newId());
    this.#stage = stage;
  }

  override find(uuid: string): Snapshot | undefined {
    return this.#stage.find(uuid);
  }

  override append(uuid: string, map: string, entry: Json): void {
    this.#stage.liveAt(uuid).append(map, this.newId(), entry);
  }
}

export class Stage {
  readonly setting: Setting;
  readonly arena: Arena;
  readonly sides: Record<Side, Snapshot[]> = { party: [], enemies: [] };
  readonly fighters: Snapshot[] = [];
  readonly offstage: Snapshot[];
  readonly sites: Snapshot[];
  /** It is gone once the fight's end has been played. */
  combat: Snapshot | undefined;
  readonly #documents = new Map<string, Live>();
  readonly #ledger: Ledger = { isOpen: false, touched: [] };
  #ids = 0;

  constructor(setting: Setting) {
    this.setting = setting;
    this.arena = new Arena(setting.script);
    this.offstage = setting.offstage.map((actor) => this.#keep(actor));
    this.sites = setting.sites.map((site) => this.#keep(site));
    this.combat = this.#keep(setting.combat);
    for (const actor of setting.party) this.enter(actor, "party");
    for (const actor of setting.enemies) this.enter(actor, "enemies");
  }

  /** The actor must be frozen. */
  enter(given: Snapshot, side: Side): Snapshot {
    const actor = this.#keep(given);
    this.arena.enter(actor, side, this.sides[side].length);
    this.sides[side].push(actor);
    this.fighters.push(actor);
    return actor;
  }

  find(uuid: string): Snapshot | undefined {
    return this.#documents.get(uuid)?.view;
  }

  liveAt(uuid: string): Live {
    const live = this.#documents.get(uuid);
    if (!live) throw new Error(`${uuid} is not in the rehearsal.`);
    return live;
  }

  sideOf({ uuid }: Snapshot): Side {
    return this.sides.party.some((actor) => actor.uuid === uuid) ? "party" : "enemies";
  }

  newId(): string {
    return `made${String(++this.#ids).padStart(12, "0")}`;
  }

  /** Call it before a plan too, whose rule may keep a part of a document that it is to change. */
  beginCard(): Draft {
    this.#ledger.isOpen = true;
    return new StageDraft(this);
  }

  /** Takes back whatever a rule has changed, and gives that as a card would hold it. */
  endCard(): Change[] {
    this.#ledger.isOpen = false;
    const updates: Change[] = [];
    for (const live of this.#ledger.touched.splice(0)) {
      const edits = live.takeEdits();
      if (edits.length > 0) updates.push({ op: "update", uuid: live.view.uuid, edits });
    }
    return updates;
  }

  /** In the order of a card's changes, where an item is updated before it is moved. */
  land(changes: readonly Change[]): void {
    for (const change of changes) {
      if (change.op === "create") throw new Error("A rehearsed action cannot create an actor.");
      if (change.op === "update") {
        const live = this.liveAt(change.uuid);
        live.store(this.#valuesAfter(live.stored, change.edits));
      } else this.#transfer(change);
    }
    for (const { uuid } of changes) {
      this.#followMaximums(uuid);
      if (holderOf(uuid) !== uuid) this.#followMaximums(holderOf(uuid));
    }
  }

  #keep(stored: Snapshot): Snapshot {
    const live = new Live(stored, this.setting.rules.tracks[stored.type] ?? NO_TRACKS, this.#ledger);
    if (stored.items) live.items = stored.items.map((item) => this.#keep(item));
    this.#documents.set(stored.uuid, live);
    return live.view;
  }

  #valuesAfter(snapshot: Snapshot, edits: readonly Edit[]): Values {
    return valuesAfter(snapshot, fitEdits(this.setting.rules.tracks, snapshot, edits));
  }

  #transfer({ op, uuid, source, edits }: Extract<Change, { source: string }>): void {
    const original = this.find(source) ?? this.setting.library.items().find((item) => item.uuid === source);
    if (!original) throw new Error(`${source} is neither in the rehearsal nor in its library.`);
    const id = uuid.slice(uuid.lastIndexOf(".") + 1);
    const item = withValues(original, { ...this.#valuesAfter(original, edits), uuid, id });
    const receiver = this.liveAt(holderOf(uuid));
    receiver.items = [...receiver.items, this.#keep(frozen(copyOf(item)))];
    if (op === "copy") return;
    const giver = this.liveAt(holderOf(source));
    giver.items = giver.items.filter((held) => held !== original);
    this.#documents.delete(source);
  }

  #followMaximums(uuid: string): void {
    const live = this.#documents.get(uuid);
    const maximums = live && this.setting.rules.maximums[live.view.type]?.(live.view);
    if (live && maximums) for (const { path, most } of exceeded(live.view, maximums)) live.store({ [path]: most });
  }
}
