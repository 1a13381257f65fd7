// What the figures ask of tree models. Rounds are counted from 1, as the essay counts them.

import { extent, mean, range, ticks } from "d3-array";
import {
  type CompareOptions,
  compare,
  type FitOptions,
  fit,
  fromColumns,
  type GainCurve,
  inspect,
  type Model,
  type Pair,
  type RoundState,
  type Split,
  type Table,
  type Tree,
} from "featureboost";
import type { Point } from "../../charts/plot.js";
import { fewPages, manyPages, numbers, pagesByFreshness, pagesByLength, paired } from "./data.js";
import { fitBoth, mapPair } from "./pairs.js";

const traits = ["freshness", "match", "minutes"];
const hits: FitOptions = { target: "hit", features: traits, depth: 2 };

/** A one-split tree, with what it adds to the score on each side. */
export interface Stump {
  feature: string;
  threshold: number;
  below: number;
  above: number;
}

function stumpOf({ trees = [] }: Model, round: number): Stump {
  const { feature, test, left, right } = (trees[round - 1] as Tree).root as Split;
  const threshold = test.kind === "below" ? test.threshold : Number.NaN;
  return { feature, threshold, below: left.value, above: right.value };
}

/** A one-feature model's score after some rounds, across that feature's range. */
async function curveOf(model: Model, table: Table, rounds: number): Promise<Point[]> {
  const feature = model.features[0]?.name ?? "";
  const [least = 0, most = 0] = extent(numbers(table, feature));
  const at = ticks(least, most, 200);
  const grid = await fromColumns({ [feature]: at });
  const scores = model.predict(grid, { rounds, output: "score" });
  grid.dispose();
  return paired(at, scores);
}

async function roundOf(
  table: Table,
  options: CompareOptions,
  round: number,
): Promise<Pair<RoundState> & { rows: Uint32Array; values: Float64Array }> {
  const answer = await inspect(table, options, "round", { round: round - 1, feature: "freshness" });
  const { baseline, boosted } = answer;
  if (!baseline || !boosted) throw new Error(`Training stopped before round ${round}.`);
  return { ...answer, baseline, boosted };
}

export async function stagewise({ round }: { round: number }): Promise<{
  points: Point[];
  curve: Point[];
  residuals: Point[];
  stump: Stump;
}> {
  const table = await pagesByLength();
  const model = await fit(table, {
    target: "rate",
    model: "residual-trees",
    features: ["minutes"],
    depth: 1,
    rounds: round,
  });
  const [minutes, rate] = [numbers(table, "minutes"), numbers(table, "rate")];
  const before = model.predict(table, { rounds: round - 1 });
  const residuals = rate.map((value, row) => value - (before[row] ?? 0));
  return {
    points: paired(minutes, rate),
    curve: await curveOf(model, table, round),
    residuals: paired(minutes, residuals),
    stump: stumpOf(model, round),
  };
}

export interface Vote {
  pages: { freshness: number; match: number; hit: boolean; weight: number; wrong: boolean }[];
  stump: Stump;
  error: number;
  beta: number;
}

export async function adaboost({
  round,
  boost,
}: Record<"round" | "boost", number>): Promise<Pair<Vote>> {
  const table = await fewPages();
  const options: CompareOptions = {
    target: "hit",
    model: "adaboost",
    features: ["freshness", "match"],
    rounds: round,
    boosts: { freshness: boost },
  };
  const models = await compare(table, options);
  const { rows, values, ...states } = await roundOf(table, options, round);
  const [match, hit] = [numbers(table, "match", rows), table.values("hit", rows)];
  return mapPair(states, ({ vote }, model) => {
    const { weights, wrong, error, beta } = vote as Required<RoundState>["vote"];
    const pages = Array.from(values, (freshness, index) => ({
      freshness,
      match: match[index] ?? 0,
      hit: hit[index] === "yes",
      weight: weights[index] ?? 0,
      wrong: wrong[index] === 1,
    }));
    return { pages, stump: stumpOf(models[model], round), error, beta };
  });
}

export async function residuals({ round, boost }: Record<"round" | "boost", number>): Promise<{
  points: Point[];
  /** Each label plus its offset. */
  targets: Point[];
  curves: Pair<Point[]>;
}> {
  const table = await pagesByFreshness();
  const { baseline, boosted } = await fitBoth(table, {
    target: "rate",
    model: "residual-trees",
    features: ["freshness"],
    depth: 1,
    learningRate: 0.5,
    rounds: round,
    boosts: { freshness: boost },
  });
  const points = paired(numbers(table, "freshness"), numbers(table, "rate"));
  const centre = mean(points, ([x]) => x) ?? 0;
  return {
    points,
    targets: points.map(([x, y]) => [x, y + boost * (x - centre)]),
    curves: {
      baseline: await curveOf(baseline, table, round),
      boosted: await curveOf(boosted, table, round),
    },
  };
}

/** The boost delivered after each number of rounds, by each way of setting a leaf. */
export async function leaves({
  boost,
}: Record<"boost", number>): Promise<Record<"gradient" | "newton", Point[]>> {
  const table = await manyPages();
  const deliveries = async (step: "gradient" | "newton"): Promise<Point[]> => {
    const points: Point[] = [[0, 0]];
    for (const rounds of [5, 10, 20, 30, 45, 60, 80, 100]) {
      const { effects } = await compare(table, {
        ...hits,
        step,
        rounds,
        boosts: { freshness: boost },
      });
      points.push([rounds, effects[0]?.delivered ?? 0]);
    }
    return points;
  };
  return { gradient: await deliveries("gradient"), newton: await deliveries("newton") };
}

export async function shapes({
  boost,
}: Record<"boost", number>): Promise<{ feature: string; curves: Pair<Point[]> }[]> {
  const table = await manyPages();
  const models = await fitBoth(table, {
    target: "rate",
    model: "additive",
    features: traits,
    depth: 1,
    boosts: { freshness: boost },
  });
  return traits.map((feature) => {
    const [least = 0, most = 0] = extent(numbers(table, feature));
    const curves = mapPair(models, (model) => {
      const { thresholds, values } = model.shape(feature);
      return paired([least, ...thresholds, most], [...values, ...values.slice(-1)]);
    });
    return { feature, curves };
  });
}

/** The only split on offer parts the first half of the pulls from the second. */
export async function swap({
  pulls,
}: {
  pulls: number[];
  /** The bar that waits for a partner. */
  picked?: number;
}): Promise<Record<"left" | "right" | "gain", number>> {
  const side = range(pulls.length).map((row) => Number(row >= pulls.length / 2));
  const table = await fromColumns({ side, pulls });
  const model = await fit(table, { target: "pulls", model: "residual-trees", rounds: 1 });
  const means = model.predict(table);
  table.dispose();
  return { left: means[0] ?? 0, right: means.at(-1) ?? 0, gain: model.importance?.[0]?.gain ?? 0 };
}

interface Contest {
  freshness: number[];
  pulls: number[];
  rankCorrelation: number;
  gains: Point[];
  best: number;
  rival: Pick<GainCurve, "feature" | "best">;
}

/** The contest for the first split of the first tree. */
export async function gain({ boost }: Record<"boost", number>): Promise<Pair<Contest>> {
  const options = { target: "rate", features: traits, l2: 0, rounds: 1 };
  const state = await roundOf(await manyPages(), { ...options, boosts: { freshness: boost } }, 1);
  return mapPair(state, ({ pulls, rankCorrelation, gain, rival }) => ({
    freshness: Array.from(state.values),
    pulls: Array.from(pulls),
    rankCorrelation,
    gains: paired(gain.thresholds, gain.gains),
    best: gain.best,
    rival: { feature: rival?.feature ?? "", best: rival?.best ?? 0 },
  }));
}

/** How far each feature moves a page's score on average: its mean absolute SHAP value. */
export async function reliance({
  boost,
}: Record<"boost", number>): Promise<(Pair<number> & { feature: string })[]> {
  const table = await manyPages();
  const options = { target: "rate", features: traits, depth: 2, boosts: { freshness: boost } };
  const explained = mapPair(await fitBoth(table, options), (model) => model.explain(table));
  return traits.map((feature) => ({
    feature,
    ...mapPair(explained, ({ contributions }) => mean(contributions[feature] ?? [], Math.abs) ?? 0),
  }));
}
