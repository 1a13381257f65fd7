// What a caller may ask for. Defaults, ranges and checks live in the core.

import type { RunOptions } from "./job.js";

export type ModelKind =
  | "least-squares"
  | "logistic"
  | "svm"
  | "rank-svm"
  | "adaboost"
  | "residual-trees"
  | "gradient-trees"
  | "additive";

/** The derivatives of each row's loss by its score. The hessian defaults to 1. */
export type LossFunction = (
  y: Float64Array,
  score: Float64Array,
) => { gradient: ArrayLike<number>; hessian?: ArrayLike<number> };

export type Loss =
  | "squared"
  | "absolute"
  | "huber"
  | "quantile"
  | "poisson"
  | "logistic"
  | "exponential"
  | "hinge"
  | "squared-hinge"
  | "pairwise"
  | "lambdarank"
  | LossFunction;

/** Score units per raw unit: `{ age: 0.02, city: { Taipei: 0.5 } }`. */
export type Boosts = Record<string, number | Record<string, number>>;

export interface FitOptions extends RunOptions {
  target: string;
  /** Default "gradient-trees". */
  model?: ModelKind;
  /**
   * Default for trees: pairwise with a group; logistic for a category or two distinct numbers; else
   * squared. A function's response is the score, it cannot stop early, and a saved model records it
   * as "custom".
   */
  loss?: Loss;
  /** Default: every column that has no other role and is not text. */
  features?: string[];
  /** Default: yes, true or the larger of two numbers; else the last class in sorted order. */
  positive?: string | number;
  /** Query id for ranking. A group's rows need not be adjacent. */
  group?: string;
  /** Row weights. A pair weighs the product of its rows. */
  weight?: string;

  boosts?: Boosts;
  /** "mean" (default) keeps the overall rate. "zero" is the textbook form. */
  anchor?: "mean" | "zero";
  /** Linear models: "keep" (default) the other weights, or "refit" them around the boosted ones. */
  others?: "keep" | "refit";

  /** Default 1; 0 for least squares, residual trees, AdaBoost and the gradient step. */
  l2?: number;
  /** Default 100. */
  rounds?: number;
  /** Default 4; AdaBoost 1. */
  depth?: number;
  /** Default 0.1; AdaBoost and residual trees 1. */
  learningRate?: number;
  /** Least sum of hessians in a leaf (rows, for squared loss and AdaBoost). Default 1. */
  minLeafWeight?: number;
  /** Default "newton". */
  step?: "newton" | "gradient";
  /**
   * Cap on a leaf before shrinkage; 0 or Infinity for none. Default 2 where the score is a logarithm
   * or a rank score; else none.
   */
  maxStep?: number;
  /** Default 1. */
  subsample?: number;
  /** Default 0.5. */
  quantile?: number;
  /** Default: the 0.9 quantile of the absolute residuals, each round. */
  huberDelta?: number;
  monotone?: Record<string, 1 | -1>;
  /** Rounds of patience, on a seeded tenth of the training rows. Off (0) by default. */
  earlyStopping?: number;
  /** Default 0. */
  seed?: number;
}

export interface CompareOptions extends FitOptions {
  /** Default 0.25. Stratified by class, and whole groups stay together. */
  holdout?: number;
  /** Hold out the last rows by this column instead. */
  orderBy?: string;
}

/** Every option that applies, with defaults filled in, as plain JSON. It can be passed back in. */
export type ResolvedOptions = Omit<CompareOptions, keyof RunOptions | "loss"> & {
  model: ModelKind;
  loss?: Exclude<Loss, LossFunction>;
  features: string[];
};

/** What one boost acts on: a number column, or one level of a category. */
export interface Lever {
  feature: string;
  level?: string;
}
