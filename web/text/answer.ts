// The result, in two sentences: what the boosts did, and what they cost.

import { sum } from "d3-array";
import type { Lever, Metric, Pair, Weight } from "featureboost";
import { sameLever } from "../state/edits.js";
import type { Report } from "../worker/report.js";
import { leverName } from "./names.js";
import { formatCount, formatNumber, formatPair, formatPercent } from "./numbers.js";

/** Plain text, or text to set off as a name or as one model's number. */
type Phrase = string | { text: string; as: "name" | "baseline" | "boosted" };

type Verdict = "better" | "worse" | "within noise" | "too few rows";

const name = (text: string): Phrase => ({ text, as: "name" });
const baseline = (text: string): Phrase => ({ text, as: "baseline" });
const boosted = (text: string): Phrase => ({ text, as: "boosted" });

export function verdict({ low, high, higherIsBetter }: Metric): Verdict {
  if (!Number.isFinite(high - low)) return "too few rows";
  if (!(low > 0 || high < 0)) return "within noise";
  return low > 0 === higherIsBetter ? "better" : "worse";
}

type Side = keyof Pair<unknown>;

/** A feature's share of the score that boosts act on. */
export function shareOf(report: Report, side: Side, feature: string): number {
  return report[side].shares[report.features.findIndex(({ name }) => name === feature)] ?? 0;
}

/** A lever's weight in the score that boosts act on. 0 for trees. */
export function weightOf(report: Report, side: Side, lever: Lever): number {
  const { positive } = report;
  const isIt = (row: Weight): boolean =>
    sameLever(row, lever) && !row.missing && (row.class ?? positive) === positive;
  return report[side].weights?.find(isIt)?.weight ?? 0;
}

/** What a number's boost or weight is counted by. */
function unitOf({ features }: Report, { feature }: Lever): string {
  return features.find(({ name }) => name === feature)?.type === "date" ? "day" : "unit";
}

function movement(from: number, to: number): Phrase[] {
  const [before, after] = formatPair(from, to);
  if (before === after) return ["stays at ", boosted(after)];
  return [`${to > from ? "rises" : "falls"} from `, baseline(before), " to ", boosted(after)];
}

function weightSentence(report: Report): Phrase[] {
  const [first, ...others] = report.effects;
  if (!first) return [];
  return [
    "The weight of ",
    name(leverName(first)),
    report.shownClass === undefined ? " " : ` for ${report.positive} `,
    ...movement(weightOf(report, "baseline", first), weightOf(report, "boosted", first)),
    first.level === undefined ? ` per ${unitOf(report, first)}` : "",
    others.length > 0 ? `, beside ${formatCount(others.length, "other boost")}.` : ".",
  ];
}

function deliveryClause(report: Report): Phrase[] {
  const [first] = report.effects;
  if (!first) return [];
  return [
    `The score ${first.delivered < 0 ? "loses" : "gains"} `,
    boosted(formatNumber(Math.abs(first.delivered))),
    first.level === undefined ? ` more per ${unitOf(report, first)} of ` : " more for ",
    name(leverName(first)),
  ];
}

function shareSentence(report: Report): Phrase[] {
  const features = [...new Set(report.effects.map(({ feature }) => feature))];
  const shareIn = (side: Side): number =>
    sum(features, (feature) => shareOf(report, side, feature));
  const [from, to] = [shareIn("baseline"), shareIn("boosted")];
  const whole = report.shownClass === undefined ? "the model" : `the score for ${report.positive}`;
  const decimals = Math.abs(to - from) < 0.01 || Math.min(from, to) < 0.01 ? 1 : 0;
  const [before, after] = [formatPercent(from, decimals), formatPercent(to, decimals)];
  const subject =
    features.length > 2
      ? [`The ${features.length} boosted features`]
      : features.flatMap((feature, i) => (i > 0 ? [" and ", name(feature)] : [name(feature)]));
  const many = features.length > 1;
  if (to > from && before !== after) {
    const carries = ` now ${many ? "carry" : "carries"} `;
    return [...subject, carries, boosted(after), ` of ${whole}, up from `, baseline(before), "."];
  }
  // A boost can arrive without its feature's share rising: a related feature may carry it, or it may
  // cancel the feature's own slope. The share alone would then read as the opposite of what happened.
  const change =
    before === after
      ? ["stays at ", boosted(after)]
      : ["falls from ", baseline(before), " to ", boosted(after)];
  // A share is the whole feature's, and a level is only a part of it.
  const own = report.effects[0]?.level === undefined ? "its" : "the whole feature’s";
  const whose = many ? "the boosted features’" : own;
  return [...deliveryClause(report), `, while ${whose} share of ${whole} `, ...change, "."];
}

/** "Log loss" loses its capital inside a sentence, and "NDCG" does not. */
export function inSentence({ label }: Metric): string {
  return label.replace(/^\p{Lu}(?=\p{Ll})/u, (capital) => capital.toLowerCase());
}

function costSentence(metric: Metric): Phrase[] {
  const ending = {
    better: ", a measurable improvement.",
    worse: ", a measurable cost.",
    "within noise": ", which is within noise.",
    "too few rows": ", on too few rows to tell it from noise.",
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
    const { target, classes = [], positive, shownClass } = report;
    const separatesOne = classes.length > 2 && shownClass === undefined;
    const quality = metric
      ? [` with held-out ${inSentence(metric)} `, baseline(formatNumber(metric.baseline))]
      : [];
    return [
      "The baseline predicts ",
      name(separatesOne ? `${target} = ${positive}` : target),
      ...quality,
      ". Drag a boost to give a feature more weight.",
    ];
  }
  const effect = report.boosted.weights ? weightSentence(report) : shareSentence(report);
  return metric ? [...effect, ...costSentence(metric)] : effect;
}
