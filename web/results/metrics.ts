import type { Metric } from "featureboost";
import { html, nothing, type TemplateResult } from "lit";
import { intervalBar } from "../charts/interval-bar.js";
import { verdict } from "../text/answer.js";
import { whichIsBetter } from "../text/names.js";
import {
  alignedFormat,
  formatCount,
  formatNumber,
  formatPair,
  formatSigned,
} from "../text/numbers.js";
import type { Report } from "../worker/report.js";

function change(metric: Metric): TemplateResult {
  const { baseline, boosted, low, high } = metric;
  if (low === 0 && high === 0) return html`<dd class="interval">No change</dd>`;
  const aligned = alignedFormat(Math.max(-low, high), 2, true);
  // The verdict turns on an end's sign, which rounding must not hide.
  const format = (end: number): string =>
    aligned(end) === aligned(0) ? formatSigned(end, 1) : aligned(end);
  return html`
    <dd class="interval">
      ${intervalBar(boosted - baseline, low, high)}
      <span>${format(low)} to ${format(high)}</span>
    </dd>`;
}

function card(metric: Metric, isBoosted: boolean): TemplateResult {
  const [before, after] = formatPair(metric.baseline, metric.boosted);
  const direction = whichIsBetter(metric);
  if (!isBoosted) {
    return html`
      <div class="metric">
        <dt>${metric.label}</dt>
        <dd class="values"><b class="baseline">${formatNumber(metric.baseline)}</b></dd>
        <dd class="interval">${direction}</dd>
      </div>`;
  }
  const judged = verdict(metric);
  return html`
    <div class="metric">
      <dt title=${direction}>${metric.label} <span class="verdict" data-verdict=${judged}>${judged}</span></dt>
      <dd class="values">
        <b class="baseline">${before}</b> <span class="to">→</span> <b class="boosted">${after}</b>
      </dd>
      ${judged === "too few rows" ? html`<dd class="interval">No interval</dd>` : change(metric)}
    </div>`;
}

/** An interval takes the rows' mean to be normal, which needs about this many. */
const enoughRows = 30;

export function metricCards({
  metrics,
  effects,
  holdoutCount,
}: Report): TemplateResult | typeof nothing {
  if (metrics.length === 0) return nothing;
  const isBoosted = effects.length > 0;
  return html`
    <dl class="metrics">${metrics.map((metric) => card(metric, isBoosted))}</dl>
    <p class="hint">
      Measured on ${formatCount(holdoutCount, "held-out row")}.
      ${isBoosted ? "Each bar is a 95% interval for the change; the tick marks no change." : nothing}
      ${isBoosted && holdoutCount < enoughRows ? "On so few rows, it is only a rough guide." : nothing}
    </p>`;
}
