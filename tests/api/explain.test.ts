import { expect, test } from "vitest";
import { fit, fromColumns, loadModel } from "../../dist/index.js";
import { seeded } from "../support/random.mjs";
import {
  features,
  largestGap,
  linearModels,
  mean,
  mixedColumns,
  named,
  ofClass,
  scoresOf,
  treeModels,
} from "../support/tables.mjs";
import { sideOf } from "../support/walk.mjs";

const columns = mixedColumns({ rows: 300, missing: 0.1 });
const unseen = { ...columns, city: columns.city.map((city, row) => (row % 7 ? city : "Quito")) };

const totals = ({ base, contributions }) =>
  Object.values(contributions).reduce(
    (sums, values) => values.map((value, row) => value + (sums[row] ?? base)),
    [],
  );

/** A tree's mean value when only the `known` features are. */
function expected(node, known, data, row) {
  if (!node.left) return node.value;
  const below = (side) => expected(node[side], known, data, row);
  if (known.includes(node.feature)) return below(sideOf(node, data, row));
  return (node.left.cover * below("left") + node.right.cover * below("right")) / node.cover;
}

/** By Shapley's definition: the mean gain from adding the feature, over every subset of the rest. */
function shapley(trees, names, feature, data, row) {
  const worth = (known) =>
    trees.reduce((sum, { weight, root }) => sum + weight * expected(root, known, data, row), 0);
  const factorial = (n) => (n < 2 ? 1 : n * factorial(n - 1));
  const rest = names.filter((name) => name !== feature);
  let value = 0;
  for (let bits = 0; bits < 2 ** rest.length; bits++) {
    const known = rest.filter((_, i) => bits & (1 << i));
    const orders = factorial(known.length) * factorial(rest.length - known.length);
    value += (orders / factorial(names.length)) * (worth([...known, feature]) - worth(known));
  }
  return value;
}

test.each(named([...linearModels, ...treeModels]))(
  "%s: SHAP values sum to the score",
  async (_, base) => {
    const model = await fit(await fromColumns(columns), {
      ...base,
      features,
      rounds: 10,
      boosts: { a: 0.1 },
    });
    const table = await fromColumns(unseen);
    expect(
      largestGap(totals(model.explain(table)), ofClass(model, scoresOf(model, table))),
    ).toBeLessThan(1e-10);
  },
);

test.each(
  named([
    { target: "amount", depth: 3 },
    { target: "bought", depth: 7, minLeafWeight: 0.1, weight: "weight" },
    { target: "bought", model: "adaboost", depth: 2 },
    { target: "tier", subsample: 0.6 },
    { target: "amount", model: "additive" },
  ]),
)("%s: SHAP values are the Shapley values", async (_, base) => {
  const model = await fit(await fromColumns(columns), { ...base, features, rounds: 4 });
  const ofLow = base.target === "tier" ? { class: "low" } : {};
  const { contributions } = model.explain(await fromColumns(unseen), ofLow);
  const trees = model.trees.filter((tree) => tree.class === ofLow.class);
  for (let row = 0; row < 300; row += 7.5) {
    for (const feature of features) {
      const at = Math.floor(row);
      expect(contributions[feature][at]).toBeCloseTo(
        shapley(trees, features, feature, unseen, at),
        10,
      );
    }
  }
});

test.each([5, 9, 13, 16])("a path through %i features is explained exactly", async (depth) => {
  // Each row but the last is set apart by a feature of its own, so the tree is one long path.
  const rows = Array.from({ length: depth + 1 }, (_, row) => row);
  const names = rows.slice(0, depth).map((i) => `x${i}`);
  const data = Object.fromEntries(names.map((name, i) => [name, rows.map((row) => +(row === i))]));
  const y = rows.map((row) => 2 ** -row);
  const model = await fit(await fromColumns({ ...data, y }), {
    target: "y",
    model: "residual-trees",
    rounds: 1,
    depth,
  });
  expect(model.importance.every(({ splits }) => splits === 1)).toBe(true);
  const random = seeded(depth);
  const probes = Object.fromEntries(names.map((name) => [name, [0, random.below(2)]]));
  const { contributions } = model.explain(await fromColumns(probes));
  for (const row of [0, 1]) {
    expect(contributions.x3[row]).toBeCloseTo(shapley(model.trees, names, "x3", probes, row), 12);
  }
});

test("a linear model credits each weight with its feature's distance from the mean", async () => {
  const table = await fromColumns(columns);
  const model = await fit(table, { target: "amount", model: "least-squares", features });
  const { base, contributions } = (await loadModel(JSON.stringify(model))).explain(table);
  const { weight } = model.weights.find(({ feature }) => feature === "a");
  const centre = mean(columns.a);
  expect(
    largestGap(
      contributions.a,
      columns.a.map((a) => weight * (a - centre)),
    ),
  ).toBeLessThan(1e-12);
  expect(base).toBeCloseTo(mean(columns.amount), 10);
  for (const feature of features) expect(mean(contributions[feature])).toBeCloseTo(0, 12);
});

test("any feature name is a key, and an unknown class is refused", async () => {
  const table = await fromColumns(
    Object.fromEntries([
      ["__proto__", columns.a],
      ["tier", columns.tier],
    ]),
  );
  const model = await fit(table, { target: "tier", rounds: 2 });
  expect(Object.keys(model.explain(table).contributions)).toEqual(["__proto__"]);
  expect(() => model.explain(table, { class: "tip" })).toThrow('Did you mean "top"?');
});
