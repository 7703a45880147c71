import { keysOf } from "../../../engine/json.ts";
import { withKeys } from "../../../engine/lists.ts";
import { isSameWord, say, titled } from "../../../engine/text.ts";
import { breachesBy } from "../../rules/campaign/readiness.ts";
import { libraryOf } from "../../rules/campaign/recruiting.ts";
import { livingPawns } from "../../rules/campaign/roster.ts";
import { isCarried } from "../../rules/gear/inventory.ts";
import { Bench, type Fitting } from "../../rules/refit/bench.ts";
import type { Loadout } from "../../rules/refit/fields.ts";
import { entriesOf, outfit } from "../../rules/refit/loadouts.ts";
import { askOne, askPawn, askWords, type Planning } from "../campaign/questions.ts";
import { ownPawns } from "../campaign/stores.ts";
import { defineAction } from "../define.ts";

function askLoadout({ form, world }: Planning, loadouts: readonly (Loadout & { key: string })[]) {
  const initial = loadouts.find(({ author }) => author === world.user.id);
  return askOne(form, "loadout", loadouts, ({ key, name }) => [key, name], { initial, none: "ATS.loadout.none" });
}

export const saveLoadoutAction = defineAction({
  id: "saveLoadout",
  rule: "all-the-strangers#loadouts",
  actors: ["operation"],
  isShared: true,
  plan(planning) {
    const { actor: operation, world, form } = planning;
    const pawn = askPawn(
      planning,
      livingPawns(world, operation).filter((each) => world.owns(each)),
    );
    const name = askWords(form, "loadoutName");
    const entries = entriesOf(pawn);
    const author = world.user.id;
    const names = entries.map((entry) => entry.name);
    const former = withKeys(operation.loadouts).find((each) => each.author === author && isSameWord(each.name, name));
    if (entries.length === 0) form.refuse("ATS.loadout.empty", { name: pawn.name });
    form.note(say("ATS.sheet.gear"), names);
    if (former) form.warn(say("ATS.loadout.replaces", { loadout: former.name }));
    return (story) => {
      operation.loadouts[former?.key ?? story.draft.newId()] = { name, author, entries };
      story.tell(say("ATS.loadout.saved", { loadout: name, items: names }));
    };
  },
});

export const applyLoadoutAction = defineAction({
  id: "applyLoadout",
  rule: "all-the-strangers#loadouts",
  actors: ["operation"],
  isShared: true,
  usesLibrary: true,
  plan(planning) {
    const { actor: operation, world, form } = planning;
    const loadout = askLoadout(planning, withKeys(operation.loadouts));
    const pawn = askPawn(planning, ownPawns(planning));
    const bench = new Bench(operation, [pawn]);
    const fitting = bench.pawns[0] as Fitting;
    const done = outfit(bench, fitting, loadout.entries, libraryOf(world).filter(isCarried));
    const lines = keysOf(done)
      .filter((how) => done[how].length > 0)
      .map((how) => ({
        label: say(`ATS.loadout.${how}`),
        names: done[how],
        isShort: ["owed", "missing"].includes(how),
      }));
    form.section(say("ATS.loadout.changes"), { columns: 1 });
    for (const { label, names, isShort } of lines) {
      if (isShort) form.warn(titled(label, names));
      else form.note(label, names);
    }
    for (const { text } of breachesBy(fitting, operation.briefing.class)) form.warn(text);
    form.terms = done;
    return (story) => {
      bench.write(story.draft);
      story.headline(say("ATS.loadout.applied", { name: pawn.name, loadout: loadout.name }));
      for (const { label, names, isShort } of lines)
        story.tell(titled(label, names), isShort ? { tone: "bad", lead: true } : {});
    };
  },
});

export const forgetLoadoutAction = defineAction({
  id: "forgetLoadout",
  rule: "all-the-strangers#loadouts",
  actors: ["operation"],
  isShared: true,
  plan(planning) {
    const { actor: operation, world } = planning;
    const own = withKeys(operation.loadouts).filter(({ author }) => world.isGM || author === world.user.id);
    const { key, name } = askLoadout(planning, own);
    return (story) => {
      delete operation.loadouts[key];
      story.tell(say("ATS.loadout.forgotten", { loadout: name }));
    };
  },
});
