import type { Data } from "../../shared/objects.ts";
import { closest } from "../core/html.ts";
import { unsupported } from "../core/session.ts";
import { currentUser, world } from "../core/world.ts";
import type { Combat } from "../documents/combat.ts";
import { HandlebarsApplicationMixin, type Part } from "./handlebars-mixin.ts";
import type { RenderOptions } from "./options.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

const COMBAT_CONTROLS = [
  "startCombat",
  "endCombat",
  "nextTurn",
  "previousTurn",
  "nextRound",
  "previousRound",
  "rollAll",
  "rollNPC",
  "resetAll",
] as const;

function activateCombatant(this: CombatTracker, event: PointerEvent, row: HTMLElement): void {
  const combatant = closest(event, "input, button") ? undefined : this.viewed?.combatants.get(row.dataset.combatantId);
  if (event.detail < 2) combatant?.token?.object?.control();
  else if (combatant?.actor?.testUserPermission(currentUser(), "OBSERVER")) void combatant.actor.sheet?.render(true);
}

/** Core's header and footer. Its rows are bare, since the system draws its own. */
export class CombatTracker extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static tabName = "combat";

  static override DEFAULT_OPTIONS: Data = {
    window: { title: "Combat" },
    actions: { activateCombatant },
  };

  static override PARTS: Record<string, Part> = {
    header: { template: "templates/sidebar/tabs/combat/header.hbs" },
    tracker: { template: "templates/sidebar/tabs/combat/tracker.hbs", scrollable: [""] },
    footer: { template: "templates/sidebar/tabs/combat/footer.hbs" },
  };

  get viewed(): Combat | null {
    return world.combats.active ?? world.combats.combats.at(-1) ?? null;
  }

  override async _preparePartContext(partId: string, context: Data, options: RenderOptions): Promise<Data> {
    await super._preparePartContext(partId, context, options);
    const combat = this.viewed;
    if (partId === "tracker") return Object.assign(context, { turns: combat?.turns.filter(({ visible }) => visible) });
    const control = Boolean(combat?.started && combat.combatant?.players.includes(currentUser()));
    return Object.assign(context, { combat, control });
  }

  /** Core disables the button that was pressed until the Combat's method is done. */
  override async _onClickAction(_event: PointerEvent, target: HTMLElement): Promise<void> {
    const control = COMBAT_CONTROLS.find((name) => name === target.dataset.action);
    if (!control) unsupported(`the tracker action "${target.dataset.action}"`);
    target.toggleAttribute("disabled", true);
    try {
      await this.viewed?.[control]();
    } finally {
      target.toggleAttribute("disabled", false);
    }
  }
}
