// A draft as the GM reads it. The rules are described from the actor that it would be, so they are what would be played.
import { keysWhere } from "../../../engine/lists.ts";
import { signed } from "../../../engine/numbers.ts";
import { say, type Text } from "../../../engine/text.ts";
import { localize } from "../../../platform/documents/localize.ts";
import { snapshotAs } from "../../../platform/documents/snapshots.ts";
import { holdsFascination, isBorrowed, partsFrom, type Part } from "../../generator/draft.ts";
import { isSameEntry, type Label } from "../../generator/entries.ts";
import { deadlinesOf, witnessesOf } from "../../generator/mission.ts";
import { attackId } from "../../generator/stranger.ts";
import { THREATS, threatText } from "../../rehearsal/threat.ts";
import { isStranger, type Stranger } from "../../rules/actors.ts";
import type { Possession } from "../../rules/gear/items.ts";
import { abilitySummary, effectSummary, hurtSummary, lawSummary } from "../../rules/powers/summaries.ts";
import { unsavedStranger } from "./create.ts";
import type { Drafting } from "./drafting.ts";
import { classOf, teamName, TEAMS } from "./tuner.ts";

const phrase = (key: string, data?: Record<string, Text>) => say(`ATS.generator.${key}`, data);

function attackSummary(item: Possession): Text[] {
  if (item.type === "weapon") {
    const { kind, meleeBonus, damageBonus, burst, ignoresRange, onHit } = item;
    const bonus = signed(kind === "melee" ? meleeBonus : damageBonus);
    return [
      phrase(`attack.${kind === "melee" ? "melee" : "ranged"}`, { bonus }),
      ...keysWhere({ burst, ignoresRange }).map((trait) => phrase(`attack.${trait}`)),
      ...Object.values(onHit.effects).map((effect) => phrase("attack.onHit", { effect: effectSummary(effect) })),
    ];
  }
  if (item.type !== "explosive") return [];
  const { zones, fire, flash, cloud, uses } = item;
  const radii = {
    blast: Math.max(...Object.values(zones)),
    fire: fire.radius,
    flash: flash.radius,
    cloud: cloud.radius,
  };
  const kind = say(`ATS.cloud.${cloud.kind}`);
  const areas = keysWhere(radii).map((area) => phrase(`attack.${area}`, { metres: radii[area], kind }));
  return [...areas, ...limitsOf({ uses: uses.max, cooldown: 0 })];
}

function limitsOf(limits: { uses: number; cooldown: number }): Text[] {
  const { uses, cooldown } = limits;
  return keysWhere({ uses, cooldown }).map((limit) => phrase(`limit.${limit}`, { count: limits[limit] }));
}

/** Undefined for a part that never has rules, and empty for one that has none. */
function rulesOf(stranger: Stranger, part: Part): Text[] | undefined {
  const [law, ability] = [stranger.laws[part], stranger.abilities[part]];
  if (law) return lawSummary(law);
  if (ability) return [...abilitySummary(ability), ...limitsOf(ability)];
  if (part === "weakness") return Object.values(stranger.hurts).map(hurtSummary);
  if (part === "body") return [phrase("build", { die: stranger.actionDie, limit: stranger.downRule.injuryLimit ?? 0 })];
  const attack = stranger.items.find(({ id }) => id === attackId(part));
  return attack && attackSummary(attack);
}

const SHOWN_NOTES = {
  playIt: "Play it",
  clue: "Clue",
  insertion: "Insertion",
  objective: "Objective",
  truth: "Truth",
  task: "Task",
  extraction: "Extraction",
  secret: "Secret",
} as const satisfies Record<string, Label>;

function notesOf({ draft }: Drafting, part: Part) {
  const noteOf = (label: string, text: Text) => ({ label: localize(phrase(`notes.${label}`)), text: localize(text) });
  const own = Object.entries(SHOWN_NOTES).flatMap(([key, label]) =>
    draft[part].notes[label].map((text) => noteOf(key, text)),
  );
  if (part !== "mission") return own;
  return [
    ...own,
    ...witnessesOf(draft).map((witness) => noteOf("witness", phrase("witness", witness))),
    ...deadlinesOf(draft).map(({ minutes, text }) => noteOf("deadline", phrase("deadline", { minutes, text }))),
  ];
}

function partView(drafting: Drafting, stranger: Stranger, part: Part) {
  const { draft, kept } = drafting;
  const entry = draft[part];
  const rules = rulesOf(stranger, part);
  const label = phrase(`part.${part}`);
  return {
    key: part,
    label: localize(label),
    title: entry.title,
    text: entry.text,
    notes: notesOf(drafting, part),
    rules: rules && localize(rules.length > 0 ? rules : phrase("textOnly")),
    borrowed: isBorrowed(entry, draft.fascination) && localize(phrase("borrowed", { fascination: entry.of })),
    isKept: kept.includes(part),
    keepTip: localize(phrase("keepPart", { part: label })),
    rollTip: localize(phrase("rollPart", { part: label })),
  };
}

function createLabel({ stranger, file, showsMission }: Drafting): string {
  if (!showsMission) return stranger ? "openStranger" : "stranger";
  return file ? "openFile" : stranger ? "file" : "both";
}

export function draftView(drafting: Drafting) {
  const { draft, kept, order, loaded, tuning, progress, finish } = drafting;
  const actor = unsavedStranger(draft, finish);
  const stranger = snapshotAs(actor, isStranger);
  const views = (...parts: Part[]) => parts.map((part) => partView(drafting, stranger, part));
  const fascinations = loaded.entries.fascinations.chosen;
  const optionOf = (key: string | number, label: Text, isChosen: boolean) => ({
    key,
    label: localize(label),
    isChosen,
  });
  return {
    img: actor.img,
    designation: actor.name,
    name: views("name")[0],
    nature: views("fascination", "body", "weakness"),
    laws: views(...partsFrom("laws")),
    powers: views(...partsFrom("abilities"), ...partsFrom("attacks")),
    mission: drafting.showsMission && views("mission", "complication"),
    missionClass: localize(say(`ATS.missionClass.${classOf(order)}`)),
    fascinations: fascinations
      .map((entry, index) => optionOf(index, entry.title, isSameEntry(entry, draft.fascination)))
      .sort((a, b) => a.label.localeCompare(b.label)),
    threats: [
      optionOf("", phrase("untuned"), !order.threat),
      ...THREATS.map((threat) => optionOf(threat, threatText(threat), threat === order.threat)),
    ],
    teams: TEAMS.map((team) => optionOf(team, teamName(team), team === order.team)),
    tuning,
    isTuning: progress !== undefined,
    progress,
    faults: loaded.faults.map(localize),
    rollLabel: `ATS.generator.roll.${kept.length === 0 ? "all" : holdsFascination(draft, kept) ? "within" : "rest"}`,
    createLabel: `ATS.generator.create.${createLabel(drafting)}`,
  };
}
