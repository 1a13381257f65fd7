import { afterAll, expect, test } from "vitest";
import { toPython } from "../../dist/index.js";
import { startPython } from "../support/python.mjs";
import { deviation, linearModels, mean, mixedColumns, treeModels } from "../support/tables.mjs";
import {
  csvOf,
  delivered,
  hostile,
  hostileColumns,
  lint,
  relativeGap,
  scoresOf,
  trained,
} from "./exported.mjs";

const python = startPython(new URL("exports.py", import.meta.url));
afterAll(python.close);

async function bothWays(options, columns) {
  const { model, table } = await trained(options, columns);
  const script = toPython(model);
  lint(script);
  const theirs = await python.call("script_scores", { script, text: csvOf(columns) });
  return { model, ours: scoresOf(model, table), theirs: theirs.scores, names: theirs.names };
}

/** Rows with no target or no weight are scored but not learned from. Some have a level of their own. */
function untidyColumns(target, rows) {
  const columns = mixedColumns({ rows, missing: 0.1, steps: 16 });
  columns[target].fill(null, 0, 10);
  columns.weight.fill(0, 10, 20);
  columns.city.fill("Quito", 5, 15);
  return columns;
}

const linearCases = linearModels.flatMap((options) => [
  options,
  { ...options, anchor: "zero", l2: 30, weight: "weight" },
  { ...options, others: "refit", weight: "weight" },
  { ...options, monotone: { b: 1, c: -1 } },
  { ...options, others: "refit", monotone: { a: -1, c: -1 }, anchor: "zero" },
]);

test.each(linearCases)("a linear script gives our scores: %j", async (options) => {
  const { model, ours, theirs, names } = await bothWays(
    options,
    untidyColumns(options.target, 300),
  );
  expect(relativeGap(theirs, ours)).toBeLessThan(model.options.loss === "hinge" ? 2e-3 : 1e-5);
  expect(names).toEqual(
    options.target === "tier" ? ["score_low", "score_mid", "score_top"] : ["score"],
  );
});

const treeCases = [
  ...treeModels
    .filter(({ model, step }) => model === "gradient-trees" && !step)
    .map((options) => ({ ...options, weight: "weight" })),
  { model: "adaboost", target: "bought", weight: "weight" },
  { model: "residual-trees", target: "amount", rounds: 5 },
  { model: "additive", target: "tier", rounds: 20 },
  { model: "additive", target: "amount", loss: "absolute", rounds: 20 },
  { target: "bought", step: "gradient" },
  { model: "adaboost", target: "bought", depth: 3, learningRate: 0.5 },
  { target: "bought", anchor: "zero", subsample: 0.9, seed: 3 },
  { target: "amount", earlyStopping: 10 },
  { target: "amount", loss: "huber", huberDelta: 0.2 },
  { target: "amount", loss: "quantile", quantile: 0.9 },
  { target: "tier", loss: "hinge", positive: "low" },
  ...["bought", "tier"].map((target) => ({ target, monotone: { c: -1, b: 1 }, boosts: { c: -1 } })),
  { target: "amount", loss: "absolute", monotone: { b: 1 } },
];

test.each(treeCases)("a tree script delivers our boost within 10%: %j", async (options) => {
  const columns = untidyColumns(options.target, 1200);
  const baseline = await bothWays({ ...options, boosts: {} }, columns);
  const { model, ours, theirs } = await bothWays({ boosts: { c: 1 }, ...options }, columns);
  const ratio =
    delivered(model, baseline.theirs, theirs, columns.c) /
    delivered(model, baseline.ours, ours, columns.c);
  const gap =
    Math.hypot(...theirs.map((score, i) => score - ours[i])) /
    Math.sqrt(ours.length) /
    deviation([...ours]);
  expect(Math.abs(ratio - 1)).toBeLessThan(0.1);
  // The slope alone would not show a lost constraint.
  expect(gap).toBeLessThan(0.2);
});

test("a tree script delivers several boosts at once, levels among them", async () => {
  const columns = untidyColumns("bought", 1200);
  const boosts = { a: -0.5, c: 1, city: { Oslo: 1.5 } };
  const baseline = await bothWays({ target: "bought", boosts: {} }, columns);
  const { model, ours, theirs } = await bothWays({ target: "bought", boosts }, columns);
  for (const x of [columns.a, columns.c, columns.city.map((city) => Number(city === "Oslo"))]) {
    const ratio =
      delivered(model, baseline.theirs, theirs, x) / delivered(model, baseline.ours, ours, x);
    expect(Math.abs(ratio - 1)).toBeLessThan(0.1);
  }
});

test("AdaBoost's script stops where we did, at a tree that makes no error", async () => {
  const { c } = mixedColumns({ steps: 16 });
  const options = { model: "adaboost", target: "y", features: ["c"], boosts: {} };
  const { model, ours, theirs } = await bothWays(options, { c, y: c.map((x) => Number(x > 0)) });
  expect(model.stop.reason).toBe("perfect-fit");
  expect(relativeGap(theirs, ours)).toBeLessThan(1e-5);
});

test("a target in tiny units is learned as well as any other", async () => {
  const columns = mixedColumns({ steps: 16 });
  const scoresIn = async (unit) => {
    const amount = columns.amount.map((value) => value * unit);
    const options = { target: "amount", boosts: { c: unit }, rounds: 5 };
    return (await bothWays(options, { ...columns, amount })).theirs.map((score) => score / unit);
  };
  expect(relativeGap(await scoresIn(2 ** -35), await scoresIn(1))).toBeLessThan(1e-5);
});

test.each(["rank-svm", "gradient-trees"])(
  "reading in chunks changes no score: %s",
  async (kind) => {
    const columns = untidyColumns("grade", 300);
    const { model, theirs } = await bothWays(
      { model: kind, target: "grade", group: "query" },
      columns,
    );
    const [before, after] = toPython(model).split("100_000");
    const chunked = await python.call("script_scores", {
      script: `${before}70${after}`,
      text: csvOf(columns),
    });
    expect(relativeGap(chunked.scores, theirs)).toBeLessThan(1e-12);
  },
);

test("a boost keeps the overall rate", async () => {
  const columns = mixedColumns();
  const { theirs } = await bothWays({ target: "count", loss: "poisson", rounds: 20 }, columns);
  expect(mean(theirs.map(Math.exp))).toBeCloseTo(mean(columns.count), 6);
});

test.each(["least-squares", "gradient-trees"])("names and levels stay text: %s", async (model) => {
  const boosts = Object.fromEntries([
    ...hostile.map((name) => [name, 1]),
    ["level", Object.fromEntries(hostile.slice(3, 9).map((level, index) => [level, index]))],
  ]);
  const options = {
    model,
    target: "y",
    features: [...hostile, "level"],
    boosts,
    rounds: model === "gradient-trees" ? 10 : undefined,
  };
  const { ours, theirs } = await bothWays(options, hostileColumns());
  expect(relativeGap(theirs, ours)).toBeLessThan(1e-5);
});
