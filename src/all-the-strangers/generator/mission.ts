// A draft as the data of a mission file, and of the people in it.
import { clamp } from "../../engine/numbers.ts";
import { say } from "../../engine/text.ts";
import type { Threat } from "../rehearsal/threat.ts";
import type { MISSION_CLASSES } from "../rules/missions/fields.ts";
import type { Draft } from "./draft.ts";
import type { Label } from "./entries.ts";
import { escaped, labelled, paragraph } from "./prose.ts";
import { clueList, cluesOf, designationOf, type Finish } from "./stranger.ts";

export type MissionClass = (typeof MISSION_CLASSES)[number];

const USUAL_MINUTES = 60;

/** The worse it is, the less Upstairs cares who sees. */
const CLASS_FOR: Record<Threat, MissionClass> = {
  nuisance: "closedEye",
  dangerous: "openEye",
  deadly: "openEye",
  overwhelming: "thirdEye",
};

export function classFor(threat: Threat | undefined): MissionClass {
  return threat ? CLASS_FOR[threat] : "openEye";
}

/** Either row may give any of a mission's paragraphs. */
export function noted({ mission, complication }: Draft, label: Label): string[] {
  return [...mission.notes[label], ...complication.notes[label]];
}

/** Each is written as a name, a semicolon and a note. */
export function witnessesOf(draft: Draft) {
  return noted(draft, "Witness").map((line) => {
    const [name = "", ...note] = line.split(";");
    return { name: name.trim() || line, note: note.join(";").trim() };
  });
}

export function witnessData(draft: Draft) {
  return witnessesOf(draft).map(({ name, note }) => ({
    type: "human" as const,
    name,
    system: { gmNotes: paragraph(note) },
    prototypeToken: { actorLink: true, disposition: 0 },
  }));
}

const DEADLINE = /^(\d+)\s*(?:(hours?|hrs?|h)|minutes?|mins?|m)?\s*;\s*(.+)$/i;

/** Each is written as a time, a semicolon and what happens. All are secret, since each gives something away. */
export function deadlinesOf(draft: Draft) {
  const deadlines = noted(draft, "Deadline").map((line) => {
    const [, count = USUAL_MINUTES, hours, text = line] = DEADLINE.exec(line) ?? [];
    return { text, minutes: clamp(Number(count) * (hours ? 60 : 1), 1, 99_999), isSecret: true };
  });
  return deadlines.sort((a, b) => a.minutes - b.minutes);
}

function keyed<Value>(prefix: string, values: readonly Value[]): Record<string, Value> {
  return Object.fromEntries(values.map((value, index) => [`${prefix}${index + 1}`, value]));
}

function notesOn(draft: Draft, { words }: Finish): string {
  const { title, text } = draft.complication;
  const people = witnessesOf(draft).map(({ name, note }) => words(say("ATS.generator.witness", { name, note })));
  const tasks = noted(draft, "Task").map((task) => `@Action[task]{${escaped(task.replaceAll(/[{}]/g, ""))}}`);
  return [
    labelled(words, "truth", ...noted(draft, "Truth").map(escaped)),
    labelled(words, "witness", ...people.map(escaped)),
    labelled(words, "complication", escaped(text || title)),
    labelled(words, "task", ...tasks),
    clueList(draft, words),
  ].join("");
}

/** It has no links yet, since nothing that it links to exists. */
export function missionData(draft: Draft, finish: Finish, missionClass: MissionClass) {
  const { title, text } = draft.mission;
  const main = finish.words(say("ATS.generator.objective", { designation: designationOf(draft, finish) }));
  const orders = (label: Label, kind: string, reward: number) =>
    noted(draft, label).map((order) => ({ text: order, kind, reward }));
  return {
    type: "mission" as const,
    name: title,
    system: {
      class: missionClass,
      situation: paragraph(text || title),
      insertion: noted(draft, "Insertion").join(" "),
      extraction: noted(draft, "Extraction").join(" "),
      objectives: keyed("order", [
        { text: main, kind: "main", reward: 1 },
        ...orders("Objective", "bonus", 1),
        ...orders("Secret", "secret", 2),
      ]),
      deadlines: keyed("deadline", deadlinesOf(draft)),
      clues: Object.fromEntries(cluesOf(draft).map((clue) => [clue.key, { text: clue.text }])),
      gmNotes: notesOn(draft, finish),
    },
  };
}
