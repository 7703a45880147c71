// Rehearsals as a small table, for the GM's notes of a foe in our packs.
import type { Answers, Field, Form } from "../form.ts";
import { withUuid, type Snapshot } from "../snapshot.ts";
import { Refusal, say, titled, type Text } from "../text.ts";
import type { Measure } from "./game.ts";
import { unpack, type Packed, type Records, type Unpacked } from "./packed.ts";
import { planRehearsal, rehearse } from "./rehearse.ts";
import type { Report } from "./report.ts";
import type { Estimate } from "./tally.ts";

/** As an actor's entry in a pack asks for it. Actors are named by key. */
export interface Wanted {
  /** The key of a stock party, or its members. */
  party: string | string[];
  enemies: string[];
  answers?: Answers;
}

/** The table has a row for each figure, and a column for each rehearsal. */
export interface Printed {
  method: Text;
  labels: Text[];
  columns: { heading: Text; circumstances: Text; figures: Text[] }[];
}

const FIGHTS = 100;
const SEED = 1;

function words(key: string, data?: Record<string, Text>): Text {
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
  return titled(label, chosen ? chosen.label : field.value);
}

function circumstancesOf({ fields }: Form, answers: Answers): Text {
  const given = Object.keys(answers).map((key) => {
    const field = fields.find(({ name }) => name === key);
    if (!field) throw new Refusal("STRANGERS.rehearsal.printed.unknown", { key });
    return answerText(field);
  });
  return given.length > 0 ? given : words("usual");
}

function figureText({ kind, unit }: Pick<Measure, "kind" | "unit">, { mean, margin }: Estimate): Text {
  const written = (value: number) => (kind === "chance" ? `${Math.round(value * 100)}%` : value.toFixed(1));
  const amount = written(mean);
  return words("figure", { mean: unit ? say(unit, { amount }) : amount, margin: written(margin) });
}

function rowsOf(report: Report): { label: Text; figure: Text }[] {
  return [
    ...(["won", "wiped", "draw"] as const).map((result) => ({
      label: say(`STRANGERS.rehearse.outcome.${result}`),
      figure: figureText({ kind: "chance" }, report[result]),
    })),
    { label: say("STRANGERS.rehearse.rounds"), figure: figureText({ kind: "count" }, report.rounds) },
    ...report.measures.map((measure) => ({ label: measure.label, figure: figureText(measure, measure) })),
  ];
}

async function play(game: Unpacked, { answers = {}, ...wanted }: Wanted, fights: number) {
  const { label, members: party } = await partyOf(game, wanted.party);
  const cast = { party, enemies: castFrom(game, wanted.enemies), settings: game.settings, library: game.library };
  const request = { answers, fights, seed: SEED };
  const circumstances = circumstancesOf(planRehearsal(game.rehearsal, cast, request).form, answers);
  const enemies = cast.enemies.map(({ name }) => name);
  const heading = enemies.length > 1 ? words("against", { party: label, enemies }) : label;
  return { heading, circumstances, rows: rowsOf(await rehearse(game.rehearsal, cast, request)) };
}

export function printerFor(packed: Packed, records: Records, fights = FIGHTS) {
  const game = unpack(packed, records);
  return async (wanted: readonly Wanted[]): Promise<Printed> => {
    const played = [];
    for (const each of wanted) played.push(await play(game, each, fights));
    return {
      method: words("method", { fights, seed: SEED }),
      labels: played[0]?.rows.map(({ label }) => label) ?? [],
      columns: played.map(({ rows, ...column }) => ({ ...column, figures: rows.map(({ figure }) => figure) })),
    };
  };
}
