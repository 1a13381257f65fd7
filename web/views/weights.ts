// A linear model's weights, or each feature's share of the trees.

import { sort, sum } from "d3-array";
import type { Effect, Pair, Weight } from "featureboost";
import { html, nothing, type TemplateResult } from "lit";
import { leverLabel } from "../charts/lever-label.js";
import { type Shift, type ShiftTableOptions, shiftTable } from "../charts/shift-table.js";
import { chartDownloads } from "../controls/chart-downloads.js";
import { segmented, showMore } from "../controls/fields.js";
import { define, Part } from "../controls/part.js";
import { whenOpen } from "../controls/when-open.js";
import { sameLever } from "../state/edits.js";
import { formatNumber, formatPercent, formatSigned } from "../text/numbers.js";
import type { Report } from "../worker/report.js";
import "./goal.js";
import { classPicker, shiftText, viewHeading, waiting } from "./heading.js";

const firstRows = 12;
const moreRows = 50;

const shareTexts = {
  shap: ["Share of the model", "How far each feature moves the score, on average (SHAP)."],
  gain: [
    "Share of gain",
    "How much of the trees’ improvement in fit comes from each feature’s splits.",
  ],
  splits: ["Share of splits", "How often the trees split on each feature."],
} as const;

/** In the order of the model's features. */
function sharesIn(
  report: Report,
  side: keyof Pair<unknown>,
  of: keyof typeof shareTexts,
): ArrayLike<number> {
  const { shares, importance = [] } = report[side];
  if (of === "shap") return report.classShares?.[side] ?? shares;
  const total = sum(importance, (row) => row[of]) || 1;
  return importance.map((row) => row[of] / total);
}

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
    ${viewHeading("Boost delivered", "How much the score really gains per unit of the feature. Trees approach a boost round by round.", chartDownloads())}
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

  #linear(
    report: Report,
    weights: Pair<readonly Weight[]>,
    picker: TemplateResult,
  ): TemplateResult {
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
    const intercepts = {
      baseline: report.baseline.intercepts[score] ?? 0,
      boosted: report.boosted.intercepts[score] ?? 0,
    };
    return html`
      ${viewHeading(
        caption,
        units === "raw"
          ? "What one more unit of a feature adds to the score."
          : "What a typical change in a feature adds to the score, so that features compare. A level shows its whole weight.",
        classPicker(session),
        picker,
        chartDownloads(),
      )}
      ${this.#table(report, rows, { caption, unit: units === "raw" ? "mixed" : "score" })}
      ${
        report.kind === "rank-svm"
          ? nothing
          : html`<p class="hint intercept">
              Intercept ${shiftText(intercepts, formatNumber, effects.length > 0)}
            </p>`
      }`;
  }

  #shares(report: Report, of: keyof typeof shareTexts, picker: TemplateResult): TemplateResult {
    const [baseline, boosted] = [sharesIn(report, "baseline", of), sharesIn(report, "boosted", of)];
    const rows = report.features.map(({ name }, index) => ({
      label: leverLabel({ feature: name }),
      pushed: report.effects.some(({ feature }) => feature === name),
      baseline: baseline[index] ?? 0,
      boosted: boosted[index] ?? 0,
      size: baseline[index] ?? 0,
    }));
    const [caption, explanation] = shareTexts[of];
    return html`
      ${viewHeading(caption, explanation, of === "shap" ? classPicker(this.session) : nothing, picker, chartDownloads())}
      ${this.#table(report, rows, { caption, unit: "share" })}`;
  }

  #chart(report: Report): unknown {
    const { session } = this;
    const { units, share } = session.view;
    const { baseline, boosted, effects } = report;
    if (baseline.weights && boosted.weights) {
      const picker = segmented({
        label: "Units",
        value: units,
        choices: [
          ["raw", "Raw"],
          ["standard", "Per SD"],
          ["share", "Share"],
        ],
        choose: (value) => session.look({ units: value }),
      });
      return units === "share"
        ? this.#shares(report, "shap", picker)
        : this.#linear(report, { baseline: baseline.weights, boosted: boosted.weights }, picker);
    }
    const picker = segmented({
      label: "Share of",
      value: share,
      choices: [
        ["shap", "SHAP"],
        ["gain", "Gain"],
        ["splits", "Splits"],
      ],
      choose: (value) => session.look({ share: value }),
    });
    return [this.#shares(report, share, picker), effects.length > 0 ? delivery(effects) : nothing];
  }

  protected override render(): TemplateResult {
    const { session } = this;
    const { report } = session;
    if (!report) return waiting;
    return html`
      ${this.#chart(report)}
      ${
        session.shows("cost")
          ? html`
            <details class="options set-exactly unsaved">
              <summary>${report.baseline.weights ? "Set a weight exactly" : "Aim for a share"}</summary>
              ${whenOpen(() => html`<feature-boost-goal .session=${session}></feature-boost-goal>`)}
            </details>`
          : nothing
      }`;
  }
}

define("feature-boost-weights", WeightsView);
