import type { TrackerNotes } from "../../engine/combat.ts";
import { die } from "../../engine/dice.ts";
import { times } from "../../engine/numbers.ts";
import type { Offer } from "../../engine/outcome.ts";
import { whileHolds } from "../../engine/paths.ts";
import type { Story } from "../../engine/story.ts";
import { say } from "../../engine/text.ts";
import { combatIdOf, isCharacter, type Anyone } from "./actors.ts";
import { HOST_WOUND_DIE } from "./enemies.ts";
import { fightOf, type Arrival, type Fight } from "./fight-data.ts";
import type { Play } from "./play.ts";

const SECRET = { secret: true };

export const HOUNDS_DIE = 6;

/** Up to this on the second die, they have the scent already. */
export const SCENTED = 2;

/** By the first die. Above the last row there are none. */
export const PACK_SIZES = [
  { upTo: 2, unbodied: die(6), hosts: die(6, 0, 2) },
  { upTo: 4, unbodied: die(4), hosts: die(6) },
  { upTo: 5, unbodied: die(4) },
];

export function isOnTheWay({ hunt }: Fight): boolean {
  return hunt.unbodied + hunt.hosts > 0 && hunt.arrivals.length === 0;
}

function musterOffer(fight: Fight): Offer {
  const stands = whileHolds(fight, "hunt.arrivals", []);
  return { label: say("SW.offer.muster"), action: "musterHounds", gmOnly: true, isAwaited: true, while: stands };
}

export async function callHounds(story: Story, fight: Fight, round: number): Promise<void> {
  const number = await story.roll("hounds", die(HOUNDS_DIE), SECRET);
  const distance = await story.roll("hounds", die(HOUNDS_DIE), SECRET);
  const sizes = PACK_SIZES.find(({ upTo }) => number.total <= upTo);
  fight.hunt = { isCalled: true, unbodied: 0, hosts: 0, round: round + distance.total, arrivals: [] };
  story.tell(say(sizes ? "SW.step.houndsCalled" : "SW.step.noHounds"), { roll: number, ...SECRET });
  if (!sizes) return;
  for (const kind of ["unbodied", "hosts"] as const) {
    const check = sizes[kind];
    if (!check) continue;
    const roll = await story.roll("hounds", check, SECRET);
    fight.hunt[kind] = roll.total;
    story.tell(say(`SW.step.pack.${kind}`), { roll, ...SECRET });
  }
  const text = say(distance.total <= SCENTED ? "SW.step.houndsNear" : "SW.step.houndsFar", { round: fight.hunt.round });
  story.tell(text, { roll: distance, tone: "bad", ...SECRET });
  story.offer(musterOffer(fight));
}

/** Only the first wound of a fight calls them. */
export async function scentWound({ story, world }: Play, victim: Anyone): Promise<void> {
  const fight = fightOf(world);
  if (!fight || !world.turn || !combatIdOf(world, victim)) return;
  if (!isCharacter(victim) && world.setting("houndsScentPartyOnly")) return;
  if (!fight.hunt.isCalled) await callHounds(story, fight, world.turn.round);
}

export function announceArrival(story: Story, fight: Fight, round: number): void {
  if (!isOnTheWay(fight) || fight.hunt.round !== round) return;
  const { unbodied, hosts } = fight.hunt;
  story.tell(say("SW.hunt.here", { unbodied, hosts }), { tone: "grave", ...SECRET });
  story.offer(musterOffer(fight));
}

export async function muster(story: Story, { hunt }: Fight): Promise<void> {
  const checks = times(hunt.hosts, () => die(HOST_WOUND_DIE));
  const rolls = await story.rollAll("hounds", checks, SECRET);
  // A side acts in the order of its ids, so sorted ones keep the Hounds in the order of their numbers.
  const ids = times(hunt.hosts + hunt.unbodied, () => story.draft.newId()).sort();
  hunt.arrivals = ids.map((id, index): Arrival => {
    const roll = rolls[index];
    return roll ? { id, kind: "host", woundLimit: roll.total } : { id, kind: "unbodied", woundLimit: 0 };
  });
  story.tell(say("SW.step.mustered", { unbodied: hunt.unbodied, hosts: hunt.hosts }), SECRET);
  for (const [index, roll] of rolls.entries()) {
    story.tell(say("SW.step.hostWounds", { number: index + 1 }), { roll, ...SECRET });
  }
}

/** The countdown in the GM's tracker. */
export function huntNotes(fight: Fight, round: number): Required<TrackerNotes> {
  const { isCalled, unbodied, hosts, arrivals } = fight.hunt;
  if (!isCalled) return { notes: [], offers: [{ label: say("SW.offer.call"), action: "callHounds", gmOnly: true }] };
  if (!isOnTheWay(fight)) return { notes: arrivals.length > 0 ? [] : [say("SW.hunt.none")], offers: [] };
  const rounds = fight.hunt.round - round;
  const note = say(rounds > 0 ? "SW.hunt.coming" : "SW.hunt.here", { unbodied, hosts, rounds });
  return { notes: [note], offers: [musterOffer(fight)] };
}
