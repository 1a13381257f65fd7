import type { Note } from "./error.js";
import type { ModelKind, ResolvedOptions } from "./options.js";
import type { ColumnType, Table } from "./table.js";

/** One weight of a linear model, in score units per raw unit. */
export interface Weight {
  feature: string;
  level?: string;
  /** Marks a missing-value indicator. */
  missing?: true;
  /** Above two classes: whose score the weight belongs to. */
  class?: string;
  weight: number;
  /** The column's standard deviation in training; 1 for an indicator. */
  scale: number;
}

/** Rows that pass the test go left. */
export type SplitTest =
  /**
   * `threshold` is midway between two training values, of which `above` is the greater. `shortest`
   * has the fewest digits that still lie between them.
   */
  | { kind: "below"; threshold: number; shortest: number; above: number }
  /** Every other level goes right, levels that training never saw included. */
  | { kind: "among"; levels: readonly string[] }
  | { kind: "missing" };

export interface Leaf {
  /** Training rows that reach the node. */
  rows: number;
  /** Their sum of hessians. */
  cover: number;
  /** What the node adds to the score if it is a leaf, before the tree's `weight`. */
  value: number;
}

export interface Split extends Leaf {
  feature: string;
  test: SplitTest;
  /** Where a missing value goes. */
  missing: "left" | "right";
  gain: number;
  left: TreeNode;
  right: TreeNode;
}

export type TreeNode = Leaf | Split;

export interface Tree {
  /** Multiplies the leaves. AdaBoost's beta, whose leaves vote -1 or 1; else 1. */
  weight: number;
  /** Counted from 0. A round has a tree per class above two classes, and per feature if additive. */
  round: number;
  /** Above two classes: whose score the tree adds to. */
  class?: string;
  root: TreeNode;
}

export interface Importance {
  feature: string;
  splits: number;
  gain: number;
}

export interface Feature {
  name: string;
  type: ColumnType;
  levels?: readonly string[];
  /** Whether any training row lacked a value. */
  hasMissing: boolean;
}

/** Why training ended. */
export interface Stop {
  reason:
    | "converged"
    | "separation"
    | "iteration-limit"
    | "rounds"
    | "early-stopping"
    | "perfect-fit"
    | "no-better-than-chance";
  /** Newton iterations, or rounds kept. */
  iterations: number;
}

export interface PredictOptions {
  /** Default "response": a probability, a count, or else the score itself. */
  output?: "score" | "response";
  /** Tree models: use only this many rounds. */
  rounds?: number;
}

export interface Explanation {
  base: number;
  /** For each feature, one value for each row. */
  contributions: Record<string, Float64Array>;
}

/** Plain data: there is nothing to free. */
export interface Model {
  readonly kind: ModelKind;
  readonly options: Omit<ResolvedOptions, "loss"> & { loss?: ResolvedOptions["loss"] | "custom" };
  readonly features: readonly Feature[];
  /** In sorted order. */
  readonly classes?: readonly string[];
  /** The class that a single score speaks for, and that boosts push toward. */
  readonly positive?: string;
  readonly notes: readonly Note[];
  readonly stop: Stop;
  /** One value, or one per class. */
  readonly intercepts: readonly number[];
  /** Linear models. */
  readonly weights?: readonly Weight[];
  /** Tree models. The nodes of a tree are built when its `root` is first read. */
  readonly trees?: readonly Tree[];
  /** Tree models: number of splits and total gain, for every feature. */
  readonly importance?: readonly Importance[];

  /** Columns are matched by name. Above two classes: rows x classes, row-major. */
  predict(table: Table, options?: PredictOptions): Float64Array;
  /**
   * SHAP values of the score (of `class`, default `positive`). With `base` they sum to the score.
   * For trees they are path-dependent, with hessian cover.
   */
  explain(table: Table, options?: { class?: string }): Explanation;
  /** The additive model's term for one feature: it adds `values[i]` below `thresholds[i]`. */
  shape(feature: string, options?: { class?: string }): Shape;
  /** Carries a format version, the column schema, the options and the boosts. */
  toJSON(): object;
}

/** One term of an additive model, centred so that it averages 0 over the training rows. */
export interface Shape {
  /** A number's steps, ascending: one fewer than `values`. Empty for a category. */
  thresholds: Float64Array;
  /** One per step, or one per level of the feature. */
  values: Float64Array;
  /** What a missing value adds. */
  missing: number;
}
