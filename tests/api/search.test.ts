import { expect, test } from "vitest";
import { compare, fit, fromColumns, inspect, solveBoost, sweep } from "../../dist/index.js";
import {
  deviation,
  features,
  linearModels,
  mixedColumns,
  named,
  shareOf,
} from "../support/tables.mjs";

const columns = mixedColumns({ rows: 1200, missing: 0.05 });
const table = await fromColumns(columns);
const forests = [
  { target: "amount" },
  { target: "bought" },
  { target: "tier", rounds: 40 },
  { target: "grade", group: "query" },
  { target: "bought", model: "adaboost" },
  { target: "count", loss: "poisson", model: "additive", rounds: 40 },
];
const worsening = ({ baseline, boosted, higherIsBetter }) =>
  ((higherIsBetter ? -1 : 1) * (boosted - baseline)) / baseline;

test.each(named([linearModels[1], { ...linearModels[0], others: "refit" }, forests[3]]))(
  "%s: a sweep is compare at each value, with the other boosts kept",
  async (_, base) => {
    const options = { ...base, features, boosts: { a: 0.05, city: { Oslo: 9, Pune: 0.5 } } };
    const values = [0.5, 0, -2];
    const points = await sweep(table, options, { feature: "city", level: "Oslo", values });
    expect(points.map(({ boost }) => boost)).toEqual(values);
    for (const { boost, metrics } of points) {
      const boosts = { a: 0.05, city: { Oslo: boost, Pune: 0.5 } };
      expect(metrics).toEqual(
        (await compare(await fromColumns(columns), { ...options, boosts })).metrics,
      );
    }
  },
);

test.each(named([...linearModels, ...forests]))(
  "%s: a share of 0.3 is met within 0.01",
  async (_, base) => {
    for (const feature of ["a", "c"]) {
      const boost = await solveBoost(table, { ...base, features }, { feature, share: 0.3 });
      const model = await fit(table, { ...base, features, boosts: { [feature]: boost } });
      expect(Math.abs(shareOf(model, table, feature) - 0.3)).toBeLessThan(0.01);
    }
  },
);

test.each(named([linearModels[0], forests[0]]))(
  "%s: a share rises along the feature's own direction, and falls against it",
  async (_, base) => {
    const options = { ...base, features };
    expect(await solveBoost(table, options, { feature: "b", share: 0.7 })).toBeLessThan(0);
    const boost = await solveBoost(table, options, { feature: "b", share: 0.2, under: "compare" });
    expect(boost).toBeGreaterThan(0);
    const { boosted } = await inspect(table, { ...options, boosts: { b: boost } }, "shares");
    expect(Math.abs(boosted[1] - 0.2)).toBeLessThan(0.01);
  },
);

test.each(named([...linearModels, { ...linearModels[1], others: "refit" }]))(
  "%s: a weight is met",
  async (_, base) => {
    const options = { ...base, features, boosts: { a: 0.1 } };
    const weightOf = ({ weights, positive }) =>
      weights.find((row) => row.level === "Oslo" && (row.class ?? positive) === positive).weight;
    const goal = { feature: "city", level: "Oslo", weight: 1.25 };
    const boosted = async (under) => ({
      ...options,
      boosts: { a: 0.1, city: { Oslo: await solveBoost(table, options, { ...goal, under }) } },
    });
    expect(weightOf(await fit(table, await boosted(undefined)))).toBeCloseTo(1.25, 5);
    expect(weightOf((await compare(table, await boosted("compare"))).boosted)).toBeCloseTo(1.25, 8);
  },
);

test("a weight is met from a monotone bound, and refused beyond it", async () => {
  const options = { ...linearModels[1], features, monotone: { b: 1 } };
  const boost = await solveBoost(table, options, { feature: "b", weight: 0.5 });
  const { weights } = await fit(table, { ...options, boosts: { b: boost } });
  expect(weights.find(({ feature }) => feature === "b").weight).toBeCloseTo(0.5, 6);
  await expect(solveBoost(table, options, { feature: "b", weight: -1 })).rejects.toThrow(
    "monotone",
  );
});

test.each(named([...linearModels, ...forests.slice(0, 4)]))(
  "%s: the boost for a cost is within it, and a larger is not",
  async (_, base) => {
    const costOf = async (a) =>
      worsening((await compare(table, { ...base, features, boosts: { a } })).metrics[0]);
    for (const direction of [1, -1]) {
      const boost = await solveBoost(
        table,
        { ...base, features },
        { feature: "a", cost: 0.05, direction },
      );
      expect(Math.sign(boost)).toBe(direction);
      expect(await costOf(boost)).toBeLessThanOrEqual(0.05);
      expect(await costOf(1.3 * boost)).toBeGreaterThan(0.05);
    }
  },
);

test("an unmeasurable cost ends where the interval leaves 0", async () => {
  const options = { ...linearModels[0], features };
  const boost = await solveBoost(table, options, { feature: "a", cost: "unmeasurable" });
  const [at, beyond] = await sweep(table, options, { feature: "a", values: [boost, 1.01 * boost] });
  expect(at.metrics[0].low).toBeLessThanOrEqual(0);
  expect(beyond.metrics[0].low).toBeGreaterThan(0);
});

test("an unmeasurable cost stops short of what capped trees cannot deliver", async () => {
  const options = { target: "bought", features, rounds: 4 };
  const boost = await solveBoost(table, options, { feature: "c", cost: "unmeasurable" });
  const quarterOfReach = (4 * 0.1 * 2) / 4;
  expect(boost * deviation(columns.c)).toBeGreaterThan(0.7 * quarterOfReach);
  expect(boost * deviation(columns.c)).toBeLessThan(1.05 * quarterOfReach);
});

test.each([
  [{ feature: "a", weight: 1 }, "no-solution", "trees have no weights"],
  [{ feature: "b", share: 0 }, "no-solution", "nearest share"],
  [{ feature: "a", cost: -0.9 }, "no-solution", "costs more"],
  [{ feature: "a", cost: 1e9 }, "no-solution", "no largest"],
  [{ feature: "a", share: 30 }, "bad-option", "from 0 to 1"],
  [{ feature: "a", share: 0.3, cost: 1 }, "bad-option", "exactly one"],
  [{ feature: "a", shares: 0.3 }, "unknown-option", 'Did you mean "share"?'],
  [{ share: 0.3 }, "bad-option", "feature is missing"],
  [{ feature: "city", share: 0.3 }, "bad-boost", "name a level"],
  [undefined, "bad-option", "Give an object"],
])("the goal %j is refused", async (goal, code, words) => {
  const error = await solveBoost(table, { target: "amount", features, rounds: 20 }, goal).catch(
    (thrown) => thrown,
  );
  expect(error).toMatchObject({ code, message: expect.stringContaining(words) });
});

test("a sweep checks its values, reports rising progress, and can be cancelled", async () => {
  const options = { target: "amount", features };
  await expect(sweep(table, options, { feature: "a", values: [1, NaN] })).rejects.toThrow("finite");
  expect(await sweep(table, options, { feature: "a", values: [] })).toEqual([]);
  const controller = new AbortController();
  const seen = [];
  const onProgress = (fraction) => seen.push(fraction) === 5 && controller.abort();
  const values = Array.from({ length: 500 }, (_, i) => i + 1);
  await expect(
    sweep(table, { ...options, onProgress, signal: controller.signal }, { feature: "a", values }),
  ).rejects.toThrow("abort");
  expect(seen).toEqual(seen.toSorted((a, b) => a - b));
  expect(seen.at(-1)).toBeLessThan(1);
});
