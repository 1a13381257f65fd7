import type { Note } from "./error.js";
import type { Model } from "./model-types.js";
import type { CompareOptions, Lever, ModelKind, ResolvedOptions } from "./options.js";

export interface Metric {
  /** "rmse", "mae", "r2", "logLoss", "auc", "accuracy", "ndcg", "deviance" or "pinball". */
  name: string;
  /** For display: "Log loss". */
  label: string;
  higherIsBetter: boolean;
  baseline: number;
  boosted: number;
  /** `low` and `high` bound boosted - baseline: a paired 95% interval. */
  low: number;
  high: number;
}

export interface Effect extends Lever {
  asked: number;
  /** The slope of boosted - baseline score on the lever, over the training rows. */
  delivered: number;
}

export interface Comparison {
  baseline: Model;
  boosted: Model;
  holdoutRows: Uint32Array;
  /** The model's main metric comes first. */
  metrics: Metric[];
  effects: Effect[];
  /** About the held-out rows. Each model has its own notes on training. */
  notes: Note[];
}

export type Task = "regression" | "binary" | "multiclass" | "ranking";

/** Something that can be boosted, as the rows that have a target see it. */
export interface LeverSummary extends Lever {
  /** For a level, its share of the rows. */
  mean: number;
  /** Population standard deviation; 1 for a level. */
  scale: number;
  /** With the target, or with being of the positive class. */
  correlation: number;
}

/** An option that tunes the chosen model. Its current value is in `Setup.options`, if it has one. */
export type Control = { name: keyof CompareOptions; label: string; description: string } & (
  | { kind: "number" | "integer"; min: number; max: number }
  | { kind: "choice"; choices: string[] }
);

/** What `compare` would do with some options, and what else it could be asked. */
export interface Setup {
  task: Task;
  options: ResolvedOptions;
  /** Rows that have a target. */
  rowCount: number;
  classes?: string[];
  positive?: string;
  /** A natural unit of the score: the target's standard deviation where they share units; else 1. */
  scoreScale: number;
  levers: LeverSummary[];
  /** The models that suit the target. */
  models: { kind: ModelKind; label: string; description: string }[];
  controls: Control[];
  notes: Note[];
}

export interface SweepPoint {
  boost: number;
  metrics: Metric[];
}

/** What `solveBoost` should reach. */
export type Goal =
  | (({ weight: number } | { share: number }) & {
      /** Whose model must meet it. Default "fit". */
      under?: "fit" | "compare";
    })
  | {
      /** A relative worsening of the main metric, or any that is within noise. */
      cost: number | "unmeasurable";
      /** -1 looks for the largest negative boost. Default 1. */
      direction?: 1 | -1;
    };
