// The additive model's terms, one chart each.

import { extent, nice, sort } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import { leverLabel } from "../charts/lever-label.js";
import { shapeChart } from "../charts/shape-chart.js";
import { shiftTable } from "../charts/shift-table.js";
import { showMore } from "../controls/fields.js";
import { define, Part } from "../element/part.js";
import { sameLever } from "../state/edits.js";
import { shares } from "../text/answer.js";
import { formatSigned } from "../text/numbers.js";
import type { Report, Term } from "../worker/report.js";
import { classPicker, lineLegend, viewHeading } from "./heading.js";

const page = 6;
const mostLevels = 12;
const leastChartWidth = 290;
const gap = 24;

function levelsFigure(
  { feature, baseline, boosted }: Term,
  report: Report,
  width: number,
): TemplateResult {
  const rows = (feature.levels ?? []).map((level, code) => ({
    label: leverLabel({ feature: level }),
    pushed: report.effects.some((effect) => sameLever(effect, { feature: feature.name, level })),
    baseline: baseline.values[code] ?? 0,
    boosted: boosted.values[code] ?? 0,
  }));
  const shown = sort(
    rows,
    (row) => !row.pushed,
    (row) => -Math.abs(row.baseline),
  ).slice(0, mostLevels);
  return html`
    <figure class="levels">
      ${shiftTable(shown, {
        caption: `What ${feature.name} adds to the score`,
        heading: feature.name,
        width,
        compared: report.effects.length > 0,
        unit: "score",
      })}
      ${rows.length > mostLevels ? html`<p class="hint">The ${mostLevels} largest of ${rows.length} levels.</p>` : nothing}
    </figure>`;
}

class ShapesView extends Part<{ limit: number }> {
  protected local = { limit: page };

  protected override render(): TemplateResult | typeof nothing {
    const { session, width } = this;
    const { report } = session;
    if (!report?.shapes) return nothing;
    const { limit } = this.local;
    const compared = report.effects.length > 0;
    const gain = shares(report.baseline.importance ?? [], "gain");
    const pushed = ({ feature }: Term): boolean =>
      report.effects.some((effect) => effect.feature === feature.name);
    const terms = sort(
      report.shapes,
      (term) => !pushed(term),
      (term) => -(gain.get(term.feature.name) ?? 0),
    ).slice(0, limit);
    const numbers = terms.filter(({ feature }) => !feature.levels);

    const [least = 0, most = 0] = extent(
      numbers.flatMap((term) => [...term.baseline.values, ...term.boosted.values]),
    );
    const domain = nice(least, most > least ? most : least + 1, 6);
    const columns = Math.max(1, Math.min(3, numbers.length, Math.floor(width / leastChartWidth)));
    const each = Math.floor((width - gap * (columns - 1)) / columns);

    const numberFigure = (term: Term): TemplateResult | typeof nothing => {
      const { feature, distribution, baseline, boosted } = term;
      if (distribution.kind !== "histogram") return nothing;
      const { name } = feature;
      return html`
        <figure>
          <figcaption class="clip" title=${name}><b class=${pushed(term) ? "boosted" : ""}>${name}</b></figcaption>
          ${shapeChart(term, distribution, { name, isDate: feature.type === "date", compared, domain, width: each })}
          ${
            feature.hasMissing
              ? html`<p class="hint">
                  If missing: <b class="baseline">${formatSigned(baseline.missing)}</b>
                  ${compared ? html`→ <b class="boosted">${formatSigned(boosted.missing)}</b>` : nothing}
                </p>`
              : nothing
          }
        </figure>`;
    };

    return html`
      ${viewHeading(
        "What each feature adds",
        "The score is the sum of these terms. Grey bars show where the rows lie.",
        lineLegend(compared),
        classPicker(session),
      )}
      <div class="shapes" .style=${`grid-template-columns: repeat(${columns}, ${each}px); gap: ${gap}px`}>
        ${numbers.map(numberFigure)}
        ${terms.filter(({ feature }) => feature.levels).map((term) => levelsFigure(term, report, width))}
      </div>
      ${showMore(report.shapes.length - limit, page, () => this.setLocal({ limit: limit + page }))}`;
  }
}

define("feature-boost-shapes", ShapesView);
