// Generated columns for tests of training.

import { seeded } from "./random.mjs";

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export function deviation(values) {
  const present = values.filter((value) => value !== null);
  const centre = mean(present);
  return Math.sqrt(mean(present.map((value) => (value - centre) ** 2)));
}

export const largestGap = (a, b) =>
  a.length === b.length
    ? a.reduce((gap, value, i) => Math.max(gap, Math.abs(value - b[i])), 0)
    : NaN;

/**
 * Three numbers on different scales (`a` and `b` correlated) and a category, with one target of each
 * kind. Every target rises with `a`. `missing` is the share of `b` and `city` left empty, and `steps`
 * rounds the numbers to that many values for each unit of spread.
 */
export function mixedColumns({ rows = 400, seed = 1, missing = 0, steps = Infinity } = {}) {
  const random = seeded(seed);
  const draw = (value) => (steps === Infinity ? value : Math.round(value * steps) / steps);
  const orMissing = (value) => (random.uniform() < missing ? null : value);
  const cities = { Lima: -0.6, Oslo: 0, Pune: 0.3, Taipei: 0.8 };
  const records = Array.from({ length: rows }, () => {
    const [a, z, c] = [random.normal(), random.normal(), random.normal()];
    const b = 0.5 * a + 0.8 * z;
    const city = random.pick(Object.keys(cities));
    const score = 0.4 * a - 0.7 * b + 0.5 * Math.abs(c) + cities[city] - 0.5;
    const noisy = score + random.normal();
    return {
      a: 50 + 8 * draw(a),
      b: orMissing(draw(b) / 64),
      c: draw(c),
      city: orMissing(city),
      amount: noisy,
      count: Math.floor(Math.exp(score / 2) * 4 * random.uniform()),
      bought: noisy > 0 ? "yes" : "no",
      tier: noisy > 0.7 ? "top" : noisy > -0.5 ? "mid" : "low",
      grade: Math.max(0, Math.min(3, Math.round(noisy + 1))),
      query: random.below(rows / 12),
      weight: 1 + random.below(3),
    };
  });
  return Object.fromEntries(
    Object.keys(records[0]).map((name) => [name, records.map((record) => record[name])]),
  );
}

export const features = ["a", "b", "c", "city"];

export const scoresOf = (model, table) => model.predict(table, { output: "score" });

/** Of scores or responses for every class, those of one. */
export const ofClass = (model, values, name = model.positive) =>
  values.filter(
    (_, i) =>
      model.intercepts.length === 1 || i % model.classes.length === model.classes.indexOf(name),
  );

/** A feature's part of the summed mean |SHAP|. */
export function shareOf(model, table, feature) {
  const sizes = Object.entries(model.explain(table).contributions).map(([name, values]) => [
    name,
    mean(values.map(Math.abs)),
  ]);
  return new Map(sizes).get(feature) / sizes.reduce((sum, [, size]) => sum + size, 0);
}

export const selectRows = (columns, rows) =>
  Object.fromEntries(
    Object.entries(columns).map(([name, values]) => [name, Array.from(rows, (row) => values[row])]),
  );

const ranking = { target: "grade", group: "query" };

export const linearModels = [
  { model: "least-squares", target: "amount" },
  { model: "logistic", target: "bought" },
  { model: "logistic", target: "tier" },
  { model: "svm", target: "bought" },
  { model: "svm", target: "bought", loss: "squared-hinge" },
  { model: "rank-svm", ...ranking },
];

const treeLosses = [
  ...["squared", "absolute", "huber", "quantile"].map((loss) => ({ loss, target: "amount" })),
  ...["logistic", "exponential", "hinge", "squared-hinge"].map((loss) => ({
    loss,
    target: "bought",
  })),
  ...["pairwise", "lambdarank"].map((loss) => ({ loss, ...ranking })),
  { loss: "poisson", target: "count" },
  { loss: "logistic", target: "tier" },
];

export const treeModels = [
  { model: "adaboost", target: "bought" },
  { model: "residual-trees", target: "amount" },
  ...treeLosses.map((options) => ({ model: "gradient-trees", ...options })),
  ...treeLosses.map((options) => ({ model: "gradient-trees", step: "gradient", ...options })),
  ...treeLosses.map((options) => ({ model: "additive", rounds: 40, ...options })),
];

/** For `test.each`: each set of options after its name. */
export const named = (list) => list.map((options) => [Object.values(options).join(" "), options]);
