// Seeded CSV files for the browser tests and the page's benchmark.

import { range } from "d3-array";
import { csvFormat } from "d3-dsv";
import { randomLcg, randomNormal } from "d3-random";

/** Customers who leave mostly for short tenure. The target is not the last column. */
export function customers(rowCount = 1500) {
  const uniform = randomLcg(3);
  return csvFormat(
    range(rowCount).map((row) => {
      const tenure = Math.floor(72 * uniform());
      const charges = 20 + 100 * uniform();
      const plan = ["monthly", "yearly", "two-year"][Math.floor(3 * uniform())];
      const risk = 1 - tenure / 20 + charges / 300 + (plan === "monthly" ? 1 : 0);
      const left = uniform() < 1 / (1 + Math.exp(-risk)) ? "Yes" : "No";
      const calls = Math.floor(9 * uniform());
      return { id: `C-${row}x`, tenure, left, charges: charges.toFixed(2), plan, calls };
    }),
  );
}

/** Columns x0, x1, ... and a noisy y that the first five explain. */
export function numbers(rowCount, featureCount) {
  const normal = randomNormal.source(randomLcg(5))();
  const header = [...range(featureCount).map((column) => `x${column}`), "y"];
  const rows = range(rowCount).map(() => {
    const x = range(featureCount).map(() => normal());
    const y = x.slice(0, 5).reduce((sum, value, column) => sum + value / (column + 1), normal());
    return [...x, y].map((value) => value.toFixed(3));
  });
  return [header, ...rows].join("\n");
}
