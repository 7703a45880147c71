// The documents of one rehearsed fight, and how a card's changes land on them.
import { initialData, type Fields } from "../fields.ts";
import { withValues } from "../json.ts";
import { withinMaximums } from "../maximums.ts";
import type { Change, Edit } from "../outcome.ts";
import { NO_MAP, siteUuid } from "../sites.ts";
import { holderOf, type Snapshot } from "../snapshot.ts";
import { fitEdits, valuesAfter } from "../tracks.ts";
import { Arena, SCENE } from "./arena.ts";
import type { Cast, GameRules, Script, Side } from "./game.ts";

export const COMBAT_ID = "rehearsal";

function blank(type: string, id: string, uuid: string, fields: Fields = {}): Snapshot {
  return { ...initialData(fields), uuid, id, type, name: "", img: "", lastCard: "" };
}

/** A document is its own shallow copy, and what lies deeper is replaced and never altered. So the cast stays as it was. */
export class Stage {
  readonly rules: GameRules;
  readonly cast: Cast;
  readonly arena: Arena;
  readonly sides: Record<Side, Snapshot[]> = { party: [], enemies: [] };
  readonly fighters: Snapshot[] = [];
  readonly offstage: Snapshot[];
  readonly sites: Snapshot[];
  /** It is gone once the fight's end has been played. */
  combat: Snapshot | undefined;
  readonly #documents = new Map<string, Snapshot>();
  #ids = 0;

  constructor(rules: GameRules, cast: Cast, script: Script) {
    this.rules = rules;
    this.cast = { ...cast, settings: { ...cast.settings, ...script.settings } };
    this.arena = new Arena(script);
    this.offstage = (cast.offstage ?? []).map((actor) => this.#keep(actor));
    this.sites = [SCENE, NO_MAP].map((id) => this.#keep(blank("site", id, siteUuid(id), rules.siteFields)));
    const combat = blank("base", COMBAT_ID, `Combat.${COMBAT_ID}`, rules.combatFields);
    this.combat = this.#keep(withValues(combat, script.combat ?? {}));
    for (const actor of script.party ?? cast.party) this.enter(actor, "party");
    for (const actor of script.enemies ?? cast.enemies) this.enter(actor, "enemies");
  }

  enter(given: Snapshot, side: Side): Snapshot {
    const actor = this.#keep(given);
    this.arena.enter(actor, side, this.sides[side].length);
    this.sides[side].push(actor);
    this.fighters.push(actor);
    return actor;
  }

  find(uuid: string): Snapshot | undefined {
    return this.#documents.get(uuid);
  }

  sideOf({ uuid }: Pick<Snapshot, "uuid">): Side {
    return this.sides.party.some((actor) => actor.uuid === uuid) ? "party" : "enemies";
  }

  readonly newId = (): string => `made${String(++this.#ids).padStart(12, "0")}`;

  /** Every edit is fitted to the documents as they were before any has landed, as a card's are. */
  land(changes: readonly Change[]): void {
    const results = changes.map((change) => this.#resultOf(change));
    for (const [index, change] of changes.entries()) {
      const result = results[index] as Snapshot;
      if (change.op === "update") Object.assign(this.#require(change.uuid), result);
    }
    for (const [index, change] of changes.entries()) {
      if (change.op === "update") continue;
      this.#give(change.uuid, results[index] as Snapshot);
      if (change.op === "move") this.#remove(change.source);
    }
    for (const { uuid } of changes) {
      this.#followMaximums(uuid);
      if (holderOf(uuid) !== uuid) this.#followMaximums(holderOf(uuid));
    }
  }

  #keep(given: Snapshot): Snapshot {
    const kept = { ...given, ...(given.items && { items: given.items.map((item) => this.#keep(item)) }) };
    this.#documents.set(kept.uuid, kept);
    return kept;
  }

  #require(uuid: string): Snapshot {
    const found = this.find(uuid) ?? this.cast.library.items().find((item) => item.uuid === uuid);
    if (!found) throw new Error(`${uuid} is neither in the rehearsal nor in its library.`);
    return found;
  }

  #edited(snapshot: Snapshot, edits: readonly Edit[]): Snapshot {
    return withValues(snapshot, valuesAfter(snapshot, fitEdits(this.rules.tracks, snapshot, edits)));
  }

  #resultOf(change: Change): Snapshot {
    if (change.op === "create") throw new Error("A rehearsed action cannot create an actor.");
    return this.#edited(this.#require(change.op === "update" ? change.uuid : change.source), change.edits);
  }

  #give(uuid: string, item: Snapshot): void {
    const holder = this.#require(holderOf(uuid));
    const kept = this.#keep({ ...item, uuid, id: uuid.slice(uuid.lastIndexOf(".") + 1) });
    Object.assign(holder, { items: [...(holder.items ?? []), kept] });
  }

  #remove(uuid: string): void {
    const holder = this.#require(holderOf(uuid));
    Object.assign(holder, { items: holder.items?.filter((item) => item.uuid !== uuid) });
    this.#documents.delete(uuid);
  }

  #followMaximums(uuid: string): void {
    const document = this.find(uuid);
    const maximums = document && this.rules.maximums[document.type]?.(document);
    if (document && maximums) Object.assign(document, withinMaximums(document, maximums));
  }
}
