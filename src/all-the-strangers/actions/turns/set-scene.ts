import { optionsOf } from "../../../engine/form.ts";
import { Refusal, say } from "../../../engine/text.ts";
import { areasHere } from "../../rules/time/areas.ts";
import { AMBUSHES, fightOf, type Fight } from "../../rules/turns/fight-data.ts";
import { hazardNotes } from "../../rules/turns/tracker-notes.ts";
import { defineAction } from "../define.ts";
import type { Asker } from "../questions.ts";

function requireFight({ world }: Asker): Fight {
  const fight = fightOf(world);
  if (!fight) throw new Refusal("ATS.error.noFight");
  return fight;
}

export const setSceneAction = defineAction({
  id: "setScene",
  rule: "all-the-strangers#ambush",
  actors: [],
  offered: { gmScreen: { order: 50 } },
  plan(setup) {
    const { world, form } = setup;
    const fight = requireFight(setup);
    const options = optionsOf("ATS.ambush", AMBUSHES);
    const ambush = world.turn
      ? fight.ambush
      : form.select("ambush", { label: say("ATS.ask.ambush"), options, initial: fight.ambush });
    const isDark = form.tick("dark", { label: say("ATS.ask.dark"), initial: fight.isDark });
    const isStormy = form.tick("stormy", { label: say("ATS.ask.stormy"), initial: fight.isStormy });
    return (story) => {
      Object.assign(fight, { ambush, isDark, isStormy });
      story.tell(say(isDark ? "ATS.note.dark" : "ATS.note.light"));
      story.tell(say(isStormy ? "ATS.note.stormy" : "ATS.note.calm"));
      if (!world.turn && ambush !== "none")
        story.tell(say(`ATS.step.ambush.${ambush}`), { secret: ambush === "others" });
    };
  },
});

export const clearHazardAction = defineAction({
  id: "clearHazard",
  rule: "all-the-strangers#taking-a-hazard-away",
  actors: [],
  plan(setup) {
    const { world, form } = setup;
    const hazards = hazardNotes(world);
    if (hazards.length === 0) throw new Refusal("ATS.error.noHazard");
    const key = form.select("hazard", {
      label: say("ATS.ask.which"),
      options: hazards.map(({ key, text }) => ({ key, label: text })),
    });
    return (story) => {
      const home = areasHere(world).find((kept) => kept.key === key)?.home ?? fightOf(world)?.fuses ?? {};
      story.tell(say("ATS.step.hazardCleared", { name: home[key]?.name ?? "" }));
      delete home[key];
    };
  },
});
