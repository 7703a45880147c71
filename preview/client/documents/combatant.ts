import { asList } from "../../shared/objects.ts";
import { OWNERSHIP } from "../../shared/protocol.ts";
import { CONFIG } from "../core/config.ts";
import { world } from "../core/world.ts";
import * as field from "../data/document-fields.ts";
import { DocumentIdField, NumberField } from "../data/scalar-fields.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import { Document } from "./document.ts";
import type { Request } from "./requests.ts";
import { DEFAULT_TOKEN, type TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

/**
 * Sets `combatTurn` so that whoever is acting still is after the change, even with `turnEvents: false`. If they are
 * being deleted, the turn goes to whoever follows them, which may be past the end of the order.
 */
function keepTurn(operation: Request, future: (combat: Combat) => Combatant[]): void {
  const combat = operation.parent as Combat;
  if (operation.combatTurn !== undefined || !combat.started || !combat.combatant) return;
  const order = future(combat)
    .sort(combat._sortCombatants)
    .map(({ id }) => id);
  const next = combat.turns.slice(combat.turn ?? 0).find(({ id }) => order.includes(id));
  operation.combatTurn = next ? order.indexOf(next.id) : order.length;
}

export class Combatant extends Document {
  declare readonly parent: Combat | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare name: string;
  declare img: string;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override documentName = "Combatant" as const;

  static override defineSchema() {
    return {
      ...field.common(),
      ...field.typed("Combatant"),
      actorId: new DocumentIdField(),
      tokenId: new DocumentIdField(),
      sceneId: new DocumentIdField(),
      name: field.text(),
      img: field.text(),
      initiative: new NumberField({ required: true }),
      hidden: field.flag(),
      defeated: field.flag(),
      _stats: field.stats(),
    };
  }

  get combat(): Combat | null {
    return this.parent;
  }
  get token(): TokenDocument | null {
    return world.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }
  get actor(): Actor | null {
    return this.token?.actor ?? world.actors.get(this.actorId) ?? null;
  }
  get players(): User[] {
    return world.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }
  get isNPC(): boolean {
    return !this.actor || !this.hasPlayerOwner;
  }
  get isDefeated(): boolean {
    return this.defeated || (this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED ?? "") ?? false);
  }
  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override getUserLevel(user: User): number {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP.NONE;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "Unknown Participant";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? DEFAULT_TOKEN;
  }

  static override async _preCreateOperation(
    added: Document[],
    operation: Request,
    _user: User,
  ): Promise<boolean | void> {
    keepTurn(operation, ({ combatants }) => [...combatants, ...(added as Combatant[])]);
  }
  static override async _preUpdateOperation(
    _changed: Document[],
    operation: Request,
    _user: User,
  ): Promise<boolean | void> {
    const changesTo = (id: string) => asList(operation.updates).find(({ _id }) => _id === id);
    keepTurn(operation, ({ combatants }) =>
      combatants.map((entry) => entry.clone(changesTo(entry.id), { keepId: true })),
    );
  }
  static override async _preDeleteOperation(
    removed: Document[],
    operation: Request,
    _user: User,
  ): Promise<boolean | void> {
    keepTurn(operation, ({ combatants }) => combatants.filter((entry) => !removed.includes(entry)));
  }
}
