import type { Lever, Metric, Weight } from "featureboost";

export function leverName({ feature, level, missing }: Lever & Pick<Weight, "missing">): string {
  if (missing) return `${feature} is missing`;
  return level === undefined ? feature : `${feature} = ${level}`;
}

export function whichIsBetter({ higherIsBetter }: Metric): string {
  return `${higherIsBetter ? "higher" : "lower"} is better`;
}

export function metricAxis(metric: Metric): string {
  return `${metric.label} (${whichIsBetter(metric)})`;
}

/** Whether a name holds what was typed in a search box. */
export function matches(name: string, query: string): boolean {
  return name.toLowerCase().includes(query.trim().toLowerCase());
}
