import type { Answers } from "../../engine/form.ts";
import { Refusal } from "../../engine/text.ts";
import { findAction } from "../documents/games.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { bindClick } from "../ui/clicks.ts";
import { createElement } from "../ui/elements.ts";
import { pressLinksByKey } from "../ui/keyboard.ts";
import { performFor } from "./api.ts";

/** `@Action[morale trigger=hopeless]{Check Morale}`. The pair `actor=UUID` is no answer, but says who acts. */
const LINK = /@Action\[(?<action>[\w-]+)(?<answers>[^\]]*)\](?:\{(?<label>[^}]+)\})?/g;

/** `@TableAbove[1d6|1,4,Infinity|Panic]`, in a rulebook: the dice, the top of each row's range, and what is added. */
const TABLE_ROLL = /@TableAbove\[(?<formula>\d*d\d+)\|(?<tops>[\w,-]+)(?:\|(?<plus>[^\]]+))?\]/g;

/** A value with spaces stands in quotes, which an editor may have curled. */
const PAIR = /([\w.-]+)=(?:["“]([^"”]*)["”]|(\S+))/g;

function answersIn(text: string): Answers {
  const words = text.replace(PAIR, "").trim();
  if (words) throw new Refusal("STRANGERS.macro.notAPair", { words });
  const pairs = [...text.matchAll(PAIR)].map(([, name, quoted, value]) => [
    name,
    quoted ?? (value === "true" || (value !== "false" && value)),
  ]);
  return Object.fromEntries(pairs) as Answers;
}

/** A link to an action that does not exist is left as it was typed, so that its writer can see the slip. */
async function enrich({ groups = {} }: RegExpMatchArray): Promise<HTMLElement | null> {
  const action = findAction(groups.action ?? "");
  if (!action) return null;
  const link = createElement("a", "strangers-link", { role: "button", tabIndex: 0 });
  Object.assign(link.dataset, { strangersAction: action.id, answers: groups.answers });
  link.textContent = groups.label ?? game.i18n.localize(`${action.labels}.title`);
  return link;
}

function actOn({ dataset: { strangersAction = "", answers = "" } }: HTMLElement, { shiftKey }: MouseEvent) {
  const { actor, ...given } = answersIn(answers);
  return performFor(strangersAction, { actor, answers: given, skipDialog: shiftKey });
}

async function enrichTableRoll({ groups = {} }: RegExpMatchArray): Promise<HTMLElement> {
  const { formula = "", tops = "", plus = "" } = groups;
  const link = createElement("a", "strangers-link", { role: "button", tabIndex: 0 });
  Object.assign(link.dataset, { formula, tops, plus });
  link.textContent = game.i18n.format("STRANGERS.tableRoll.roll", { dice: plus ? `${formula} + ${plus}` : formula });
  return link;
}

const bound = new WeakSet<HTMLElement>();

function addEnricher(
  name: string,
  pattern: RegExp,
  enricher: (match: RegExpMatchArray) => Promise<HTMLElement | null>,
  follow: (link: HTMLElement, event: MouseEvent) => unknown,
): void {
  const onRender = (element: HTMLElement) => {
    if (bound.has(element)) return;
    bound.add(element);
    pressLinksByKey(element);
    bindClick(element, (event) => follow(element.querySelector("a") ?? element, event));
  };
  // `onRender` is called only for an enricher with an `id`, which the v13 types leave out.
  const config = { id: `${SYSTEM_ID}-${name}`, pattern, enricher, onRender };
  CONFIG.TextEditor.enrichers.push(config);
}

export function enrichLinks(): void {
  addEnricher("action", LINK, enrich, actOn);
  addEnricher("table", TABLE_ROLL, enrichTableRoll, async (link) =>
    (await import("./table-rolls.ts")).rollOnTable(link),
  );
}
