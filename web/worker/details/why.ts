import { range } from "d3-array";
import type { Round } from "featureboost";
import type { Subject } from "./subject.js";
import { shownTrees } from "./trees.js";

export interface WhyDetail extends Round {
  /** That of the view's tree, counted from 0. */
  round: number;
  /** Where each round starts among the trees of the shown class. */
  firstTrees: number[];
}

/** Nothing, if neither model kept a tree. */
export async function whyDetail(subject: Subject): Promise<WhyDetail | undefined> {
  const { view, lever, shownClass, ask } = subject;
  const { baseline, boosted } = shownTrees(subject);
  const trees = baseline.length > boosted.length ? baseline : boosted;
  const { round } = trees[Math.min(view.tree, trees.length - 1)] ?? {};
  if (round === undefined) return undefined;
  return {
    ...(await ask("round", { round, ...lever, class: shownClass })),
    round,
    firstTrees: range(trees.length).filter((at) => trees[at]?.round !== trees[at - 1]?.round),
  };
}
