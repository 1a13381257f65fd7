// The truth is each metric's change on so many fresh rows that its own error is small.

import { expect, test } from "vitest";
import { compare, fromColumns } from "../../dist/index.js";
import { seeded } from "../support/random.mjs";
import { named } from "../support/tables.mjs";

const trainingRows = 400;
const trials = 400;

/** Queries of eight rows. With `shared`, a query's rows are alike, so they are not independent. */
function draw(seed, rows, shared) {
  const random = seeded(seed);
  const records = [];
  for (let query = 0; records.length < rows; query++) {
    const [ownX, ownNoise] = [shared * random.normal(), shared * random.normal()];
    for (let i = 0; i < 8; i++) {
      const [x, z] = [ownX + random.normal(), random.normal()];
      const amount = 0.5 * x + z + ownNoise + random.normal();
      const grade = Math.max(0, Math.min(3, Math.round(amount + 1)));
      records.push({ x, z, amount, grade, bought: +(amount > 0), query: seed * 1e6 + query });
    }
  }
  return records;
}

test.each(
  named([
    { target: "amount", model: "least-squares" },
    { target: "amount", model: "least-squares", group: "query" },
    { target: "bought", model: "logistic" },
    { target: "grade", model: "rank-svm", group: "query" },
  ]),
)("%s: intervals cover the truth about 95 times in 100", async (_, base) => {
  const shared = base.group ? 1 : 0;
  const training = draw(1, trainingRows, shared);
  // The same rows are trained on every time, and only the later ones change.
  const metricsOn = async (fresh) => {
    const records = [...training, ...fresh];
    const columns = Object.keys(records[0]).map((name) => [
      name,
      records.map((record) => record[name]),
    ]);
    const table = await fromColumns({
      ...Object.fromEntries(columns),
      time: records.map((_, row) => row),
    });
    const { metrics, holdoutRows } = await compare(table, {
      ...base,
      features: ["x", "z"],
      boosts: { x: 0.8 },
      orderBy: "time",
      holdout: fresh.length / records.length,
    });
    table.dispose();
    expect(holdoutRows.length).toBe(fresh.length);
    return metrics;
  };
  const truth = await metricsOn(draw(2, 320_000, shared));
  const covered = truth.map(() => 0);
  for (let trial = 0; trial < trials; trial++) {
    for (const [i, { low, high }] of (await metricsOn(draw(3 + trial, 800, shared))).entries()) {
      const change = truth[i].boosted - truth[i].baseline;
      if (low <= change && change <= high) covered[i]++;
    }
  }
  // Three standard errors of a share of 400 trials.
  for (const count of covered) expect(Math.abs(count / trials - 0.95)).toBeLessThan(0.033);
});
