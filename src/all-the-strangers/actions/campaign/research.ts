import { whileHolds } from "../../../engine/paths.ts";
import type { Story } from "../../../engine/story.ts";
import { say, type Text } from "../../../engine/text.ts";
import { corpseName, type Corpse, type Finding } from "../../rules/campaign/operation.ts";
import { nextTier, researchCost } from "../../rules/campaign/research.ts";
import { offerOf } from "../../rules/wording.ts";
import { defineAction } from "../define.ts";
import { purchase } from "./purchase.ts";
import { askOne, askWords, type Planning } from "./questions.ts";

function studyOf(corpse: Corpse, { tier, focus }: Finding): Text {
  const name = corpseName(corpse);
  return say(focus ? "ATS.research.specialized" : "ATS.research.study", { name, tier: say(`ATS.tier.${tier}`), focus });
}

/** The GM's part: what was found, and whether it gives away a Law. The function that it gives writes both down. */
function askResult({ world, form }: Planning, corpse: Corpse, finding: Finding) {
  const text = form.text("text", { label: say("ATS.field.found"), initial: finding.text });
  const stranger = world.actor(corpse.stranger);
  const hidden = Object.entries(stranger?.type === "stranger" ? stranger.laws : {}).filter(([, law]) => !law.revealed);
  const options = [
    { key: "", label: say("ATS.research.noLaw") },
    ...hidden.map(([key, law]) => ({ key, label: law.text })),
  ];
  const chosen =
    hidden.length > 0 &&
    !finding.law &&
    form.select(`law-${corpse.stranger}`, { label: say("ATS.field.law"), options });
  const law = hidden.find(([key]) => key === chosen)?.[1];
  if (!text && !law) return undefined;
  return (story: Story) => {
    finding.text = text;
    if (text) story.tell(text);
    if (!law) return;
    law.revealed = true;
    finding.law = law.text;
    story.headline(say("ATS.headline.law", { name: corpseName(corpse) }), "good");
    story.tell(law.text);
  };
}

export const researchAction = defineAction({
  id: "research",
  rule: "all-the-strangers#research",
  actors: ["operation"],
  offered: { purchases: { order: 40 } },
  isShared: true,
  isRefundable: true,
  plan(planning) {
    const { actor: operation, world, form } = planning;
    const open = Object.entries(operation.corpses).flatMap(([key, corpse]) => {
      const tier = nextTier(operation, key);
      return tier ? [{ key, corpse, tier }] : [];
    });
    const none = "ATS.research.nothingLeft";
    const { key, corpse, tier } = askOne(form, "corpse", open, (each) => [each.key, corpseName(each.corpse)], { none });
    form.note(say("ATS.field.tier"), say(`ATS.tier.${tier}`));
    const isSpecialized = form.tick("specialized", { label: say("ATS.research.specialize") });
    const finding = { corpse: key, tier, focus: isSpecialized ? askWords(form, "focus") : "", text: "", law: "" };
    const record = world.isGM ? askResult(planning, corpse, finding) : undefined;
    const cost = researchCost(tier, isSpecialized);

    return purchase(planning, [cost], async (story, till) => {
      await till(cost, say("ATS.ledger.research", { study: studyOf(corpse, finding) }));
      const id = story.draft.newId();
      operation.findings[id] = finding;
      if (record) return record(story);
      story.tell(say("ATS.research.pending"));
      story.offer(
        offerOf("recordFinding", {
          actor: operation.uuid,
          answers: [["finding", id]],
          gmOnly: true,
          while: whileHolds(operation, `findings.${id}.text`, ""),
        }),
      );
    });
  },
});

export const recordFindingAction = defineAction({
  id: "recordFinding",
  rule: "all-the-strangers#research",
  actors: ["operation"],
  gmOnly: true,
  plan(planning) {
    const { actor: operation, form } = planning;
    const studies = Object.entries(operation.findings).flatMap(([key, finding]) => {
      const corpse = operation.corpses[finding.corpse];
      return corpse ? [{ key, finding, corpse, name: studyOf(corpse, finding) }] : [];
    });
    const initial = studies.find(({ finding }) => !finding.text);
    const { finding, corpse, name } = askOne(form, "finding", studies, (study) => [study.key, study.name], { initial });
    const record = askResult(planning, corpse, finding);
    if (!record) form.refuse("ATS.operation.fillIn", { field: say("ATS.field.found") });
    return (story) => {
      story.headline(name);
      record?.(story);
    };
  },
});
