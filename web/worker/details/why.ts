import { range } from "d3-array";
import type { Pair, Round, Split, Tree } from "featureboost";
import type { Subject } from "./subject.js";
import { shownTrees } from "./trees.js";

interface WhyDetail extends Round {
  /** That of the view's tree, counted from 0. */
  round: number;
  /** Where each round starts among the trees of the shown class. */
  firstTrees: number[];
  /** The first split of the tree on show, where it has one. */
  roots: Partial<Pair<Omit<Split, "left" | "right">>>;
}

function firstSplit(tree?: Tree): WhyDetail["roots"]["baseline"] {
  if (!tree || !("feature" in tree.root)) return undefined;
  const { left: _left, right: _right, ...split } = tree.root;
  return split;
}

/** Nothing, if neither model kept a tree. */
export async function whyDetail(subject: Subject): Promise<WhyDetail | undefined> {
  const { view, lever, shownClass, ask } = subject;
  const { baseline, boosted } = shownTrees(subject);
  const trees = baseline.length > boosted.length ? baseline : boosted;
  const index = Math.min(view.tree, trees.length - 1);
  const { round } = trees[index] ?? {};
  if (round === undefined) return undefined;
  return {
    ...(await ask("round", { round, ...lever, class: shownClass })),
    round,
    roots: { baseline: firstSplit(baseline[index]), boosted: firstSplit(boosted[index]) },
    firstTrees: range(trees.length).filter((at) => trees[at]?.round !== trees[at - 1]?.round),
  };
}
