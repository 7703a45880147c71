// A rehearsal in a few sentences, for the GM's notes of a foe in our packs.
import type { Answers, Field, Form } from "../form.ts";
import { withUuid, type Snapshot } from "../snapshot.ts";
import { Refusal, say, type Text } from "../text.ts";
import type { Measure } from "./game.ts";
import { unpack, type Packed, type Records, type Unpacked } from "./packed.ts";
import { planRehearsal, rehearse } from "./rehearse.ts";
import type { Estimate } from "./tally.ts";

/** As an actor's entry in a pack asks for it. Actors are named by key. */
export interface Wanted {
  /** The key of a stock party, or its members. */
  party: string | string[];
  enemies: string[];
  answers?: Answers;
  fights?: number;
}

const FIGHTS = 100;
const SEED = 1;

function words(key: string, data: Record<string, Text>): Text {
  return say(`STRANGERS.rehearsal.printed.${key}`, data);
}

/** One that is named twice is two fighters. */
function castFrom({ actors }: Unpacked, keys: readonly string[]): Snapshot[] {
  return keys.map((key, index) => {
    const actor = actors.find((each) => each.key === key);
    if (!actor) throw new Refusal("STRANGERS.rehearsal.printed.unknown", { key });
    if (keys.indexOf(key) === index) return actor;
    return { ...withUuid(actor, `${actor.uuid}${index}`), id: `${actor.id}${index}` };
  });
}

async function partyOf(game: Unpacked, party: Wanted["party"]): Promise<{ label: Text; members: Snapshot[] }> {
  if (typeof party !== "string") {
    const members = castFrom(game, party);
    return { label: members.map(({ name }) => name), members };
  }
  const stock = game.rehearsal.stockParties.find(({ key }) => key === party);
  if (!stock) throw new Refusal("STRANGERS.rehearsal.printed.unknown", { key: party });
  return { label: stock.label, members: await stock.make(game) };
}

function answerText(field: Field): Text {
  const { label } = field;
  if (field.kind === "tick") return field.value ? label : words("without", { label });
  const chosen = field.kind === "select" && field.options.find(({ key }) => key === field.value);
  return words("answer", { label, value: chosen ? chosen.label : field.value });
}

function circumstancesOf({ fields }: Form, answers: Answers): Text {
  const given = Object.keys(answers).map((key) => {
    const field = fields.find(({ name }) => name === key);
    if (!field) throw new Refusal("STRANGERS.rehearsal.printed.unknown", { key });
    return answerText(field);
  });
  return words(given.length > 0 ? "circumstances" : "usual", { given });
}

function figureText({ label, kind, unit }: Omit<Measure, "key">, { mean, margin }: Estimate): Text {
  const written = (value: number) => (kind === "chance" ? `${Math.round(value * 100)}%` : value.toFixed(1));
  const amount = written(mean);
  return words("figure", { label, mean: unit ? say(unit, { amount }) : amount, margin: written(margin) });
}

/** A heading, and the sentences that follow it. */
async function print(game: Unpacked, wanted: Wanted): Promise<Text[]> {
  const { answers = {}, fights = FIGHTS } = wanted;
  const { label, members: party } = await partyOf(game, wanted.party);
  const cast = { party, enemies: castFrom(game, wanted.enemies), settings: game.settings, library: game.library };
  const request = { answers, fights, seed: SEED };
  const circumstances = circumstancesOf(planRehearsal(game.rehearsal, cast, request).form, answers);
  const report = await rehearse(game.rehearsal, cast, request);
  const figures = [
    ...(["won", "wiped", "draw"] as const).map((result) =>
      figureText({ label: say(`STRANGERS.rehearse.outcome.${result}`), kind: "chance" }, report[result]),
    ),
    figureText({ label: say("STRANGERS.rehearse.rounds"), kind: "count" }, report.rounds),
    ...report.measures.map((measure) => figureText(measure, measure)),
  ];
  const enemies = cast.enemies.map(({ name }) => name);
  return [
    words(enemies.length > 1 ? "headingWith" : "heading", { party: label, enemies }),
    words("figures", { figures }),
    words("fights", { fights, seed: SEED }),
    circumstances,
  ];
}

export function printerFor(packed: Packed, records: Records): (wanted: Wanted) => Promise<Text[]> {
  const game = unpack(packed, records);
  return (wanted) => print(game, wanted);
}
