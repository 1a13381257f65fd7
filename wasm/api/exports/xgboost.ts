// A tree model in XGBoost's JSON format, whose numbers are all float32.

import type { Feature, Model, Split, TreeNode } from "../model-types.js";
import { checkLeaves, refuseColumn } from "./float32.js";
import { cannotExport, type Saved, savedForm } from "./saved.js";

const { fround } = Math;
const largestFloat = 3.4028234e38;

/** For each response: an objective that applies it, and the base score that adds nothing. */
const objectives: Partial<Record<Saved["response"], [name: string, neutral: string]>> = {
  sigmoid: ["binary:logistic", "0.5"],
  exponential: ["count:poisson", "1"],
  softmax: ["multi:softprob", "0"],
};

function nextFloat(value: number): number {
  const float = Float32Array.of(value + 0);
  const bits = new Int32Array(float.buffer);
  bits[0] = (bits[0] ?? 0) + (value < 0 ? -1 : 1);
  return float[0] ?? 0;
}

function shortestDecimal(float: number): number {
  const decimals = [6, 7, 8, 9].map((digits) => Number(float.toPrecision(digits)));
  return decimals.find((decimal) => fround(decimal) === float) ?? float;
}

/** A float32 that parts the training rows as the split does. */
function floatThreshold({ feature, test }: Split): number {
  if (test.kind !== "below") return -largestFloat;
  const { threshold, above } = test;
  const below = threshold - (above - threshold);
  const [low, middle, high] = [fround(below), fround(threshold), fround(above)];
  if (low === high || !Number.isFinite(high - low))
    refuseColumn(feature, `cannot tell ${below} from ${above}`);
  // All that rounds to `middle` goes one way: that of the value which the column is likeliest to
  // hold. Between two float32 values it is `middle` itself, and otherwise a short decimal.
  const likeliest = low === below && high === above ? middle : shortestDecimal(middle);
  const goesLeft = middle === low || (middle < high && likeliest < threshold);
  return goesLeft ? nextFloat(middle) : middle;
}

/** XGBoost refuses a float that is written as an integer, and JSON.stringify writes no other way. */
function floats(values: number[]): string {
  return `[${values.map((value) => fround(value).toExponential(8))}]`;
}

type Columns = Map<string, { index: number; codes: Map<string, number> }>;

function treeText(
  root: TreeNode,
  leafValue: (value: number) => number,
  id: number,
  columns: Columns,
): string {
  const nodes = [root];
  const lists = {
    parents: [2 ** 31 - 1],
    left_children: [] as number[],
    right_children: [] as number[],
    split_indices: [] as number[],
    split_type: [] as number[],
    default_left: [] as number[],
    categories: [] as number[],
    categories_nodes: [] as number[],
    categories_segments: [] as number[],
    categories_sizes: [] as number[],
  };
  for (const [index, node] of nodes.entries()) {
    const split = "feature" in node ? node : undefined;
    const column = split && columns.get(split.feature);
    const listed = split?.test.kind === "among" ? split.test.levels : undefined;
    lists.left_children.push(split ? nodes.length : -1);
    lists.right_children.push(split ? nodes.length + 1 : -1);
    lists.split_indices.push(column?.index ?? 0);
    lists.split_type.push(listed ? 1 : 0);
    // Listed levels go right in XGBoost, so the children change places.
    lists.default_left.push(split?.missing === (listed ? "right" : "left") ? 1 : 0);
    if (!split) continue;
    nodes.push(...(listed ? [split.right, split.left] : [split.left, split.right]));
    lists.parents.push(index, index);
    if (!listed) continue;
    lists.categories_nodes.push(index);
    lists.categories_segments.push(lists.categories.length);
    lists.categories_sizes.push(listed.length);
    lists.categories.push(...listed.map((level) => column?.codes.get(level) ?? 0));
  }
  const each = (value: (node: TreeNode) => number): string => floats(nodes.map(value));
  const tree_param = {
    num_deleted: "0",
    num_feature: `${columns.size}`,
    num_nodes: `${nodes.length}`,
    size_leaf_vector: "1",
  };
  return `${JSON.stringify({ id, tree_param, ...lists }).slice(0, -1)},"base_weights":${each(
    (node) => leafValue(node.value),
  )},"split_conditions":${each((node) =>
    "feature" in node ? floatThreshold(node) : leafValue(node.value),
  )},"loss_changes":${each((node) =>
    "feature" in node ? Math.min(node.gain, largestFloat) : 0,
  )},"sum_hessian":${each((node) => Math.min(node.cover, largestFloat))}}`;
}

/** XGBoost refuses [, ] and < in a name, and cannot read control characters. */
function featureNames(features: readonly Feature[]): string[] {
  const taken = new Set(features.map(({ name }) => name));
  return features.map(({ name }) => {
    let safe = name.replace(/[[\]<\p{Cc}]/gu, "_");
    while (safe !== name && taken.has(safe)) safe += "_";
    taken.add(safe);
    return safe;
  });
}

/** Tree models, as JSON text that XGBoost 3 loads. A category's code is its index in the column's `levels`. */
export function toXGBoost(model: Model): string {
  const { response } = savedForm(model);
  if (!model.trees)
    cannotExport("XGBoost's format is for trees, and this model is linear. Export SQL or Python.");
  checkLeaves(model);
  const { features, classes, positive, intercepts } = model;
  const columns: Columns = new Map(
    features.map(({ name, levels = [] }, index) => [
      name,
      { index, codes: new Map(levels.map((level, code) => [level, code])) },
    ]),
  );
  // AdaBoost may stop before its first tree.
  const trees =
    model.trees.length > 0
      ? model.trees
      : [{ weight: 1, round: 0, root: { rows: 1, cover: 1, value: 0 } }];
  // The classes take turns, and the first tree of each carries its intercept.
  const texts = trees.map(({ root, weight }, id) =>
    treeText(root, (value) => weight * value + (intercepts[id] ?? 0), id, columns),
  );
  const [name, base_score] = objectives[response] ?? ["reg:squarederror", "0"];
  const num_class = `${intercepts.length > 1 ? intercepts.length : 0}`;
  const text = JSON.stringify({
    version: [3, 0, 0],
    learner: {
      gradient_booster: {
        name: "gbtree",
        model: {
          trees: [],
          gbtree_model_param: { num_parallel_tree: "1", num_trees: `${trees.length}` },
          tree_info: trees.map((_, id) => id % intercepts.length),
          iteration_indptr: [
            ...trees.flatMap(({ round }, id) => (round === trees[id - 1]?.round ? [] : id)),
            trees.length,
          ],
        },
      },
      learner_model_param: {
        base_score,
        boost_from_average: "0",
        num_class,
        num_feature: `${features.length}`,
        num_target: "1",
      },
      objective: {
        name,
        reg_loss_param: {},
        poisson_regression_param: {},
        softmax_multiclass_param: { num_class },
      },
      feature_names: featureNames(features),
      feature_types: features.map(({ levels }) => (levels ? "c" : "float")),
      attributes: { featureboost: JSON.stringify({ features, classes, positive }) },
    },
  });
  return text.replace('"trees":[]', () => `"trees":[${texts}]`);
}
