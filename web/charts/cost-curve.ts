// A held-out metric against one lever's boost.

import type { Metric } from "featureboost";
import { html, svg, type TemplateResult } from "lit";
import { metricAxis } from "../text/names.js";
import { formatExact } from "../text/numbers.js";
import { freeSpans, type Tried } from "./free-spans.js";
import { type Domain, domainOf, type Point, pathOf, plot } from "./plot.js";

interface CostCurve {
  name: string;
  width: number;
  domain: Domain;
  /** Ascending by boost. */
  tried: Tried[];
  /** The same, were a linear model's other weights treated the other way. */
  alternative: Tried[];
  /** The boosts that cost nothing measurable, once they are known. */
  free?: Domain;
  present: Tried;
  /** Lies over the marks, between the ends of the x axis. */
  control: TemplateResult;
}

export function costCurve(curve: CostCurve): TemplateResult {
  const { name, width, domain, tried, alternative, free, control } = curve;
  const [boost, present] = curve.present;
  const { label, baseline, boosted, higherIsBetter } = present;
  const line = (list: Tried[], read = (metric: Metric): number => metric.boosted): Point[] =>
    list.map(([at, metric]) => [at, read(metric)]);
  const band = [
    ...line(tried, (metric) => metric.baseline + metric.low),
    ...line(tried, (metric) => metric.baseline + metric.high).reverse(),
  ];
  const values = [...band, ...line(tried), ...line(alternative)].map(([, value]) => value);

  let inset = "";
  const chart = plot(
    {
      label: `Held-out ${label} against the boost on ${name}`,
      width,
      height: width < 500 ? 250 : 300,
      x: { domain, label: `Boost on ${name}` },
      y: {
        domain: domainOf([baseline, boosted, ...values], 8),
        label: metricAxis(present),
      },
    },
    (frame) => {
      const { x, y, left, right, top, bottom } = frame;
      inset = `left: ${left}px; top: ${top}px; width: ${right - left}px; height: ${bottom - top}px`;
      const shading = (free ? freeSpans(free, tried) : []).map(
        ([from, to]) =>
          svg`<rect class="free-range" x=${x(from) - 0.5} width=${x(to) - x(from) + 1} y=${top} height=${bottom - top} />`,
      );
      const at = x(boost);
      const flipped = at > right - 90;
      return svg`
        ${shading}
        <path class="band" d=${pathOf(frame, band)} />
        <path class="baseline-line" stroke-dasharray="4 3" d="M${left} ${y(baseline)}H${right}" />
        <path class="alternative-line" d=${pathOf(frame, line(alternative))} />
        <path class="boosted-line" d=${pathOf(frame, line(tried))} />
        <path class="present-rule" d="M${at} ${top}V${bottom}" />
        <circle class="head present" cx=${at} cy=${y(boosted)} r="5.5" />
        <text class="present-label" x=${at + (flipped ? -7 : 7)} y=${higherIsBetter ? bottom - 11 : top + 11}
          text-anchor=${flipped ? "end" : "start"}>Now ${formatExact(boost, 3)}</text>`;
    },
  );
  return html`<div class="cost-curve">${chart}<div .style=${inset}>${control}</div></div>`;
}
