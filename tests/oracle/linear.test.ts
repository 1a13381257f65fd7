import { afterAll, expect, test } from "vitest";
import { fit, fromColumns } from "../../dist/index.js";
import { startPython } from "../support/python.mjs";
import { seeded } from "../support/random.mjs";
import { features, largestGap, mixedColumns } from "../support/tables.mjs";

const python = startPython(new URL("references.py", import.meta.url));
afterAll(python.close);

/** The columns that the model's weights multiply, standardised here and not by the core. */
function design(model, columns, weights) {
  const terms = model.weights.filter((term) => term.class === model.weights[0].class);
  const built = terms.map(({ feature, level, missing }) => {
    const values = columns[feature].map((x) =>
      missing ? Number(x === null) : x !== null && level ? Number(x === level) : x,
    );
    const average = (of) => {
      const sum = (term) =>
        values.reduce((total, x, row) => (x === null ? total : total + weights[row] * term(x)), 0);
      return sum(of) / sum(() => 1);
    };
    const centre = average((x) => x);
    const scale = level || missing ? 1 : Math.sqrt(average((x) => (x - centre) ** 2));
    return { scale, column: values.map((x) => ((x ?? centre) - centre) / scale) };
  });
  return {
    x: built.map(({ column }) => column),
    ours: model.weights.map(({ weight }, index) => weight * built[index % terms.length].scale),
  };
}

async function trained(options, seed) {
  const columns = mixedColumns({ rows: 500, seed, missing: 0.08 });
  const weights = columns.weight.map((weight) => (seed % 2 ? weight : 1));
  const table = await fromColumns({ ...columns, weight: weights });
  const model = await fit(table, { ...options, features, weight: "weight" });
  const y = columns[options.target].map((value) => model.classes?.indexOf(value) ?? value);
  return { model, table, y, weights, groups: columns.query, ...design(model, columns, weights) };
}

const penalties = [0.05, 1, 40].flatMap((l2, index) => [
  [l2, 2 * index],
  [l2, 2 * index + 1],
]);

test.each(penalties)(
  "ridge, logistic and softmax weights match scikit-learn at l2 = %d (seed %d)",
  async (l2, seed) => {
    for (const [kind, target] of [
      ["least-squares", "amount"],
      ["logistic", "bought"],
      ["logistic", "tier"],
    ]) {
      const { x, y, weights, ours } = await trained({ model: kind, target, l2 }, seed);
      expect(
        largestGap(ours, await python.call("linear_weights", { kind, x, y, l2, weights })),
      ).toBeLessThan(1e-7);
    }
  },
);

test.each(penalties)("SVM objectives reach the optimum at l2 = %d (seed %d)", async (l2, seed) => {
  for (const [loss, power] of [
    ["hinge", 1],
    ["squared-hinge", 2],
  ]) {
    const { model, table, x, y, weights, ours } = await trained(
      { model: "svm", target: "bought", loss, l2 },
      seed,
    );
    const objective = model
      .predict(table)
      .reduce(
        (sum, score, row) =>
          sum + weights[row] * Math.max(0, 1 - (2 * y[row] - 1) * score) ** power,
        (l2 * Math.hypot(...ours) ** 2) / 2,
      );
    const optimum = await python.call("svm_optimum", { loss, x, y, l2, weights });
    expect(Math.abs(objective / optimum - 1)).toBeLessThan(1e-5);
  }
});

test.each(penalties)(
  "RankSVM reaches LinearSVC's objective on explicit pairs at l2 = %d (seed %d)",
  async (l2, seed) => {
    const { x, y, groups, weights, ours } = await trained(
      { model: "rank-svm", target: "grade", group: "query", l2 },
      seed,
    );
    const [optimum, objective] = await python.call("rank_svm_objectives", {
      x,
      y,
      groups,
      l2,
      weights,
      ours,
    });
    expect(Math.abs(objective / optimum - 1)).toBeLessThan(1e-8);
  },
);

test.each([
  { degree: 10, from: -8.8, to: -3.1, noise: 0.003, digits: 6 },
  { degree: 5, from: 0, to: 20, noise: 1e7, digits: 8 },
  { degree: 2, from: 1.5e5, to: 3e6, noise: 1e-4, digits: 9 },
])(
  "a polynomial of degree $degree matches exact arithmetic to $digits digits",
  async ({ degree, from, to, noise, digits }) => {
    const random = seeded(degree);
    const t = Array.from({ length: 80 }, () => from + (to - from) * random.uniform());
    const x = Array.from({ length: degree }, (_, k) => t.map((value) => value ** (k + 1)));
    const y = t.map(
      (value) => Math.tanh((8 * (value - from)) / (to - from) - 4) + noise * random.normal(),
    );
    const table = await fromColumns({
      ...Object.fromEntries(x.map((column, k) => [`x${k}`, column])),
      y,
    });
    const model = await fit(table, { target: "y", model: "least-squares" });
    const exact = await python.call("exact_least_squares", { x, y });
    const ratios = [model.intercepts[0], ...model.weights.map(({ weight }) => weight)].map(
      (value, k) => value / exact[k],
    );
    expect(
      largestGap(
        ratios,
        exact.map(() => 1),
      ),
    ).toBeLessThan(10 ** -digits);
  },
);
