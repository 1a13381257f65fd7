// A model as the core writes it, and the friendlier views of it that the API gives.

import type { Feature, Model, SplitTest, Tree, TreeNode, Weight } from "./model-types.js";

/** @internal */
export interface Terms {
  feature: Int32Array;
  level: Int32Array;
  scale: Float64Array;
  weights: Float64Array;
}

/** @internal */
export type Forest = Record<
  "root" | "round" | "output" | "feature" | "left" | "levelsEnd" | "rows" | "levels",
  Int32Array
> &
  Record<
    "weight" | "threshold" | "shortest" | "above" | "value" | "cover" | "gain",
    Float64Array
  > & {
    missingLeft: Uint8Array;
  };

/** @internal */
export interface ModelData
  extends Pick<Model, "kind" | "options" | "features" | "classes" | "positive" | "notes" | "stop"> {
  intercepts: Float64Array;
  terms?: Terms;
  forest?: Forest;
}

const missingTerm = -2;
const leaf = -1;

/** The core has checked every index. */
function at<T>(list: ArrayLike<T>, index: number): T {
  return list[index] as T;
}

function scoresEachClass(data: ModelData): boolean {
  return data.intercepts.length > 1;
}

/** @internal */
export function weightsOf(data: ModelData, terms: Terms): Weight[] {
  const { feature, level, scale, weights } = terms;
  const list: Weight[] = [];
  // Spreading the optional members is several times slower.
  for (let index = 0; index < weights.length; index++) {
    const term = index % feature.length;
    const { name, levels } = at(data.features, at(feature, term));
    const entry = { feature: name } as Weight;
    if (level[term] === missingTerm) entry.missing = true;
    else if (levels) entry.level = levels[at(level, term)];
    if (scoresEachClass(data)) entry.class = data.classes?.[(index - term) / feature.length];
    entry.weight = at(weights, index);
    entry.scale = at(scale, term);
    list.push(entry);
  }
  return list;
}

function testOf(forest: Forest, node: number, { levels }: Feature): SplitTest {
  if (levels) {
    const listed = forest.levels.subarray(forest.levelsEnd[node - 1] ?? 0, forest.levelsEnd[node]);
    if (listed.length > 0)
      return { kind: "among", levels: Array.from(listed, (level) => at(levels, level)) };
  } else if (forest.threshold[node] !== -Number.MAX_VALUE) {
    return {
      kind: "below",
      threshold: at(forest.threshold, node),
      shortest: at(forest.shortest, node),
      above: at(forest.above, node),
    };
  }
  return { kind: "missing" };
}

function nodeOf(data: ModelData, forest: Forest, node: number): TreeNode {
  const own = {
    rows: at(forest.rows, node),
    cover: at(forest.cover, node),
    value: at(forest.value, node),
  };
  if (forest.feature[node] === leaf) return own;
  const feature = at(data.features, at(forest.feature, node));
  return {
    ...own,
    feature: feature.name,
    test: testOf(forest, node, feature),
    missing: forest.missingLeft[node] ? "left" : "right",
    gain: at(forest.gain, node),
    left: nodeOf(data, forest, at(forest.left, node)),
    right: nodeOf(data, forest, at(forest.left, node) + 1),
  };
}

/** @internal */
export function treesOf(data: ModelData, forest: Forest): Tree[] {
  return Array.from(forest.root, (first, tree) => {
    let root: TreeNode | undefined;
    return {
      weight: at(forest.weight, tree),
      round: at(forest.round, tree),
      ...(scoresEachClass(data) && { class: data.classes?.[at(forest.output, tree)] }),
      get root() {
        root ??= nodeOf(data, forest, first);
        return root;
      },
    };
  });
}
