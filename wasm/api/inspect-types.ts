// What `inspect` can be asked about a comparison, and its answers.

import type { Metric } from "./training-types.js";

/** The same thing for each of a comparison's two models. */
export interface Pair<T> {
  baseline: T;
  boosted: T;
}

/** Held-out rows in up to ten bins of about equal size, from the lowest response to the highest. */
export interface Calibration {
  predicted: Float64Array;
  observed: Float64Array;
  rows: Uint32Array;
}

/** The main metric on the held-out rows, after each of up to 50 numbers of rounds. */
export interface LearningCurve {
  rounds: Uint32Array;
  values: Float64Array;
}

/** Held-out rows with one level, with a number from `min` to `max`, with no value, or the rest. */
export interface Segment {
  kind: "level" | "range" | "missing" | "other";
  level?: string;
  min?: number;
  max?: number;
  rows: number;
  /** The mean response, of the positive class where there are classes. */
  response: Pair<number>;
  /** The comparison's metrics, less any that these rows cannot give. */
  metrics: Metric[];
}

/** The mean score of up to 200 training rows, were they all given one value of a feature. */
export interface Dependence extends Pair<Float64Array> {
  /** Up to 50 ascending values of a number, or indices of a category's 20 commonest levels. */
  at: Float64Array;
  /** With no value, if any training row had none. */
  missing?: Pair<number>;
}

/** A row under both models. `score` and `response` are of the positive class. */
export interface ScoredRow {
  /** Of the table, counted from 0. */
  row: number;
  score: Pair<number>;
  response: Pair<number>;
  /** In its group, counted from 1. Only where the model ranks. */
  rank?: Pair<number>;
}

export interface MovedQuery {
  /** One of its rows, to pass to the "query" question. */
  row: number;
  rows: number;
  /** How many of them changed place. */
  moved: number;
  /** Absent where all its rows have the same target. */
  ndcg?: Pair<number>;
}

/** Held-out rows, by change of rank where the model ranks, and otherwise by change of response. */
export interface Movers {
  /** Up to 50 of each, the largest change first. */
  winners: ScoredRow[];
  losers: ScoredRow[];
  /** How many rows rose, and how many fell. */
  rose: number;
  fell: number;
  /** Where the model ranks: up to 200 groups, the largest change of NDCG first. */
  queries: MovedQuery[];
}

/** One row's SHAP values, in the order of the model's features. With `base` they sum to `score`. */
export interface Reasons {
  base: number;
  contributions: Float64Array;
  score: number;
  response: number;
}

/** One number for each tree, in the order of the model's `trees`. */
export interface TreeTotals {
  splits: Uint32Array;
  gain: Float64Array;
  /** Of the splits on any boosted feature. */
  boostedSplits: Uint32Array;
  boostedGain: Float64Array;
}

/** What each way of splitting all rows on one feature would gain. */
export interface GainCurve {
  feature: string;
  /** For a number: up to 254 thresholds, ascending. Empty for a category. */
  thresholds: Float64Array;
  /** For each threshold. 0 where that split is not allowed. */
  gains: Float64Array;
  best: number;
}

/** What one model saw as it began a round. Arrays follow the answer's `rows`. */
export interface RoundState {
  /** The negative gradient of the loss of f - o: which way each row pulls its score. */
  pulls: Float64Array;
  /** Spearman's, of the pull with the lever, over up to 20,000 training rows. */
  rankCorrelation: number;
  gain: GainCurve;
  /** The other feature that gains the most, if there is another. */
  rival?: GainCurve;
  /** AdaBoost: row weights that average 1, and 1 for each row that this round's tree gets wrong. */
  vote?: { weights: Float64Array; wrong: Uint8Array; error: number; beta: number };
}

/** A model that stopped before this round has no state. */
export interface Round extends Partial<Pair<RoundState>> {
  /** Up to 400 training rows of the table, the same for every round. */
  rows: Uint32Array;
  /** The lever in those rows: a number, or 1 for the level and 0 for any other. NaN if missing. */
  values: Float64Array;
}

/**
 * Each question's details, and its answer. `class` chooses a score above two classes; the default
 * is the positive class. A `row` is any row of the table, counted from 0.
 */
export interface Questions {
  /** Each feature's share of the summed mean |SHAP| over up to 1,000 training rows. */
  shares: [{ class?: string }, Pair<Float64Array>];
  /** Nothing where the response is a bare margin or a rank score. */
  calibration: [{ class?: string }, Pair<Calibration> | undefined];
  /** Tree models. */
  learning: [object, Pair<LearningCurve>];
  /** By any number, date or category column. A group belongs where its best row does. */
  segments: [{ column: string }, Segment[]];
  dependence: [{ feature: string; class?: string }, Dependence];
  movers: [object, Movers];
  /** Up to 200 rows of a held-out row's group, in the baseline's order. The model must rank. */
  query: [{ row: number }, ScoredRow[]];
  reasons: [{ row: number; class?: string }, Pair<Reasons>];
  /** Tree models: the row's way down each tree, as "L" and "R". */
  paths: [{ row: number }, Pair<string[]>];
  /** Tree models. */
  trees: [object, Pair<TreeTotals>];
  /** Tree models. `round` is counted from 0. */
  round: [{ round: number; feature: string; level?: string; class?: string }, Round];
}
