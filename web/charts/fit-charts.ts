// How well each model fits the held-out rows: against what happened, and round by round.

import type { Calibration, LearningCurve, Metric, Pair } from "featureboost";
import { svg, type TemplateResult } from "lit";
import { metricAxis } from "../text/names.js";
import { formatTick } from "../text/numbers.js";
import { domainOf, type Point, pairLines, pairPoints, pathOf, plot, wholeTicks } from "./plot.js";

const height = 240;

export function calibrationChart(
  bins: Pair<Calibration>,
  ofProbability: boolean,
  compared: boolean,
  width: number,
): TemplateResult {
  const points = pairPoints((side) => [bins[side].predicted, bins[side].observed]);
  const domain = domainOf([...points.baseline, ...points.boosted].flat());
  const format = ofProbability
    ? (value: number): string => `${formatTick(100 * value)}%`
    : undefined;
  const x = { domain, format, label: "Predicted" };
  return plot(
    { label: "Calibration", width, height, x, y: { ...x, label: "Observed" } },
    (frame) => {
      const dots = (style: string, list: Point[]): unknown =>
        list.map(
          ([at, value]) =>
            svg`<circle class=${style} cx=${frame.x(at)} cy=${frame.y(value)} r="3" />`,
        );
      return [
        svg`<path class="zero" d=${pathOf(
          frame,
          domain.map((end) => [end, end]),
        )} />`,
        pairLines(frame, points, compared),
        dots("head", compared ? points.boosted : []),
        dots("dot", points.baseline),
      ];
    },
  );
}

export function learningChart(
  curves: Pair<LearningCurve>,
  metric: Metric,
  compared: boolean,
  width: number,
): TemplateResult {
  const points = pairPoints((side) => [curves[side].rounds, curves[side].values]);
  const { baseline, boosted } = curves;
  return plot(
    {
      label: `${metric.label} by round`,
      width,
      height,
      x: {
        domain: [0, Math.max(1, ...baseline.rounds, ...boosted.rounds)],
        label: "Rounds",
        format: wholeTicks,
      },
      y: { domain: domainOf([...baseline.values, ...boosted.values]), label: metricAxis(metric) },
    },
    (frame) => pairLines(frame, points, compared),
  );
}
