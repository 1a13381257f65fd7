import { afterAll, expect, test } from "vitest";
import { fromColumns, toXGBoost } from "../../dist/index.js";
import { startPython } from "../support/python.mjs";
import { named, treeModels } from "../support/tables.mjs";
import { hostile, hostileColumns, newRows, relativeGap, scoresOf, trained } from "./exported.mjs";

const python = startPython(new URL("exports.py", import.meta.url));
afterAll(python.close);

const float32 = 1e-5;

function inXGBoost(model, columns, rounds = 0) {
  const x = model.features.map(({ name, levels }) =>
    columns[name].map((x) => (levels && x !== null ? [...levels, x].indexOf(x) : x)),
  );
  return python.call("xgboost_outputs", { saved: toXGBoost(model), x, rounds });
}

const oneColumn = (x, y, options) =>
  trained({ target: "y", features: ["x"], boosts: {}, loss: "squared", ...options }, { x, y });

/** As NumPy writes a float32 to a file: with the fewest digits that read back the same. */
function printedFloat(value, digits = 1) {
  const printed = Number(Math.fround(value).toPrecision(digits));
  return Math.fround(printed) === Math.fround(value) ? printed : printedFloat(value, digits + 1);
}

test.each(named(treeModels))("XGBoost gives our scores and SHAP values: %s", async (_, options) => {
  const { model } = await trained({ ...options, rounds: 20, weight: "weight" });
  const columns = newRows();
  const table = await fromColumns(columns);
  const { scores, responses, contributions } = await inXGBoost(model, columns, 7);
  expect(relativeGap(scores, scoresOf(model, table, { rounds: 7 }))).toBeLessThan(float32);
  // No objective of XGBoost's doubles the score before the sigmoid.
  const output = model.options.loss === "exponential" ? "score" : "response";
  expect(relativeGap(responses, model.predict(table, { output }))).toBeLessThan(float32);

  const classes = model.intercepts.length > 1 ? model.classes : [undefined];
  const explained = classes.map((name) => model.explain(table, { class: name }));
  const ours = columns.a.flatMap((_, row) =>
    explained.flatMap(({ base, contributions }) => [
      ...model.features.map(({ name }) => contributions[name][row]),
      base,
    ]),
  );
  expect(relativeGap(contributions.flat(2), ours)).toBeLessThan(float32);
});

test("names that XGBoost refuses are changed, and the file keeps the true ones", async () => {
  const options = { target: "y", features: [...hostile, "level"], boosts: {} };
  const { model, table, columns } = await trained(options, hostileColumns());
  const { names, about, scores } = await inXGBoost(model, {
    ...columns,
    level: table.values("level"),
  });
  expect(names.slice(3, 9)).toEqual(["back\\slash\\", "a_0__b_", ...hostile.slice(5, 9)]);
  expect(JSON.parse(about).features).toEqual(model.features);
  expect(relativeGap(scores, scoresOf(model, table))).toBeLessThan(float32);
});

test.each([
  ["a number", [1, 2, null, null], [-1e30, 3, null, 1]],
  ["a category", ["a", "a", null, null], ["a", "new", null, "a"]],
])("a split on whether %s is missing carries over", async (_, x, fresh) => {
  const { model } = await oneColumn(x, [0, 0, 5, 5]);
  const { scores } = await inXGBoost(model, { x: fresh });
  expect(relativeGap(scores, scoresOf(model, await fromColumns({ x: fresh })))).toBeLessThan(
    float32,
  );
});

test.each([1, -1])("neighbours in float32 stay apart, with sign %d", async (sign) => {
  const x = [0, 2, 4, 6, 8].map((step) => sign * (2 ** 24 + step));
  const { model, table } = await oneColumn(x, [0, 9, 2, 7, 4]);
  expect(relativeGap((await inXGBoost(model, { x })).scores, scoresOf(model, table))).toBeLessThan(
    float32,
  );
});

test("a new value on a threshold goes the way that it does here", async () => {
  const tenths = (first) => Array.from({ length: 40 }, (_, step) => (first + 2 * step) / 10);
  const { model } = await oneColumn(tenths(-39), tenths(0), { model: "residual-trees", depth: 8 });
  const x = tenths(-38);
  const { scores } = await inXGBoost(model, { x });
  expect(relativeGap(scores, scoresOf(model, await fromColumns({ x })))).toBeLessThan(float32);
});

test.each([
  ["float32 values", Math.fround],
  ["float32 values printed in full", printedFloat],
])(
  "in a column of %s, the one nearest a threshold goes the way that it does here",
  async (_, held) => {
    const known = Array.from({ length: 100 }, (_, step) => held(Math.sqrt(step + 2)));
    const y = known.map((_, step) => step);
    const { model } = await oneColumn(known, y, { model: "residual-trees", depth: 8 });
    const x = known.slice(1).map((value, step) => held((value + known[step]) / 2));
    const { scores } = await inXGBoost(model, { x });
    expect(relativeGap(scores, scoresOf(model, await fromColumns({ x })))).toBeLessThan(float32);
  },
);

test("AdaBoost with no tree scores 0", async () => {
  const options = { model: "adaboost", loss: "exponential" };
  const { model, columns } = await oneColumn([1, 1, 2, 2], [0, 1, 0, 1], options);
  expect(model.trees).toEqual([]);
  expect((await inXGBoost(model, columns)).scores).toEqual([0, 0, 0, 0]);
});

test.each([
  [[2 ** 24, 2 ** 24 + 1], [0, 1], /"x" as float32.*16777216 from 16777217/],
  [[1e39, 1e40], [0, 1], /"x" as float32/],
  [[1, 2], [0, 1e40], /"y" as float32/],
])("x = %j, y = %j is beyond float32, and is refused", async (x, y, message) => {
  const { model } = await oneColumn(x, y);
  expect(() => toXGBoost(model)).toThrow(message);
});
