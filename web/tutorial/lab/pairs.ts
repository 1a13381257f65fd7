import { type FitOptions, fit, type Model, type Pair, type Table } from "featureboost";

export async function fitBoth(table: Table, options: FitOptions): Promise<Pair<Model>> {
  return {
    baseline: await fit(table, { ...options, boosts: {} }),
    boosted: await fit(table, options),
  };
}

export function mapPair<From, To>(
  pair: Pair<From>,
  change: (value: From, model: keyof Pair<From>) => To,
): Pair<To> {
  return { baseline: change(pair.baseline, "baseline"), boosted: change(pair.boosted, "boosted") };
}
