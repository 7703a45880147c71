import { optionsOf } from "../../../engine/form.ts";
import { keysWhere } from "../../../engine/lists.ts";
import type { Story } from "../../../engine/story.ts";
import { say, type Text } from "../../../engine/text.ts";
import { isDown, isKnownDead, type Anyone } from "../actors.ts";
import { granted } from "../gear/grant-totals.ts";
import { spendUse } from "../gear/inventory.ts";
import type { Carried } from "../gear/items.ts";
import { getUp } from "../harm/conditions.ts";

/** Besides these, a treatment may be the key of the Injury to remove. */
export const REVIVE = "revive";
const STABILISE = "stabilise";
export const SPARE = "spare";

/** What a kit or Nymph-Lace could do for this patient, best first. */
export function treatmentsFor(medic: Anyone, item: Carried, patient: Anyone): { key: string; label: Text }[] {
  if (isKnownDead(patient)) return [];
  const isKit = item.use === "kit";
  const fate = isDown(patient) && (patient.type !== "stranger" || patient.fateKnown) ? patient.fate : undefined;
  const rescues = {
    [REVIVE]: isKit && granted(medic, "revive") > 0 && (fate === "none" || fate === "asleep" || fate === "laced"),
    [STABILISE]: fate === "critical",
    [SPARE]: !isKit && fate === "none",
  };
  const injuries = Object.entries(patient.injuries).filter(
    ([, { location }]) => isKit || location === "gut" || location === "chest",
  );
  return [
    ...optionsOf("ATS.treatment", keysWhere(rescues)),
    ...injuries.map(([key, { location }]) => ({
      key,
      label: say("ATS.treatment.injury", { location: say(`ATS.location.${location}`) }),
    })),
  ];
}

function useUp(medic: Anyone, item: Carried): void {
  if (item.type === "gear" && item.use === "kit" && item.stretched < granted(medic, "kitUses")) item.stretched += 1;
  else spendUse(item);
}

/** Nothing is used up if the treatment is no longer of any use. */
export function treat(story: Story, medic: Anyone, item: Carried, patient: Anyone, choice: string): void {
  const treatment = treatmentsFor(medic, item, patient).find(({ key }) => key === choice);
  if (!treatment) return story.tell(say("ATS.step.tooLate"));
  if (choice === REVIVE) getUp(patient);
  else if (choice === STABILISE) patient.fate = "stable";
  else if (choice === SPARE) patient.fate = "laced";
  else delete patient.injuries[choice];
  useUp(medic, item);
  story.headline(say("ATS.headline.treated", { name: patient.name, treatment: treatment.label }), "good");
  story.tell(say("ATS.step.treats", { name: medic.name, patient: patient.name, item: item.name }));
}
