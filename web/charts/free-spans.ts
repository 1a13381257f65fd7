// Where the cost curve is shaded.

import { pairs } from "d3-array";
import type { Metric } from "featureboost";
import type { Domain } from "./plot.js";

export type Tried = [boost: number, metric: Metric];

/** Above 0 where the whole interval is on the worse side of the baseline. */
export function leastCost({ low, high, higherIsBetter }: Metric): number {
  return higherIsBetter ? -high : low;
}

/**
 * The parts of goal seek's range in which the drawn band reaches the baseline. Trees change by
 * chance with each boost, so one that the search stepped over can be measurably worse.
 */
export function freeSpans([least, most]: Domain, tried: readonly Tried[]): Domain[] {
  const spans: Domain[] = [];
  for (const [[left, atLeft], [right, atRight]] of pairs(tried)) {
    const [before, after] = [leastCost(atLeft), leastCost(atRight)];
    if (before > 0 && after > 0) continue;
    const crossing = left + ((right - left) * before) / (before - after);
    const from = Math.max(least, before > 0 ? crossing : left);
    const to = Math.min(most, after > 0 ? crossing : right);
    const last = spans.at(-1);
    if (last?.[1] === from) last[1] = Math.max(from, to);
    else if (from <= to) spans.push([from, to]);
  }
  return spans;
}
