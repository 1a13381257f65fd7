import { sort } from "d3-array";
import type { Lever, Pair } from "featureboost";
import { html, nothing, type TemplateResult } from "lit";
import { field, finder, inputOf, plainChoices, select } from "../controls/fields.js";
import type { Session } from "../session/session.js";
import { bareLever, strengthOf, summaryOf } from "../state/edits.js";
import { leverName } from "../text/names.js";
import type { Report } from "../worker/report.js";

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

export const waiting = html`<p class="hint empty">This appears once a model has trained.</p>`;

/** "3 → 5", each in its model's colour. Unless `compared`, the baseline alone. */
export function shiftText(
  { baseline, boosted }: Pair<number>,
  format: (value: number) => string,
  compared = true,
): TemplateResult {
  return html`<b class="baseline">${format(baseline)}</b>${compared ? html` → <b class="boosted">${format(boosted)}</b>` : nothing}`;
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

/** The report's lever, unless another has been chosen since: a new report takes a moment. */
export function shownLever({ plan, view }: Session, report: Report): Lever {
  return bareLever((view.lever && summaryOf(plan?.setup, view.lever)) ?? report.lever);
}

/** Chooses the feature or level that a view is about. Boosted ones are listed first. */
export function leverPicker(session: Session): TemplateResult | typeof nothing {
  const { report, plan, settings } = session;
  if (!report || !plan) return nothing;
  const levers = sort(plan.setup.levers, (lever) => strengthOf(settings, lever) === 0);
  return finder({
    label: "Feature",
    value: summaryOf(plan.setup, shownLever(session, report)),
    choices: levers.map((lever) => [lever, leverName(lever)]),
    choose: (lever) => lever && session.look({ lever: bareLever(lever) }),
  });
}

/** Chooses a row by its number, counted from 1. An empty box hands the choice back to the view. */
export function rowPicker(session: Session, shown = session.view.row): TemplateResult {
  const value = shown === undefined ? "" : String(shown + 1);
  const change = (event: Event): void => {
    const input = inputOf(event);
    if (input.reportValidity())
      session.look({ row: input.value ? input.valueAsNumber - 1 : undefined });
  };
  return field(
    "Row",
    html`<input class="row-number" type="number" min="1" max=${session.table?.rowCount ?? 1}
      placeholder="None" .value=${value} @change=${change}>`,
  );
}
