import { withKeys } from "../../../engine/lists.ts";
import { askForActor } from "../../../engine/questions.ts";
import { say } from "../../../engine/text.ts";
import { isStranger } from "../../rules/actors.ts";
import { livingPawns } from "../../rules/campaign/roster.ts";
import { revealClue } from "../../rules/missions/clues.ts";
import { fileOf, linksOf } from "../../rules/missions/file.ts";
import { askOne, askWords } from "../campaign/questions.ts";
import { defineAction } from "../define.ts";

/** Stands for a clue that the GM makes up on the spot. */
const IMPROVISED = "new";

export const revealClueAction = defineAction({
  id: "revealClue",
  rule: "all-the-strangers#revealing-a-clue",
  actors: ["operation"],
  gmOnly: true,
  isPublic: true,
  usesLibrary: true,
  isRefundable: true,
  plan({ actor: operation, world, form }) {
    const file = fileOf(world, operation);
    const prepared = withKeys(file?.clues ?? {}).filter(({ text }) => text);
    const clues = [...prepared, { key: IMPROVISED, text: "" }];
    const clue = askOne(form, "clue", clues, ({ key, text }) => [key, text || say("ATS.clues.improvised")]);
    const text = clue.text || askWords(form, "clueText");
    const asker = { form, world: { targets: [] } };
    const pawn = askForActor(asker, "receiver", {
      label: say("ATS.file.whoLearns"),
      candidates: livingPawns(world, operation),
      nobody: say("ATS.file.everyone"),
    });
    const stranger = askForActor(asker, "stranger", {
      label: say("ATS.clues.dossier"),
      candidates: world.roster().filter(isStranger),
      nobody: say("ATS.clues.noDossier"),
      fallback: file && linksOf(file, "stranger").find((uuid) => world.actor(uuid)),
    });
    const source = clue.text ? clue.key : "";
    const isKnown = (known: { source: string; pawn: string }) =>
      known.source === source && (!known.pawn || known.pawn === pawn?.uuid);
    if (source && Object.values(operation.clues).some(isKnown)) form.refuse("ATS.clues.known");
    return (story) => revealClue({ story, world }, operation, { text, source, pawn, stranger });
  },
});
