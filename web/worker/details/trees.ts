import type { Model, Pair, Tree } from "featureboost";
import { both, type Subject } from "./subject.js";

export interface TreesDetail {
  /** The trees of the shown class, in the model that has more. */
  count: number;
  index: number;
  /** A model that stopped sooner has no tree here. */
  trees: Pair<Tree | undefined>;
  /** AdaBoost's beta by round. */
  betas?: Pair<number[]>;
}

export async function treesDetail({ comparison, view, shownClass }: Subject): Promise<TreesDetail> {
  const treesOf = (model: Model): Tree[] =>
    (model.trees ?? []).filter((tree) => tree.class === shownClass);
  const all = both(comparison, treesOf);
  const count = Math.max(all.baseline.length, all.boosted.length);
  const index = Math.max(0, Math.min(view.tree, count - 1));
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
