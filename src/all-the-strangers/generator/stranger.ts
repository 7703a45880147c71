// A draft as the data of a new actor. Whatever it leaves out takes the model's default.
import { isRecord } from "../../engine/json.ts";
import { say } from "../../engine/text.ts";
import { partsFrom, type Draft, type Part } from "./draft.ts";
import type { Entry } from "./entries.ts";
import { escaped, labelled, paragraph, type Words } from "./prose.ts";

const USUAL_PICTURE = "systems/strangers/icons/spectre.svg";

/** For rows of the GM's own, which have no rules. */
const USUAL_BODY = { actionDie: 4, meleeTraining: 1, downRule: { injuryLimit: 26 } };
const USUAL_ATTACK = {
  type: "weapon",
  img: "systems/strangers/icons/striking-splinter.svg",
  system: { kind: "firearm", damageBonus: 2, ranges: { long: { allowed: false } } },
};

/** What a draft is given beyond its rows. */
export interface Finish {
  words: Words;
  /** Such as "Subject 412". */
  subject: string;
  /** What rehearsal has made of it, and that in a sentence. */
  tuning?: { actionDie: number; injuryLimit: number | null; figures: string };
}

export function designationOf({ name }: Draft, { words, subject }: Finish): string {
  const [codeword] = name.notes.Codeword;
  return codeword ? words(say("ATS.generator.designation", { subject, codeword })) : subject;
}

/** What the GM may reveal, each with the Law or the weakness that it points to. */
export function cluesOf(draft: Draft) {
  return [...partsFrom("laws"), ...partsFrom("weaknesses")].flatMap((part) =>
    draft[part].notes.Clue.map((text, index) => ({ key: `${part}-${index + 1}`, text, answer: draft[part].text })),
  );
}

export function clueList(draft: Draft, words: Words): string {
  const clues = cluesOf(draft).map(({ text, answer }) => `<li>${escaped(text)} <em>(${escaped(answer)})</em></li>`);
  return clues.length > 0 ? `${labelled(words, "clues", " ")}<ul>${clues.join("")}</ul>` : "";
}

function notesOn(draft: Draft, { words, tuning }: Finish): string {
  const { title, text, notes } = draft.fascination;
  return [
    labelled(words, "fascination", escaped(title)),
    paragraph(text),
    labelled(words, "playIt", ...notes["Play it"].map(escaped)),
    clueList(draft, words),
    labelled(words, "rehearsed", escaped(tuning?.figures ?? "")),
  ].join("");
}

const groupIn = (value: unknown) => (isRecord(value) ? value : {});

/** An id need only be unique on its actor, so each attack has one by which the window finds it. */
export function attackId(part: Part): string {
  return part.padEnd(16, "0");
}

/** Any rules beside those of the item itself are the effects of a hit. */
export function attackFrom({ title, text, rules = USUAL_ATTACK }: Entry) {
  const { type, img, system, ...onHit } = rules;
  const description = text && { description: paragraph(text) };
  return {
    name: title,
    type: String(type),
    img: String(img),
    system: { onHit, ...groupIn(system), slots: 0, ...description },
  };
}

/** The actor bears its designation from the start, so that its true name is never where a player could read it. */
export function strangerData(draft: Draft, finish: Finish) {
  const { fascination, name, body, weakness } = draft;
  const { tuning } = finish;
  const build = body.rules ?? USUAL_BODY;
  const mapOf = (table: "laws" | "abilities", wording: (entry: Entry) => object) =>
    Object.fromEntries(partsFrom(table).map((part) => [part, { ...draft[part].rules, ...wording(draft[part]) }]));
  // Foundry fills in the data that it is given, and the rules are shared with every other draft.
  return structuredClone({
    type: "stranger" as const,
    name: designationOf(draft, finish),
    img: body.img ?? fascination.img ?? USUAL_PICTURE,
    system: {
      ...build,
      ...weakness.rules,
      ...(tuning && { actionDie: tuning.actionDie }),
      downRule: { ...groupIn(build.downRule), ...(tuning && { injuryLimit: tuning.injuryLimit }), note: weakness.text },
      trueName: name.title,
      appearance: paragraph(body.text),
      qualities: fascination.notes.Qualities.join(", "),
      laws: mapOf("laws", ({ text }) => ({ text })),
      abilities: mapOf("abilities", ({ title, text }) => ({ name: title, text })),
      gmNotes: notesOn(draft, finish),
    },
    items: partsFrom("attacks").map((part, sort) => ({ ...attackFrom(draft[part]), _id: attackId(part), sort })),
  });
}
