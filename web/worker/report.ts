// What the page is told about a comparison: a summary, and the detail of the visible view alone.

import {
  type CompareOptions,
  type Comparison,
  type Distribution,
  type Feature,
  inspect,
  type Lever,
  type Model,
  type Pair,
  type Shape,
  type Table,
} from "featureboost";
import type { ViewState } from "../state/document.js";
import { both, type Subject } from "./details/subject.js";
import { treesDetail } from "./details/trees.js";
import { whyDetail } from "./details/why.js";

export type ModelSummary = Pick<Model, "intercepts" | "weights" | "importance" | "notes" | "stop">;

export interface Term extends Pair<Shape> {
  feature: Feature;
  distribution: Distribution;
}

export interface Report
  extends Pair<ModelSummary>,
    Pick<Comparison, "metrics" | "effects" | "notes">,
    Pick<Model, "kind" | "classes" | "positive" | "features"> {
  target: string;
  holdoutCount: number;
  /** Set where each class has a score of its own. */
  shownClass?: string;
  lever: Lever;
  trees?: Awaited<ReturnType<typeof treesDetail>>;
  why?: Awaited<ReturnType<typeof whyDetail>>;
  shapes?: Term[];
}

function shapesDetail(comparison: Comparison, table: Table, shownClass?: string): Term[] {
  return comparison.boosted.features.map((feature) => ({
    feature,
    distribution: table.distribution(feature.name),
    ...both(comparison, (model) => model.shape(feature.name, { class: shownClass })),
  }));
}

function leverOf({ boosted: { features }, effects }: Comparison, wanted?: Lever): Lever {
  const has = ({ feature, level }: Lever): boolean =>
    features.some(
      ({ name, levels }) =>
        name === feature && (level === undefined ? !levels : levels?.includes(level)),
    );
  const first = { feature: features[0]?.name ?? "", level: features[0]?.levels?.[0] };
  const { feature, level } = wanted && has(wanted) ? wanted : (effects.at(-1) ?? first);
  return { feature, ...(level !== undefined && { level }) };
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
  const lever = leverOf(comparison, view.lever);
  const ask: Subject["ask"] = (name, details) => inspect(table, given, name, details);
  const subject = { table, comparison, view, shownClass, lever, ask };
  const hasTrees = comparison.boosted.trees !== undefined;
  return {
    lever,
    kind,
    classes,
    positive,
    features,
    shownClass,
    target: options.target,
    holdoutCount: comparison.holdoutRows.length,
    metrics: comparison.metrics,
    effects: comparison.effects,
    notes: comparison.notes,
    ...both(comparison, ({ intercepts, weights, importance, notes, stop }) => ({
      intercepts,
      weights,
      importance,
      notes,
      stop,
    })),
    trees: view.name === "trees" && hasTrees ? await treesDetail(subject) : undefined,
    why: view.name === "why" && hasTrees ? await whyDetail(subject) : undefined,
    shapes:
      view.name === "effect" && kind === "additive"
        ? shapesDetail(comparison, table, shownClass)
        : undefined,
  };
}
