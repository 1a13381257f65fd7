// What was measured in one round, in words.

import type { Pair, RoundState } from "featureboost";
import { alignedFormat, formatNumber, formatPercent } from "./numbers.js";

type States = Partial<Pair<RoundState>>;

export function formatCorrelation(correlation: number): string {
  return Number.isFinite(correlation) ? alignedFormat(1, 3, true)(correlation) : "not defined";
}

/** "0.2 in the baseline and 0.5 with the boost", of whichever models are there. */
function inEach({ baseline, boosted }: States, say: (state: RoundState) => string): string {
  return [
    baseline && `${say(baseline)} in the baseline`,
    boosted && `${say(boosted)} with the boost`,
  ]
    .filter(Boolean)
    .join(" and ");
}

/** How the lever's best split stands against the best of any other feature. */
export function standing({ gain, rival }: RoundState): string {
  if (gain.best <= 0) return "gains nothing";
  if (!rival) return "has no rival";
  if (gain.best === rival.best) return `ties with ${rival.feature}`;
  return `${gain.best > rival.best ? "beats" : "loses to"} ${rival.feature}`;
}

/** `competes` is false where each feature gets its own trees, whatever it gains. */
export function describeRound(lever: string, states: States, competes: boolean): string {
  const first = states.baseline ?? states.boosted;
  if (!first) return "";
  const correlations = inEach(states, (state) => formatCorrelation(state.rankCorrelation));
  const gains = inEach(states, ({ gain }) => formatNumber(gain.best));
  const outcome = competes
    ? `it ${inEach(states, standing)}`
    : "in this model each feature gets its own tree, whatever it gains";
  return `The pull’s rank correlation with ${lever} is ${correlations}. The best split of all rows on ${first.gain.feature} gains ${gains}; ${outcome}.`;
}

export function describeVote({ vote }: RoundState): string {
  return vote ? `error ${formatPercent(vote.error, 1)}, so β = ${formatNumber(vote.beta)}` : "";
}
