import { expect, test } from "vitest";
import { compare, fromColumns, inspect } from "../../dist/index.js";
import {
  features,
  largestGap,
  linearModels,
  mean,
  mixedColumns,
  named,
  ofClass,
  scoresOf,
  selectRows,
  shareOf,
  treeModels,
} from "../support/tables.mjs";
import { sideOf } from "../support/walk.mjs";

const columns = mixedColumns({ rows: 240, missing: 0.1 });
const table = await fromColumns(columns);
const sides = ["baseline", "boosted"];

async function study(base) {
  const options = { features, boosts: { a: 0.1 }, ...base };
  const comparison = await compare(table, options);
  const held = Array.from(comparison.holdoutRows);
  const training = columns.a.map((_, row) => row).filter((row) => !held.includes(row));
  const ask = (name, details) => inspect(table, options, name, details);
  return { ...comparison, held, training, ask };
}

const rmse = (predicted, rows) =>
  Math.sqrt(mean(rows.map((row) => (predicted[row] - columns.amount[row]) ** 2)));

test("shares and reasons agree with explain", async () => {
  const { ask, training, ...models } = await study({ target: "tier" });
  const trained = await fromColumns(selectRows(columns, training));
  for (const side of sides) {
    const model = models[side];
    expect(
      largestGap(
        (await ask("shares"))[side],
        features.map((name) => shareOf(model, trained, name)),
      ),
    ).toBeLessThan(1e-12);
    const { base, contributions } = model.explain(table, { class: "low" });
    expect((await ask("reasons", { row: 7, class: "low" }))[side]).toEqual({
      base,
      contributions: Float64Array.from(features, (name) => contributions[name][7]),
      score: ofClass(model, scoresOf(model, table), "low")[7],
      response: ofClass(model, model.predict(table), "low")[7],
    });
  }
});

test("calibration bins the held-out rows by response", async () => {
  const { ask, held, boosted } = await study({ target: "tier", model: "logistic" });
  const chance = ofClass(boosted, boosted.predict(table), "mid");
  const { predicted, observed, rows } = (await ask("calibration", { class: "mid" })).boosted;
  expect(Array.from(rows)).toEqual(Array(10).fill(6));
  const top = held.toSorted((a, b) => chance[a] - chance[b]).slice(-6);
  expect(predicted[9]).toBeCloseTo(mean(top.map((row) => chance[row])), 12);
  expect(observed[9]).toBeCloseTo(mean(top.map((row) => +(columns.tier[row] === "mid"))), 12);
  expect(
    await (await study({ target: "bought", model: "svm" })).ask("calibration"),
  ).toBeUndefined();
});

test.each([1, 7, 130])(
  "the learning curve of %i rounds is the metric of each first part",
  async (rounds) => {
    const { ask, held, boosted } = await study({ target: "amount", rounds });
    const curve = (await ask("learning")).boosted;
    expect([curve.rounds[0], curve.rounds.at(-1), curve.rounds.length]).toEqual([
      1,
      rounds,
      Math.min(50, rounds),
    ]);
    const expected = Array.from(curve.rounds, (count) =>
      rmse(boosted.predict(table, { rounds: count }), held),
    );
    expect(largestGap(curve.values, expected)).toBeLessThan(1e-12);
  },
);

test.each(["city", "b", "weight"])(
  "segments of %s part the held-out rows, each with its own metrics",
  async (column) => {
    const { ask, held, boosted } = await study({ target: "amount" });
    const predicted = boosted.predict(table);
    const segments = await ask("segments", { column });
    expect(segments.length).toBe({ city: 5, b: 6, weight: 3 }[column]);
    expect(segments.reduce((sum, { rows }) => sum + rows, 0)).toBe(held.length);
    for (const { kind, level, min, max, rows, metrics, response } of segments) {
      const holds = (x) =>
        x === null ? kind === "missing" : x === level || (min <= x && x <= max);
      const members = held.filter((row) => holds(columns[column][row]));
      expect(rows).toBe(members.length);
      expect(metrics[0].boosted).toBeCloseTo(rmse(predicted, members), 12);
      expect(response.boosted).toBeCloseTo(mean(members.map((row) => predicted[row])), 12);
    }
  },
);

test.each(["b", "city"])(
  "dependence on %s is the mean score with that column overwritten",
  async (feature) => {
    const { ask, training, boosted } = await study({ target: "bought" });
    const { at, boosted: scores, missing } = await ask("dependence", { feature });
    const { levels } = boosted.features.find(({ name }) => name === feature);
    const meanAt = async (value) => {
      const rows = { ...selectRows(columns, training), [feature]: training.map(() => value) };
      return mean(scoresOf(boosted, await fromColumns(rows)));
    };
    expect(at.length).toBe(levels?.length ?? 50);
    for (const [i, value] of at.entries())
      expect(scores[i]).toBeCloseTo(await meanAt(levels?.[value] ?? value), 12);
    expect(missing.boosted).toBeCloseTo(await meanAt(null), 12);
  },
);

test("winners and losers are the held-out rows whose response moves most", async () => {
  const { ask, held, baseline, boosted } = await study({ target: "bought" });
  const [before, after] = [baseline.predict(table), boosted.predict(table)];
  const order = held.toSorted((a, b) => after[b] - before[b] - (after[a] - before[a]));
  const { winners, losers, rose, fell } = await ask("movers");
  expect([rose, fell]).toEqual(
    [1, -1].map((sign) => held.filter((row) => sign * (after[row] - before[row]) > 0).length),
  );
  expect([...winners, ...losers.toReversed()].map(({ row }) => row)).toEqual(order);
});

test("a query's rows have their places under both models", async () => {
  const { ask, metrics, training, ...models } = await study({
    target: "grade",
    group: "query",
    model: "rank-svm",
  });
  const { queries } = await ask("movers");
  expect(mean(queries.map(({ ndcg }) => ndcg.boosted))).toBeCloseTo(metrics[0].boosted, 12);
  for (const row of [queries[0].row, training[0]]) {
    const rows = await ask("query", { row });
    expect(rows.length).toBe(columns.query.filter((query) => query === columns.query[row]).length);
    for (const side of sides) {
      const scores = scoresOf(models[side], table);
      const place = (own) => 1 + rows.filter((other) => scores[other.row] > scores[own.row]).length;
      expect(rows.map(({ rank }) => rank[side])).toEqual(rows.map(place));
    }
  }
  const moved = (await ask("query", { row: queries[0].row })).filter(
    ({ rank }) => rank.baseline !== rank.boosted,
  );
  expect(queries[0].moved).toBe(moved.length);
});

test("paths and totals follow the trees", async () => {
  const { ask, boosted } = await study({ target: "tier", rounds: 5 });
  const row = columns.b.indexOf(null);
  const way = (node) => {
    const side = node.left && sideOf(node, columns, row);
    return side ? side[0].toUpperCase() + way(node[side]) : "";
  };
  const onA = (node) =>
    node.left ? +(node.feature === "a") + onA(node.left) + onA(node.right) : 0;
  expect((await ask("paths", { row })).boosted).toEqual(boosted.trees.map(({ root }) => way(root)));
  expect(Array.from((await ask("trees")).boosted.boostedSplits)).toEqual(
    boosted.trees.map(({ root }) => onA(root)),
  );
});

test.each(
  named([
    ...treeModels.slice(0, 14),
    { target: "bought", subsample: 0.5, earlyStopping: 50, monotone: { b: 1 } },
  ]),
)("%s: a round's best gain is that of the root that was grown", async (_, base) => {
  const { ask, ...models } = await study({ ...base, rounds: 6 });
  const round = await ask("round", { round: 3, feature: "a" });
  for (const side of sides) {
    const { positive, trees } = models[side];
    const { root } = trees.find(
      (tree) => tree.round === 3 && (tree.class ?? positive) === positive,
    );
    const { gain, rival } = round[side];
    const winner = gain.best >= rival.best ? gain : rival;
    expect(winner.feature).toBe(root.feature);
    expect(winner.best / root.gain).toBeCloseTo(1, 5);
    if (root.test.kind === "below")
      expect(winner.thresholds[winner.gains.indexOf(winner.best)]).toBe(root.test.threshold);
  }
});

test("pulls are the residuals of f - o, and a boost puts them in order", async () => {
  const { ask, training, boosted } = await study({ target: "amount" });
  const round = await ask("round", { round: 2, feature: "a" });
  expect(Array.from(round.rows)).toEqual(training);
  const scores = boosted.predict(table, { rounds: 2 });
  const centre = mean(round.values);
  const residuals = training.map(
    (row) => columns.amount[row] - scores[row] + 0.1 * (columns.a[row] - centre),
  );
  expect(largestGap(round.boosted.pulls, residuals)).toBeLessThan(1e-10);
  const ranks = (values) => values.map((value) => values.filter((other) => other < value).length);
  const [x, y, n] = [ranks(round.values), ranks(residuals), training.length];
  const squares = x.reduce((sum, rank, i) => sum + (rank - y[i]) ** 2, 0);
  expect(round.boosted.rankCorrelation).toBeCloseTo(1 - (6 * squares) / (n * (n * n - 1)), 12);
  expect(round.boosted.rankCorrelation).toBeGreaterThan(round.baseline.rankCorrelation + 0.2);
  expect((await ask("round", { round: 100, feature: "a" })).boosted).toBeUndefined();
});

test("AdaBoost's next weights give the rows that it got wrong half of the total", async () => {
  const { ask } = await study({ target: "bought", model: "adaboost" });
  const voteOf = async (round) => (await ask("round", { round, feature: "a" })).boosted.vote;
  const [{ weights, wrong, error, beta }, next] = [await voteOf(4), await voteOf(5)];
  expect(mean(weights.map((weight, i) => weight * wrong[i]))).toBeCloseTo(error, 12);
  expect(beta).toBeCloseTo(Math.log((1 - error) / error) / 2, 10);
  expect(mean(next.weights.map((weight, i) => weight * wrong[i]))).toBeCloseTo(0.5, 10);
});

test.each([
  ["learning", {}, "about trees"],
  ["round", { round: 0, feature: "a" }, "about trees"],
  ["query", { row: 0 }, "does not rank"],
  ["reasons", { row: 240 }, "from 0 to 239"],
  ["reasons", { row: 0, class: "no" }, "one score"],
  ["segments", { column: "citty" }, 'Did you mean "city"?'],
  ["dependence", { feature: "amount" }, "it is the target"],
  ["movers", { row: 1 }, "no option"],
  ["share", {}, 'Did you mean "shares"?'],
])("%s with %j is refused", async (name, details, words) => {
  await expect((await study(linearModels[0])).ask(name, details)).rejects.toThrow(words);
});
