import { seededUniform } from "./chance.js";
import { takeSeat, witnessCards } from "./in-page.js";

/** What Foundry reports of a write that the soak has had refused, or whose card it has deleted. */
export const PROVOKED = /The server turned the write down|ChatMessage\W+\w+"? does not exist/;

/** One tab, which may leave the table and come back. */
export class Seat {
  isPresent = false;
  isBusy = false;
  #visits = 0;
  #url;
  #chance;

  constructor(user, page, chance) {
    Object.assign(this, { user, page, isGM: user.includes("GM") });
    this.#url = page.url();
    this.#chance = chance;
  }

  async sitDown() {
    await this.page.evaluate(() => standIn.ready);
    await this.page.evaluate(takeSeat);
    await this.page.evaluate(witnessCards);
    const dice = `(${String(seededUniform)})(${this.#chance.below(2 ** 31)})`;
    await this.page.evaluate(`void (CONFIG.Dice.randomUniform = ${dice})`);
    this.isPresent = true;
  }

  /** Whatever the page was doing ends with it. */
  async leave() {
    this.isPresent = false;
    this.#visits++;
    await this.page.goto("about:blank");
  }

  async comeBack() {
    await this.page.goto(this.#url);
    await this.sitDown();
  }

  async reload() {
    await this.leave();
    await this.comeBack();
  }

  isCutOff() {
    return this.page.evaluate(() => !standIn.isConnected());
  }

  async run(work, argument) {
    const visit = this.#visits;
    this.isBusy = true;
    try {
      await this.page.evaluate(work, argument);
    } catch (error) {
      if (visit === this.#visits && !PROVOKED.test(error.message)) throw error;
    } finally {
      this.isBusy = false;
    }
  }
}
