// A script that repeats a model's training.

import { FeatureBoostError } from "../error.js";
import type { Model } from "../model-types.js";
import type { Dialect } from "../table.js";
import { cannotExport, savedForm } from "./saved.js";
import { script, type Value } from "./script.js";

export interface PythonOptions {
  /** "dask" spreads gradient trees over a cluster. Default "local". */
  engine?: "local" | "dask";
  /** The table's `dialect`. Without it, the script expects UTF-8 with the header on line 1. */
  dialect?: Dialect;
}

/** Where Python's codec of the same name knows fewer characters than a browser's, or none. */
const codecs: Record<string, string> = {
  big5: "cp950",
  "euc-kr": "cp949",
  gbk: "gb18030",
  shift_jis: "cp932",
  "windows-874": "cp874",
};

function check({ kind, options }: Model, engine: string): void {
  if (engine !== "local" && engine !== "dask") {
    const message = `engine is ${JSON.stringify(engine)}. Choose "local" or "dask".`;
    throw new FeatureBoostError({ code: "bad-option", message });
  }
  if (options.loss === "custom")
    cannotExport(
      "The loss is a JavaScript function, which Python cannot repeat. Export SQL or XGBoost.",
    );
  if (engine === "dask" && kind !== "gradient-trees")
    cannotExport("Only gradient trees run on Dask. Choose that model, or export plain Python.");
  if (kind === "adaboost" && (options.minLeafWeight ?? 0) > 1) {
    cannotExport(
      "XGBoost cannot count the rows in AdaBoost's leaves. Set minLeafWeight to 1, or export SQL or XGBoost.",
    );
  }
}

/** A power of two, which rounds nothing, that lifts the trees' whole gain toward a billion. */
function gainScale({ importance = [] }: Model): number {
  const whole = importance.reduce((sum, { gain }) => sum + gain, 0) || 1;
  return 2 ** Math.max(0, Math.min(50, Math.round(Math.log2(1e9 / whole))));
}

/**
 * A script that repeats this training, boosts included: `python train.py data.csv scores.csv`
 * writes a column `score` (above two classes, one per class).
 */
export function toPython(model: Model, settings?: PythonOptions): string {
  const { engine = "local", dialect } = settings ?? {};
  const { response } = savedForm(model);
  check(model, engine);
  const { kind, options, features, weights } = model;
  const { loss = "", l2 = 0, monotone = {}, boosts = {}, others } = options;
  const dict = (entries: object): Value =>
    new Map(
      Object.entries(entries).map(([name, value]) => [
        name,
        typeof value === "object" ? dict(value) : value,
      ]),
    );
  // scikit-learn has no bounds, and on the hinge it is either inexact or very slow.
  const needsScipy =
    Object.keys(monotone).length > 0 ||
    others === "refit" ||
    loss === "hinge" ||
    (l2 === 0 && loss === "squared-hinge");
  const variants = [
    engine,
    ...(weights && needsScipy ? ["scipy"] : []),
    kind,
    response,
    loss,
    /absolute|huber|quantile/.test(loss)
      ? "robust"
      : /pairwise|lambdarank/.test(loss)
        ? "pairs"
        : "",
    weights ? "linear" : "",
  ];
  // Every option is a setting of the same name: learningRate is LEARNING_RATE.
  const given = {
    ...options,
    ...dialect,
    features: new Map(features.map(({ name, type, levels }) => [name, levels ?? type])),
    classes: model.classes ?? [],
    softmax: response === "softmax",
    boosts: dict(boosts),
    monotone: dict(monotone),
    rounds: options.earlyStopping ? model.stop.iterations : options.rounds,
    l2,
    gainScale: gainScale(model),
    maxStep: options.maxStep === Infinity ? 0 : (options.maxStep ?? 0),
    encoding: dialect ? (codecs[dialect.encoding] ?? dialect.encoding) : "utf-8",
    header: dialect?.header ?? true,
    skipLines: dialect?.skipLines ?? 0,
    missing: dialect?.missing ?? ["NA", "N/A", "NaN", "NULL", "null"],
  };
  return script(
    variants.map((variant) => variant.replace("-", "_")),
    Object.fromEntries(
      Object.entries(given).map(([name, value]) => [
        name.replace(/[A-Z]/g, "_$&").toUpperCase(),
        value,
      ]),
    ),
  );
}
