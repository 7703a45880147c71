import { requireGM, type Action } from "../../../engine/action.ts";
import type { Form } from "../../../engine/form.ts";
import { isOneOf } from "../../../engine/lists.ts";
import { Refusal, say, type Text } from "../../../engine/text.ts";
import { ALLOWANCES, type Pawn } from "../../rules/actors.ts";
import { isLost, type Operation } from "../../rules/campaign/operation.ts";
import type { Grant } from "../../rules/grants.ts";
import { defineAction, type Asking, type Definition } from "../define.ts";

export type Planning = Asking<Operation>;

interface Terms extends Pick<Action, "creates" | "usesLibrary" | "isPublic"> {
  gmOnly?: boolean;
  /** The only phase in which it can be taken. */
  phase?: Operation["phase"];
  /** It can still be taken once the game is lost. */
  outlastsLoss?: boolean;
}

export function defineCampaignAction(id: string, terms: Terms, plan: Definition<Operation, undefined>["plan"]) {
  const { gmOnly, phase, outlastsLoss, ...rest } = terms;
  return defineAction<Operation>(id, {
    ...rest,
    actors: ["operation"],
    isShared: !gmOnly,
    plan(planning) {
      const { actor, stage } = planning;
      if (gmOnly) requireGM(stage, `ATS.action.${id}.title`);
      if (!outlastsLoss && isLost(actor)) throw new Refusal("ATS.budget.lost");
      if (phase && actor.phase !== phase) throw new Refusal(`ATS.operation.onlyIn.${phase}`);
      return plan(planning);
    },
  });
}

/** Asks for one of several things, each with a key and a name. It refuses with `none` if there is nothing to choose. */
export function askOne<Thing>(
  form: Form,
  name: string,
  things: readonly Thing[],
  describe: (thing: Thing) => [key: string, label: Text],
  { initial, none = "ATS.operation.nothingToChoose" }: { initial?: Thing; none?: string } = {},
): Thing {
  const label = say(`ATS.field.${name.replace(/-.*/, "")}`);
  if (things.length === 0) throw new Refusal(none, { field: label });
  const options = things.map(describe).map(([key, text]) => ({ key, label: text }));
  const chosen = form.select(name, { label, options, initial: initial && describe(initial)[0] });
  return things[options.findIndex(({ key }) => key === chosen)] as Thing;
}

export function byUuid({ uuid, name }: { uuid: string; name: Text }): [string, Text] {
  return [uuid, name];
}

/** Budget is everyone's, so any Pawn may be chosen. It starts on one of the user's own. */
export function askPawn({ form, stage }: Planning, pawns: readonly Pawn[]): Pawn {
  const initial = pawns.find((pawn) => stage.owns(pawn));
  return askOne(form, "pawn", pawns, byUuid, { initial, none: "ATS.operation.noPawn" });
}

export function askWords(form: Form, name: string, initial?: string): string {
  const label = say(`ATS.field.${name.replace(/-.*/, "")}`);
  const words = form.text(name, { label, initial });
  if (!words) form.refuse("ATS.operation.fillIn", { field: label });
  return words;
}

export function grantText({ kind, amount, subject }: Grant): Text {
  const isFreeCheck = kind === "freeCheck" && isOneOf(ALLOWANCES, subject);
  return say("ATS.invest.grant", {
    kind: say(isFreeCheck ? `ATS.Actor.FIELDS.used.${subject}.label` : `ATS.grant.${kind}`),
    amount,
  });
}
