import { keysOf } from "../../../engine/json.ts";
import { itemsOfType } from "../../../engine/snapshot.ts";
import { say, titled } from "../../../engine/text.ts";
import type { Pawn } from "../../rules/actors.ts";
import { correctAllowance, investmentPrice, post, tellBalance } from "../../rules/campaign/budget.ts";
import { budgetOf } from "../../rules/campaign/operation.ts";
import { faultsOf, isGrenadier } from "../../rules/campaign/readiness.ts";
import { libraryOf } from "../../rules/campaign/recruiting.ts";
import { livingPawns } from "../../rules/campaign/roster.ts";
import { isCarried, needsRequisition, slotsUsed } from "../../rules/gear/inventory.ts";
import { type Carried, type Role } from "../../rules/gear/items.ts";
import { slotsOf } from "../../rules/modifiers/rolls.ts";
import { defineAction } from "../define.ts";
import { investmentsIn } from "./investments.ts";
import { confirmLoss, priceText, purchase } from "./purchase.ts";
import { askOne, askPawn, askWords, type Planning } from "./questions.ts";

const LARGEST_SUM = 999;

/** Says beforehand what the readiness check would say. */
function warnOfBreaches({ actor: { briefing }, form }: Planning, pawn: Pawn, item: Carried): void {
  const { name } = pawn;
  const faults = faultsOf(item, briefing.class, isGrenadier(pawn), "cased");
  for (const kind of faults.filter((fault) => fault !== "unrequisitioned"))
    form.warn(say(`ATS.breach.${kind}`, { name, item: item.name }));
  const used = slotsUsed(pawn) + item.slots;
  if (used > slotsOf(pawn)) form.warn(say("ATS.breach.slots", { name, used, most: slotsOf(pawn) }));
}

/** Something new, or the papers for something that a Pawn already carries. What takes no slot goes to the operation. */
export const requisitionAction = defineAction({
  id: "requisition",
  rule: "all-the-strangers#requisitions",
  actors: ["operation"],
  offered: { purchases: { order: 20 } },
  isShared: true,
  usesLibrary: true,
  isRefundable: true,
  plan(planning) {
    const { actor: operation, world, form } = planning;
    const pawns = livingPawns(world, planning.actor);
    const wares = [...pawns, undefined].flatMap((holder) =>
      (holder?.items ?? libraryOf(world))
        .filter(isCarried)
        .filter(needsRequisition)
        .map((item) => ({ item, holder })),
    );
    const { item, holder } = askOne(form, "item", wares, (ware) => [
      ware.item.uuid,
      say(ware.holder ? "ATS.requisition.held" : "ATS.requisition.ware", {
        item: ware.item.name,
        name: ware.holder?.name ?? "",
        price: priceText([ware.item.cost]),
      }),
    ]);
    const pawn = holder || item.slots === 0 ? undefined : askPawn(planning, pawns);
    if (pawn) warnOfBreaches(planning, pawn, item);
    const receiver = holder ?? pawn ?? operation;

    return purchase(planning, [item.cost], async (story, till) => {
      await till(item.cost, say("ATS.ledger.requisition", { item: item.name }));
      const values = { requisitioned: true, ...(item.type === "weapon" && { stance: "stowed" }) };
      if (holder) item.requisitioned = true;
      else story.draft.transfer("copy", item.uuid, receiver.uuid, values);
      story.headline(say("ATS.requisition.arrives", { item: item.name, name: receiver.name }));
    });
  },
});

export const investAction = defineAction({
  id: "invest",
  rule: "all-the-strangers#investing-in-a-pawn",
  actors: ["operation"],
  offered: { purchases: { order: 30 } },
  isShared: true,
  usesLibrary: true,
  isRefundable: true,
  plan(planning) {
    const { world, form } = planning;
    const roleOf = (pawn: Pawn) => itemsOfType(pawn, "role").find((role) => investmentsIn(role).length > 0);
    const pawn = askPawn(planning, livingPawns(world, planning.actor).filter(roleOf));
    const role = roleOf(pawn) as Role;
    const investment = askOne(form, `investment-${pawn.id}`, investmentsIn(role), ({ key, text }) => [key, text]);
    const { what, record } = investment.ask(planning);
    const price = investmentPrice(keysOf({ ...role.invested, ...role.investedModifiers }).length);

    return purchase(planning, [price], async (story, till) => {
      await till(price, say("ATS.ledger.investment", { name: pawn.name, what }));
      record(story.draft.newId());
      story.headline(titled(pawn.name, what));
    });
  },
});

/** For whatever else the table agrees that Upstairs would pay for. */
export const spendAction = defineAction({
  id: "spend",
  rule: "all-the-strangers#checks-and-costs",
  actors: ["operation"],
  offered: { purchases: { order: 50 } },
  isShared: true,
  isRefundable: true,
  plan(planning) {
    const { form } = planning;
    const text = askWords(form, "reason");
    const labels = { label: say("ATS.field.cost"), hint: say("ATS.budget.zeroIsCheck") };
    const price = form.number("cost", { ...labels, min: 0, max: LARGEST_SUM });
    return purchase(planning, [price], (_story, till) => till(price, say("ATS.ledger.other", { text })));
  },
});

export const adjustBudgetAction = defineAction({
  id: "adjustBudget",
  rule: "all-the-strangers#debt",
  actors: ["operation"],
  gmOnly: true,
  ignoresBars: true,
  plan(planning) {
    const { actor: operation, world, form } = planning;
    const amount = form.number("amount", {
      label: say("ATS.field.amount"),
      initial: 1,
      min: -LARGEST_SUM,
      max: LARGEST_SUM,
    });
    const text = form.text("reason", { label: say("ATS.field.reason") });
    const before = budgetOf(operation);
    if (amount < 0) confirmLoss(form, before + amount);
    return (story) => {
      const books = { story, world, operation };
      post(books, amount, text ? say("ATS.ledger.other", { text }) : say("ATS.ledger.adjusted"));
      correctAllowance(operation, before);
      tellBalance(books, before);
    };
  },
});
