// A baseline line and a boosted one, on shared axes.

import type { CurveFactory } from "d3-shape";
import type { Pair } from "featureboost";
import type { TemplateResult } from "lit";
import { type Domain, type Frame, type Point, pairLines, plot } from "./plot.js";

export type { Point };

export interface LineChartOptions {
  label: string;
  width: number;
  height: number;
  xDomain: Domain;
  yDomain: Domain;
  curve: CurveFactory;
  /** Without this, only the baseline is drawn. */
  compared: boolean;
  formatX?(value: number): string;
  /** Further marks, beneath the lines. */
  marks(x: Frame["x"], y: Frame["y"]): unknown;
}

export function lineChart(points: Pair<Point[]>, options: LineChartOptions): TemplateResult {
  const x = { domain: options.xDomain, format: options.formatX };
  return plot({ ...options, x, y: { domain: options.yDomain } }, (frame) => [
    options.marks(frame.x, frame.y),
    pairLines(frame, points, options.compared, options.curve),
  ]);
}
