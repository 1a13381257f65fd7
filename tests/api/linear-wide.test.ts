// Designs wide enough for the solver to start from a rounded Gram matrix.

import { range, sum } from "d3-array";
import { expect, test } from "vitest";
import { fit, fromColumns } from "../../dist/index.js";
import { seeded } from "../support/random.mjs";
import { deviation, largestGap } from "../support/tables.mjs";

/** Correlated, skewed columns on many scales, and a target that is exactly linear in them. */
function wide({ rows, width, seed }) {
  const random = seeded(seed);
  const shared = range(rows).map(random.normal);
  const lists = range(width).map((j) =>
    shared.map((pull) => 10 ** ((j % 7) - 3) * Math.exp(0.5 * pull + random.normal())),
  );
  const weights = lists.map((list) => random.normal() / deviation(list));
  return {
    random,
    lists,
    weights,
    y: range(rows).map((row) => sum(lists, (list, j) => weights[j] * list[row])),
    columns: Object.fromEntries(lists.map((list, j) => [`x${j}`, list])),
  };
}

const standardised = ({ weights }) => weights.map(({ weight, scale }) => weight * scale);
const leastSquares = { target: "y", model: "least-squares" };

test.each([255, 256, 257, 1000])("least squares finds the weights of %i rows", async (rows) => {
  const { columns, lists, weights, y } = wide({ rows, width: 41 + (rows % 4), seed: rows });
  const model = await fit(await fromColumns({ ...columns, y }), leastSquares);
  const expected = weights.map((weight, j) => weight * deviation(lists[j]));
  expect(largestGap(standardised(model), expected)).toBeLessThan(1e-8);
  expect(model.notes).toEqual([]);
});

test("a column that sums all the others is noticed, and the least weights are taken", async () => {
  const { columns, lists, weights, y } = wide({ rows: 900, width: 60, seed: 1 });
  const scales = lists.map((list) => deviation(list));
  const total = y.map((_, row) => sum(lists, (list, j) => list[row] / scales[j]));
  const model = await fit(await fromColumns({ ...columns, total, y }), leastSquares);
  expect(model.notes.map(({ code, column }) => [code, column])).toEqual([["collinear", "total"]]);

  // The weights that fit differ along this line. The least are at right angles to it.
  const line = [...scales.map(() => 1), -deviation(total)];
  const known = [...weights.map((weight, j) => weight * scales[j]), 0];
  const along = sum(line, (step, j) => step * known[j]) / sum(line, (step) => step ** 2);
  const least = known.map((weight, j) => weight - along * line[j]);
  expect(largestGap(standardised(model), least)).toBeLessThan(1e-8);
});

test("a column that all but repeats another keeps a weight of its own", async () => {
  const { columns, lists, weights, y, random } = wide({ rows: 900, width: 45, seed: 2 });
  const twin = lists[3].map((value) => value + 1e-7 * random.normal());
  const table = await fromColumns({ ...columns, twin, y: y.map((own, row) => own + twin[row]) });
  const found = (await fit(table, leastSquares)).weights;
  expect(found.at(-1).weight).toBeCloseTo(1, 5);
  expect(found[3].weight).toBeCloseTo(weights[3], 5);
});

test("logistic regression with common and rare levels has no slope left", async () => {
  const { columns, y, random } = wide({ rows: 1500, width: 44, seed: 3 });
  const town = y.map(() => `town ${Math.floor(20 * random.uniform() ** 3)}`);
  const bought = y.map((score) => Number(score + 6 * random.normal() > 0));
  const weight = y.map(() => 0.1 + 3 * random.uniform());
  const table = await fromColumns({ ...columns, town, bought, weight });
  const model = await fit(table, { target: "bought", weight: "weight", model: "logistic", l2: 2 });

  const errors = model.predict(table).map((chance, row) => weight[row] * (chance - bought[row]));
  const slopes = model.weights.map((term) => {
    const cell = (row) => (term.level ? town[row] === term.level : columns[term.feature][row]);
    const scale = term.level ? 1 : term.scale;
    return sum(errors, (error, row) => (error * cell(row)) / scale) + 2 * term.weight * scale;
  });
  expect(Math.max(...[sum(errors), ...slopes].map(Math.abs))).toBeLessThan(1e-5);
});

test.each([8, 45])(
  "a chain of near copies among %i columns costs no weight its digits",
  async (width) => {
    // Each column has a hundredth of its variance to itself, yet together they all but cancel.
    const random = seeded(4);
    const sources = range(width).map(() => range(1000).map(random.normal));
    const lists = sources.map((own, j) =>
      j > 0 && j < 6 ? own.map((value, row) => sources[j - 1][row] + 0.1 * value) : own,
    );
    const y = range(1000).map((row) => sum(lists, (list, j) => j * list[row]));
    const columns = Object.fromEntries(lists.map((list, j) => [`x${j}`, list]));
    const { weights } = await fit(await fromColumns({ ...columns, y }), leastSquares);
    expect(
      largestGap(
        weights.map(({ weight }) => weight),
        range(width),
      ),
    ).toBeLessThan(1e-8);
  },
);

test("the weights of a category's levels sum to 0", async () => {
  const { columns, y, random } = wide({ rows: 1000, width: 45, seed: 5 });
  const codes = y.map(() => random.below(7));
  const table = await fromColumns({
    ...columns,
    town: codes.map((code) => `town ${code}`),
    y: y.map((own, row) => own + codes[row]),
  });
  const levels = (await fit(table, leastSquares)).weights.filter(({ level }) => level);
  expect(
    largestGap(
      levels.map(({ weight }) => weight),
      range(-3, 4),
    ),
  ).toBeLessThan(1e-9);
});

test("an outlier that a large fit gets right leaves the other rows to set its weight", async () => {
  const { columns, y, random } = wide({ rows: 23_000, width: 45, seed: 6 });
  const kept = y.map(random.normal);
  const bought = y.map((score, row) => Number(score / 8 + kept[row] + random.normal() > 0));
  const options = { target: "bought", model: "svm", loss: "squared-hinge", l2: 1e-9 };
  const weightWith = async (x) =>
    (await fit(await fromColumns({ x, ...columns, bought }), options)).weights[0].weight;
  const row = bought.indexOf(1);
  expect(await weightWith(kept.with(row, 1e6))).toBeCloseTo(
    await weightWith(kept.with(row, 30)),
    4,
  );
});

test("an SVM with no penalty finds the widest margin between classes that separate", async () => {
  // Rows at right angles to each other all lie on the margin, each with the same pull.
  const labels = range(40).map((row) => row % 2);
  const columns = range(40).map((j) => [`x${j}`, labels.map((_, row) => Number(row === j))]);
  const table = await fromColumns({ ...Object.fromEntries(columns), y: labels });
  const { weights, stop } = await fit(table, { target: "y", model: "svm", l2: 0 });
  expect(stop.reason).toBe("converged");
  expect(
    largestGap(
      weights.map(({ weight }) => weight),
      labels.map((label) => 2 * label - 1),
    ),
  ).toBeLessThan(1e-5);
});
