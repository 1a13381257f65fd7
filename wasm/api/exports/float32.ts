// XGBoost holds every number as a float32. These are the models that it would get wrong in silence.

import type { Model, TreeNode } from "../model-types.js";
import { cannotExport } from "./saved.js";

function nodesOf(node: TreeNode): TreeNode[] {
  return "feature" in node ? [node, ...nodesOf(node.left), ...nodesOf(node.right)] : [node];
}

/** @internal */
export function refuseColumn(column: string, fault: string): never {
  cannotExport(
    `XGBoost reads ${JSON.stringify(column)} as float32, which ${fault}. Centre, rescale or round the column and train again, or export SQL.`,
    column,
  );
}

/** @internal Training can lose the odd threshold and still find trees as good, but not most of them. */
export function checkThresholds({ trees = [] }: Model): void {
  const thresholds = new Map<string, Set<number>>();
  for (const node of trees.flatMap(({ root }) => nodesOf(root))) {
    if (!("feature" in node) || node.test.kind !== "below") continue;
    const { feature, test } = node;
    thresholds.set(feature, (thresholds.get(feature) ?? new Set()).add(test.threshold));
  }
  for (const [feature, exact] of thresholds) {
    const rounded = new Set(Array.from(exact, Math.fround));
    if (2 * rounded.size <= exact.size) refuseColumn(feature, "cannot tell its values apart");
  }
}

/**
 * @internal A leaf's square, as in a gain, must fit a float32, and adding the leaves to the
 * intercept must not round them away.
 */
export function checkLeaves({ trees = [], intercepts, options }: Model): void {
  const largest = trees
    .flatMap(({ root, weight }) => nodesOf(root).map(({ value }) => Math.abs(weight * value)))
    .reduce((most, size) => Math.max(most, size), 0);
  const hasSplits = trees.some(({ root }) => "feature" in root);
  const least = Math.max(1e-12, ...intercepts.map((intercept) => 1e-6 * Math.abs(intercept)));
  // `least` is past the limit too where an intercept is.
  if ((hasSplits && largest < least) || Math.max(largest, least) > 1e15)
    refuseColumn(options.target, "cannot follow changes of that size");
}
