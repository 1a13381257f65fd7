import { curveStepAfter } from "d3-shape";
import type { Distribution, Pair, Shape } from "featureboost";
import { svg, type TemplateResult } from "lit";
import { formatDate } from "../text/numbers.js";
import { lineChart, type Point } from "./line-chart.js";

export interface ShapeChartOptions {
  name: string;
  isDate: boolean;
  compared: boolean;
  /** Of the score, shared by the charts of one model. */
  domain: [number, number];
  width: number;
}

const tallestBar = 36;

/** A number's term in an additive model, over a histogram of its values. */
export function shapeChart(
  shapes: Pair<Shape>,
  { min, max, counts }: Extract<Distribution, { kind: "histogram" }>,
  { name, isDate, compared, domain, width }: ShapeChartOptions,
): TemplateResult {
  const steps = ({ thresholds, values }: Shape): Point[] =>
    [min, ...thresholds, max].map((x, step) => [x, values[Math.min(step, values.length - 1)] ?? 0]);
  return lineChart(
    { baseline: steps(shapes.baseline), boosted: steps(shapes.boosted) },
    {
      label: `What ${name} adds to the score`,
      width,
      height: 200,
      xDomain: [min, max],
      yDomain: domain,
      curve: curveStepAfter,
      compared,
      formatX: isDate ? formatDate : undefined,
      marks(x, y) {
        const pitch = (x(max) - x(min)) / counts.length;
        const perRow = tallestBar / Math.max(...counts);
        return Array.from(
          counts,
          (count, bin) => svg`
            <rect class="rows-bar" x=${x(min) + bin * pitch} width=${0.92 * pitch}
              y=${y(domain[0]) - count * perRow} height=${count * perRow} />`,
        );
      },
    },
  );
}
