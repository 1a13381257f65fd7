// Plain warnings about boosts that do not do what their owner would expect.

import type { Effect, LeverSummary, Setup } from "featureboost";
import { summaryOf } from "../state/edits.js";
import type { Report } from "../worker/report.js";
import { shareOf, weightOf } from "./answer.js";
import { leverName } from "./names.js";
import { formatCount, formatNumber, formatPercent, formatSigned } from "./numbers.js";

/** In natural units of the score per standard deviation. Below this, what trees deliver is noise. */
const leastJudgedBoost = 0.25;
/** In the same units: a smaller weight or boost has no direction to speak of. */
const leastDirection = 0.02;
const leastFallInShare = 0.005;
const enoughDelivered = 0.75;
const nearlyPerfect = 0.97;

/** How far a lever's values spread. A level's `scale` is 1 however rare it is. */
function spreadOf({ level, mean, scale }: LeverSummary): number {
  return level === undefined ? scale : Math.sqrt(mean * (1 - mean));
}

/** Nothing, unless a monotone constraint stands in the boost's way. */
function barrier({ options }: Setup, { feature }: LeverSummary, asked: number): string | false {
  const held = new Map(Object.entries(options.monotone ?? {})).get(feature) ?? 0;
  return (
    held * asked < 0 &&
    `A monotone constraint lets the score only ${held > 0 ? "rise" : "fall"} with ${feature}. Free it under Options.`
  );
}

function against(report: Report, setup: Setup, lever: LeverSummary, asked: number): string | false {
  const name = leverName(lever);
  const opening = `This boost works against ${name}, which`;
  const matters = (slope: number): boolean =>
    Math.abs(slope) * spreadOf(lever) > leastDirection * setup.scoreScale;
  if (report.baseline.weights) {
    const weight = weightOf(report, "baseline", lever);
    const barred = barrier(setup, lever, asked);
    if (barred && (weight + asked) * asked > 0)
      return `The weight of ${name} stops at 0. ${barred}`;
    return (
      matters(weight) &&
      weight * asked < 0 &&
      `${opening} ${asked > 0 ? "lowers" : "raises"} the baseline’s score. A boost of ${formatSigned(-weight)} cancels its weight${barred ? "" : ", and more reverses it"}.`
    );
  }
  const { target, positive } = report;
  const outcome = positive === undefined ? target : `${target} = ${positive}`;
  const fall =
    shareOf(report, "baseline", lever.feature) - shareOf(report, "boosted", lever.feature);
  // Another boost can lower this feature's share too, so a trifling one is not blamed.
  return (
    matters(asked) &&
    lever.correlation * asked < 0 &&
    fall > leastFallInShare &&
    `${opening} is ${asked > 0 ? "negatively" : "positively"} correlated with ${outcome}. It first cancels that effect, so the feature’s share falls. To make it count for more, boost it ${asked > 0 ? "below" : "above"} zero.`
  );
}

/** Why trees fell short, and what to do about it. */
function remedy(
  { boosted: { stop }, metrics }: Report,
  setup: Setup,
  lever: LeverSummary,
  asked: number,
): string {
  const { rounds = 0, learningRate = 1, maxStep = 0, loss } = setup.options;
  const barred = barrier(setup, lever, asked);
  if (barred) return barred;
  if (stop.iterations < rounds) {
    const stopped = `Training stopped after ${formatCount(stop.iterations, "round")}.`;
    return `${stopped} ${stop.reason === "early-stopping" ? "Set Early stopping to 0 under Options." : "Try gradient trees."}`;
  }
  const reach = rounds * learningRate * maxStep;
  // Rows two standard deviations out, or those of the level, need to move this far.
  const needed = Math.abs(asked) * (lever.level === undefined ? 2 * lever.scale : 1);
  if (maxStep > 0 && needed > reach) {
    return `No score can move by more than ${formatNumber(reach)}: rounds × learning rate × step cap. Raise one of them under Options.`;
  }
  if (metrics.some(({ name, baseline }) => name === "accuracy" && baseline >= nearlyPerfect)) {
    return "The classes are told apart almost perfectly, which leaves trees little to correct, however many rounds they get. A linear model delivers a boost exactly.";
  }
  return loss === "lambdarank"
    ? "LambdaRank delivers only part of a strong boost. Choose the pairwise loss under Options."
    : "They approach a boost round by round, so add rounds under Options.";
}

function shortfall(
  report: Report,
  setup: Setup,
  lever: LeverSummary,
  effect: Effect,
): string | false {
  const { asked, delivered } = effect;
  const judged = Math.abs(asked) * spreadOf(lever) >= leastJudgedBoost * setup.scoreScale;
  if (report.baseline.weights || !judged || !(delivered / asked < enoughDelivered)) return false;
  const part = formatPercent(Math.max(0, delivered / asked));
  return `The trees deliver ${part} of the boost on ${leverName(lever)}. ${remedy(report, setup, lever, asked)}`;
}

export function remarks(report: Report, setup: Setup): string[] {
  return report.effects.flatMap((effect) => {
    const lever = summaryOf(setup, effect);
    if (!lever) return [];
    const found = [
      against(report, setup, lever, effect.asked),
      shortfall(report, setup, lever, effect),
    ];
    return found.filter((remark) => remark !== false);
  });
}
