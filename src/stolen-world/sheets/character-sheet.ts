import { recordOf, valueAt } from "../../engine/json.ts";
import { perform } from "../../platform/actions/perform.ts";
import { worldOf } from "../../platform/actions/world.ts";
import { snapshotAs, updateSystem } from "../../platform/documents/snapshots.ts";
import { placeOf } from "../../platform/map/place.ts";
import { selectedWhereabouts } from "../../platform/map/selection.ts";
import { actionButtonsOf } from "../../platform/sheets/action-buttons.ts";
import { actFrom, StrangersActorSheet } from "../../platform/sheets/actor-sheet.ts";
import type { Drop } from "../../platform/sheets/drop.ts";
import type { Stock } from "../../platform/sheets/wares.ts";
import { onClick } from "../../platform/ui/clicks.ts";
import { PROSE_PART, TABS_PART, tabsOf } from "../../platform/ui/parts.ts";
import { onEveryChange, redrawing } from "../../platform/ui/redraw.ts";
import { isCharacter, type Anyone, type GameWorld } from "../rules/actors.ts";
import { mostFrom, POOLS, totalOf, type Payment } from "../rules/purse.ts";
import { diceView } from "./dice-view.ts";
import { dropNote } from "./drops.ts";
import { characterFieldsView } from "./fields-view.ts";
import { notesView, spearView, threatsView } from "./notes-view.ts";
import { part } from "./parts.ts";

export class CharacterSheet extends StrangersActorSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["stolen-world"],
    position: { width: 780, height: 680 },
    actions: {
      pickDice: onClick<CharacterSheet>((sheet, { dataset }) => sheet.pick(dataset.pool, Number(dataset.count))),
      rollPicked: onClick<CharacterSheet>((sheet, target, { shiftKey }) => sheet.rollPicked(target, shiftKey)),
      sleep: onClick<CharacterSheet>(({ actor }) =>
        game.user.isGM ? perform("partySleep") : perform("loneSleep", { actor: actor.uuid }),
      ),
      toggleNote: onClick<CharacterSheet>(async (sheet, target) => {
        const [item, path = ""] = [sheet.itemAt(target), target.dataset.flag];
        if (item) await updateSystem(item, { [path]: !valueAt(item.system, path) });
      }),
    },
  };

  static override PARTS = {
    header: part("character-header"),
    tabs: TABS_PART,
    play: part("play"),
    spear: part("spear"),
    ledger: part("ledger"),
    prose: PROSE_PART,
  };

  static override TABS = tabsOf("SW.tab", "play", "spear", "ledger", "prose");

  /** The dice picked for the next roll. They belong to this window alone until they are spent. */
  #picked: Partial<Payment> = {};

  get #world(): GameWorld {
    return worldOf<Anyone>(placeOf(this.actor, selectedWhereabouts(this.actor.uuid)));
  }

  /** A pool may have shrunk since its dice were picked. */
  get #payment(): Payment {
    const character = snapshotAs(this.actor, isCharacter);
    return recordOf(POOLS, (pool) => Math.min(this.#picked[pool] ?? 0, mostFrom(character, pool)));
  }

  /** Clicking the last die picked puts it back. */
  async pick(name: string | undefined, count: number): Promise<void> {
    const pool = POOLS.find((known) => known === name);
    if (pool) this.#picked[pool] = this.#payment[pool] === count ? count - 1 : count;
    await this.render({ parts: ["play"] });
  }

  async rollPicked(button: HTMLElement, skipDialog: boolean): Promise<void> {
    const payment = this.#payment;
    if (!(await actFrom(this.actor, button, skipDialog, totalOf(payment) > 0 ? payment : {}))) return;
    this.#picked = {};
    await this.render({ parts: ["play"] });
  }

  fullView(): object {
    const { actor } = this;
    const world = this.#world;
    // One in a compendium is not at the table.
    const seated = world.actor(actor.uuid);
    const shown = isCharacter(seated) ? seated : snapshotAs(actor, isCharacter);
    return {
      ...diceView(world, shown, this.#payment),
      ...characterFieldsView(shown),
      actionButtons: actionButtonsOf(shown),
      uid: this.id,
      stamp: shown.fallen ? `SW.fate.${shown.death.fate}` : shown.possessed && "SW.Actor.FIELDS.possessed.label",
      notes: notesView(shown),
      threats: threatsView(world, shown),
      spear: spearView(world, shown),
    };
  }

  override async stock(): Promise<Stock> {
    return (await import("./armory-stock.ts")).stockIn(this.#world);
  }

  takeDrop(drop: Drop): Promise<unknown> {
    return dropNote(this.#world, drop);
  }
}

/** The sheet shows the combat, the Spear and the party's dead too. */
export function keepCharacterSheetsCurrent(): void {
  const redraw = redrawing((app) => app instanceof CharacterSheet && !app.isCovered, ["play", "spear"]);
  onEveryChange<Item.Implementation>(["Item"], ({ type }) => type === "spear" && redraw());
  onEveryChange(["Combat", "Combatant"], redraw);
  Hooks.on("updateActor", (_actor, changes) => {
    if (["system.death", "system.fallen"].some((path) => valueAt(changes, path) !== undefined)) redraw();
  });
}
