import type { Field } from "../../engine/form.ts";
import type { GuideStep } from "../../engine/guide.ts";
import { say } from "../../engine/text.ts";
import { fieldView } from "../actions/form-view.ts";
import { localize } from "../documents/localize.ts";

function questionView({ extras }: GuideStep, field: Field) {
  const { examples = [], details = [], range } = extras[field.name] ?? {};
  return {
    ...fieldView(field),
    isTick: field.kind === "tick",
    examples: examples.map(localize),
    details: details.map(localize),
    range: range && { min: range[0], max: range[1] },
  };
}

export function guideView(steps: readonly GuideStep[], step: GuideStep) {
  const titleOf = ({ labels }: GuideStep) => localize(say(`${labels}.title`));
  return {
    steps: steps.map((each) => ({ title: titleOf(each), isCurrent: each === step })),
    title: titleOf(step),
    intro: localize(say(`${step.labels}.intro`)),
    rule: step.rule,
    sections: step.sections
      .filter(({ fields }) => fields.length > 0)
      .map(({ heading, fields }) => ({
        heading: heading && localize(heading),
        fields: fields.map((field) => questionView(step, field)),
      })),
    tally: step.tally && localize(step.tally),
    problems: step.problems.map(localize),
    warnings: step.warnings.map(localize),
    isFirst: step === steps[0],
    isLast: step === steps.at(-1),
  };
}
