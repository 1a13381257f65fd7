// The result, in two sentences: what the boosts did, and what they cost.

import { sum } from "d3-array";
import type { Importance, Metric } from "featureboost";
import { sameLever } from "../state/edits.js";
import type { ModelSummary, Report } from "../worker/report.js";
import { leverName } from "./names.js";
import { formatCount, formatNumber, formatPair, formatPercent } from "./numbers.js";

/** Plain text, or text to set off as a name or as one model's number. */
export type Phrase = string | { text: string; as: "name" | "baseline" | "boosted" };

export type Verdict = "better" | "worse" | "within noise";

const name = (text: string): Phrase => ({ text, as: "name" });
const baseline = (text: string): Phrase => ({ text, as: "baseline" });
const boosted = (text: string): Phrase => ({ text, as: "boosted" });

export function verdict({ low, high, higherIsBetter }: Metric): Verdict {
  if (!(low > 0 || high < 0)) return "within noise";
  return low > 0 === higherIsBetter ? "better" : "worse";
}

/** Each feature's part of all the splits, or of all the gain. */
export function shares(
  importance: readonly Importance[],
  of: "gain" | "splits",
): Map<string, number> {
  const total = sum(importance, (row) => row[of]);
  return new Map(importance.map((row) => [row.feature, total > 0 ? row[of] / total : 0]));
}

function movement(from: number, to: number): Phrase[] {
  const [before, after] = formatPair(from, to);
  if (before === after) return ["stays at ", boosted(after)];
  return [`${to > from ? "rises" : "falls"} from `, baseline(before), " to ", boosted(after)];
}

function weightSentence(report: Report): Phrase[] {
  const [first, ...others] = report.effects;
  if (!first) return [];
  const weightIn = ({ weights = [] }: ModelSummary): number =>
    weights.find(
      (row) =>
        sameLever(row, first) && !row.missing && (row.class ?? report.positive) === report.positive,
    )?.weight ?? 0;
  return [
    "The weight of ",
    name(leverName(first)),
    report.shownClass === undefined ? " " : ` for ${report.positive} `,
    ...movement(weightIn(report.baseline), weightIn(report.boosted)),
    first.level === undefined ? " per unit" : "",
    others.length > 0 ? `, beside ${formatCount(others.length, "other boost")}.` : ".",
  ];
}

function deliveryClause({ effects: [first] }: Report): Phrase[] {
  if (!first) return [];
  return [
    `The score ${first.delivered < 0 ? "loses" : "gains"} `,
    boosted(formatNumber(Math.abs(first.delivered))),
    first.level === undefined ? " more per unit of " : " more for ",
    name(leverName(first)),
  ];
}

function shareSentence(report: Report): Phrase[] {
  const features = [...new Set(report.effects.map(({ feature }) => feature))];
  const shareIn = ({ importance = [] }: ModelSummary): number => {
    const all = shares(importance, "gain");
    return sum(features, (feature) => all.get(feature));
  };
  const [from, to] = [shareIn(report.baseline), shareIn(report.boosted)];
  const decimals = Math.abs(to - from) < 0.01 || Math.min(from, to) < 0.01 ? 1 : 0;
  const [before, after] = [formatPercent(from, decimals), formatPercent(to, decimals)];
  const subject =
    features.length > 2
      ? [`The ${features.length} boosted features`]
      : features.flatMap((feature, i) => (i > 0 ? [" and ", name(feature)] : [name(feature)]));
  const many = features.length > 1;
  if (to > from && before !== after) {
    const earns = ` now ${many ? "earn" : "earns"} `;
    return [
      ...subject,
      earns,
      boosted(after),
      " of the trees’ gain, up from ",
      baseline(before),
      ".",
    ];
  }
  // A boost can arrive without its feature's share rising: a related feature may carry it, or it may
  // cancel the feature's own slope. The share alone would then read as the opposite of what happened.
  const change =
    before === after
      ? ["stays at ", boosted(after)]
      : ["falls from ", baseline(before), " to ", boosted(after)];
  const whose = many ? "the boosted features’" : "its";
  return [...deliveryClause(report), `, while ${whose} share of the trees’ gain `, ...change, "."];
}

/** "Log loss" loses its capital inside a sentence, and "NDCG" does not. */
function inSentence({ label }: Metric): string {
  return label.replace(/^\p{Lu}(?=\p{Ll})/u, (capital) => capital.toLowerCase());
}

function costSentence(metric: Metric): Phrase[] {
  const ending = {
    better: ", a measurable improvement.",
    worse: ", a measurable cost.",
    "within noise": ", which is within noise.",
  }[verdict(metric)];
  const moves = movement(metric.baseline, metric.boosted);
  return [
    ` Held-out ${inSentence(metric)} `,
    ...moves,
    metric.baseline === metric.boosted ? "." : ending,
  ];
}

export function answer(report: Report): Phrase[] {
  const [metric] = report.metrics;
  if (report.effects.length === 0) {
    const quality = metric
      ? [` with held-out ${inSentence(metric)} `, baseline(formatNumber(metric.baseline))]
      : [];
    return [
      "The baseline predicts ",
      name(report.target),
      ...quality,
      ". Drag a boost to give a feature more weight.",
    ];
  }
  const effect = report.boosted.weights ? weightSentence(report) : shareSentence(report);
  return metric ? [...effect, ...costSentence(metric)] : effect;
}
