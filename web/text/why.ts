// What was measured in one round, in words.

import type { Pair, RoundState } from "featureboost";
import { alignedFormat, formatNumber, formatPercent, formatTick } from "./numbers.js";

type States = Partial<Pair<RoundState>>;

export function formatCorrelation(correlation: number): string {
  return Number.isFinite(correlation) ? alignedFormat(1, 3, true)(correlation) : "not defined";
}

/** A gain is in the target's units squared, so it can run to many digits. */
export function formatGain(gain: number): string {
  return gain < 1e5 ? formatNumber(gain) : formatTick(Number(gain.toPrecision(3)));
}

/** How the lever's best split stands against the best of any other feature. */
export function standing({ gain, rival }: RoundState): string {
  if (gain.best <= 0) return "gains nothing";
  if (!rival) return "has no rival";
  if (gain.best === rival.best) return `ties with ${rival.feature}`;
  return `${gain.best > rival.best ? "beats" : "loses to"} ${rival.feature}`;
}

/**
 * One line on the pull and one on the gain, or none if both models have stopped. `states` has `boosted` only where there is a
 * boost. `competes` is false where each feature gets its own trees, whatever it gains.
 */
export function describeRound(lever: string, states: States, competes: boolean): string[] {
  const { baseline, boosted } = states;
  const first = baseline ?? boosted;
  if (!first) return [];
  const inEach = (say: (state: RoundState) => string): string => {
    const [plain, pushed] = [baseline && say(baseline), boosted && say(boosted)];
    if (!("boosted" in states)) return `${plain}`;
    if (plain === pushed) return `${plain} in both models`;
    return [plain && `${plain} in the baseline`, pushed && `${pushed} with the boost`]
      .filter(Boolean)
      .join(" and ");
  };
  const outcome = competes
    ? `It ${first.rival ? inEach(standing) : standing(first)}`
    : "In this model each feature gets its own tree, whatever it gains";
  return [
    `The pull’s rank correlation with ${lever} is ${inEach((state) => formatCorrelation(state.rankCorrelation))}.`,
    `The best split of all rows on ${first.gain.feature} gains ${inEach(({ gain }) => formatGain(gain.best))}. ${outcome}.`,
  ];
}

export function describeVote({ vote }: RoundState): string {
  return vote ? `error ${formatPercent(vote.error, 1)}, so β = ${formatNumber(vote.beta)}` : "";
}
