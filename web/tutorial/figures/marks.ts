// Marks that several of the essay's figures draw.

import type { Pair } from "featureboost";
import { html, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { type Frame, type Point, pathOf } from "../../charts/plot.js";
import { shiftTable } from "../../charts/shift-table.js";
import type { Line } from "../lab/linear.js";

export const freshnessAxis = { domain: [0, 1] as Point, label: "Freshness" };

export function dots(
  { x, y }: Frame,
  points: Point[],
  style = "page",
  radius = 3,
): SVGTemplateResult[] {
  return points.map(([a, b]) => svg`<circle class=${style} cx=${x(a)} cy=${y(b)} r=${radius} />`);
}

export function stroke(frame: Frame, points: Point[], style: string): SVGTemplateResult {
  return svg`<path class=${style} d=${pathOf(frame, points)} />`;
}

/** The ends of a fitted line, from 0 to `most`. */
export function ends({ intercept, slope }: Line, most: number): Point[] {
  return [0, most].map((x) => [x, intercept + slope * x]);
}

/** Each entry's swatch is drawn by the class that it names. */
export function legend(entries: Record<string, string>): TemplateResult {
  return html`
    <ul class="legend">
      ${Object.entries(entries).map(([text, style]) => html`<li><i class=${style}></i>${text}</li>`)}
    </ul>`;
}

export const bothModels = { Baseline: "is-baseline is-dashed", Boosted: "is-boosted" };

/** An arrow for each feature, from its baseline number to its boosted one. */
export function shifts(
  rows: (Pair<number> & { feature: string })[],
  caption: string,
  width: number,
): TemplateResult {
  return shiftTable(
    rows.map((row) => ({
      ...row,
      label: html`${row.feature.replace("_", " ")}`,
      pushed: row.feature === "freshness",
    })),
    { caption, heading: "Feature", width, compared: true, unit: "score" },
  );
}
