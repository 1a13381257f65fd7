// What the page is told about a comparison: a summary, and the detail of the visible view alone.

import type { Comparison, Distribution, Feature, Model, Shape, Table, Tree } from "featureboost";
import type { ViewState } from "../state/document.js";

export interface Pair<T> {
  baseline: T;
  boosted: T;
}

export type ModelSummary = Pick<Model, "intercepts" | "weights" | "importance" | "notes" | "stop">;

export interface TreesDetail {
  /** The trees of the shown class, in the model that has more. */
  count: number;
  index: number;
  /** A model that stopped sooner has no tree here. */
  trees: Pair<Tree | undefined>;
  /** AdaBoost's beta by round. */
  betas?: Pair<number[]>;
}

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
  trees?: TreesDetail;
  shapes?: Term[];
}

function both<T>({ baseline, boosted }: Comparison, read: (model: Model) => T): Pair<T> {
  return { baseline: read(baseline), boosted: read(boosted) };
}

function treesDetail(comparison: Comparison, wanted: number, shownClass?: string): TreesDetail {
  const treesOf = (model: Model): Tree[] =>
    (model.trees ?? []).filter((tree) => tree.class === shownClass);
  const all = both(comparison, treesOf);
  const count = Math.max(all.baseline.length, all.boosted.length);
  const index = Math.max(0, Math.min(wanted, count - 1));
  // A tree builds its nodes on demand, which a message between threads would not ask for.
  const copy = (tree?: Tree): Tree | undefined =>
    tree && { weight: tree.weight, round: tree.round, root: tree.root };
  return {
    count,
    index,
    trees: { baseline: copy(all.baseline[index]), boosted: copy(all.boosted[index]) },
    betas:
      comparison.boosted.kind === "adaboost"
        ? both(comparison, (model) => treesOf(model).map((tree) => tree.weight))
        : undefined,
  };
}

function shapesDetail(comparison: Comparison, table: Table, shownClass?: string): Term[] {
  return comparison.boosted.features.map((feature) => ({
    feature,
    distribution: table.distribution(feature.name),
    ...both(comparison, (model) => model.shape(feature.name, { class: shownClass })),
  }));
}

export function makeReport(comparison: Comparison, table: Table, view: ViewState): Report {
  const { kind, classes, positive, features, options, intercepts: scores } = comparison.boosted;
  const shownClass =
    scores.length > 1 ? (classes?.find((name) => name === view.class) ?? positive) : undefined;
  return {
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
    trees: view.name === "trees" ? treesDetail(comparison, view.tree, shownClass) : undefined,
    shapes:
      view.name === "shapes" && kind === "additive"
        ? shapesDetail(comparison, table, shownClass)
        : undefined,
  };
}
