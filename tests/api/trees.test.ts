import { expect, test } from "vitest";
import { fit, fromColumns } from "../../dist/index.js";
import { seeded } from "../support/random.mjs";
import {
  features,
  largestGap,
  mean,
  mixedColumns,
  named,
  scoresOf,
  selectRows,
  treeModels,
} from "../support/tables.mjs";
import { leafFor, sideOf } from "../support/walk.mjs";

const oneTree = { target: "y", model: "residual-trees", rounds: 1 };

test("timestamps one second apart are split, and shown with enough digits", async () => {
  const t = [1700000001, 1700000002, 1700000003, 1700000004];
  const model = await fit(await fromColumns({ t, y: [0, 0, 1, 1] }), oneTree);
  expect(model.trees[0].root.test).toEqual({
    kind: "below",
    threshold: 1700000002.5,
    shortest: 1700000002.5,
    above: 1700000003,
  });
});

test("predictions and row counts follow from the nodes that the model shows", async () => {
  const columns = mixedColumns({ missing: 0.15 });
  const table = await fromColumns(columns);
  const model = await fit(table, {
    target: "bought",
    model: "adaboost",
    depth: 3,
    rounds: 30,
    features,
  });
  const arrivals = new Map();
  const walked = columns.a.map((_, row) =>
    model.trees.reduce((sum, { weight, root }) => {
      const leaf = leafFor(root, columns, row);
      arrivals.set(leaf, (arrivals.get(leaf) ?? 0) + 1);
      return sum + weight * leaf.value;
    }, model.intercepts[0]),
  );
  expect(largestGap(scoresOf(model, table), walked)).toBeLessThan(1e-12);
  for (const [leaf, rows] of arrivals) expect(leaf.rows).toBe(rows);
});

test.each([
  [
    ["a", "b", "b", "b"],
    [5, 1, 1, 1],
  ],
  [
    ["b", "b", "b", "c"],
    [1, 1, 1, 5],
  ],
  [
    ["a", "a", "a", "b"],
    [9, 9, 9, 1],
  ],
  [
    [1, 2, 2, 2],
    [5, 1, 1, 1],
  ],
  [
    [1, 1, 1, 2],
    [1, 1, 1, 5],
  ],
])("what training on %j never saw follows the heavier child", async (x, y) => {
  const model = await fit(await fromColumns({ x, y }), oneTree);
  const unseen = await fromColumns({ x: typeof x[0] === "string" ? [null, "new"] : [null, null] });
  expect([...model.predict(unseen)]).toEqual([y[1], y[1]]);
});

test("missing values learn a side, or a split of their own", async () => {
  for (const y of [
    [0, 0, 4, 4, 0],
    [0, 0, 4, 4, 4],
    [1, 1, 1, 1, 6],
  ]) {
    const table = await fromColumns({ x: [1, 2, 3, 4, null], y });
    expect(largestGap((await fit(table, { ...oneTree, depth: 1 })).predict(table), y)).toBeLessThan(
      1e-12,
    );
  }
});

test("a category of 600 levels is learned from its commonest, with a note", async () => {
  const level = Array.from({ length: 6000 }, (_, row) =>
    row < 4000 ? row % 40 : 40 + (row % 560),
  );
  const y = level.map((index) => Number(index < 40 && index % 2 === 0));
  const table = await fromColumns({ x: level.map((index) => `L${index}`), y });
  const model = await fit(table, { ...oneTree, features: ["x"] });
  expect(model.notes.map(({ code }) => code)).toContain("rare-levels");
  await expect(
    fit(table, { ...oneTree, features: ["x"], boosts: { x: { L599: 1 } } }),
  ).rejects.toMatchObject({ code: "bad-boost" });
  expect(largestGap(model.predict(table), y)).toBeLessThan(1e-9);
});

test.each(named(treeModels))("%s: a monotone feature never lowers the score", async (_, base) => {
  const columns = mixedColumns({ missing: 0.1 });
  const model = await fit(await fromColumns(columns), {
    ...base,
    features,
    rounds: 25,
    depth: 4,
    monotone: { c: 1 },
  });
  const step = model.intercepts.length;
  let last = [];
  let rose = false;
  for (let c = -3; c <= 3; c += 0.25) {
    const responses = model.predict(await fromColumns({ ...columns, c: columns.c.map(() => c) }));
    const now = responses.filter((_, index) => index % step === step - 1);
    expect(last.every((before, row) => now[row] >= before - 1e-12)).toBe(true);
    rose ||= last.some((before, row) => now[row] > before);
    last = now;
  }
  expect(rose).toBe(true);
});

test.each(["squared", "absolute", "poisson"])(
  "%s: a row of weight 3 counts as three rows",
  async (loss) => {
    const columns = mixedColumns({ rows: 200, steps: 8 });
    const table = await fromColumns(columns);
    const repeated = await fromColumns(
      selectRows(
        columns,
        columns.weight.flatMap((times, row) => Array(times).fill(row)),
      ),
    );
    const options = {
      target: loss === "poisson" ? "count" : "amount",
      loss,
      features,
      rounds: 3,
      depth: 2,
      boosts: { a: 0.05 },
    };
    const weighted = await fit(table, { ...options, weight: "weight" });
    expect(
      largestGap(weighted.predict(table), (await fit(repeated, options)).predict(table)),
    ).toBeLessThan(1e-9);
  },
);

test("the seed alone decides a subsampled model", async () => {
  const train = async (seed) =>
    fit(await fromColumns(mixedColumns()), { target: "amount", features, subsample: 0.5, seed });
  const model = await train(1);
  expect(model.trees[0].root.rows).toBe(200);
  expect((await train(1)).toJSON()).toEqual(model.toJSON());
  expect((await train(2)).importance).not.toEqual(model.importance);
});

test("predicting with fewer rounds matches training with fewer", async () => {
  const table = await fromColumns(mixedColumns());
  const train = (rounds) => fit(table, { target: "tier", features, rounds });
  expect((await train(9)).predict(table, { rounds: 4 })).toEqual((await train(4)).predict(table));
});

test("an additive model's score is a constant plus its shapes", async () => {
  const columns = mixedColumns({ missing: 0.1 });
  const table = await fromColumns(columns);
  const model = await fit(table, { target: "amount", model: "additive", features, rounds: 20 });
  const terms = model.features.map(({ name, levels }) => {
    const { thresholds, values, missing } = model.shape(name);
    const place = (x) => (levels ? levels.indexOf(x) : thresholds.filter((end) => x >= end).length);
    return columns[name].map((x) => (x === null ? missing : values[place(x)]));
  });
  for (const term of terms) expect(mean(term)).toBeCloseTo(0, 10);
  const scores = scoresOf(model, table);
  const summed = scores.map((_, row) => terms.reduce((sum, term) => sum + term[row], mean(scores)));
  expect(largestGap(scores, summed)).toBeLessThan(1e-10);
});

test("AdaBoost says why it stopped", async () => {
  const stopFor = async (columns) =>
    (await fit(await fromColumns(columns), { target: "y", model: "adaboost" })).stop;
  expect(await stopFor({ x: [1, 2, 3, 4], y: [0, 0, 1, 1] })).toEqual({
    reason: "perfect-fit",
    iterations: 1,
  });
  expect(await stopFor({ x: [1, 1, 2, 2], y: [0, 1, 0, 1] })).toEqual({
    reason: "no-better-than-chance",
    iterations: 0,
  });
});

test("AdaBoost measures its leaves in rows", async () => {
  const table = await fromColumns(mixedColumns());
  const { trees } = await fit(table, {
    target: "bought",
    model: "adaboost",
    features,
    minLeafWeight: 90,
  });
  const smallest = Math.min(
    ...trees.flatMap(({ root }) => (root.left ? [root.left.rows, root.right.rows] : [])),
  );
  expect(smallest).toBeGreaterThanOrEqual(90);
  expect(smallest).toBeLessThan(120);
});

test("a user's squared loss gives the built-in model", async () => {
  const table = await fromColumns(mixedColumns());
  const options = { target: "amount", features, weight: "weight", rounds: 20, boosts: { a: 0.1 } };
  const model = await fit(table, {
    ...options,
    loss: (y, score) => ({ gradient: score.map((f, row) => f - y[row]) }),
  });
  expect(model.options.loss).toBe("custom");
  expect(largestGap(model.predict(table), (await fit(table, options)).predict(table))).toBeLessThan(
    1e-8,
  );
});

test("row weights that sum to 1 train as equal weights do", async () => {
  const columns = mixedColumns({ rows: 256 });
  const table = await fromColumns({ ...columns, share: columns.a.map(() => 1 / 256) });
  const weighted = await fit(table, { target: "amount", features, weight: "share" });
  expect(weighted.notes.map(({ code }) => code)).toEqual(["weights-rescaled"]);
  expect(
    largestGap(
      weighted.predict(table),
      (await fit(table, { target: "amount", features })).predict(table),
    ),
  ).toBeLessThan(1e-9);
});

test("trees too light to split say so", async () => {
  const table = await fromColumns({ x: [1, 2, 3, 4, 5, 6], y: [0, 0, 0, 1, 1, 1] });
  expect((await fit(table, { target: "y" })).notes[0].message).toContain("minLeafWeight");
  expect((await fit(table, { target: "y", minLeafWeight: 0.1 })).notes).toEqual([]);
});

test("a table too large for the caches grows the trees that weights on a small one do", async () => {
  const small = mixedColumns({ rows: 500, missing: 0.1, steps: 8 });
  const copies = 280;
  const options = { target: "amount", features, rounds: 3, depth: 7 };
  const table = await fromColumns({ ...small, weight: small.a.map(() => copies) });
  const repeated = selectRows(
    small,
    Array.from({ length: 500 * copies }, (_, row) => row % 500),
  );
  const large = await fit(await fromColumns(repeated), options);
  const weighted = await fit(table, { ...options, weight: "weight" });
  expect(largestGap(scoresOf(large, table), scoresOf(weighted, table))).toBeLessThan(1e-9);
});

test("columns of mostly one value give the splits that each gives alone", async () => {
  const random = seeded(4);
  const column = (j) =>
    Array.from({ length: 2000 }, () =>
      random.uniform() < 0.9 && j > 1 ? [0, 5, null][j % 3] : random.below(10),
    );
  const columns = Object.fromEntries(Array.from({ length: 30 }, (_, j) => [`x${j}`, column(j)]));
  columns.y = columns.x0.map(() => random.normal());
  const stump = async (rows, chosen) =>
    (
      await fit(await fromColumns(selectRows(columns, rows)), {
        ...oneTree,
        depth: 1,
        features: chosen,
      })
    ).trees[0].root;
  const check = async (node, rows) => {
    if (!node.left) return;
    expect(node.rows).toBe(rows.length);
    const alone = await Promise.all(
      Object.keys(columns)
        .slice(0, -1)
        .map((name) => stump(rows, [name]).catch(() => ({}))),
    );
    expect(node.gain / Math.max(...alone.map(({ gain = 0 }) => gain))).toBeCloseTo(1, 4);
    for (const side of ["left", "right"])
      await check(
        node[side],
        rows.filter((row) => sideOf(node, columns, row) === side),
      );
  };
  const { trees } = await fit(await fromColumns(columns), { ...oneTree, depth: 3 });
  expect(trees[0].root.left).toBeDefined();
  await check(trees[0].root, Array.from(columns.y.keys()));
});

test("hundreds of levels win splits for a real effect, and not by luck", async () => {
  const random = seeded(5);
  const draws = (draw) => Array.from({ length: 2000 }, draw);
  const [x, real, idle] = [
    draws(random.normal),
    draws(() => random.below(200)),
    draws(() => random.below(200)),
  ];
  const y = x.map((value, row) => value + (real[row] % 2) + random.normal());
  const spelled = (codes) => codes.map((code) => `level ${code}`);
  const { importance } = await fit(
    await fromColumns({ x, real: spelled(real), idle: spelled(idle), y }),
    { target: "y", rounds: 30, depth: 2 },
  );
  expect(importance[1].gain).toBeGreaterThan(0.1 * importance[0].gain);
  expect(importance[2].splits).toBeLessThan(importance[0].splits / 10);
});
