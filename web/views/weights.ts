// A linear model's weights, or each feature's share of the trees.

import { sort } from "d3-array";
import type { Effect, Importance, Pair, Weight } from "featureboost";
import { html, nothing, type TemplateResult } from "lit";
import { leverLabel } from "../charts/lever-label.js";
import { type Shift, type ShiftTableOptions, shiftTable } from "../charts/shift-table.js";
import { segmented, showMore } from "../controls/fields.js";
import { define, Part } from "../element/part.js";
import { sameLever } from "../state/edits.js";
import { shares } from "../text/answer.js";
import { formatNumber, formatPercent, formatSigned } from "../text/numbers.js";
import type { Report } from "../worker/report.js";
import { classPicker, viewHeading } from "./heading.js";

const firstRows = 12;
const moreRows = 50;

function delivery(effects: readonly Effect[]): TemplateResult {
  const row = (effect: Effect): TemplateResult => {
    const part = effect.delivered / effect.asked;
    return html`
      <li>
        <b>${leverLabel(effect)}</b>
        <span class="meter" .style=${`--at: ${Math.max(0, Math.min(1, part))}`}></span>
        <span>
          <b class="boosted">${formatSigned(effect.delivered)}</b> of ${formatSigned(effect.asked)} asked
          (${formatPercent(part)})
        </span>
      </li>`;
  };
  return html`
    ${viewHeading("Boost delivered", "How much the score really gains per unit of the feature. Trees approach a boost round by round.")}
    <ul class="delivery">${effects.map(row)}</ul>`;
}

class WeightsView extends Part<{ limit: number }> {
  protected local = { limit: firstRows };

  /** Boosted rows come first, then the baseline's largest, so that a drag reorders nothing. */
  #table(
    report: Report,
    rows: (Shift & { size: number })[],
    options: Pick<ShiftTableOptions, "caption" | "unit">,
  ): TemplateResult {
    // A button takes the room of a few rows, so those are shown in its place.
    const limit = rows.length <= this.local.limit + 3 ? rows.length : this.local.limit;
    const shown = sort(
      rows,
      (row) => !row.pushed,
      (row) => -row.size,
    ).slice(0, limit);
    const compared = report.effects.length > 0;
    return html`
      ${shiftTable(shown, { ...options, heading: "Feature", width: this.width, compared })}
      ${showMore(rows.length - limit, moreRows, () => this.setLocal({ limit: limit + moreRows }))}`;
  }

  #linear(report: Report, weights: Pair<readonly Weight[]>): TemplateResult {
    const { session } = this;
    const { units } = session.view;
    const { shownClass, positive, classes = [], effects } = report;
    const rows = weights.baseline.flatMap((row, index) => {
      if (row.class !== shownClass) return [];
      const unit = units === "raw" ? 1 : row.scale;
      const boostable = !row.missing && (shownClass ?? positive) === positive;
      return {
        label: leverLabel(row),
        pushed: boostable && effects.some((effect) => sameLever(effect, row)),
        baseline: row.weight * unit,
        boosted: (weights.boosted[index]?.weight ?? 0) * unit,
        size: Math.abs(row.weight * row.scale),
      };
    });
    const caption = units === "raw" ? "Weight per unit" : "Weight per standard deviation";
    const score = shownClass === undefined ? 0 : classes.indexOf(shownClass);
    const intercept = (side: keyof Pair<unknown>): TemplateResult =>
      html`<b class=${side}>${formatNumber(report[side].intercepts[score] ?? 0)}</b>`;
    return html`
      ${viewHeading(
        caption,
        units === "raw"
          ? "What one more unit of a feature adds to the score."
          : "What a typical change in a feature adds to the score, so that features compare.",
        classPicker(session),
        segmented({
          label: "Units",
          value: units,
          choices: [
            ["raw", "Raw"],
            ["standard", "Per SD"],
          ],
          choose: (value) => session.look({ units: value }),
        }),
      )}
      ${this.#table(report, rows, { caption, unit: units === "raw" ? "mixed" : "score" })}
      ${
        report.kind === "rank-svm"
          ? nothing
          : html`<p class="hint intercept">
              Intercept ${intercept("baseline")} ${effects.length > 0 ? html`→ ${intercept("boosted")}` : nothing}
            </p>`
      }`;
  }

  #trees(report: Report, importance: Pair<readonly Importance[]>): TemplateResult {
    const { session } = this;
    const { share } = session.view;
    const boosted = shares(importance.boosted, share);
    const rows = Array.from(shares(importance.baseline, share), ([name, baseline]) => ({
      label: leverLabel({ feature: name }),
      pushed: report.effects.some(({ feature }) => feature === name),
      baseline,
      boosted: boosted.get(name) ?? 0,
      size: baseline,
    }));
    const caption = `Share of ${share}`;
    return html`
      ${viewHeading(
        caption,
        share === "gain"
          ? "How much of the trees’ improvement in fit comes from each feature’s splits."
          : "How often the trees split on each feature.",
        segmented({
          label: "Share of",
          value: share,
          choices: [
            ["gain", "Gain"],
            ["splits", "Splits"],
          ],
          choose: (value) => session.look({ share: value }),
        }),
      )}
      ${this.#table(report, rows, {
        caption,
        unit: "share",
      })}
      ${report.effects.length > 0 ? delivery(report.effects) : nothing}`;
  }

  protected override render(): TemplateResult {
    const { report } = this.session;
    if (!report)
      return html`<p class="hint empty">The weights appear once a model has trained.</p>`;
    const { baseline, boosted } = report;
    if (baseline.weights && boosted.weights) {
      return this.#linear(report, { baseline: baseline.weights, boosted: boosted.weights });
    }
    return this.#trees(report, {
      baseline: baseline.importance ?? [],
      boosted: boosted.importance ?? [],
    });
  }
}

define("feature-boost-weights", WeightsView);
