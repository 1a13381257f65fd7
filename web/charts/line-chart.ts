// A baseline line and a boosted one, on shared axes.

import { type ScaleLinear, scaleLinear } from "d3-scale";
import { type CurveFactory, line } from "d3-shape";
import type { Pair } from "featureboost";
import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { formatTick } from "../text/numbers.js";

export type Point = [x: number, y: number];

type Scale = ScaleLinear<number, number>;

export interface LineChartOptions {
  label: string;
  width: number;
  height: number;
  xDomain: [number, number];
  yDomain: [number, number];
  curve: CurveFactory;
  /** Without this, only the baseline is drawn. */
  compared: boolean;
  formatX?(value: number): string;
  /** Further marks, beneath the lines. */
  marks(x: Scale, y: Scale): SVGTemplateResult | SVGTemplateResult[];
}

const margin = { top: 10, right: 16, bottom: 24, left: 44 };
const pixelsPerCharacter = 7;

/** The baseline is dashed as well as blue, and lies on top, so that neither line hides the other. */
export function lineChart(points: Pair<Point[]>, options: LineChartOptions): TemplateResult {
  const { label, width, height, curve, compared, formatX = formatTick, marks } = options;
  const [right, bottom] = [width - margin.right, height - margin.bottom];
  const x = scaleLinear(options.xDomain, [margin.left, right]);
  const y = scaleLinear(options.yDomain, [bottom, margin.top]);
  const path = line<Point>(
    (point) => x(point[0]),
    (point) => y(point[1]),
  ).curve(curve);

  const labelWidth = (tick: number): number => pixelsPerCharacter * formatX(tick).length;
  const widest = Math.max(0, ...x.ticks().map(labelWidth));
  const xTicks = x
    .ticks((right - margin.left) / (1.4 * widest + 40))
    .filter((tick) => x(tick) + labelWidth(tick) / 2 <= width);
  return html`
    <svg class="line-chart" role="img" aria-label=${label} width=${width} height=${height}>
      ${y.ticks(4).map(
        (tick) => svg`
          <line class=${tick === 0 ? "zero" : "grid"} x1=${margin.left} x2=${right} y1=${y(tick)} y2=${y(tick)} />
          <text x=${margin.left - 8} y=${y(tick)} text-anchor="end">${formatTick(tick)}</text>`,
      )}
      ${xTicks.map((tick) => svg`<text x=${x(tick)} y=${bottom + 14} text-anchor="middle">${formatX(tick)}</text>`)}
      ${marks(x, y)}
      ${compared ? svg`<path class="boosted-line" d=${path(points.boosted)} />` : nothing}
      <path class="baseline-line" stroke-dasharray=${compared ? "4 3" : nothing} d=${path(points.baseline)} />
    </svg>`;
}
