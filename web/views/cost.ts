// What boosts cost on the held-out rows: along one lever, by segment, in calibration and by round.

import { tickStep } from "d3-array";
import type { Metric } from "featureboost";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { costCurve } from "../charts/cost-curve.js";
import { calibrationChart, learningChart } from "../charts/fit-charts.js";
import { leastCost, type Tried } from "../charts/free-spans.js";
import { segmentTable } from "../charts/segment-table.js";
import { naturalReach, setBoost } from "../controls/boost-slider.js";
import { chartDownloads } from "../controls/chart-downloads.js";
import { errorBox, progressBar } from "../controls/feedback.js";
import { type Choice, finder, inputOf, plainChoices, select } from "../controls/fields.js";
import { define, Part } from "../controls/part.js";
import { bareLever, strengthOf, summaryOf } from "../state/edits.js";
import { verdict } from "../text/answer.js";
import { leverName } from "../text/names.js";
import { formatExact } from "../text/numbers.js";
import type { CostDetail } from "../worker/details/cost.js";
import type { Report } from "../worker/report.js";
import { CostSweep, type Others } from "./cost-sweep.js";
import "./goal.js";
import {
  classPicker,
  leverPicker,
  lineLegend,
  shownLever,
  viewHeading,
  waiting,
} from "./heading.js";

const gap = 28;
const leastChartWidth = 320;
/** Any wider, and its diagonal would not look like one. */
const widestCalibration = 520;
const stepsAlongCurve = 200;
const wayLabels = { keep: "Other weights kept", refit: "Other weights refitted" };

/** The names of the metrics that the curve and the segments show. "" is the mean prediction. */
class CostView extends Part<{ curve?: string; segments?: string }> {
  protected local: { curve?: string; segments?: string } = {};

  readonly #sweep = new CostSweep(() => this.requestUpdate());

  protected override willUpdate(): void {
    const { session } = this;
    const { report, plan, settings } = session;
    const summary = report && summaryOf(plan?.setup, shownLever(session, report));
    if (!summary || !plan) return;
    const strength = strengthOf(settings, summary);
    this.#sweep.follow(session, bareLever(summary), naturalReach(plan.setup, summary), strength);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#sweep.pause();
  }

  #sweepStatus(tried: Tried[], main: Metric): unknown {
    const { activity, free, complete } = this.#sweep;
    if (activity.busy) return progressBar("Trying boosts", activity);
    if (activity.failure) return errorBox(activity.failure);
    if (!complete) {
      return this.session.upToDate
        ? html`<button class="link" @click=${() => this.#sweep.pause()}>Finish the curve</button>`
        : nothing;
    }
    if (verdict(main) === "too few rows") return "The held-out rows are too few to measure a cost.";
    if (!free) return "The other boosts have a measurable cost by themselves.";
    const [from, to] = free.map((end) => Number.isFinite(end) && formatExact(end, 2));
    if (from && from === to) return "Even the smallest boost tried each way has a measurable cost.";
    const range = from && to ? `${from} to ${to}` : from ? `${from} upward` : `${to} downward`;
    const gaps = tried.some(
      ([at, metric]) => at > free[0] && at < free[1] && leastCost(metric) > 0,
    );
    return `Boosts ${from || to ? `from about ${range}` : "of any size"} cost nothing measurable${gaps ? ", except where the shading breaks" : ""}.`;
  }

  #curve(report: Report, main: Metric): TemplateResult {
    const { session, width } = this;
    const { metrics } = report;
    const lever = shownLever(session, report);
    const { domain, free } = this.#sweep;
    const metric = metrics.find(({ name }) => name === this.local.curve) ?? main;
    const tried = (way?: Others): Tried[] =>
      this.#sweep
        .points(way)
        .flatMap(([boost, found]) =>
          found.filter(({ name }) => name === metric.name).map((match): Tried => [boost, match]),
        );
    const way = session.plan?.setup.options.others;
    const otherWay = way && (way === "keep" ? "refit" : "keep");
    const strength = strengthOf(session.settings, lever);

    // A slider with no paint of its own gives the chart clicks, drags and arrow keys.
    const step = tickStep(...domain, stepsAlongCurve);
    const [min, max] = domain.map((end) => Number((Math.trunc(end / step) * step).toPrecision(12)));
    const slide = (event: Event): void => {
      this.#sweep.held = true;
      setBoost(session, lever, inputOf(event).valueAsNumber, "curve");
    };
    const release = (): void => {
      this.#sweep.held = false;
      session.history.endGesture();
      this.requestUpdate();
    };
    const control = html`
      <input type="range" aria-label="Set the boost on the curve" min=${min} max=${max} step=${step}
        .value=${live(String(strength))} @input=${slide} @change=${release}>`;

    return html`
      ${viewHeading(
        "What a boost costs",
        "Models trained at each boost. Click the chart to set one.",
        leverPicker(session),
        metrics.length > 1
          ? select({
              label: "Metric",
              value: metric.name,
              choices: metrics.map(({ name, label }) => [name, label]),
              choose: (name) => this.setLocal({ curve: name }),
            })
          : nothing,
        chartDownloads(),
      )}
      ${costCurve({
        name: leverName(lever),
        width,
        domain,
        tried: tried(way),
        alternative: otherWay ? tried(otherWay) : [],
        free: metric === main ? free : undefined,
        present: [strength, metric],
        control,
      })}
      <p class="legend">
        <span class="key baseline dashed">Baseline</span>
        <span class="key boosted">${way ? wayLabels[way] : "Boosted"}</span>
        ${otherWay && html`<span class="key boosted dotted">${wayLabels[otherWay]}</span>`}
        <span class="key area band">95% interval</span>
        ${metric === main && free ? html`<span class="key area free-range">No measurable cost</span>` : nothing}
      </p>
      <div class="hint sweep-status unsaved">${metric === main || this.#sweep.activity.busy ? this.#sweepStatus(tried(way), main) : nothing}</div>`;
  }

  #segments(report: Report, { column, segments }: CostDetail, main: Metric): TemplateResult {
    const { session, width } = this;
    const columns = session.table?.columns.filter(({ type }) => type !== "text") ?? [];
    const measures: Choice<string>[] = [
      ...report.metrics.map(({ name, label }) => [name, label] as const),
      ["", `Mean ${report.predicts}`],
    ];
    const [name, label] = measures.find(([value]) => value === this.local.segments) ?? [
      main.name,
      main.label,
    ];
    const compared = report.effects.length > 0;
    const caption = `${label} by ${column}`;
    return html`
      ${viewHeading(
        "Cost by segment",
        name && compared
          ? `${caption}. Each bar is a 95% interval for the change, so one in twenty misses zero by chance.`
          : `${caption}, on the held-out rows.`,
        finder({
          label: "Segment by",
          value: column,
          choices: plainChoices(columns.map((candidate) => candidate.name)),
          choose: (segment) => session.look({ segment }),
        }),
        select({
          label: "Measure",
          value: name,
          choices: measures,
          choose: (value) => this.setLocal({ segments: value }),
        }),
        chartDownloads(),
      )}
      ${segmentTable(segments, name, columns.find((candidate) => candidate.name === column)?.type, {
        caption,
        heading: column,
        width,
        compared,
        unit: !name && report.predicts === "probability" ? "share" : "score",
      })}`;
  }

  #fit(report: Report, { calibration, learning }: CostDetail, main: Metric): TemplateResult {
    const compared = report.effects.length > 0;
    const beside = calibration && learning && this.width >= 2 * leastChartWidth + gap;
    const width = beside
      ? Math.floor((this.width - gap) / 2)
      : Math.min(this.width, learning ? Infinity : widestCalibration);
    const legend = html`<p class="legend">${lineLegend(compared)}</p>`;
    return html`
      <div class="fit-charts" .style=${`grid-template-columns: repeat(${beside ? 2 : 1}, ${width}px); column-gap: ${gap}px`}>
        ${
          calibration &&
          html`<div>
            ${viewHeading("Calibration", "On the diagonal, predictions come true.", classPicker(this.session), chartDownloads())}
            ${calibrationChart(calibration, report.predicts === "probability", compared, width)}${legend}
          </div>`
        }
        ${
          learning &&
          html`<div>
            ${viewHeading("Learning curve", "On the held-out rows, as trees are added.", chartDownloads())}
            ${learningChart(learning, main, compared, width)}${legend}
          </div>`
        }
      </div>`;
  }

  protected override render(): TemplateResult {
    const { session } = this;
    const { report } = session;
    if (!report) return waiting;
    const {
      cost,
      metrics: [main],
    } = report;
    if (!main)
      return html`<p class="hint empty">The held-out rows are too few to measure a cost. Raise their share under Options.</p>`;
    return html`
      <div>${this.#curve(report, main)}</div>
      ${viewHeading("Goal seek", `Say what you want of ${leverName(shownLever(session, report))}, and the boost is found for you. A cost that is too small to measure may still matter, so read its interval.`)}
      <feature-boost-goal .session=${session}></feature-boost-goal>
      <div>${cost && this.#segments(report, cost, main)}</div>
      ${cost && this.#fit(report, cost, main)}`;
  }
}

define("feature-boost-cost", CostView);
