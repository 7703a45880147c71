// The course of the tour: it meets a character, waits for the user to act, and then reads the card with them.
import { say } from "../../engine/text.ts";
import { redraw } from "../bar/bar.ts";
import { lineupOf, pick, turnKeyOf } from "../bar/lineup.ts";
import { CardModel } from "../cards/model.ts";
import { isVoid } from "../cards/summary.ts";
import { activeGame } from "../documents/games.ts";
import { Coach } from "./coach.ts";
import * as stops from "./stops.ts";

type AnyActor = Actor.Implementation;
type Message = ChatMessage.Implementation;

/** The stages, each with its number for the user. Choosing an action is the second, and its odds the third. */
const NUMBERS = { meet: 1, begin: 2, act: 2, result: 4, working: 5, book: 6, undo: 7 };
const ODDS = 3;

type Stage = keyof typeof NUMBERS;

/** What moves things with no change to the page. Core's sidebar, for one, slides open. */
const MOVES = ["transitionend", "scroll", "resize"];

const ONWARD = { begin: "act", act: "act", result: "working", working: "book", book: "undo" } as const;
const READINGS = { result: stops.resultStop, working: stops.workingStop, book: stops.bookStop, undo: stops.undoStop };

/** The first of the players' characters among these who may act now. */
function whoIsUp(party: readonly AnyActor[]): AnyActor | undefined {
  const fight = party[0] && stops.fightOf(party[0]);
  const ready = fight?.started ? lineupOf(fight).ready.map(({ actor }) => actor) : [];
  return party.find((actor) => actor.hasPlayerOwner && ready.includes(actor));
}

function showInSidebar(tab: { activate(): void }): void {
  ui.sidebar.expand();
  tab.activate();
}

export class Walk {
  static #current: Walk | undefined;

  readonly #coach = new Coach(
    () => this.#goOn(),
    () => this.#end(),
  );
  /** Windows open, move and redraw without telling anyone, so the page itself is watched. */
  readonly #observer = new MutationObserver((records) => {
    if (records.some(({ target }) => !this.#coach.element.contains(target))) this.#refreshSoon();
  });
  readonly #onMessage = Hooks.on("createChatMessage", (message) => this.#notice(message));
  readonly #ending = new AbortController();
  readonly #party: readonly AnyActor[];
  #actor: AnyActor;
  #stage: Stage = "meet";
  #card: Message | undefined;
  #frame = 0;
  /** Where the action was last offered: a turn on the bar, or the sheet. */
  #offeredIn = "";

  private constructor(first: AnyActor, others: readonly AnyActor[]) {
    this.#party = [first, ...others];
    this.#actor = whoIsUp(this.#party) ?? first;
    const attributeFilter = ["class", "style", "hidden"];
    this.#observer.observe(document.body, { childList: true, subtree: true, attributeFilter });
    const listening = { capture: true, signal: this.#ending.signal };
    for (const type of MOVES) window.addEventListener(type, () => this.#refreshSoon(), listening);
  }

  static async begin(first: AnyActor, others: readonly AnyActor[]): Promise<void> {
    if (Walk.#current) Walk.#current.#end();
    Walk.#current = new Walk(first, others);
    await Walk.#current.#enter("meet");
  }

  async #showSheet(): Promise<void> {
    const sheet = stops.sheetOf(this.#actor);
    await sheet.render({ force: true });
    sheet.changeTab(activeGame().tour.tab, "primary");
  }

  async #enter(stage: Stage): Promise<void> {
    [this.#stage, this.#offeredIn] = [stage, ""];
    if (stage === "meet") await this.#showSheet();
    if (stage === "begin" || stage === "result") await stops.sheetOf(this.#actor).close();
    if (stage === "begin" || stage in READINGS) showInSidebar(stage === "begin" ? ui.combat : ui.chat);
    if (stage === "book" && this.#card) stops.unfold(this.#card);
    this.#refresh();
    if (stage !== "act" && stage !== "begin") this.#coach.focus();
  }

  async #goOn(): Promise<void> {
    const stage = this.#stage;
    if (stage === "undo") return this.#end();
    if (stage === "act" && this.#card) return this.#enter("result");
    if (stage !== "meet") return this.#enter(ONWARD[stage]);
    return this.#enter(game.user.isGM && stops.fightOf(this.#actor)?.started === false ? "begin" : "act");
  }

  /** Any action of the user's own will do, with any actor. The opening of a fight has none. */
  #notice(message: Message): void {
    const origin = message.system instanceof CardModel ? message.system.origin : {};
    if (NUMBERS[this.#stage] > NUMBERS.act || !message.isAuthor || !origin.action || !origin.actor) return;
    [this.#card, this.#stage] = [message, "act"];
    // It may have to wait for a GM, and the tour then points at it.
    showInSidebar(ui.chat);
    this.#refreshSoon();
  }

  /** Gives the bar to one of the party, even out of turn. With no bar, it opens the sheet. */
  #offerActions(): void {
    const row = stops.rowOnBar(this.#actor);
    const place = row?.parent ? turnKeyOf(row.parent) : "sheet";
    if (place === this.#offeredIn) return;
    this.#offeredIn = place;
    if (!row) return void this.#showSheet();
    void stops.sheetOf(this.#actor).close();
    const up = whoIsUp([this.#actor, ...this.#party]);
    const ready = row.parent && lineupOf(row.parent).ready.find(({ actor }) => actor === up);
    this.#actor = ready?.actor ?? this.#actor;
    pick(ready ?? row);
    void redraw();
  }

  #refreshSoon(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#refresh());
  }

  #refresh(): void {
    if (Walk.#current !== this) return;
    const [stage, card, actor] = [this.#stage, this.#card, this.#actor];
    const isLost = card && (!game.messages.has(card.id ?? "") || (stage === "act" && isVoid(stops.stateOf(card))));
    if (isLost) this.#card = undefined;
    if (isLost || (stage === "begin" && stops.fightOf(actor)?.started !== false)) return void this.#enter("act");
    if (stage === "meet") return this.#show(stops.sheetStop(actor));
    if (stage === "begin") return this.#show(stops.beginStop());
    if (stage !== "act") return card && this.#show(READINGS[stage](card));
    if (card && stops.stateOf(card) === "applied") return void this.#enter("result");
    if (card) return this.#show(stops.waitingStop(card), ODDS);
    const odds = stops.oddsStop();
    if (odds) return this.#show(odds, ODDS);
    this.#offerActions();
    this.#show(stops.actStop(this.#actor));
  }

  #show(stop: stops.Stop, number = NUMBERS[this.#stage]): void {
    this.#coach.show({ ...stop, count: say("STRANGERS.tour.count", { number, total: NUMBERS.undo }) });
  }

  #end(): void {
    Walk.#current = undefined;
    this.#observer.disconnect();
    this.#ending.abort();
    Hooks.off("createChatMessage", this.#onMessage);
    this.#coach.remove();
  }
}
