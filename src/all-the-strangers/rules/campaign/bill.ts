import { keysOf } from "../../../engine/json.ts";
import { distinct } from "../../../engine/lists.ts";
import { times } from "../../../engine/numbers.ts";
import { say, type Phrase, type Text } from "../../../engine/text.ts";
import { isDown, type Pawn } from "../actors.ts";
import { carriedBy, isSpent, restore } from "../gear/inventory.ts";
import { capacityOf, type Carried } from "../gear/items.ts";
import { getUp } from "../harm/conditions.ts";
import { CHECK } from "./budget.ts";
import type { Operation } from "./operation.ts";

/** What is paid for, in the order that it is paid, and how many of each one check buys. */
export const PER_CHECK = { revivals: 1, witnesses: 1, injuries: 2, panic: 2, gear: 2 };

export const REVIVAL_COST = 1;

export type Category = keyof typeof PER_CHECK;

export interface Charge {
  key: string;
  label: Text;
  price: number;
  /** Worn but still working: on offer, though not owed. */
  isOptional?: boolean;
  settle(): void;
}

export type Bill = Record<Category, Charge[]>;

export interface Payment {
  category: Category;
  price: number;
  reason: Phrase;
  charges: Charge[];
}

function labelOf(pawn: Pawn, what: Text): Text {
  return say("ATS.bill.of", { name: pawn.name, what });
}

function isGone(item: Carried): boolean {
  if (isSpent(item)) return true;
  return (
    item.type === "weapon" && (item.stance === "dropped" || (item.ammo.feed === "single" && item.ammo.value === 0))
  );
}

function replace(pawn: Pawn, item: Carried): void {
  restore(pawn, item);
  item.uses.spent = 0;
  if (item.type === "gear") item.stretched = 0;
  if (item.type !== "weapon") return;
  if (item.stance === "dropped") item.stance = "stowed";
  if (item.ammo.feed === "single") item.ammo.value = capacityOf(item);
}

/** Bullets that were fired are free, and gear with a Cost of its own must be requisitioned again. */
function gearOf(pawn: Pawn): Charge[] {
  return carriedBy(pawn)
    .filter((item) => (item.use !== "ammo" || item.lost) && item.cost === 0 && (isGone(item) || item.uses.spent > 0))
    .map((item) => ({
      key: `${pawn.id}-${item.id}`,
      label: labelOf(pawn, isGone(item) ? item.name : say("ATS.bill.worn", { item: item.name })),
      price: CHECK,
      isOptional: !isGone(item),
      settle: () => replace(pawn, item),
    }));
}

export function billOf(operation: Pick<Operation, "witnesses">, pawns: readonly Pawn[]): Bill {
  return {
    revivals: pawns.filter(isDown).map((pawn) => ({
      key: pawn.id,
      label: pawn.name,
      price: REVIVAL_COST,
      settle: () => getUp(pawn),
    })),
    witnesses: Object.entries(operation.witnesses).map(([key, { name, cost }]) => ({
      key,
      label: name,
      price: cost,
      settle: () => delete operation.witnesses[key],
    })),
    injuries: pawns.flatMap((pawn) =>
      Object.entries(pawn.injuries).map(([key, { location }]) => ({
        key: `${pawn.id}-${key}`,
        label: labelOf(pawn, say(`ATS.location.${location}`)),
        price: CHECK,
        settle: () => delete pawn.injuries[key],
      })),
    ),
    panic: pawns.flatMap((pawn) =>
      times(pawn.panic, () => ({ key: pawn.id, label: pawn.name, price: CHECK, settle: () => (pawn.panic -= 1) })),
    ),
    gear: pawns.flatMap(gearOf),
  };
}

/** Pools each category across the roster, rounding up. Costs come first, while there is Budget to meet them. */
export function paymentsFor(bill: Bill): Payment[] {
  const payments = keysOf(PER_CHECK).flatMap((category) => {
    const [owed, size] = [bill[category], PER_CHECK[category]];
    return times(Math.ceil(owed.length / size), (index): Payment => {
      const charges = owed.slice(index * size, (index + 1) * size);
      const reason = say(`ATS.bill.paid.${category}`, {
        what: distinct(charges.map(({ label }) => label)),
        count: charges.length,
      });
      return { category, price: charges[0]?.price ?? CHECK, reason, charges };
    });
  });
  return payments.sort((a, b) => Number(a.price === CHECK) - Number(b.price === CHECK));
}
