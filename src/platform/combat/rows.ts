import type { World } from "../../engine/action.ts";
import type { TrackerNotes } from "../../engine/combat.ts";
import type { Offer } from "../../engine/outcome.ts";
import { byInitiative } from "../../engine/turn-order.ts";
import { offersView } from "../actions/offers.ts";
import { turnOf, worldOf } from "../actions/world.ts";
import { activeGame } from "../documents/games.ts";
import { localize } from "../documents/localize.ts";
import { conditionBadges } from "../documents/own-statuses.ts";
import { statusesFor, statusesOn, type Status } from "../documents/statuses.ts";
import { placeOfCombat } from "../map/place.ts";
import { combatantsByCreature, hasActed, isHiddenCreature, standingOf, takesTurn } from "./order.ts";
import { stateView } from "./row-state.ts";

/** Adds their offers to `all`, by whose indices the buttons name them. */
function notesView({ notes = [], offers = [] }: TrackerNotes = {}, all: Offer[]) {
  const buttons = offersView(offers).map(({ index, label }) => ({ index: all.length + index, label }));
  all.push(...offers);
  return notes.length + buttons.length > 0 && { notes: notes.map(localize), buttons };
}

function marksOut({ id }: Status): boolean {
  return id === CONFIG.specialStatusEffects.DEFEATED;
}

function rowsOf(combat: Combat.Implementation, world: World, offers: Offer[]) {
  const { isGM } = game.user;
  const { combat: rules, actions: gameActions } = activeGame();
  const order = standingOf(combat, { world });
  const shown = combatantsByCreature(combat).flatMap((combatants) => {
    const isHidden = isHiddenCreature(combatants);
    if (!combatants[0].visible || (isHidden && !combatants[0].isOwner)) return [];
    const actions = combatants.filter(({ initiative }) => initiative !== null);
    return (actions.length > 0 ? actions : [combatants[0]]).map((combatant, index) => ({
      combatant,
      isHidden,
      action: actions.length > 1 ? `${index + 1}/${actions.length}` : "",
      isOut: combatant.initiative !== null && !takesTurn(world, turnOf(combat, combat.round, combatant)),
    }));
  });
  const counts = shown.filter(({ isOut }) => !isOut).map(({ combatant }) => combatant.initiative);

  return shown
    .sort((a, b) => byInitiative(a.combatant, b.combatant))
    .map(({ combatant, ...row }) => {
      const { id, name, img, initiative, isOwner } = combatant;
      const isRolled = initiative !== null;
      const actor = world.actor(combatant.actor?.uuid ?? "");
      const badges = actor ? statusesOn(actor) : [];
      const standing = {
        isActive: combat.started && combatant === combat.combatant,
        hasActed: hasActed(combatant, order),
      };
      return {
        ...row,
        ...standing,
        ...stateView(actor, combatant),
        id,
        name,
        img,
        initiative: rules.showsCounts ? initiative : "",
        isGM,
        badges: [
          ...badges.map((status) => ({ img: status.img, label: game.i18n.localize(status.name) })),
          ...(actor ? conditionBadges(actor) : []),
        ],
        canMarkOut: isGM && actor !== undefined && statusesFor(actor).some(marksOut),
        isMarkedOut: badges.some(marksOut),
        notes: notesView(actor && rules.row?.(actor, standing, world, gameActions), offers),
        // Counted among the rows shown, or a tie would give away someone hidden.
        isSimultaneous:
          rules.showsCounts && isRolled && !row.isOut && counts.filter((count) => count === initiative).length > 1,
        canChange: rules.showsCounts && isRolled && (isGM || (isOwner && !standing.hasActed)),
        canRoll: !isRolled && isOwner && combat.started,
      };
    });
}

/** The tracker as this viewer may see it. */
export function trackerView(combat: Combat.Implementation) {
  const world = worldOf(placeOfCombat(combat));
  const offers: Offer[] = [];
  return { panel: notesView(activeGame().combat.panel?.(world), offers), rows: rowsOf(combat, world, offers), offers };
}
