import { isHalfDone, isOpen, UNFINISHED, type Card } from "../../engine/commit/card.ts";
import { mayUndo, ownsAll } from "../../engine/commit/judge.ts";
import type { RolledDie } from "../../engine/dice.ts";
import type { Line } from "../../engine/lead-lines.ts";
import { keysWhere } from "../../engine/lists.ts";
import { amountText } from "../../engine/modifiers.ts";
import type { Step } from "../../engine/outcome.ts";
import { say, type Text } from "../../engine/text.ts";
import { offersView } from "../actions/offers.ts";
import { refusalOf, type CardModel, type Origin } from "../cards/model.ts";
import { isVoid, leadFor } from "../cards/summary.ts";
import { hasGivenUp } from "../commit/retries.ts";
import { store } from "../commit/store.ts";
import { localize } from "../documents/localize.ts";
import { maySee } from "../documents/secrets.ts";

/** A section with more lines than this starts folded. */
const LONGEST_OPEN_SECTION = 6;

function dieView({ faces, value, dropped, negative }: RolledDie) {
  return { faces, dropped, value: negative ? `−${value}` : value };
}

type Button = ReturnType<typeof offersView>[number];

function lineView({ parts, tone, roll, tray, secret }: Line, buttons: readonly Button[]) {
  return {
    parts,
    tone,
    isSecret: Boolean(secret),
    roll,
    tray: tray?.map((die) => ({ ...die, button: buttons.find(({ index }) => index === die.offer) })),
  };
}

function stepView({ text, tone, roll, modifiers = [], secret }: Step) {
  return {
    text: localize(text),
    tone,
    isSecret: Boolean(secret),
    roll: roll && {
      total: roll.total,
      dice: roll.dice.map(dieView),
      isBare: roll.dice.length === 1 && roll.dice[0]?.value === roll.total,
    },
    modifiers: modifiers
      .filter(({ value }) => value !== 0)
      .map((modifier) => ({ source: localize(modifier.source), amount: localize(amountText(modifier)) })),
  };
}

function sectionsOf(steps: Step[]) {
  const sections: { heading: string; steps: Step[] }[] = [{ heading: "", steps: [] }];
  for (const step of steps) {
    if (step.role === "heading") sections.push({ heading: localize(step.text), steps: [] });
    else if (!step.role && !step.tray) sections.at(-1)?.steps.push(step);
  }
  return sections
    .filter((section) => section.steps.length > 0)
    .map((section) => ({
      heading: section.heading,
      isOpen: section.steps.length <= LONGEST_OPEN_SECTION,
      steps: section.steps.map(stepView),
    }));
}

/** The lead and the working, as this viewer may see them. */
export function stepsView(told: Pick<CardModel, "steps" | "origin">, buttons: readonly Button[] = []) {
  return {
    lines: leadFor(told).lines.map((line) => lineView(line, buttons)),
    sections: sectionsOf(told.steps.filter(({ secret }) => maySee(secret))),
  };
}

function isMine({ author }: Card): boolean {
  return game.user.isGM || author === game.user.id;
}

/** The writer says so on the card if it can. If even that is turned down, only its own tab knows. */
function isUnfinished(card: Card): boolean {
  return isOpen(card) && ((card.reason === UNFINISHED && card.request === "none") || hasGivenUp(card.id));
}

function hasEffect({ changes }: Card, { endedTurn }: Origin): boolean {
  return changes.length > 0 || endedTurn !== undefined;
}

function statusOf(card: Card, origin: Origin): Text | undefined {
  if (card.state === "refused") return refusalOf(isMine(card) ? card : { ...card, objections: [] }).text;
  if (!hasEffect(card, origin) && card.state === "applied") return undefined;
  if (isUnfinished(card)) return say("STRANGERS.card.unfinished");
  if (isOpen(card) && !game.users.activeGM) return say("STRANGERS.card.waitingForGM");
  return say(`STRANGERS.card.state.${card.state}`);
}

function buttonsOf(card: Card, origin: Origin): string[] {
  const { id, isGM } = game.user;
  if (isUnfinished(card)) {
    const finish = isMine(card) && ownsAll(store, id, card.changes);
    return keysWhere({ finish, skip: finish && isHalfDone(card), withdraw: isMine(card) && card.state === "pending" });
  }
  if (card.request !== "none" || !hasEffect(card, origin)) return [];
  const offered = {
    undo: card.state === "applied" && mayUndo(store, id, card),
    confirm: card.state === "held" && isGM,
    withdraw: card.state === "held" ? isGM : card.state === "pending" && isMine(card) && !game.users.activeGM,
  };
  return keysWhere(offered);
}

/** A card as this viewer may see it. */
export function cardView(model: CardModel, card: Card) {
  const { heading, origin, steps, offers, names } = model;
  const status = statusOf(card, origin);
  const buttons = card.state === "applied" ? offersView(offers) : [];
  const controls = buttonsOf(card, origin);
  const isSettled = card.state === "applied" && !isOpen(card);
  const onDice = steps.flatMap(({ tray = [] }) => tray.map(({ offer }) => offer));
  const nameAt = (uuid: string) => names.find((entry) => entry.uuid === uuid)?.name ?? say("STRANGERS.card.something");
  return {
    title: localize(heading.title),
    subtitle: heading.subtitle && localize(heading.subtitle),
    img: heading.img,
    state: card.state,
    isVoid: isVoid(card.state),
    ...stepsView(model, buttons),
    [isSettled ? "foldedStatus" : "status"]: status && localize(status),
    missed: card.missed.length > 0 && localize(say("STRANGERS.card.missed", { names: card.missed.map(nameAt) })),
    mayUndo: controls.includes("undo"),
    buttons: controls.filter((button) => button !== "undo"),
    offers: buttons.filter(({ index }) => !onDice.includes(index)),
    reusesDice: origin.reusesDice === true,
    isReply: Boolean(origin.replyTo),
  };
}
