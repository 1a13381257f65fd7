// What the figures ask of linear models.

import { descending, range } from "d3-array";
import {
  compare,
  type FitOptions,
  fit,
  fromColumns,
  type Metric,
  type Model,
  type Pair,
  type SweepPoint,
  solveBoost,
  sweep,
} from "featureboost";
import { numbers, once, pagesByFreshness, paired, searches, straightLine } from "./data.js";
import { fitBoth } from "./pairs.js";

const rankSvm: FitOptions = {
  target: "clicks",
  model: "rank-svm",
  group: "query",
  features: ["freshness", "text_match", "title_match", "authority", "load_seconds"],
};

/** The rows of the one search that the first figure shows. */
const shownRows = range(10);

export interface Line {
  intercept: number;
  slope: number;
}

function lineOf({ intercepts, weights }: Model): Line {
  return { intercept: intercepts[0] ?? 0, slope: weights?.[0]?.weight ?? 0 };
}

export interface Ranked {
  name: string;
  freshness: number;
  score: number;
}

/** One search's results, best first. A page is named after its place under the baseline. */
export async function ranking({ boost }: Record<"boost", number>): Promise<Pair<Ranked[]>> {
  const table = await searches();
  const models = await fitBoth(table, { ...rankSvm, boosts: { freshness: boost } });
  const order = (model: Model): [row: number, score: number][] => {
    const scores = model.predict(table);
    return shownRows
      .map((row): [number, number] => [row, scores[row] ?? 0])
      .sort((a, b) => descending(a[1], b[1]));
  };
  const [baseline, boosted] = [order(models.baseline), order(models.boosted)];
  const describe = ([row, score]: [number, number]): Ranked => ({
    name: "ABCDEFGHIJ".charAt(baseline.findIndex(([other]) => other === row)),
    freshness: numbers(table, "freshness", [row])[0] ?? 0,
    score,
  });
  return { baseline: baseline.map(describe), boosted: boosted.map(describe) };
}

export interface Remedy extends Line {
  points: [number, number][];
  weights: number[];
}

/** Least squares as it is, with fresh pages counted `factor` times, and with freshness scaled. */
export async function remedies({
  factor,
}: Record<"factor", number>): Promise<Record<"plain" | "counted" | "stretched", Remedy>> {
  const pages = await pagesByFreshness();
  const [freshness, rate] = [numbers(pages, "freshness"), numbers(pages, "rate")];
  const attempt = async (count: number, stretch: number): Promise<Remedy> => {
    const x = freshness.map((value) => value * stretch);
    const weights = freshness.map((value) => (value > 0.5 ? count : 1));
    const table = await fromColumns({ x, rate, weights });
    const model = await fit(table, { target: "rate", model: "least-squares", weight: "weights" });
    table.dispose();
    return { ...lineOf(model), points: paired(x, rate), weights };
  };
  return {
    plain: await attempt(1, 1),
    counted: await attempt(factor, 1),
    stretched: await attempt(1, factor),
  };
}

export async function line({
  boost,
}: Record<"boost", number>): Promise<Pair<Line> & { points: [number, number][] }> {
  const table = await straightLine();
  const { baseline, boosted } = await fitBoth(table, {
    target: "y",
    model: "least-squares",
    anchor: "zero",
    boosts: { x: boost },
  });
  const points = paired(numbers(table, "x"), numbers(table, "y"));
  return { baseline: lineOf(baseline), boosted: lineOf(boosted), points };
}

/** The classifiers learn whether a result was clicked at all. */
export async function weights({
  model,
  boost,
}: {
  model: "least-squares" | "logistic" | "svm" | "rank-svm";
  boost: number;
}): Promise<(Pair<number> & { feature: string })[]> {
  const all = await searches();
  const { features = [] } = rankSvm;
  const clicks = numbers(all, "clicks");
  const classifies = model === "logistic" || model === "svm";
  const table = await fromColumns({
    ...Object.fromEntries(["query", ...features].map((name) => [name, all.values(name)])),
    clicks: classifies ? clicks.map(Math.sign) : clicks,
  });
  const { baseline, boosted } = await fitBoth(table, {
    ...(model === "rank-svm" ? rankSvm : { target: "clicks", model, features }),
    boosts: { freshness: boost },
  });
  table.dispose();
  return (baseline.weights ?? []).map(({ feature, weight }, index) => ({
    feature,
    baseline: weight,
    boosted: boosted.weights?.[index]?.weight ?? 0,
  }));
}

const freshnessLever = { feature: "freshness" };

const costCurve = once(async () => {
  const table = await searches();
  const values = range(31).map((step) => step / 10);
  return {
    curve: await sweep(table, rankSvm, { ...freshnessLever, values }),
    limit: await solveBoost(table, rankSvm, { ...freshnessLever, cost: "unmeasurable" }),
  };
});

/** What boosts cost the first figure's model on held-out searches, and the most within noise. */
export async function cost({
  boost,
}: Record<"boost", number>): Promise<{ curve: SweepPoint[]; limit: number; chosen: Metric }> {
  const { metrics } = await compare(await searches(), { ...rankSvm, boosts: { freshness: boost } });
  return { ...(await costCurve()), chosen: metrics[0] as Metric };
}
