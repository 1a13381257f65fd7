// The score along a feature: partial dependence, or each of the additive model's terms.

import { sort } from "d3-array";
import { curveStepAfter } from "d3-shape";
import type { Feature, Pair } from "featureboost";
import { html, nothing, type TemplateResult } from "lit";
import { countedLabel } from "../charts/lever-label.js";
import {
  type Domain,
  domainOf,
  pairLines,
  pairPoints,
  plot,
  rowBars,
  type XAxis,
} from "../charts/plot.js";
import { shiftTable } from "../charts/shift-table.js";
import { chartDownloads } from "../controls/chart-downloads.js";
import { finder, showMore } from "../controls/fields.js";
import { define, Part } from "../controls/part.js";
import { bareLever, sameLever } from "../state/edits.js";
import { shareOf } from "../text/answer.js";
import { formatNumber, formatSigned } from "../text/numbers.js";
import type { EffectDetail, Term } from "../worker/details/effect.js";
import type { Report } from "../worker/report.js";
import { classPicker, lineLegend, shiftText, viewHeading, waiting } from "./heading.js";

type About = Pick<Term, "feature" | "distribution">;

const page = 6;
const mostLevels = 20;
const leastChartWidth = 290;
const gap = 24;

/** `levels` hold their index among the feature's. */
function levelsTable(
  { feature, distribution }: About,
  levels: (Pair<number> & { code: number })[],
  report: Report,
  width: number,
): TemplateResult {
  const commonest = distribution.kind === "levels" ? distribution.commonest : [];
  const rows = levels.map(({ code, ...values }) => {
    const level = feature.levels?.[code] ?? "";
    const count = commonest.find((common) => common.level === level)?.count;
    const pushed = report.effects.some((effect) =>
      sameLever(effect, { feature: feature.name, level }),
    );
    return { ...values, label: countedLabel(level, count), pushed, count };
  });
  const shown = sort(
    rows,
    (row) => !row.pushed,
    (row) => -(row.count ?? 0),
  ).slice(0, mostLevels);
  const all = feature.levels?.length ?? 0;
  return html`
    ${shiftTable(shown, {
      caption: `The score by ${feature.name}`,
      heading: feature.name,
      width,
      compared: report.effects.length > 0,
      unit: "score",
    })}
    ${all > shown.length ? html`<p class="hint intercept">${shown.length} of ${all} levels, the commonest first.</p>` : nothing}`;
}

function xAxis({ type }: Feature, { min, max }: { min: number; max: number }): XAxis {
  const domain: Domain = min < max ? [min, max] : domainOf([min]);
  return { domain, isDate: type === "date" };
}

function ifMissing(
  values: Pair<number>,
  format: (value: number) => string,
  report: Report,
): TemplateResult {
  return html`<p class="hint intercept">If missing: ${shiftText(values, format, report.effects.length > 0)}</p>`;
}

class EffectView extends Part<{ limit: number }> {
  protected local = { limit: page };

  #dependence(report: Report, found: NonNullable<EffectDetail["dependence"]>): TemplateResult {
    const { session, width } = this;
    const { feature, distribution, at, baseline, boosted, missing } = found;
    const { name } = feature;
    const compared = report.effects.length > 0;
    const boostOn = (wanted: string): Report["effects"][number] | undefined =>
      report.effects.find((effect) => effect.feature === wanted);
    const title = `The score against ${name}`;
    const levels = Array.from(at, (code, i) => ({
      code,
      baseline: baseline[i] ?? 0,
      boosted: boosted[i] ?? 0,
    }));
    return html`
      ${viewHeading(
        title,
        `The average score, were every row given that value.${feature.levels ? "" : " Grey bars show where the rows lie."}`,
        finder({
          label: "Feature",
          value: name,
          choices: sort(report.features, (other) => !boostOn(other.name)).map((other) => [
            other.name,
            other.name,
          ]),
          choose: (chosen) => {
            const level = report.features.find((other) => other.name === chosen)?.levels?.[0];
            session.look({ lever: bareLever(boostOn(chosen) ?? { feature: chosen, level }) });
          },
        }),
        classPicker(session),
        chartDownloads(),
      )}
      ${
        distribution.kind === "histogram"
          ? html`
            ${plot(
              {
                label: title,
                width,
                height: width < 500 ? 260 : 340,
                x: { ...xAxis(feature, distribution), label: name },
                y: {
                  domain: domainOf([...baseline, ...boosted], 6),
                  label: "Score (partial dependence)",
                },
              },
              (frame) => [
                rowBars(frame, distribution),
                pairLines(
                  frame,
                  pairPoints((side) => [at, found[side]]),
                  compared,
                ),
              ],
            )}
            <p class="legend">${lineLegend(compared)}</p>`
          : levelsTable(found, levels, report, width)
      }
      ${missing && ifMissing(missing, formatNumber, report)}`;
  }

  #terms(report: Report, all: Term[]): TemplateResult {
    const { session, width } = this;
    const { limit } = this.local;
    const compared = report.effects.length > 0;
    const pushed = ({ feature }: Term): boolean =>
      report.effects.some((effect) => effect.feature === feature.name);
    const terms = sort(
      all,
      (term) => !pushed(term),
      (term) => -shareOf(report, "baseline", term.feature.name),
    ).slice(0, limit);
    const numbers = terms.filter(({ feature }) => !feature.levels);
    const domain = domainOf(
      numbers.flatMap((term) => [...term.baseline.values, ...term.boosted.values]),
      6,
    );
    const columns = Math.max(1, Math.min(3, numbers.length, Math.floor(width / leastChartWidth)));
    const each = Math.floor((width - gap * (columns - 1)) / columns);

    const chart = (term: Term): TemplateResult => {
      const { feature, distribution, baseline, boosted } = term;
      if (distribution.kind === "levels") {
        const levels = Array.from(baseline.values, (value, code) => ({
          code,
          baseline: value,
          boosted: boosted.values[code] ?? 0,
        }));
        return levelsTable(term, levels, report, width);
      }
      const { name } = feature;
      const points = pairPoints((side) => {
        const { thresholds, values } = term[side];
        return [
          [distribution.min, ...thresholds, distribution.max],
          [...values, values.at(-1) ?? 0],
        ];
      });
      return html`
        <figcaption class="clip" title=${name}><b class=${pushed(term) ? "boosted" : ""}>${name}</b></figcaption>
        ${plot(
          {
            label: `What ${name} adds to the score`,
            width: each,
            height: 200,
            x: xAxis(feature, distribution),
            y: { domain },
          },
          (frame) => [
            rowBars(frame, distribution),
            pairLines(frame, points, compared, curveStepAfter),
          ],
        )}`;
    };
    const figure = (term: Term): TemplateResult => html`
      <figure class=${term.feature.levels ? "levels" : ""}>
        ${chart(term)}
        ${term.feature.hasMissing ? ifMissing({ baseline: term.baseline.missing, boosted: term.boosted.missing }, formatSigned, report) : nothing}
      </figure>`;

    return html`
      ${viewHeading(
        "What each feature adds",
        "The score is the sum of these terms. Grey bars show where the rows lie.",
        lineLegend(compared),
        classPicker(session),
        chartDownloads(),
      )}
      <div class="shapes" .style=${`grid-template-columns: repeat(${columns}, ${each}px); gap: ${gap}px`}>
        ${sort(terms, ({ feature }) => feature.levels !== undefined).map(figure)}
      </div>
      ${showMore(all.length - limit, page, () => this.setLocal({ limit: limit + page }))}`;
  }

  protected override render(): unknown {
    const { report } = this.session;
    if (!report) return waiting;
    const { terms, dependence } = report.effect ?? {};
    return terms ? this.#terms(report, terms) : dependence && this.#dependence(report, dependence);
  }
}

define("feature-boost-effect", EffectView);
