import { times } from "../../engine/numbers.ts";
import { SIDES, type Cast, type Side } from "../../engine/rehearsal/game.ts";
import type { Snapshot } from "../../engine/snapshot.ts";
import { say, type Text } from "../../engine/text.ts";
import { actorFrom, fighterOf, sidesFrom } from "./cast.ts";
import type { Opening } from "./open.ts";
import { loadStage, presentParty, sideOf, type Stage } from "./stage.ts";

export const MOST_OF_EACH = 20;

const PRESENT = "present";

export interface Member {
  fighter: Snapshot;
  /** With 0 they are listed, and sit the fight out. */
  count: number;
  /** It is a document, which is read anew before each rehearsal. A stock fighter or an unsaved one is not. */
  isStored: boolean;
}

/** Who stands on each side in one window. */
export class Lineup {
  stage: Stage;
  team = "";
  readonly sides: Record<Side, Member[]> = { party: [], enemies: [] };
  /** Those who came with the team, and go when another is picked. */
  readonly #teamed = new WeakSet<Member>();

  private constructor(stage: Stage) {
    this.stage = stage;
  }

  static async from({ cast, team, spareTeam }: Opening): Promise<Lineup> {
    const lineup = new Lineup(await loadStage());
    const offered = lineup.teams.map(({ key }) => key);
    await lineup.pickTeam([team, PRESENT, spareTeam].find((key) => key && offered.includes(key)) ?? offered[0] ?? "");
    for (const { actor, count } of cast) {
      const side = sideOf(lineup.stage, actor);
      const isInTeam = lineup.sides.party.some(({ fighter }) => fighter.uuid === actor.uuid);
      if (side && !(side === "party" && isInTeam)) await lineup.add(side, actor, count);
    }
    return lineup;
  }

  get teams(): { key: string; label: Text }[] {
    const isPresent = this.team === PRESENT || presentParty(this.stage).length > 0;
    const present = isPresent ? [{ key: PRESENT, label: say("STRANGERS.rehearse.presentTeam") }] : [];
    return [...present, ...this.stage.rehearsal.stockParties];
  }

  async pickTeam(key: string): Promise<void> {
    const stock = this.stage.rehearsal.stockParties.find((party) => party.key === key);
    const fighters = stock ? await stock.make(this.stage) : presentParty(this.stage).map(fighterOf);
    const members = fighters.map((fighter) => ({ fighter, count: 1, isStored: !stock }));
    const isNew = ({ fighter }: Member) => fighters.every(({ uuid }) => uuid !== fighter.uuid);
    const guests = this.sides.party.filter((member) => !this.#teamed.has(member) && isNew(member));
    for (const member of members) this.#teamed.add(member);
    this.team = key;
    this.sides.party = [...members, ...guests];
  }

  /** Someone who is there already becomes one more. */
  async add(side: Side, actor: Actor.Implementation, count = 1): Promise<void> {
    const fighter = fighterOf(actor);
    const isStored = (await actorFrom(fighter.uuid)) !== undefined;
    const listed = this.sides[side].find((member) => member.fighter.uuid === fighter.uuid);
    if (listed) listed.count = Math.min(MOST_OF_EACH, listed.count + count);
    else this.sides[side].push({ fighter, count: Math.min(MOST_OF_EACH, count), isStored });
  }

  setCount(side: Side, uuid: string, count: number): void {
    for (const member of this.sides[side]) if (member.fighter.uuid === uuid) member.count = count;
  }

  remove(side: Side, uuid: string): void {
    this.sides[side] = this.sides[side].filter(({ fighter }) => fighter.uuid !== uuid);
  }

  get fightingEnemies(): Member[] {
    return this.sides.enemies.filter(({ count }) => count > 0);
  }

  /** Reads the world again. Whoever has been deleted leaves. */
  async refresh(): Promise<void> {
    this.stage = await loadStage();
    for (const side of SIDES) {
      for (const member of this.sides[side].filter(({ isStored }) => isStored)) {
        const actor = await actorFrom(member.fighter.uuid);
        if (actor) member.fighter = fighterOf(actor);
        else this.remove(side, member.fighter.uuid);
      }
    }
  }

  get cast(): Cast {
    const listed = (side: Side) => this.sides[side].flatMap(({ fighter, count }) => times(count, () => fighter));
    const { settings, library } = this.stage;
    return { ...sidesFrom({ party: listed("party"), enemies: listed("enemies") }), settings, library };
  }
}
