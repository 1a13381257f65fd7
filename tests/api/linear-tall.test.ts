// Designs tall enough for a classifier's search to be guided by a sample of the rows.

import { range, sum } from "d3-array";
import { expect, test } from "vitest";
import { fit, fromColumns } from "../../dist/index.js";
import { seeded } from "../support/random.mjs";

const rows = range(9000);
const logistic = { target: "bought", model: "logistic", l2: 1 };
// The sample is one run of 256 rows in every four.
const isSampled = (row) => row % 1024 < 256;

function purchases(seed, moreColumns) {
  const random = seeded(seed);
  const a = rows.map(random.normal);
  const features = { a, b: a.map((pull) => Math.exp(pull + random.normal())) };
  Object.assign(features, moreColumns(random, a));
  const score = (row) => sum(Object.values(features), (list) => Math.tanh(list[row]));
  return { ...features, bought: rows.map((row) => Number(score(row) + 2 * random.normal() > 1)) };
}

test.each([
  ["like the rest", () => ({})],
  [
    "blind to a column",
    (random) => ({ c: rows.map((row) => (isSampled(row) ? 0 : random.normal())) }),
  ],
  [
    "alone in telling two columns apart",
    (random, a) => ({ c: rows.map((row) => a[row] + (isSampled(row) ? random.normal() : 0)) }),
  ],
  [
    "unable to tell two columns apart",
    (random, a) => ({ c: rows.map((row) => a[row] + (isSampled(row) ? 0 : random.normal())) }),
  ],
])("a fit has no slope left when its sample is %s", async (_, moreColumns) => {
  const columns = purchases(1, moreColumns);
  const model = await fit(await fromColumns(columns), logistic);
  const chances = model.predict(await fromColumns(columns));
  const errors = chances.map((chance, row) => chance - columns.bought[row]);
  const slopes = model.weights.map(
    ({ feature, weight, scale }) =>
      sum(errors, (error, row) => (error * columns[feature][row]) / scale) + weight * scale,
  );
  expect(Math.max(...[sum(errors), ...slopes].map(Math.abs))).toBeLessThan(1e-4);
  expect(model.notes).toEqual([]);
});

test("columns that one unsampled row makes collinear are noticed", async () => {
  const withOutlier = (random) => rows.map(random.normal).with(300, 1e9);
  const columns = purchases(2, (random) => ({ c: withOutlier(random), d: withOutlier(random) }));
  const { notes } = await fit(await fromColumns(columns), logistic);
  expect(notes.map(({ code, column }) => [code, column])).toEqual([["collinear", "d"]]);
});

test("least squares gives the same weights after a classifier as before one", async () => {
  const columns = purchases(3, () => ({}));
  const options = { target: "bought", model: "least-squares" };
  const used = await fromColumns(columns);
  await fit(used, logistic);
  expect((await fit(used, options)).weights).toEqual(
    (await fit(await fromColumns(columns), options)).weights,
  );
});
