// What the page is told about a comparison: a summary, and the detail of the visible view alone.

import { maxIndex } from "d3-array";
import {
  type CompareOptions,
  type Comparison,
  inspect,
  type Lever,
  type Model,
  type Pair,
  type Table,
} from "featureboost";
import type { ViewState } from "../state/document.js";
import { bareLever } from "../state/edits.js";
import { type CostDetail, costDetail } from "./details/cost.js";
import { type EffectDetail, effectDetail } from "./details/effect.js";
import { type RowsDetail, rowsDetail } from "./details/rows.js";
import type { Subject } from "./details/subject.js";
import { treesDetail } from "./details/trees.js";
import { whyDetail } from "./details/why.js";

interface ModelSummary
  extends Pick<Model, "intercepts" | "weights" | "importance" | "notes" | "stop"> {
  /** Each feature's share of the summed mean |SHAP|, in the score that boosts act on. */
  shares: Float64Array;
}

export interface Report
  extends Pair<ModelSummary>,
    Pick<Comparison, "metrics" | "effects" | "notes">,
    Pick<Model, "kind" | "classes" | "positive" | "features"> {
  target: string;
  /** What a response is. */
  predicts: "probability" | "count" | "score";
  holdoutCount: number;
  /** Set where each class has a score of its own. */
  shownClass?: string;
  lever: Lever;
  trees?: Awaited<ReturnType<typeof treesDetail>>;
  why?: Awaited<ReturnType<typeof whyDetail>>;
  effect?: EffectDetail;
  cost?: CostDetail;
  rows?: RowsDetail;
  /** For the Weights view, where the shown class is not the positive one. */
  classShares?: Pair<Float64Array>;
}

function responseKind({ classes, kind, options: { loss } }: Model): Report["predicts"] {
  if (loss === "poisson") return "count";
  return classes && kind !== "svm" && !loss?.endsWith("hinge") ? "probability" : "score";
}

function leverOf(
  { boosted: { features }, effects }: Comparison,
  shares: Float64Array,
  wanted?: Lever,
): Lever {
  const has = ({ feature, level }: Lever): boolean =>
    features.some(
      ({ name, levels }) =>
        name === feature && (level === undefined ? !levels : levels?.includes(level)),
    );
  const main = features[maxIndex(features, ({ levels }, i) => (shares[i] ?? 0) - (levels ? 1 : 0))];
  const first = { feature: main?.name ?? "", level: main?.levels?.[0] };
  return bareLever(wanted && has(wanted) ? wanted : (effects.at(-1) ?? first));
}

/** `given` holds the options that made the comparison, and those that control this run. */
export async function makeReport(
  comparison: Comparison,
  table: Table,
  given: CompareOptions,
  view: ViewState,
): Promise<Report> {
  const { kind, classes, positive, features, options, intercepts: scores } = comparison.boosted;
  const shownClass =
    scores.length > 1 ? (classes?.find((name) => name === view.class) ?? positive) : undefined;
  const ask: Subject["ask"] = (name, details) => inspect(table, given, name, details);
  const shares = await ask("shares");
  const lever = leverOf(comparison, shares.baseline, view.lever);
  const subject = { table, comparison, view, shownClass, lever, ask };
  const hasTrees = comparison.boosted.trees !== undefined;
  const summary = (side: keyof Pair<unknown>): ModelSummary => {
    const { intercepts, weights, importance, notes, stop } = comparison[side];
    return { intercepts, weights, importance, notes, stop, shares: shares[side] };
  };
  const ofAnotherClass = view.name === "weights" && (shownClass ?? positive) !== positive;
  return {
    lever,
    kind,
    classes,
    positive,
    features,
    shownClass,
    target: options.target,
    predicts: responseKind(comparison.boosted),
    holdoutCount: comparison.holdoutRows.length,
    metrics: comparison.metrics,
    effects: comparison.effects,
    notes: comparison.notes,
    baseline: summary("baseline"),
    boosted: summary("boosted"),
    classShares: ofAnotherClass ? await ask("shares", { class: shownClass }) : undefined,
    trees: view.name === "trees" && hasTrees ? await treesDetail(subject) : undefined,
    why: view.name === "why" && hasTrees ? await whyDetail(subject) : undefined,
    effect: view.name === "effect" ? await effectDetail(subject) : undefined,
    cost:
      view.name === "cost" && comparison.metrics.length > 0 ? await costDetail(subject) : undefined,
    rows: view.name === "rows" ? await rowsDetail(subject) : undefined,
  };
}
