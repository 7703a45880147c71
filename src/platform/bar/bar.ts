// The turn bar. It is no Application, because Escape would close one and core would place it.
import { say } from "../../engine/text.ts";
import { typePips } from "../actions/pips.ts";
import { activeGame } from "../documents/games.ts";
import { localize } from "../documents/localize.ts";
import { isRepeatClick } from "../ui/clicks.ts";
import { createElement } from "../ui/elements.ts";
import { explainingRefusals } from "../ui/notifications.ts";
import { loadPartials, partsIn } from "../ui/parts.ts";
import { bindRoot } from "../ui/roots.ts";
import { onSidebarResize } from "../ui/sidebar.ts";
import { choices, clearChoices } from "./acting.ts";
import { aimView } from "./aim-view.ts";
import { followedCombat, isRunByViewer, lineupOf, turnKeyOf, type Lineup } from "./lineup.ts";
import { newsOf } from "./news.ts";
import { actorsUnder, selectTokenOf } from "./on-map.ts";
import { letBarMove, placeBar } from "./placing.ts";
import { isBarOn, turnBar } from "./settings.ts";
import { turnView, type Binder } from "./turn-view.ts";

const barPart = partsIn("platform", ["bar-entry"]);
const PARTS = { aim: barPart("bar-aim"), turn: barPart("bar-turn") };

export const bar = createElement("section", "strangers strangers-bar", { hidden: true });
const areas = {
  news: createElement("div", "st-bar-news"),
  aim: createElement("div", "st-bar-aim"),
  turn: createElement("div", "st-bar-turn"),
};
/** It outlasts every redraw, or a screen reader would not announce it. */
const announcer = createElement("p", "st-announcer", { role: "status" });

const drawnAs = { aim: "", turn: "" };
let handlers = new Map<string, Parameters<Binder>[1]>();
let aim: ReturnType<typeof aimView>;
let heldTurn = "";
let drawing: Promise<unknown> = Promise.resolve();

/** The fight that the bar shows. */
export function shownCombat(): Combat.Implementation | undefined {
  return isBarOn() ? followedCombat() : undefined;
}

function followTurn(lineup: Lineup | undefined): void {
  const turn = lineup ? `${turnKeyOf(lineup.combat)} ${lineup.taker?.id}` : "";
  if (turn === heldTurn) return;
  heldTurn = turn;
  clearChoices();
  if (lineup?.taker && isRunByViewer(lineup.taker.actor)) selectTokenOf(lineup.taker);
  announcer.textContent = lineup?.acting
    ? localize(say("STRANGERS.bar.turnOf", { name: lineup.acting.name ?? "" }))
    : "";
}

async function htmlOf(part: keyof typeof PARTS, view: object | undefined): Promise<string> {
  if (!view) return "";
  await loadPartials(PARTS);
  return foundry.applications.handlebars.renderTemplate(PARTS[part].template, { ...view, appId: "strangers-bar" });
}

export function focusBar(): void {
  const [first] = [".st-target", ".st-answers button", ".st-entry-button", "button"].flatMap(
    (selector) => bar.querySelector<HTMLElement>(selector) ?? [],
  );
  first?.focus();
}

/** Someone at the keyboard keeps their place through a redraw, and is taken to a list of targets as it opens. */
function keepingFocus(change: () => void): void {
  const old = bar.querySelector<HTMLElement>(":focus-visible");
  const hadTargets = areas.aim.hasChildNodes();
  change();
  if (!old) return;
  if (!hadTargets && areas.aim.hasChildNodes()) return focusBar();
  if (old.isConnected) return;
  const nameOf = ({ dataset, id }: HTMLElement) => dataset.press ?? (id || dataset.answer);
  const same = [...bar.querySelectorAll<HTMLElement>("button, input, select")].find(
    (it) => nameOf(old) && nameOf(it) === nameOf(old),
  );
  if (same) same.focus();
  else focusBar();
  if (same instanceof HTMLInputElement && same.type === "text") same.selectionStart = same.value.length;
}

async function draw(): Promise<void> {
  const combat = shownCombat();
  const lineup = combat && lineupOf(combat);
  followTurn(lineup);
  const bound: typeof handlers = new Map([["hide", hide]]);
  const bind: Binder = (key, handler) => (bound.set(key, handler), key);
  const aimed = lineup && aimView(lineup, bind);
  if (!aimed) choices.aiming = undefined;
  const turn = lineup && turnView(lineup, bind);
  const html = { aim: await htmlOf("aim", aimed), turn: await htmlOf("turn", turn) };
  const news = await newsOf(combat, () => void redraw());

  [handlers, aim] = [bound, aimed];
  keepingFocus(() => {
    // What has not changed is left alone, or a redraw could swallow a click.
    for (const part of ["aim", "turn"] as const)
      if (drawnAs[part] !== html[part]) areas[part].innerHTML = drawnAs[part] = html[part];
    for (const old of Array.from(areas.news.children)) if (!news.some((it) => it === old)) old.remove();
    for (const [index, element] of news.entries())
      if (areas.news.children[index] !== element) areas.news.insertBefore(element, areas.news.children[index] ?? null);
  });
  bar.hidden = !lineup && news.length === 0;
  document.body.classList.toggle("strangers-aiming", aimed !== undefined);
  placeBar(bar);
}

export function redraw(): Promise<unknown> {
  const drawn = drawing.then(draw);
  drawing = drawn.catch(() => undefined);
  return drawn;
}

/** Runs what the user asked for. The bar shows its first effect at once, since a dialog can keep it waiting. */
export async function run(work: () => unknown): Promise<void> {
  const working = explainingRefusals(work);
  await Promise.all([working, redraw()]);
  await redraw();
}

async function hide(): Promise<void> {
  await turnBar(false);
  ui.notifications.info(localize(say("STRANGERS.bar.hidden")));
}

function onInput({ target }: Event): void {
  const { dataset, value } = target as HTMLInputElement;
  if (!dataset.answer || !choices.aiming) return;
  choices.aiming.wanted[dataset.answer] = value;
  void redraw();
}

/** These run before core's own, which would select the token that is clicked, or close every window. */
function onMapPress(event: PointerEvent): void {
  const target = aim && actorsUnder(event).find((uuid) => aim?.candidates.includes(uuid));
  if (!target || !choices.aiming) return;
  event.stopPropagation();
  void run(() => aim?.onMap(target));
}

function onEscape(event: KeyboardEvent): void {
  const focused = bar.querySelector<HTMLElement>(":focus-visible");
  if (event.key !== "Escape" || !(choices.aiming || focused)) return;
  event.stopPropagation();
  if (choices.aiming) void run(() => (choices.aiming = undefined));
  else focused?.blur();
}

export function mountBar(): void {
  bar.classList.add(activeGame().id);
  bar.ariaLabel = localize(say("STRANGERS.bar.label"));
  bar.append(announcer, ...Object.values(areas));
  document.body.append(bar);
  bindRoot(bar);
  letBarMove(bar);
  bar.addEventListener("click", (event) => {
    typePips(event);
    const handler = handlers.get((event.target as Element).closest<HTMLElement>("[data-press]")?.dataset.press ?? "");
    if (handler && !isRepeatClick(event)) void run(() => handler(event));
  });
  areas.aim.addEventListener("input", onInput);
  window.addEventListener("pointerdown", onMapPress, { capture: true });
  window.addEventListener("keydown", onEscape, { capture: true });
  window.addEventListener("resize", () => placeBar(bar));
  new ResizeObserver(() => placeBar(bar)).observe(bar);
  onSidebarResize(() => placeBar(bar));
}
