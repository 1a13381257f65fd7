import { sort } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import { finder, plainChoices, select } from "../controls/fields.js";
import type { Session } from "../element/session.js";
import { bareLever, sameLever, strengthOf } from "../state/edits.js";
import { leverName } from "../text/names.js";

/** What a view shows, with its controls alongside. */
export function viewHeading(
  title: string,
  explanation: string,
  ...tools: unknown[]
): TemplateResult {
  return html`
    <header class="view-heading">
      <div><h2>${title}</h2><p class="hint">${explanation}</p></div>
      <div class="tools">${tools}</div>
    </header>`;
}

export function lineLegend(compared: boolean): TemplateResult | typeof nothing {
  if (!compared) return nothing;
  return html`<span class="key baseline dashed">Baseline</span><span class="key boosted">Boosted</span>`;
}

/** Nothing, unless each class has a score of its own. */
export function classPicker(session: Session): TemplateResult | typeof nothing {
  const { classes = [], shownClass } = session.report ?? {};
  if (shownClass === undefined) return nothing;
  return select({
    label: "Class",
    value: shownClass,
    choices: plainChoices(classes),
    choose: (name) => session.look({ class: name }),
  });
}

/** Chooses the feature or level that a view is about. Boosted ones are listed first. */
export function leverPicker(session: Session): TemplateResult | typeof nothing {
  const { report, plan, settings } = session;
  if (!report || !plan) return nothing;
  const levers = sort(plan.setup.levers, (lever) => strengthOf(settings, lever) === 0);
  return finder({
    label: "Feature",
    value: levers.find((lever) => sameLever(lever, report.lever)),
    choices: levers.map((lever) => [lever, leverName(lever)]),
    choose: (lever) => lever && session.look({ lever: bareLever(lever) }),
  });
}
