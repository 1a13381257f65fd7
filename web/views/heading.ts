import { html, nothing, type TemplateResult } from "lit";
import { plainChoices, select } from "../controls/fields.js";
import type { Session } from "../element/session.js";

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
