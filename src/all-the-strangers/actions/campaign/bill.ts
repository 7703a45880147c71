import { keysOf, recordOf } from "../../../engine/json.ts";
import { Refusal, say, titled } from "../../../engine/text.ts";
import { billOf, paymentsFor, PER_CHECK, type Category, type Charge } from "../../rules/campaign/bill.ts";
import { CHECK } from "../../rules/campaign/budget.ts";
import { budgetOf } from "../../rules/campaign/operation.ts";
import { livingPawns } from "../../rules/campaign/roster.ts";
import { defineAction } from "../define.ts";
import { priceText, purchase } from "./purchase.ts";

/** Everything owed starts ticked, except the Costs that Budget cannot meet. */
export const payBillAction = defineAction({
  id: "payBill",
  rule: "all-the-strangers#the-bill",
  actors: ["operation"],
  isShared: true,
  isRefundable: true,
  plan(planning) {
    const { actor: operation, world, form } = planning;
    const bill = billOf(operation, livingPawns(world, operation));
    if (Object.values(bill).flat().length === 0) throw new Refusal("ATS.bill.empty");
    let funds = budgetOf(operation);

    const askTicks = (category: Category, charges: Charge[]) =>
      charges.filter(({ key, label, price, isOptional }) => {
        const isTicked = form.tick(`${category}-${key}`, {
          label,
          hint: price === CHECK ? undefined : priceText([price]),
          initial: !isOptional && (price === CHECK || price <= funds),
        });
        if (isTicked) funds -= price;
        return isTicked;
      });

    const askPoints = (charges: Charge[]) =>
      [...new Map(charges.map(({ key, label }) => [key, label]))].flatMap(([key, label]) => {
        const points = charges.filter((charge) => charge.key === key);
        const max = points.length;
        const hint = say("ATS.bill.outOf", { max });
        return points.slice(0, form.number(`panic-${key}`, { label, hint, initial: max, min: 0, max }));
      });

    const payments = paymentsFor(
      recordOf(keysOf(PER_CHECK), (category) => {
        form.section(titled(say(`ATS.bill.${category}`), say(`ATS.bill.rate.${category}`)), { columns: 2 });
        return category === "panic" ? askPoints(bill.panic) : askTicks(category, bill[category]);
      }),
    );
    if (payments.length === 0) form.refuse("ATS.bill.tickSomething");

    const prices = payments.map(({ price }) => price);
    return purchase(planning, prices, async (story, till) => {
      for (const { price, reason, charges } of payments) {
        if (await till(price, reason)) for (const charge of charges) charge.settle();
        else story.tell(say("ATS.bill.unpaid", { reason }), { tone: "grave" });
      }
    });
  },
});
