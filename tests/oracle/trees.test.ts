// Columns have at most 255 distinct values here, so every library sees the same splits. Scores are
// compared on the training rows and about zero, because libraries place thresholds differently.
// They also break exact ties between splits differently, and the data of this seed has none.

import { afterAll, expect, test } from "vitest";
import { fit, fromColumns } from "../../dist/index.js";
import { startPython } from "../support/python.mjs";
import { largestGap, mixedColumns } from "../support/tables.mjs";

const python = startPython(new URL("references.py", import.meta.url));
afterAll(python.close);

const numbers = ["a", "b", "c"];
const boosts = [0, 0.6, -1.5];

async function trained(options, boost, missing = 0) {
  const columns = mixedColumns({ rows: 1500, seed: 1, steps: 16, missing });
  const table = await fromColumns(columns);
  const model = await fit(table, {
    features: numbers,
    ...options,
    boosts: { c: boost },
    anchor: "zero",
  });
  return {
    model,
    columns,
    scores: model.predict(table, { output: "score" }),
    x: model.features.map(({ name, levels }) =>
      columns[name].map((x) => (levels && x !== null ? levels.indexOf(x) : x)),
    ),
    y: columns[options.target].map((value) => model.classes?.indexOf(value) ?? value),
    offset: columns.c.map((value) => boost * value),
  };
}

test.each(boosts)("AdaBoost's betas match scikit-learn's with a boost of %d", async (boost) => {
  const { model, x, y, offset } = await trained({ model: "adaboost", target: "bought" }, boost);
  const betas = await python.call("adaboost_betas", { x, y, offset, rounds: 100 });
  expect(
    largestGap(
      model.trees.map(({ weight }) => weight),
      betas,
    ),
  ).toBeLessThan(1e-8);
});

test.each(boosts)("residual trees match scikit-learn's with a boost of %d", async (boost) => {
  const { scores, x, y, offset } = await trained(
    { model: "residual-trees", target: "amount" },
    boost,
  );
  const settings = { n_estimators: 100, max_depth: 4, learning_rate: 1 };
  expect(
    largestGap(scores, await python.call("sklearn_trees", { x, y, offset, settings })),
  ).toBeLessThan(1e-8);
});

const cases = [
  ["reg:squarederror", { target: "amount" }, {}],
  ["reg:squarederror", { target: "amount", step: "gradient" }, { lambda: 0 }],
  [
    "reg:squarederror",
    { target: "amount", l2: 20, minLeafWeight: 30 },
    { lambda: 20, min_child_weight: 30 },
  ],
  [
    "reg:squarederror",
    { target: "amount", monotone: { a: 1, c: -1 } },
    { monotone_constraints: "(1,0,-1)" },
  ],
  [
    "reg:squarederror",
    { target: "amount", features: [...numbers, "city"] },
    { max_cat_to_onehot: 1 },
  ],
  ["binary:logistic", { target: "bought" }, { max_delta_step: 2 }],
  ["binary:logistic", { target: "bought", maxStep: 0.5 }, { max_delta_step: 0.5 }],
  ["multi:softprob", { target: "tier" }, { max_delta_step: 2 }],
  ["poisson", { target: "count", loss: "poisson" }, { max_delta_step: 2 }],
];

test.each(cases.flatMap((each) => boosts.map((boost) => [...each, boost])))(
  "gradient trees match XGBoost's %s given %j, %j and a boost of %d",
  async (objective, options, settings, boost) => {
    const rounds = 30;
    const { model, columns, scores, x, y, offset } = await trained(
      { ...options, rounds, weight: "weight" },
      boost,
      options.features ? 0 : 0.1,
    );
    const outputs = model.intercepts.length > 1 ? model.classes : [model.positive];
    const expected = await python.call("xgboost_scores", {
      x,
      types: model.features.map(({ levels }) => (levels ? "c" : "q")),
      y,
      offsets: outputs.map((name) => offset.map((value) => (name === model.positive ? value : 0))),
      weights: columns.weight,
      objective,
      rounds,
      settings: { max_depth: 4, eta: 0.1, ...settings },
    });
    expect(largestGap(scores, expected)).toBeLessThan(1e-4);
  },
);
