import type { Form } from "../../../engine/form.ts";
import { Refusal, say, type Text } from "../../../engine/text.ts";
import { isPawn } from "../../rules/actors.ts";
import { audienceOf } from "../../rules/morale/audience.ts";
import { newcomersTo, sight } from "../../rules/npcs/encounters.ts";
import { revealAbility } from "../../rules/powers/abilities.ts";
import { abilityName } from "../../rules/powers/summaries.ts";
import { withCascade } from "../../rules/run-cascade.ts";
import { defineAction } from "../define.ts";
import { askActors, askEntry, othersStanding, witnessed } from "../questions.ts";

export const revealAction = defineAction({
  id: "reveal",
  rule: "all-the-strangers#meeting-a-stranger",
  actors: ["stranger"],
  offered: { sheet: { order: 20 }, shortcut: { order: 60 } },
  ignoresBars: true,
  plan(setup) {
    const { actor, world } = setup;
    const unmet = othersStanding(world)
      .filter(isPawn)
      .filter(({ met }) => !met[actor.id]);
    if (unmet.length === 0) throw new Refusal("ATS.error.allHaveMet", { name: actor.name });
    const pawns = askActors(setup, "whoSees", unmet, newcomersTo({ audience: audienceOf(world) }, actor));
    return (story) => withCascade(story, world, (cascade) => sight(cascade, actor, pawns));
  },
});

function askHidden<Entry extends { revealed: boolean }>(
  form: Form,
  entries: Record<string, Entry>,
  labelOf: (entry: Entry) => Text,
): Entry {
  const hidden = Object.entries(entries).filter(([, { revealed }]) => !revealed);
  return askEntry(form, hidden, labelOf, "ATS.error.nothingHidden")[1];
}

export const revealLawAction = defineAction({
  id: "revealLaw",
  rule: "all-the-strangers#revealing-laws-and-abilities",
  actors: ["stranger"],
  ignoresBars: true,
  plan({ actor, form }) {
    const law = askHidden(form, actor.laws, ({ text }) => text);
    return (story) => {
      law.revealed = true;
      story.headline(say("ATS.headline.law", { name: actor.name }), "good");
      story.tell(law.text);
    };
  },
});

export const revealAbilityAction = defineAction({
  id: "revealAbility",
  rule: "all-the-strangers#revealing-laws-and-abilities",
  actors: ["stranger"],
  ignoresBars: true,
  plan(setup) {
    const { actor, form } = setup;
    const ability = askHidden(form, actor.abilities, abilityName);
    return witnessed(setup, (cascade) => revealAbility(cascade, actor, ability));
  },
});
