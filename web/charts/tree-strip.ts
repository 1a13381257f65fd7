// Every tree of a model as one bar. Where bars would be too thin to see, neighbours share one.

import { max, range, sum } from "d3-array";
import { html, svg, type TemplateResult } from "lit";
import { formatCount, formatNumber, formatPercent } from "../text/numbers.js";
import type { TreesSide } from "../worker/details/trees.js";

type Totals = TreesSide["totals"];

const leastPitch = 3;
const captionHeight = 17;
const laneHeight = 32;
const tallestBar = 26;

/**
 * A bar is the share of a tree's splits that boosted features won. Without a `boosted` model, it
 * is the tree's gain. Tree i of `count` lies at (i + 1/2) / count of the width.
 */
export function treeStrip(
  baseline: Totals,
  boosted: Totals | undefined,
  width: number,
): TemplateResult {
  const models = boosted ? [baseline, boosted] : [baseline];
  const count = max(models, ({ splits }) => splits.length) ?? 0;
  const perBar = Math.ceil((count * leastPitch) / width);
  const pitch = width / count;
  const lanes = models.map(({ splits, boostedSplits, gain }) =>
    range(0, splits.length, perBar).map((from) => {
      const trees = Math.min(perBar, splits.length - from);
      const total = (list: Uint32Array | Float64Array): number =>
        sum(list.subarray(from, from + trees));
      const size = boosted ? total(boostedSplits) / (total(splits) || 1) : total(gain) / trees;
      return { from, trees, size };
    }),
  );
  const tallest = max(lanes.flat(), ({ size }) => size) ?? 0;
  const captions = models.map(({ splits, boostedSplits }, lane) =>
    boosted
      ? `${lane ? "Boosted" : "Baseline"}: ${formatCount(sum(boostedSplits))} of ${formatCount(sum(splits), "split")}`
      : "Each tree’s gain",
  );
  const foot = captionHeight + lanes.length * laneHeight + 10;
  const draw = (bars: (typeof lanes)[number], lane: number): unknown => {
    const floor = captionHeight + (lane + 1) * laneHeight - 3;
    const path = bars.map(({ from, trees, size }) => {
      const thickness = Math.min(28, 0.8 * trees * pitch);
      const left = (from + trees / 2) * pitch - thickness / 2;
      // However few, splits that were won leave a mark.
      const height = size > 0 ? Math.max(1.5, (tallestBar * size) / tallest) : 0;
      return `M${left.toFixed(1)} ${floor}v${-height.toFixed(1)}h${thickness.toFixed(1)}V${floor}z`;
    });
    return svg`
      <g class=${lane ? "boosted-side" : "baseline-side"}>
        <text class="caption" y=${lane ? foot : 7}>${captions[lane]}</text>
        <path class="zero" d="M0 ${floor + 0.5}H${width}" /><path class="bar" d=${path.join("")} />
      </g>`;
  };
  return html`
    <svg class="tree-strip" role="img" aria-label="All trees. ${captions.join(". ")}"
      width=${width} height=${foot + 7}>
      ${lanes.map(draw)}
      <text class="end" x=${width} y=${foot}>tallest ${(boosted ? formatPercent : formatNumber)(tallest)}</text>
    </svg>`;
}
