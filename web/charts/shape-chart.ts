import { curveStepAfter } from "d3-shape";
import type { Distribution, Pair, Shape } from "featureboost";
import type { TemplateResult } from "lit";
import { formatDate } from "../text/numbers.js";
import { type Point, pairLines, plot, rowBars } from "./plot.js";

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
  distribution: Extract<Distribution, { kind: "histogram" }>,
  { name, isDate, compared, domain, width }: ShapeChartOptions,
): TemplateResult {
  const { min, max } = distribution;
  const steps = ({ thresholds, values }: Shape): Point[] =>
    [min, ...thresholds, max].map((x, step) => [x, values[Math.min(step, values.length - 1)] ?? 0]);
  const points = { baseline: steps(shapes.baseline), boosted: steps(shapes.boosted) };
  return plot(
    {
      label: `What ${name} adds to the score`,
      width,
      height: 200,
      x: { domain: [min, max], format: isDate ? formatDate : undefined },
      y: { domain },
    },
    (frame) => [rowBars(frame, distribution), pairLines(frame, points, compared, curveStepAfter)],
  );
}
