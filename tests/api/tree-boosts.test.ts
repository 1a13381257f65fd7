import { expect, test } from "vitest";
import { compare, fit, fromColumns } from "../../dist/index.js";
import { seeded } from "../support/random.mjs";
import { deviation, features, mean, mixedColumns, named, treeModels } from "../support/tables.mjs";

test("one residual tree, boosted by 2 about zero, gives f(0) = 1 and f(1) = 5", async () => {
  const table = await fromColumns({ x: [0, 0, 1, 1], y: [1, 1, 3, 3] });
  const model = await fit(table, {
    target: "y",
    model: "residual-trees",
    rounds: 1,
    boosts: { x: 2 },
    anchor: "zero",
  });
  expect([...model.predict(table)]).toEqual([1, 1, 5, 5]);
});

test.each(named(treeModels))(
  "%s: the boost delivered grows with the boost asked",
  async (_, base) => {
    const columns = mixedColumns({ rows: 2000, missing: 0.05 });
    const table = await fromColumns(columns);
    const unit = (base.target === "amount" ? deviation(columns.amount) : 1) / deviation(columns.a);
    const delivered = async (c) =>
      (await compare(table, { ...base, features, boosts: { a: c * unit } })).effects[0].delivered;
    let last = 0;
    for (const c of [0.5, 1, 2, 4]) {
      const next = await delivered(c);
      expect(next).toBeGreaterThan(last);
      last = next;
    }
    expect(await delivered(-1)).toBeLessThan(0);
  },
);

test.each(named(treeModels))("%s: absurd boosts leave every number finite", async (_, base) => {
  const table = await fromColumns(mixedColumns({ rows: 200 }));
  for (const [c, anchor] of [
    [30, "mean"],
    [-1e4, "zero"],
    [1e12, "mean"],
  ]) {
    const { boosted, metrics } = await compare(table, {
      ...base,
      features,
      anchor,
      boosts: { a: c },
    });
    expect(
      [
        ...boosted.predict(table, { output: "score" }),
        ...boosted.predict(table),
        metrics[0].boosted,
      ].every(Number.isFinite),
    ).toBe(true);
  }
});

test("by default, a boost strong enough to saturate the loss is delivered in capped steps", async () => {
  const columns = mixedColumns({ rows: 3000 });
  const table = await fromColumns(columns);
  const asked = 8 / deviation(columns.a);
  const train = (maxStep) =>
    compare(table, { target: "bought", features, boosts: { a: asked }, maxStep });
  const largestLeaf = (node) =>
    node.left ? Math.max(largestLeaf(node.left), largestLeaf(node.right)) : Math.abs(node.value);
  const { boosted, effects } = await train(undefined);
  expect(Math.abs(effects[0].delivered / asked - 1)).toBeLessThan(0.1);
  expect(largestLeaf(boosted.trees[0].root)).toBeCloseTo(0.1 * 2, 12);
  expect(largestLeaf((await train(Infinity)).boosted.trees[0].root)).toBeGreaterThan(2);
});

test.each([
  ["logistic", "bought"],
  ["exponential", "bought"],
  ["poisson", "count"],
])("the mean anchor keeps the weighted mean response of the %s loss", async (loss, target) => {
  const columns = mixedColumns();
  const table = await fromColumns(columns);
  const model = await fit(table, { target, loss, features, weight: "weight", boosts: { a: 0.25 } });
  const weighted = (values) =>
    mean(Array.from(values, (value, row) => value * columns.weight[row]));
  const labels = columns[target].map((y) => (target === "count" ? y : y === "yes"));
  expect(weighted(model.predict(table))).toBeCloseTo(weighted(labels), 9);
});

test("early stopping keeps the boost", async () => {
  const columns = mixedColumns({ rows: 4000 });
  const asked = 1 / deviation(columns.a);
  const options = {
    target: "bought",
    features,
    rounds: 2000,
    earlyStopping: 10,
    boosts: { a: asked },
  };
  const { boosted, effects } = await compare(await fromColumns(columns), options);
  expect(boosted.stop).toEqual({ reason: "early-stopping", iterations: boosted.trees.length });
  expect(boosted.trees.length).toBeLessThan(500);
  expect(effects[0].delivered / asked).toBeGreaterThan(0.85);
});

test("LambdaRank delivers a strong boost from a few queries", async () => {
  const columns = mixedColumns({ rows: 240 });
  const asked = 4 / deviation(columns.a);
  const options = {
    target: "grade",
    group: "query",
    loss: "lambdarank",
    features,
    boosts: { a: asked },
  };
  expect(
    (await compare(await fromColumns(columns), options)).effects[0].delivered / asked,
  ).toBeGreaterThan(0.7);
});

test.each([50, 200])("a boost arrives on one of %i levels", async (levels) => {
  const random = seeded(levels);
  const x = Array.from({ length: 40 * levels }, random.normal);
  const place = x.map((_, row) => `place ${row % levels}`);
  const table = await fromColumns({ x, place, y: x.map((value) => value + random.normal()) });
  const { effects } = await compare(table, {
    target: "y",
    boosts: { place: { "place 7": 2, "place 9": -2 } },
  });
  for (const { asked, delivered } of effects)
    expect(Math.abs(delivered / asked - 1)).toBeLessThan(0.2);
});
