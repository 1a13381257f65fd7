// Held-out accuracy of default gradient trees beside XGBoost and LightGBM, on the same splits.

import { compare, describe } from "../../dist/index.js";
import { startPython } from "../support/python.mjs";
import { deviation, mean } from "../support/tables.mjs";

const splits = 10;

export const levelsOf = (table, name) => table.columns.find((each) => each.name === name).levels;

/** A column as the rivals take it: numbers as they are, and levels as indices into `levels`. */
export function codes(table, name, levels = levelsOf(table, name)) {
  const indices = new Map(levels?.map((level, index) => [level, index]));
  return table
    .values(name)
    .map((value) => (levels && value !== null ? indices.get(String(value)) : value));
}

/**
 * `shortfall` is how much worse our main metric is than the better rival's, averaged over the splits.
 * `allowed` is 1% of that rival's or two paired standard errors, whichever is larger.
 */
export async function againstRivals(table, options) {
  const { options: resolved, classes } = await describe(table, options);
  const y = codes(table, options.target, classes);
  const labelled = y.flatMap((value, row) => (value === null ? [] : [row]));
  const positionOf = new Map(labelled.map((row, position) => [row, position]));
  const kept = (values) => labelled.map((row) => values[row]);

  const python = startPython(new URL("rivals.py", import.meta.url));
  try {
    await python.call("load", {
      x: resolved.features.map((name) => kept(codes(table, name))),
      is_category: resolved.features.map((name) => levelsOf(table, name) !== undefined),
      y: kept(y),
      classes: classes?.length ?? 0,
      groups: options.group ? kept(codes(table, options.group)) : null,
    });
    const runs = [];
    for (let seed = 0; seed < splits; seed++) {
      const {
        metrics: [metric],
        holdoutRows,
      } = await compare(table, { ...options, seed });
      const rivals = await python.call("rival_metrics", {
        name: metric.name,
        options: resolved,
        held: Array.from(holdoutRows, (row) => positionOf.get(row)),
      });
      runs.push({ metric, values: [metric.baseline, ...rivals] });
    }
    const [ours, xgboost, lightgbm] = [0, 1, 2].map((index) =>
      mean(runs.map(({ values }) => values[index])),
    );
    const sign = runs[0].metric.higherIsBetter ? -1 : 1;
    const better = sign * xgboost < sign * lightgbm ? 1 : 2;
    const gaps = runs.map(({ values }) => sign * (values[0] - values[better]));
    const allowed = Math.max(
      0.01 * (better === 1 ? xgboost : lightgbm),
      (2 * deviation(gaps)) / Math.sqrt(splits - 1),
    );
    return { metric: runs[0].metric.name, ours, xgboost, lightgbm, shortfall: mean(gaps), allowed };
  } finally {
    python.close();
  }
}
