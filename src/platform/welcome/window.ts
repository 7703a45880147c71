import { requireGM } from "../../engine/action.ts";
import { activeGame, allGames } from "../documents/games.ts";
import { once } from "../foundry/once.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { onClick } from "../ui/clicks.ts";
import { explainingRefusals } from "../ui/notifications.ts";
import { platformPart } from "../ui/parts.ts";
import { StrangersWindow } from "../ui/window.ts";
import { chooseGame, clearPendingStarter, isAnswered, isLoaded, recordAnswer } from "./choice.ts";
import { layOut } from "./lay-out.ts";
import { playerOf, seat } from "./seats.ts";
import { isLaidOut, loadStarter, partyOf, type Starter } from "./starter.ts";
import { FailedStep } from "./step.ts";
import { startTour } from "./tour.ts";

const ID = `${SYSTEM_ID}-welcome`;

function gamesView() {
  return allGames().map(({ id, title, welcome }) => ({
    id,
    title,
    ...welcome,
    isCurrent: isAnswered() && isLoaded(id),
  }));
}

function readyView(starter: Starter) {
  const { id, title, welcome } = activeGame();
  const seats = partyOf(starter).map((actor) => ({
    id: actor.id,
    name: actor.name,
    img: actor.img,
    players: game.users.players.map((user) => ({
      id: user.id,
      name: user.name,
      isChosen: user.id === playerOf(actor),
    })),
  }));
  return { gameId: id, title, ...welcome, name: starter.briefing.name, seats };
}

/** Asks which game to play and, once its starter is in the world, says what to do next. */
export class WelcomeWindow extends StrangersWindow {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: ["strangers-dialog", "strangers-welcome"],
    window: { title: "STRANGERS.welcome.title" },
    position: { width: 780 },
    actions: {
      start: onClick<WelcomeWindow>((app, { dataset }) => app.choose(dataset.game ?? "", true)),
      startEmpty: onClick<WelcomeWindow>((app, { dataset }) => app.choose(dataset.game ?? "", false)),
      showGames: onClick<WelcomeWindow>((app) => app.showGames()),
      readBriefing: onClick<WelcomeWindow>((app) => app.readBriefing()),
      takeTour: onClick<WelcomeWindow>((app) => app.takeTour()),
      play: onClick<WelcomeWindow>((app) => app.close()),
    },
  };

  static override PARTS = { page: platformPart("welcome") };

  #starter: Starter | undefined;
  #isChoosing = false;
  #isBusy = false;
  #failure = "";

  static current(): WelcomeWindow {
    const open = foundry.applications.instances.get(ID);
    return open instanceof WelcomeWindow ? open : new WelcomeWindow();
  }

  async choose(gameId: string, withStarter: boolean): Promise<void> {
    requireGM(game.user, "STRANGERS.welcome.open");
    await this.#whileBusy(async () => {
      await chooseGame(gameId, { withStarter });
      // The page is about to reload.
      if (!isLoaded(gameId)) await new Promise(() => {});
      if (withStarter) await this.#layOut();
    });
    if (!withStarter) await this.close();
  }

  /** Goes on with a choice that had to wait for a reload. */
  resume(): Promise<void> {
    return this.#whileBusy(() => this.#layOut());
  }

  async showGames(): Promise<void> {
    this.#isChoosing = true;
    await this.render();
  }

  async readBriefing(): Promise<void> {
    await game.journal.get(this.#starter?.briefing.id ?? "")?.sheet?.render(true);
  }

  async takeTour(): Promise<void> {
    await this.close();
    await startTour(this.#starter && partyOf(this.#starter));
  }

  async #layOut(): Promise<void> {
    this.#isChoosing = true;
    try {
      await layOut(await loadStarter());
      this.#isChoosing = false;
    } catch (error) {
      if (!(error instanceof FailedStep)) throw error;
      console.warn(error);
      this.#failure = error.message;
    } finally {
      clearPendingStarter();
    }
  }

  async #whileBusy(work: () => Promise<void>): Promise<void> {
    await once(ID, async () => {
      this.#isBusy = true;
      this.#failure = "";
      try {
        await this.render({ force: true });
        await work();
      } finally {
        this.#isBusy = false;
        // A failure must be read, even by a GM who has closed the window meanwhile.
        await this.render({ force: Boolean(this.#failure) });
      }
    });
  }

  override async view(): Promise<object> {
    const starter = (this.#starter ??= await explainingRefusals(loadStarter));
    const isReady = starter && isLaidOut(starter) && !this.#isChoosing && !this.#isBusy;
    return isReady
      ? { ready: readyView(starter) }
      : { games: gamesView(), isBusy: this.#isBusy, failure: this.#failure };
  }

  override bindFrame(frame: HTMLElement): void {
    frame.addEventListener("change", ({ target }) => {
      const { dataset, value } = target as HTMLSelectElement;
      const actor = game.actors.get(dataset.actorId ?? "");
      if (actor) void seat(actor, value);
    });
  }

  /** The settings menu makes a new one each time, which would replace an open one without closing it. */
  protected override _canRender(options: never): false | void {
    const open = foundry.applications.instances.get(ID);
    if (!open || open === (this as unknown)) return super._canRender(options);
    open.bringToFront();
    return false;
  }

  /** Closing it is an answer too, but not with Escape, which may have been meant for core's own tour. */
  protected override _onClose(options: never): void {
    super._onClose(options);
    const { closeKey }: { closeKey?: boolean } = options;
    if (game.user.isGM && !closeKey && !isAnswered()) void recordAnswer();
  }
}
