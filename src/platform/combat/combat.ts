import { Refusal, say } from "../../engine/text.ts";
import { byInitiative, isWaiting } from "../../engine/turn-order.ts";
import { perform } from "../actions/perform.ts";
import { askGM } from "../commit/gm-requests.ts";
import { openCards } from "../commit/open-cards.ts";
import { waitForWriter } from "../commit/wait.ts";
import { activeGame } from "../documents/games.ts";
import { moveOptions } from "../foundry/calls.ts";
import { once } from "../foundry/once.ts";
import { explainingRefusals, warn } from "../ui/notifications.ts";
import { workAfterUndo } from "./after-undo.ts";
import { isBehind } from "./catch-up.ts";
import { nextToAct, returnedTurns, standingOf } from "./order.ts";
import { agreesToEnd, pendingIn } from "./pending.ts";
import { asOwnUpdate, finishMove, moveThroughCore } from "./steering.ts";
import { endFight } from "./turn-events.ts";

type AnyCombatant = Combatant.Implementation;

export class StrangersCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  protected override _sortCombatants(a: AnyCombatant, b: AnyCombatant): number {
    return byInitiative(a, b);
  }

  override async startCombat(): Promise<this> {
    const { opening } = activeGame().combat;
    if (!this.started && (!opening || (await perform(opening, { where: { combat: this.id ?? "" } }))))
      await this.endRound();
    return this;
  }

  override async endCombat(): Promise<this> {
    const pending = pendingIn(this, "fight");
    if (pending.length === 0) return super.endCombat();
    if (await agreesToEnd("fight", pending)) await this.delete();
    return this;
  }

  /** Runs only on the tab that ends the combat, so its card is made once. */
  protected override async _preDelete(options: never, user: User.Implementation): Promise<boolean | void> {
    if ((await super._preDelete(options, user)) === false) return false;
    if (!this.started) return;
    // Effects that wait for a turn that was given back must be played before the fight's end.
    if (returnedTurns(this).length > 0) await this.update({ system: { returned: [] } });
    await waitForWriter(() => openCards().length === 0 && !workAfterUndo(this));
    await endFight(this);
  }

  override async nextRound(): Promise<this> {
    await (finishMove(this) ?? (this.started ? this.endRound() : this.startCombat()));
    return this;
  }

  override async nextTurn(): Promise<this> {
    await once(`turn ${this.id}`, async () => {
      const { round, combatant } = this;
      // Who is next can depend on who has acted, which the GM's tab may still be recording.
      const isTied = this.turns.some((other) => other !== combatant && other.initiative === combatant?.initiative);
      if (this.started && (isTied || returnedTurns(this).length > 0)) await waitForWriter(() => !isBehind(this));
      const isStillDue = () => this.round === round && this.combatant?.id === combatant?.id;
      const unaided = async () => (isStillDue() ? this.passTurn() : undefined);
      const destination = () => {
        const next = isStillDue() && nextToAct(this);
        return next ? this.turns.indexOf(next) : undefined;
      };
      // Where the round ends above the last row, core would announce a turn that nobody takes.
      const canUseCore = this.started && isStillDue() && (nextToAct(this) || combatant === this.turns.at(-1));
      if (!canUseCore) return unaided();
      await moveThroughCore(this, () => super.nextTurn(), { direction: 1, destination, unaided });
      // The last of those who were left may have fallen while a module took its time.
      if (isStillDue() && combatant !== this.turns.at(-1) && !nextToAct(this)) await this.endRound();
    });
    return this;
  }

  /** Core would stop at a spare Combatant, which no tracker draws. */
  override async previousTurn(): Promise<this> {
    const standing = standingOf(this);
    const isCurrent = standing.progress.round === this.round;
    const turn = standing.rows.findLastIndex(
      (row, index) => index < standing.turn && row.count !== null && !(isCurrent && isWaiting(standing, row)),
    );
    if (turn < 0) return this.previousRound();
    const unaided = () => this.#moveTo(this.round, turn, -1);
    // Core may skip the defeated, and then leave the round.
    if (this.turns[turn]?.isDefeated) await unaided();
    else await moveThroughCore(this, () => super.previousTurn(), { direction: -1, destination: () => turn, unaided });
    return this;
  }

  override async previousRound(): Promise<this> {
    const last = this.turns.findLastIndex(({ initiative }) => initiative !== null);
    if (this.round > 1) await this.#moveTo(this.round - 1, Math.max(0, last), -1);
    else if (this.started) warn(say("STRANGERS.error.firstRound"));
    return this;
  }

  async #moveTo(round: number, turn: number, direction: 1 | -1): Promise<void> {
    const isSameRound = round === this.round;
    const options = moveOptions(direction, isSameRound ? 0 : CONFIG.time.roundTime);
    Hooks.callAll(isSameRound ? "combatTurn" : "combatRound", this, asOwnUpdate({ round, turn }), options);
    await this.update(isSameRound ? { turn } : { round, turn }, options);
  }

  /** Everyone rolls when a round starts, so this is left with those who join during one. */
  override async rollInitiative(ids: string | string[]): Promise<this> {
    if (!this.started && game.user.isGM) return this.startCombat();
    await explainingRefusals(() => {
      if (!this.started) throw new Refusal("STRANGERS.error.notStarted");
      const combatants = [ids].flat().flatMap((id) => this.combatants.get(id) ?? []);
      if (combatants.length > 0 && combatants.every(({ initiative }) => initiative !== null))
        throw new Refusal("STRANGERS.error.noReroll");
      askGM("rollLatecomers", { combat: this.id, ids: [ids].flat() });
    });
    return this;
  }

  /** `leaving` names Combatants that are about to be deleted. */
  async passTurn(leaving: readonly string[] = []): Promise<void> {
    const next = this.started ? nextToAct(this, leaving) : undefined;
    if (!next) return this.endRound(leaving);
    await this.#moveTo(this.round, this.turns.indexOf(next), 1);
  }

  async endRound(leaving: readonly string[] = []): Promise<void> {
    const { id, round } = this;
    await explainingRefusals(() => askGM("endRound", { combat: id, round, leaving }));
    await waitForWriter(() => this.round !== round);
  }

  /** Whoever drops back during their own turn hands it on; core would keep them active. */
  async changeInitiative(combatant: AnyCombatant, initiative: number): Promise<void> {
    const next = combatant === this.combatant ? nextToAct(this) : undefined;
    const moved = { id: combatant.id, initiative };
    if (!next || byInitiative(moved, next) < 0) {
      await combatant.update({ initiative });
      return;
    }

    const order = this.turns.map((other) => (other === combatant ? moved : other)).sort(byInitiative);
    const turn = order.indexOf(next);
    const updated = await combatant.update({ initiative }, { combatTurn: turn, turnEvents: false });
    if (updated && this.combatant?.id !== next.id) await this.update({ turn });
  }
}
