// A macro or a link is written by hand, so a slip in it is refused by name before anything happens.
import type { Action } from "../../engine/action.ts";
import { isListed, namesIn } from "../../engine/answer-names.ts";
import type { Answers } from "../../engine/form.ts";
import { isRecord } from "../../engine/json.ts";
import { distinct } from "../../engine/lists.ts";
import { Refusal, say } from "../../engine/text.ts";
import { loadLibrary } from "../actions/library.ts";
import { prepare } from "../actions/prepare.ts";
import { allGames } from "../documents/games.ts";
import { selectedWhereabouts, targetedActors } from "../map/selection.ts";

const OPTIONS = ["actor", "item", "answers", "skipDialog"];

interface MacroInput {
  actor?: string;
  item?: string;
  answers: Answers;
  skipDialog: boolean;
}

/** A macro's `actor` is null with no token selected, and a lookup that finds nothing gives undefined. */
export function isLeftOut(value: unknown): value is null | undefined {
  return value === undefined || value === null;
}

function uuidOf(name: string, reference: unknown): string | undefined {
  if (isLeftOut(reference)) return undefined;
  const uuid = isRecord(reference) ? reference.uuid : reference;
  if (typeof uuid !== "string") throw new Refusal("STRANGERS.macro.notADocument", { name });
  return uuid;
}

function answersFrom(given: unknown): Answers {
  if (!isRecord(given)) throw new Refusal("STRANGERS.macro.notAnObject", { name: "answers" });
  const entries = Object.entries(given).filter(([, value]) => !isLeftOut(value));
  const [name] = entries.find(([, value]) => !["string", "number", "boolean"].includes(typeof value)) ?? [];
  if (name) throw new Refusal("STRANGERS.macro.notAnAnswer", { name });
  return Object.fromEntries(entries) as Answers;
}

export function requireOptions(options: unknown, known: string[]): Record<string, unknown> {
  if (!isRecord(options) || options instanceof foundry.abstract.Document)
    throw new Refusal("STRANGERS.macro.notAnObject", { name: "options" });
  const name = Object.keys(options).find((key) => !known.includes(key));
  if (name) throw new Refusal("STRANGERS.macro.unknownOption", { name, known });
  return options;
}

export function readOptions(given: unknown): MacroInput {
  const options = requireOptions(given, OPTIONS);
  const skipDialog = options.skipDialog ?? false;
  if (typeof skipDialog !== "boolean")
    throw new Refusal("STRANGERS.error.notATick", { name: "skipDialog", value: JSON.stringify(skipDialog) });
  const answers = answersFrom(options.answers ?? {});
  return { actor: uuidOf("actor", options.actor), item: uuidOf("item", options.item), answers, skipDialog };
}

/** An answer is known if its action's list holds it, or if the dialog would ask for it now. */
export async function requireKnownAnswers(action: Action, { actor, item, answers }: MacroInput): Promise<void> {
  const list = allGames().find(({ actions }) => actions.includes(action))?.answerNames[action.id];
  const unlisted = Object.keys(answers).filter((name) => !isListed(list, name));
  if (unlisted.length === 0) return;
  if (action.usesLibrary) await loadLibrary();
  const request = { action, actor, item, targets: targetedActors(), where: selectedWhereabouts(actor) };
  const asked = prepare(request, answers).form.fields.flatMap(({ name }) => name || []);
  const name = unlisted.find((each) => !asked.includes(each));
  if (!name) return;
  const known = distinct(
    namesIn(list),
    asked.filter((each) => !isListed(list, each)),
  );
  throw new Refusal("STRANGERS.macro.unknownAnswer", { action: say(`${action.labels}.title`), name, known });
}
