import { optionsOf, type Form } from "../../../engine/form.ts";
import { withKeys } from "../../../engine/lists.ts";
import { nameFollowing, plainName } from "../../../engine/names.ts";
import { askForActor } from "../../../engine/questions.ts";
import { Refusal, say, titled } from "../../../engine/text.ts";
import { isPawn, isStranger } from "../../rules/actors.ts";
import type { GameWorld } from "../../rules/cascade.ts";
import { VERDICTS } from "../../rules/dossier/fields.ts";
import { fileName, hasFile, privateLaws, strangersIn } from "../../rules/dossier/files.ts";
import { missionTold, revealClue } from "../../rules/missions/clues.ts";
import { askOne, byUuid } from "../campaign/questions.ts";
import { defineAction } from "../define.ts";

const LONGEST_ENTRY = 500;

function askWording(form: Form): string {
  const label = say("ATS.file.entry");
  const text = form.text("text", { label });
  if (!text) form.refuse("ATS.operation.fillIn", { field: label });
  if (text.length > LONGEST_ENTRY) form.refuse("ATS.file.error.tooLong", { most: LONGEST_ENTRY });
  return text;
}

/** With an `author`, only those of that user's on which the GM has not ruled. */
function askGuess({ form, world }: { form: Form; world: GameWorld }, author?: string) {
  const guesses = world
    .roster()
    .filter(isStranger)
    .flatMap((stranger) => withKeys(stranger.guesses).map(({ key, ...guess }) => ({ key, guess, stranger })))
    .filter(({ guess }) => !author || (guess.author === author && guess.verdict === "open"));
  return askOne(form, "guess", guesses, ({ key, guess }) => [key, guess.text], { none: "ATS.file.error.noGuess" });
}

export const revealNameAction = defineAction({
  id: "revealName",
  rule: "all-the-strangers#revealing-the-name",
  actors: ["stranger"],
  gmOnly: true,
  ignoresBars: true,
  isPublic: true,
  plan({ actor, world, form }) {
    const stranger = world.actor(`Actor.${actor.id}`) ?? actor;
    if (!isStranger(stranger) || stranger.isNamed || !stranger.trueName)
      throw new Refusal("ATS.file.error.noSecretName", { name: actor.name });
    form.note(say("ATS.Actor.FIELDS.trueName.label"), stranger.trueName);
    return (story) => {
      stranger.isNamed = true;
      story.headline(say("ATS.file.step.named", { name: nameFollowing(stranger.uuid, stranger.trueName) }), "good");
      story.tell(say("ATS.file.step.formerly", { designation: plainName(stranger.name) }));
    };
  },
});

export const guessAction = defineAction({
  id: "guess",
  rule: "all-the-strangers#guesses",
  actors: ["pawn"],
  ignoresBars: true,
  isPublic: true,
  isRefundable: true,
  plan({ world, form }) {
    const filed = world.roster().flatMap((each) => (isStranger(each) && hasFile(world, each) ? each : []));
    const stranger = askOne(form, "stranger", filed, (each) => [each.uuid, fileName(world, each)], {
      none: "ATS.file.noneYet",
    });
    const text = askWording(form);
    const { id: author, name: by } = world.user;
    return (story) => {
      story.draft.append(stranger.uuid, "guesses", { text, author, by, verdict: "open" });
      story.tell(say("ATS.file.step.guess", { name: fileName(world, stranger), text }));
    };
  },
});

export const withdrawGuessAction = defineAction({
  id: "withdrawGuess",
  rule: "all-the-strangers#guesses",
  actors: ["pawn"],
  ignoresBars: true,
  isPublic: true,
  isRefundable: true,
  plan(setup) {
    const { key, guess, stranger } = askGuess(setup, setup.world.user.id);
    return (story) => {
      delete stranger.guesses[key];
      story.tell(say("ATS.file.step.withdrawn", { text: guess.text }));
    };
  },
});

export const judgeGuessAction = defineAction({
  id: "judgeGuess",
  rule: "all-the-strangers#keeping-the-dossier",
  actors: [],
  isPublic: true,
  isRefundable: true,
  plan(setup) {
    const { form, world } = setup;
    const { key, guess, stranger } = askGuess(setup);
    const options = optionsOf("ATS.file.verdict", VERDICTS);
    const verdict = form.select("verdict", { label: say("ATS.field.verdict"), options, initial: "confirmed" });
    return (story) => {
      stranger.guesses[key] = { ...guess, verdict };
      const heading = titled(say(`ATS.file.verdict.${verdict}`), fileName(world, stranger));
      story.headline(heading, verdict === "confirmed" ? "good" : undefined);
      story.tell(titled(guess.by, guess.text), { lead: true });
    };
  },
});

export const shareLawAction = defineAction({
  id: "shareLaw",
  rule: "all-the-strangers#what-only-one-pawn-knows",
  actors: ["pawn"],
  ignoresBars: true,
  isPublic: true,
  plan({ actor, world, form }) {
    const known = strangersIn(world)
      .flatMap((stranger) => privateLaws(actor, stranger).map((each) => ({ ...each, stranger })))
      .filter(({ choice }, index, all) => all.findIndex((other) => other.choice === choice) === index);
    const { law, stranger } = askOne(form, "knownLaw", known, (each) => [each.choice, each.law.text], {
      none: "ATS.file.error.nothingToShare",
    });
    return (story) => {
      law.revealed = true;
      story.headline(say("ATS.headline.law", { name: fileName(world, stranger) }), "good");
      story.tell(law.text);
    };
  },
});

export const giveClueAction = defineAction({
  id: "giveClue",
  rule: "all-the-strangers#keeping-the-dossier",
  actors: [],
  isPublic: true,
  plan(setup) {
    const { form, world } = setup;
    const stranger = askOne(form, "stranger", world.roster().filter(isStranger), byUuid);
    const pawn = askForActor({ form, world: { targets: [] } }, "receiver", {
      label: say("ATS.file.whoLearns"),
      candidates: world.roster().filter(isPawn),
      nobody: say("ATS.file.everyone"),
    });
    const text = askWording(form);
    return (story) => revealClue({ story, world }, missionTold(world, pawn), { text, source: "", pawn, stranger });
  },
});
