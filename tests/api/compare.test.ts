import { expect, test } from "vitest";
import { compare, describe, fit, fromColumns } from "../../dist/index.js";
import {
  deviation,
  features,
  linearModels,
  mean,
  mixedColumns,
  named,
  selectRows,
} from "../support/tables.mjs";

const columns = mixedColumns({ rows: 600, missing: 0.1 });
const pick = (name, rows) => Array.from(rows, (row) => columns[name][row]);
const rest = (held) => columns.a.map((_, row) => row).filter((row) => !held.includes(row));

test("each class gives a quarter of its rows, and the seed decides which", async () => {
  const table = await fromColumns(columns);
  const held = async (seed) =>
    (await compare(table, { target: "tier", features, rounds: 1, seed })).holdoutRows;
  const rows = await held(0);
  expect(rows.length).toBe(150);
  for (const tier of ["low", "mid", "top"]) {
    const count = (tiers) => tiers.filter((value) => value === tier).length;
    expect(Math.abs(count(pick("tier", rows)) - count(columns.tier) / 4)).toBeLessThanOrEqual(1);
  }
  expect(await held(1)).not.toEqual(rows);
  expect(await held(0)).toEqual(rows);
});

test("a group is held out whole", async () => {
  const { holdoutRows } = await compare(await fromColumns(columns), {
    target: "grade",
    group: "query",
    features,
    rounds: 1,
  });
  const trained = new Set(pick("query", rest(holdoutRows)));
  expect(pick("query", holdoutRows).some((query) => trained.has(query))).toBe(false);
  expect(holdoutRows.length / 600).toBeCloseTo(0.25, 1);
});

test("orderBy holds out the last rows", async () => {
  const { holdoutRows } = await compare(await fromColumns(columns), {
    target: "amount",
    features,
    orderBy: "c",
    holdout: 0.1,
    rounds: 1,
  });
  expect(holdoutRows.length).toBe(60);
  expect(Math.min(...pick("c", holdoutRows))).toBeGreaterThan(
    Math.max(...pick("c", rest(holdoutRows))),
  );
});

test("the boosted model is what fit gives on the rows not held out", async () => {
  const table = await fromColumns(columns);
  const options = { target: "bought", features, boosts: { a: 0.1 } };
  const { boosted, holdoutRows } = await compare(table, options);
  const alone = await fit(await fromColumns(selectRows(columns, rest(holdoutRows))), options);
  expect(boosted.predict(table)).toEqual(alone.predict(table));
});

test("the interval of a mean is the paired t interval", async () => {
  const table = await fromColumns(columns);
  const { baseline, boosted, holdoutRows, metrics } = await compare(table, {
    target: "amount",
    features,
    boosts: { a: 0.1 },
  });
  const [before, after] = [baseline, boosted].map((model) => model.predict(table));
  const changes = Array.from(
    holdoutRows,
    (row) =>
      Math.abs(after[row] - columns.amount[row]) - Math.abs(before[row] - columns.amount[row]),
  );
  const t149 = 1.976013;
  const margin = (t149 * deviation(changes)) / Math.sqrt(149);
  const { low, high } = metrics.find(({ name }) => name === "mae");
  expect(low).toBeCloseTo(mean(changes) - margin, 6);
  expect(high).toBeCloseTo(mean(changes) + margin, 6);
});

test("a few rows that all change alike give an interval without bounds", async () => {
  // Beyond the training rows, the boost adds the same to each error.
  const x = [1, 2, 3, 4, 5, 6, 10, 10];
  const table = await fromColumns({ x, y: x, day: x.map((_, row) => row) });
  const { metrics } = await compare(table, {
    target: "y",
    features: ["x"],
    model: "least-squares",
    orderBy: "day",
    boosts: { x: 1 },
  });
  const { boosted, low, high } = metrics.find(({ name }) => name === "mae");
  expect(boosted).toBeCloseTo(6.5, 9);
  expect([low, high]).toEqual([-Infinity, Infinity]);
});

test("tied rows share their ranks, and a group with no order is left out and counted", async () => {
  const table = await fromColumns({
    q: [3, 1, 2, 3, 1, 2, 4, 4],
    rel: [1, 1, 0, 0, 0, 0, 1, 0],
    x: [9, 5, 1, 0, 5, 2, 8, 1],
    day: [0, 1, 1, 0, 1, 1, 0, 0],
  });
  const { metrics, notes } = await compare(table, {
    target: "rel",
    group: "q",
    features: ["x"],
    model: "rank-svm",
    orderBy: "day",
    holdout: 0.5,
  });
  expect(metrics[0].baseline).toBeCloseTo(0.8155, 4);
  expect(notes[0].message).toContain("1 held-out group");
});

test.each(named([...linearModels, { target: "bought" }]))(
  "%s: what was kept from earlier calls changes no result",
  async (_, base) => {
    const table = await fromColumns(columns);
    const variants = [
      {},
      { l2: 5 },
      { seed: 2 },
      { monotone: { b: 1 } },
      { features: ["a"] },
      { weight: "weight" },
      { anchor: "zero" },
    ];
    for (const variant of variants) {
      const options = { ...base, features, boosts: { a: 0.1 }, ...variant };
      expect((await compare(table, options)).metrics).toEqual(
        (await compare(await fromColumns(columns), options)).metrics,
      );
    }
  },
);

test("describe's options give the same model as the defaults that they spell out", async () => {
  const table = await fromColumns(columns);
  const asked = { target: "bought", features, boosts: { city: { Oslo: 1 } } };
  const setup = await describe(table, asked);
  expect(setup.options).toMatchObject({
    loss: "logistic",
    rounds: 100,
    maxStep: 2,
    positive: "yes",
  });
  expect(setup.levers.find(({ feature }) => feature === "b").scale).toBeCloseTo(
    deviation(columns.b),
    12,
  );
  const spelled = await compare(table, JSON.parse(JSON.stringify(setup.options)));
  expect(spelled.boosted.toJSON()).toEqual((await compare(table, asked)).boosted.toJSON());
});

test("every model and loss that describe offers can be trained", async () => {
  const table = await fromColumns(columns);
  for (const roles of [
    ...["amount", "count", "bought", "tier"].map((target) => ({ target })),
    { target: "grade", group: "query" },
  ]) {
    for (const { kind: model } of (await describe(table, { ...roles, features })).models) {
      const { controls } = await describe(table, { ...roles, features, model });
      for (const loss of controls.find(({ name }) => name === "loss")?.choices ?? [undefined]) {
        const { metrics } = await compare(table, { ...roles, features, model, loss, rounds: 3 });
        expect(metrics[0].baseline).toBeGreaterThan(0);
      }
    }
  }
});

test("a column that decides the training rows' target gets a note, whatever is held out", async () => {
  const t = Array.from({ length: 1000 }, (_, row) => row);
  const table = await fromColumns({
    t,
    kind: t.map((row) => `kind ${row % 5}`),
    x: t.map(Math.sin),
    y: t.map((row) => (row < 750 ? [3, 9, 1, 7, 4][row % 5] : row)),
  });
  const { baseline } = await compare(table, { target: "y", features: ["kind", "x"], orderBy: "t" });
  expect(baseline.notes).toMatchObject([{ code: "likely-leak", column: "kind" }]);
});
