// What the tour says and points at. Each stop reads the screen as it is, so the user may take any way to their action.
import { say, type Text } from "../../engine/text.ts";
import { ActionDialog } from "../actions/dialog.ts";
import { whyNotTheirTurn } from "../actions/turns.ts";
import { bar, shownCombat } from "../bar/bar.ts";
import { CardModel } from "../cards/model.ts";
import { activeGame } from "../documents/games.ts";
import type { Advice } from "./coach.ts";

type AnyActor = Actor.Implementation;
type Message = ChatMessage.Implementation;
export type Stop = Omit<Advice, "count">;

const NEXT = say("STRANGERS.tour.next");

function stop(id: string, target: Stop["target"], data?: Record<string, Text>): Stop {
  return { title: say(`STRANGERS.tour.${id}.title`), text: [say(`STRANGERS.tour.${id}.text`, data)], target };
}

function adding(base: Stop, ...lines: (Text | false | undefined)[]): Stop {
  return { ...base, text: [...base.text, ...lines.flatMap((line) => (line ? [line] : []))] };
}

const ownWords = (key: string) => say(`${activeGame().tour.labels}.${key}`);

function firstIn(root: Element | null | undefined, selectors: readonly string[]): Element | undefined {
  const found = selectors.flatMap((selector) => [...(root?.querySelectorAll(selector) ?? [])]);
  return found.find((element) => element.getClientRects().length > 0);
}

export function sheetOf(actor: AnyActor): foundry.applications.api.ApplicationV2 {
  return actor.sheet as foundry.applications.api.ApplicationV2;
}

function openDialog(): HTMLElement | undefined {
  return [...foundry.applications.instances.values()].findLast((app) => app instanceof ActionDialog)?.element;
}

/** The actor's row in the fight that the turn bar shows. */
export function rowOnBar(actor: AnyActor): Combatant.Implementation | undefined {
  return shownCombat()?.turns.find((row) => row.actor === actor);
}

export function fightOf(actor: AnyActor): Combat.Implementation | undefined {
  const fights = game.combats.filter(({ combatants }) => combatants.some((row) => row.actor === actor));
  return fights.find(({ started }) => started) ?? fights.find((fight) => fight === game.combat);
}

export function sheetStop(actor: AnyActor): Stop {
  const target = firstIn(sheetOf(actor).element, [activeGame().tour.selector]);
  const text = [say("STRANGERS.tour.meet", { name: actor.name }), ownWords("sheet")];
  return { title: actor.name, text, target, onward: NEXT };
}

export function beginStop(): Stop {
  const target = openDialog() ?? firstIn(ui.combat.element, ["[data-action=startCombat]"]) ?? ui.combat.element;
  return { ...adding(stop("begin", target), ownWords("opening")), onward: say("STRANGERS.tour.begin.without") };
}

/** A list of targets or a dialog, if one is open. */
export function oddsStop(): Stop | undefined {
  const [dialog, targets] = [openDialog(), firstIn(bar, [".st-targets"])];
  const problem = dialog?.querySelector(".st-notice.is-problem")?.textContent;
  if (problem) return { ...stop("unanswered", firstIn(dialog, [".st-questions"]) ?? dialog), quoted: [problem] };
  if (dialog) return adding(stop("dialog", firstIn(dialog, [".st-odds"]) ?? dialog), ownWords("odds"));
  return targets && adding(stop("targets", targets), ownWords("odds"));
}

export function actStop(actor: AnyActor): Stop {
  const { actions } = activeGame().tour;
  const [fight, data] = [fightOf(actor), { name: actor.name, what: ownWords("what") }];
  const early = whyNotTheirTurn(fight, actor.uuid, actor.name) && say("STRANGERS.tour.early", data);
  if (rowOnBar(actor)) {
    const buttons = actions.map((id) => `.st-entry-button:not(.is-barred)[data-press^="${id}"]`);
    return adding(stop("bar", firstIn(bar, [...buttons, ".st-bar-turn"]), data), early);
  }
  const sheet = sheetOf(actor);
  if (!sheet.rendered) return { ...stop("closed", undefined, data), onward: say("STRANGERS.tour.closed.open") };
  const target = firstIn(sheet.element, [...actions.map((id) => `[data-act=${id}]`), ".st-tabs"]);
  const noBar = say(fight?.started ? "STRANGERS.tour.barIsOff" : "STRANGERS.tour.barComes");
  return adding(stop("sheet", target, data), early, noBar);
}

function cardOf({ id }: Message): Element | undefined {
  return firstIn(ui.chat.element, [`[data-message-id="${id}"] .strangers-card`]);
}

export function stateOf({ system }: Message): CardModel["state"] {
  return system instanceof CardModel ? system.state : "refused";
}

export function waitingStop(message: Message): Stop {
  return { ...stop("waiting", cardOf(message)), onward: NEXT };
}

/** It quotes the card as drawn for this user, so it can give away no secret. */
export function resultStop(message: Message): Stop {
  const card = cardOf(message);
  const lines = [...(card?.querySelectorAll(".st-headlines li:not(.has-tray) .st-said") ?? [])];
  const quoted = lines.map(({ textContent }) => (textContent ?? "").replace(/\s+/g, " ").trim()).filter(Boolean);
  const action = message.system instanceof CardModel && message.system.origin.action;
  const isAttack = activeGame().tour.actions.some((id) => id === action);
  return { ...adding(stop("result", card), isAttack && ownWords("after")), quoted, onward: NEXT };
}

function isUnfolded(message: Message): boolean {
  return firstIn(cardOf(message), [".st-card-working"]) !== undefined;
}

export function workingStop(message: Message): Stop {
  const card = cardOf(message);
  const working = firstIn(card, [".st-card-working"]);
  const base = working ? stop("working", working) : stop("unfold", firstIn(card, [".st-unfold"]) ?? card);
  return { ...base, onward: NEXT };
}

export function unfold(message: Message): void {
  if (!isUnfolded(message)) cardOf(message)?.querySelector<HTMLElement>(".st-unfold")?.click();
}

export function bookStop(message: Message): Stop {
  const card = cardOf(message);
  return { ...stop("book", firstIn(card, [".st-rule"]) ?? card), onward: NEXT };
}

export function undoStop(message: Message): Stop {
  const card = cardOf(message);
  const button = firstIn(card, ["[data-card-button=undo]"]);
  const id = stateOf(message) === "undone" ? "undone" : button ? "undo" : "noUndo";
  return { ...adding(stop(id, button ?? card), say("STRANGERS.tour.farewell")), onward: say("STRANGERS.tour.finish") };
}
