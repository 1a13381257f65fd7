// The charts that have two axes.

import * as Plot from "@observablehq/plot";
import { range } from "d3-array";
import type { Distribution, Shape } from "featureboost";
import { formatDate, formatTick } from "../text/numbers.js";
import type { Pair } from "../worker/report.js";

type Histogram = Extract<Distribution, { kind: "histogram" }>;

function frame(label: string, width: number, height: number, options: Plot.PlotOptions): Element {
  const chart = Plot.plot({
    width,
    height,
    marginTop: 10,
    marginLeft: 44,
    marginBottom: 24,
    marginRight: 16,
    ariaLabel: label,
    ...options,
    x: {
      label: null,
      tickSize: 0,
      tickPadding: 8,
      tickFormat: formatTick,
      ticks: width / 90,
      ...options.x,
    },
    y: {
      label: null,
      tickSize: 0,
      tickPadding: 8,
      tickFormat: formatTick,
      ticks: 4,
      grid: true,
      ...options.y,
    },
  });
  chart.setAttribute("role", "img");
  // Plot labels its groups, which ARIA does not allow of an element with no role.
  for (const group of Array.from(chart.querySelectorAll("g[aria-label]")))
    group.removeAttribute("aria-label");
  return chart;
}

/** The baseline is dashed as well as blue, and lies on top, so that neither line hides the other. */
function lines(
  points: Pair<[number, number][]>,
  compared: boolean,
  curve: Plot.Curve,
): Plot.Markish[] {
  return [
    compared
      ? Plot.line(points.boosted, { curve, stroke: "var(--boosted)", strokeWidth: 2.25 })
      : null,
    Plot.line(points.baseline, {
      curve,
      stroke: "var(--baseline)",
      strokeWidth: 1.75,
      strokeDasharray: compared ? "4 3" : undefined,
    }),
  ];
}

/** AdaBoost's beta in each round, with a rule at the round on show. */
export function betaChart(
  betas: Pair<number[]>,
  shown: number,
  compared: boolean,
  width: number,
): Element {
  const points = (values: number[]): [number, number][] =>
    values.map((beta, round) => [round + 1, beta]);
  const here = (values: number[], fill: string): Plot.Markish =>
    Plot.dot(points(values).slice(shown, shown + 1), { fill, r: 4 });
  return frame("Beta, the say of each round’s tree", width, 170, {
    x: { tickFormat: (round: number) => (Number.isInteger(round) ? formatTick(round) : "") },
    y: { zero: true, nice: true },
    marks: [
      Plot.ruleX([shown + 1], { stroke: "var(--line-strong)" }),
      lines(
        { baseline: points(betas.baseline), boosted: points(betas.boosted) },
        compared,
        "linear",
      ),
      here(betas.baseline, "var(--baseline)"),
      compared ? here(betas.boosted, "var(--boosted)") : null,
    ],
  });
}

export interface ShapeChartOptions {
  name: string;
  isDate: boolean;
  compared: boolean;
  /** Of the score, shared by the charts of one model. */
  domain: [number, number];
  width: number;
}

/** A number's term in an additive model, over a histogram of its values. */
export function shapeChart(
  shapes: Pair<Shape>,
  { min, max, counts }: Histogram,
  options: ShapeChartOptions,
): Element {
  const { name, isDate, compared, domain, width } = options;
  const steps = ({ thresholds, values }: Shape): [number, number][] =>
    [min, ...thresholds, max].map((x, step) => [x, values[Math.min(step, values.length - 1)] ?? 0]);
  const binWidth = (max - min) / counts.length;
  const perRow = (0.22 * (domain[1] - domain[0])) / Math.max(...counts);
  return frame(`What ${name} adds to the score`, width, 200, {
    x: {
      domain: [min, max],
      ...(isDate && { tickFormat: (days: number) => formatDate(Math.round(days)), ticks: 3 }),
    },
    y: { domain },
    marks: [
      Plot.rectY(range(counts.length), {
        x1: (bin: number) => min + bin * binWidth,
        x2: (bin: number) => min + (bin + 1) * binWidth,
        y1: domain[0],
        y2: (bin: number) => domain[0] + (counts[bin] ?? 0) * perRow,
        fill: "var(--line)",
        insetRight: 1,
      }),
      Plot.ruleY([0], { stroke: "var(--line-strong)" }),
      lines(
        { baseline: steps(shapes.baseline), boosted: steps(shapes.boosted) },
        compared,
        "step-after",
      ),
    ],
  });
}
