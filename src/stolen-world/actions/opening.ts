import { optionsOf, type Form } from "../../engine/form.ts";
import { distinct } from "../../engine/lists.ts";
import { isHidden } from "../../engine/snapshot.ts";
import type { Story } from "../../engine/story.ts";
import { Refusal, say, wordKey } from "../../engine/text.ts";
import { isCharacter, isEnemy, isStanding, type Anyone } from "../rules/actors.ts";
import { fightOf, SIDES, type Side } from "../rules/fight-data.ts";
import { fears, kinInFearOf } from "../rules/spear.ts";
import { defineAction } from "./define.ts";

const MOST_REASONS = 20;

interface Verdict {
  first: Side;
  explain(story: Story): void;
}

function reasonsOf({ reasons }: Anyone): string[] {
  return reasons.split("\n").flatMap((line) => line.trim() || []);
}

/** A reason counts once however many share it, and at first not at all if only the hidden have it. */
function askTally(form: Form, side: Side, members: readonly Anyone[]) {
  form.section(say(`SW.ask.reasons.${side}`));
  const seen = new Set(members.filter((member) => !isHidden(member)).flatMap(reasonsOf));
  const named = distinct(members.flatMap(reasonsOf)).filter((reason, index) =>
    form.tick(`${side}-${index}`, { label: reason, initial: seen.has(reason) }),
  );
  const others = form.number(`${side}Others`, { label: say("SW.ask.otherReasons"), min: 0, max: MOST_REASONS });
  return { named, count: named.length + others };
}

function askWhoIsFirst(form: Form, sides: Record<Side, readonly Anyone[]>): Verdict {
  const ambush = form.select<Side | "none">("ambush", {
    label: say("SW.ask.ambush"),
    options: optionsOf("SW.ambush", ["none", ...SIDES]),
  });
  if (ambush !== "none") return { first: ambush, explain: (story) => story.tell(say(`SW.ambush.${ambush}`)) };
  const tallies = { party: askTally(form, "party", sides.party), foes: askTally(form, "foes", sides.foes) };
  const { party, foes } = tallies;
  return {
    first: foes.count > party.count ? "foes" : "party",
    explain(story) {
      for (const side of SIDES) {
        const { named, count } = tallies[side];
        story.tell(say(`SW.step.tally.${side}`, { count }));
        // These come from the foes' sheets, which the players may not read.
        if (named.length > 0) story.tell(named, { secret: side === "foes" });
      }
      if (party.count === foes.count) story.tell(say("SW.step.tie"));
    },
  };
}

/** The Spear decides, against kin who fear it; then an ambush; then the tally. */
export const openingAction = defineAction({
  id: "tallyFear",
  rule: "stolen-world#who-goes-first",
  actors: [],
  plan({ world, form }) {
    const fight = fightOf(world);
    if (!fight) throw new Refusal("SW.error.noFight");
    const standing = world.fighters().filter(isStanding);
    const [party, foes] = [standing.filter(isCharacter), standing.filter(isEnemy)];
    const afraid = foes.filter((foe) => party.some((character) => fears(foe, character)));
    const cowed = distinct(afraid.map(({ kin }) => wordKey(kin)));
    if (cowed.length > 0) form.note(say("SW.ask.cowed"), cowed);
    const isSettled = afraid.length > 0 && afraid.length === foes.length;
    const verdict = isSettled ? undefined : askWhoIsFirst(form, { party, foes });
    const first = verdict?.first ?? "party";
    const result = say(`SW.headline.first.${first}`);
    form.warn(result);

    return ({ story }) => {
      // Kin who join later, as the Hosts do, are as afraid as those who are here now.
      fight.sideOrder = { first, cowed: distinct(party.flatMap(kinInFearOf)) };
      story.headline(result, first === "party" ? "good" : "bad");
      if (cowed.length > 0) story.tell(say("SW.step.cowed", { kin: cowed }), { secret: afraid.some(isHidden) });
      verdict?.explain(story);
    };
  },
});
