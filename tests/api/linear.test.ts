import { expect, test } from "vitest";
import { compare, fit, fromColumns } from "../../dist/index.js";
import { seeded } from "../support/random.mjs";
import {
  deviation,
  features,
  largestGap,
  linearModels,
  mean,
  mixedColumns,
  named,
  selectRows,
} from "../support/tables.mjs";

const weightsOf = (model) => model.weights.map(({ weight }) => weight);
const weightOf = (model, feature) => model.weights.find((term) => term.feature === feature).weight;

test("y = 0.4 + 0.2 x, boosted by 2 about zero, becomes 0.4 + 2.2 x", async () => {
  const x = [1, 2, 3, 5, 8];
  const table = await fromColumns({ x, y: x.map((value) => 0.4 + 0.2 * value) });
  const model = await fit(table, {
    target: "y",
    model: "least-squares",
    boosts: { x: 2 },
    anchor: "zero",
  });
  expect(model.intercepts[0]).toBeCloseTo(0.4, 12);
  expect(model.weights[0].weight).toBeCloseTo(2.2, 12);
});

test.each(named(linearModels))(
  "%s: a boost moves its weight by c and no other",
  async (_, base) => {
    for (let seed = 0; seed < 16; seed++) {
      const random = seeded(seed);
      const columns = mixedColumns({ rows: 150 + random.below(200), seed, missing: 0.1 });
      const boosts = {
        a: (3 * random.normal()) / deviation(columns.a),
        b: random.normal() / deviation(columns.b),
        city: { Oslo: 2 * random.normal() },
      };
      const options = {
        ...base,
        features,
        l2: [0, 0.01, 1, 300][seed % 4],
        anchor: seed & 4 ? "zero" : "mean",
        weight: seed & 8 ? "weight" : undefined,
      };
      // Separate tables, so that the boosted fit cannot start from the other.
      const plain = await fit(await fromColumns(columns), options);
      const boosted = await fit(await fromColumns(columns), { ...options, boosts });
      expect(boosted.stop.reason).toBe(plain.stop.reason);
      expect(boosted.stop.reason).not.toBe("iteration-limit");
      plain.weights.forEach((term, index) => {
        const applies = !term.missing && (term.class ?? plain.positive) === plain.positive;
        const asked = term.level ? boosts.city[term.level] : boosts[term.feature];
        const moved = boosted.weights[index].weight - term.weight;
        expect(Math.abs(moved - ((applies && asked) || 0)) * term.scale).toBeLessThan(1e-6);
      });
    }
  },
);

test.each(named(linearModels))("%s: compare delivers just the boost asked", async (_, base) => {
  const table = await fromColumns(mixedColumns({ missing: 0.1 }));
  const { effects } = await compare(table, {
    ...base,
    features,
    boosts: { b: -30, city: { Lima: 1.5 } },
  });
  expect(effects.map(({ asked }) => asked)).toEqual([-30, 1.5]);
  for (const { asked, delivered } of effects) expect(delivered).toBeCloseTo(asked, 5);
});

test.each(["bought", "tier"])("the mean anchor keeps the rate of %s", async (target) => {
  const columns = mixedColumns();
  const table = await fromColumns(columns);
  const model = await fit(table, { target, model: "logistic", features, boosts: { a: 0.4 } });
  const step = model.intercepts.length;
  const own = step > 1 ? model.classes.indexOf(model.positive) : 0;
  const chances = model.predict(table).filter((_, index) => index % step === own);
  expect(mean(chances)).toBeCloseTo(mean(columns[target].map((y) => y === model.positive)), 9);
});

test("refit gives the best model that has the boosted weight", async () => {
  const columns = mixedColumns();
  const options = { target: "amount", model: "least-squares", features };
  const table = await fromColumns(columns);
  const wanted = weightOf(await fit(table, options), "a") + 0.1;
  const refit = await fit(table, { ...options, boosts: { a: 0.1 }, others: "refit" });

  const amount = columns.amount.map((y, row) => y - wanted * columns.a[row]);
  const rest = await fit(await fromColumns({ ...columns, amount }), {
    ...options,
    features: features.slice(1),
  });

  expect(weightOf(refit, "a")).toBeCloseTo(wanted, 10);
  expect(largestGap(weightsOf(refit).slice(1), weightsOf(rest))).toBeLessThan(1e-8);
});

test.each(named(linearModels))(
  "%s: refit does not let other levels undo a boost",
  async (_, base) => {
    const table = await fromColumns(mixedColumns());
    const { effects } = await compare(table, {
      ...base,
      features,
      others: "refit",
      boosts: { city: { Oslo: 2 } },
    });
    expect(effects[0].delivered / 2).toBeCloseTo(1, 1);
  },
);

const singleScore = linearModels.filter(({ target }) => target !== "tier");

test.each(named(singleScore))(
  "%s: a monotone weight that would be negative is 0",
  async (_, base) => {
    const table = await fromColumns(mixedColumns());
    const bound = await fit(table, { ...base, features, monotone: { a: 1, b: 1 } });
    const without = await fit(table, { ...base, features: ["a", "c", "city"], monotone: { a: 1 } });
    expect(bound.stop.reason).toBe("converged");
    expect(
      bound.weights.filter(({ feature }) => feature === "b").every(({ weight }) => weight === 0),
    ).toBe(true);
    const others = bound.weights
      .filter(({ feature }) => feature !== "b")
      .map(({ weight }) => weight);
    expect(largestGap(others, weightsOf(without))).toBeLessThan(1e-5);
  },
);

test("above two classes, a monotone feature cannot favour another class over the positive", async () => {
  const table = await fromColumns(mixedColumns());
  const lead = async (monotone) => {
    const { weights } = await fit(table, { target: "tier", model: "logistic", features, monotone });
    const [low, mid, top] = weights
      .filter(({ feature }) => feature === "b")
      .map(({ weight }) => weight);
    return top - Math.max(low, mid);
  };
  expect(await lead({})).toBeLessThan(0);
  expect(await lead({ b: 1 })).toBeGreaterThanOrEqual(0);
});

test("a monotone constraint that already holds changes nothing", async () => {
  const table = await fromColumns(mixedColumns());
  const options = { target: "bought", model: "logistic", features };
  const bound = await fit(table, { ...options, monotone: { a: 1, b: -1 } });
  expect(largestGap(weightsOf(bound), weightsOf(await fit(table, options)))).toBeLessThan(1e-6);
});

test("two copies of a column share its weight, with a note", async () => {
  const x = [1, 2, 4, 7, 11];
  const table = await fromColumns({ x, twice: x.map((v) => 2 * v), y: x.map((v) => 1 + 6 * v) });
  const model = await fit(table, { target: "y", model: "least-squares" });
  expect(largestGap(weightsOf(model), [3, 1.5])).toBeLessThan(1e-10);
  expect(model.notes.find(({ code }) => code === "collinear").column).toBe("twice");
});

test("with more columns than rows, least squares passes through every row", async () => {
  const random = seeded(3);
  const draw = () => Array.from({ length: 12 }, random.normal);
  const columns = Object.fromEntries(Array.from({ length: 60 }, (_, j) => [`x${j}`, draw()]));
  const table = await fromColumns(columns);
  const model = await fit(table, { target: "x0", model: "least-squares" });
  expect(largestGap(model.predict(table), columns.x0)).toBeLessThan(1e-10);
});

test("a fifth-degree polynomial is recovered to nine digits", async () => {
  const x = Array.from({ length: 21 }, (_, i) => i);
  const powers = Object.fromEntries([1, 2, 3, 4, 5].map((k) => [`x${k}`, x.map((v) => v ** k)]));
  const y = x.map((v) => 1 + v + v ** 2 + v ** 3 + v ** 4 + v ** 5);
  const model = await fit(await fromColumns({ ...powers, y }), {
    target: "y",
    model: "least-squares",
  });
  expect(largestGap([...model.intercepts, ...weightsOf(model)], Array(6).fill(1))).toBeLessThan(
    1e-8,
  );
});

test.each([
  ["in part", [0, 0, 0, 0, 1, 1], [0, 1, 0, 1, 1, 1]],
  ["wholly", [1, 2, 3, 4, 5, 6], [0, 0, 0, 1, 1, 1]],
  ["into three", [1, 2, 3, 4, 5, 6], ["a", "a", "b", "b", "c", "c"]],
])("logistic regression says when x separates the classes %s", async (_, x, y) => {
  const table = await fromColumns({ x, y });
  const model = await fit(table, { target: "y", model: "logistic", l2: 0 });
  expect(model.stop.reason).toBe("separation");
  expect(model.notes.find(({ code }) => code === "separation").column).toBe("x");
  expect((await fit(table, { target: "y", model: "logistic" })).stop.reason).toBe("converged");
  const twice = await fromColumns({ x: [...x, ...x], y: [...y, ...y] });
  const { effects } = await compare(twice, {
    target: "y",
    model: "logistic",
    l2: 0,
    boosts: { x: 3 },
  });
  expect(effects[0].delivered).toBeCloseTo(3, 8);
});

test.each([
  ["level", (row) => (row === 1 ? "rare" : "usual"), {}],
  ["level beside missing cells", (row) => (row === 1 ? "rare" : row % 7 ? "usual" : null), {}],
  ["missing cell", (row) => (row === 1 ? null : Math.cos(row)), {}],
  ["number", (row) => Number(row === 1), {}],
  ["number that is held", (row) => Number(row === 1), { boosts: { z: 1 }, others: "refit" }],
])("a rare %s with only the rare class is separation too", async (_, cell, options) => {
  const rows = Array.from({ length: 1000 }, (_, row) => row);
  const table = await fromColumns({
    x: rows.map(Math.sin),
    z: rows.map(cell),
    y: rows.map((row) => Number(row === 1 || row % 100 === 0)),
  });
  const { stop, notes } = await fit(table, { target: "y", model: "logistic", l2: 0, ...options });
  expect(stop.reason).toBe("separation");
  expect(notes.map(({ code, column }) => [code, column])).toEqual([["separation", "z"]]);
});

test("one far outlier is not taken for separation", async () => {
  const columns = mixedColumns();
  columns.a[columns.bought.indexOf("yes")] = 999999;
  const model = await fit(await fromColumns(columns), {
    target: "bought",
    model: "logistic",
    features,
    l2: 0,
  });
  expect(model.stop.reason).toBe("converged");
});

test("an SVM fits the positive class against the rest, and says so", async () => {
  const columns = mixedColumns();
  const table = await fromColumns({
    ...columns,
    top: columns.tier.map((tier) => Number(tier === "top")),
  });
  const model = await fit(table, { target: "tier", model: "svm", features });
  expect(model.notes.map(({ code }) => code)).toContain("one-against-rest");
  expect(weightsOf(model)).toEqual(
    weightsOf(await fit(table, { target: "top", model: "svm", features })),
  );
});

test("a missing value or a new level scores as the training average", async () => {
  const columns = mixedColumns();
  const options = { target: "amount", model: "least-squares", features };
  const model = await fit(await fromColumns(columns), options);
  const unknown = await fromColumns({
    a: [null, null],
    b: [null, null],
    c: [null, null],
    city: ["Kyiv", null],
  });
  for (const score of model.predict(unknown)) expect(score).toBeCloseTo(mean(columns.amount), 10);
});

test.each(
  named(
    linearModels.filter(({ model, loss }) => model !== "rank-svm" && (model !== "svm" || loss)),
  ),
)(
  "%s: a design of a million cells gives the weights that row weights on a small one do",
  async (_, base) => {
    const small = mixedColumns({ rows: 500, missing: 0.1 });
    const repeated = await fromColumns(
      selectRows(
        small,
        Array.from({ length: 260_000 }, (_, row) => row % 500),
      ),
    );
    const options = { ...base, features, l2: 2000, boosts: { a: 0.3 } };
    const weightsOf = ({ weights }) => weights.map(({ weight, scale }) => weight * scale);
    const weighted = await fit(await fromColumns({ ...small, weight: small.a.map(() => 520) }), {
      ...options,
      weight: "weight",
    });
    expect(largestGap(weightsOf(await fit(repeated, options)), weightsOf(weighted))).toBeLessThan(
      2e-5,
    );
    const { baseline, boosted } = await compare(repeated, { ...options, holdout: 0.01 });
    const moved = boosted.weights.map(({ weight }, i) => weight - baseline.weights[i].weight);
    expect(
      largestGap(
        moved.filter((change) => Math.abs(change) > 1e-11),
        [0.3],
      ),
    ).toBeLessThan(1e-11);
  },
);
