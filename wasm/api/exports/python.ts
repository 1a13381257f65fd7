// A script that repeats a model's training.

import { FeatureBoostError } from "../error.js";
import type { Model } from "../model-types.js";
import type { Dialect } from "../table.js";
import { checkLeaves, checkThresholds } from "./float32.js";
import { cannotExport, type Saved, savedForm } from "./saved.js";
import { script, type Value } from "./script.js";

export interface PythonOptions {
  /** "dask" spreads gradient trees over a cluster. Default "local". */
  engine?: "local" | "dask";
  /** How the script's file is written. Default: as the file that the model was trained on. */
  dialect?: Dialect;
}

/** Where Python's codec of the same name knows fewer characters than a browser's, or none. */
const codecs = new Map([
  ["big5", "cp950"],
  ["euc-kr", "cp949"],
  ["gbk", "gb18030"],
  ["shift_jis", "cp932"],
  ["windows-874", "cp874"],
]);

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
  return 2 ** Math.max(0, Math.min(100, Math.round(Math.log2(1e9 / whole))));
}

/** The suffixes of the Python functions that apply to this model, the most specific first. */
function variantsOf({ kind, options, weights }: Model, response: Saved["response"]): string[] {
  const { loss = "", l2 = 0, monotone = {}, others } = options;
  // scikit-learn has no bounds, and on the hinge it is either inexact or very slow.
  const needsScipy =
    Object.keys(monotone).length > 0 ||
    others === "refit" ||
    loss === "hinge" ||
    (l2 === 0 && loss === "squared-hinge");
  return [
    weights && needsScipy && "scipy",
    kind,
    response,
    loss,
    ["absolute", "huber", "quantile"].includes(loss) && "robust",
    ["pairwise", "lambdarank"].includes(loss) && "pairs",
    weights && "linear",
  ].flatMap((variant) => (variant ? variant.replace("-", "_") : []));
}

function dict(entries: object = {}): Value {
  return new Map(
    Object.entries(entries).map(([name, value]) => [
      name,
      typeof value === "object" ? dict(value) : value,
    ]),
  );
}

/** A table that was built from columns has no dialect, so the script works out what it can. */
function readingSettings(dialect: Partial<Dialect>): Record<string, Value> {
  const { encoding = "utf-8", delimiter, decimal, dateOrder } = dialect;
  const { header = true, skipLines = 0, missing = ["NA", "N/A", "NaN", "NULL", "null"] } = dialect;
  const codec = codecs.get(encoding) ?? encoding;
  return { encoding: codec, delimiter, decimal, dateOrder, header, skipLines, missing };
}

/**
 * A script that repeats this training, boosts included: `python train.py data.csv scores.csv`
 * writes a column `score` (above two classes, one per class).
 */
export function toPython(model: Model, settings?: PythonOptions): string {
  const saved = savedForm(model);
  const { engine = "local", dialect = saved.dialect } = settings ?? {};
  check(model, engine);
  checkThresholds(model);
  checkLeaves(model);
  const { options, features } = model;
  return script([engine, ...variantsOf(model, saved.response)], {
    ...options,
    ...readingSettings(dialect ?? {}),
    features: new Map(features.map(({ name, type, levels }) => [name, levels ?? type])),
    classes: model.classes ?? [],
    softmax: saved.response === "softmax",
    boosts: dict(options.boosts),
    monotone: dict(options.monotone),
    // Early stopping keeps fewer than were asked for, and so does AdaBoost once it makes no error.
    rounds: model.stop.iterations,
    l2: options.l2 ?? 0,
    gainScale: gainScale(model),
    maxStep: options.maxStep === Infinity ? 0 : (options.maxStep ?? 0),
  });
}
