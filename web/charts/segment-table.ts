// One measure for each segment of the held-out rows.

import type { ColumnType, Segment } from "featureboost";
import { html, svg, type TemplateResult } from "lit";
import { verdict } from "../text/answer.js";
import { formatCell } from "../text/numbers.js";
import { countedLabel } from "./lever-label.js";
import { type Shift, type ShiftTableOptions, shiftTable } from "./shift-table.js";

function nameOf({ kind, level = "", min = 0, max = 0 }: Segment, type?: ColumnType): string {
  const range = [...new Set([min, max].map((end) => formatCell(end, type)))].join(" to ");
  return { level, range, missing: "Missing", other: "All others" }[kind];
}

/** A metric is drawn as its change, with an interval. With no name, it is the mean response. */
export function segmentTable(
  segments: readonly Segment[],
  metricName: string,
  type: ColumnType | undefined,
  options: ShiftTableOptions,
): TemplateResult {
  const rows = segments.map((segment): Shift => {
    const row = { label: countedLabel(nameOf(segment, type), segment.rows), pushed: false };
    if (!metricName) return { ...row, ...segment.response };
    const metric = segment.metrics.find(({ name }) => name === metricName);
    const { baseline = Number.NaN, boosted = Number.NaN, low = 0, high = 0 } = metric ?? {};
    if (!options.compared) return { ...row, baseline, boosted };
    const judged = metric ? verdict(metric) : "too few rows";
    const change = boosted - baseline;
    return {
      ...row,
      baseline,
      boosted,
      remark: html`<span class="verdict" data-verdict=${judged}>${judged}</span>`,
      drawing: {
        reach: [change, low, high],
        marks: (x) => [
          judged !== "too few rows"
            ? svg`<line class="interval-span" x1=${x(low)} x2=${x(high)} y1="50%" y2="50%" />`
            : [],
          svg`<circle class="head" cx=${x(change)} cy="50%" r="4" />`,
        ],
      },
    };
  });
  return shiftTable(rows, options);
}
