import type { Comparison, Model, Pair, Table, Tree, TreeNode, TreeTotals } from "featureboost";
import { both, type Subject } from "./subject.js";

/** A row's way down one tree: a step for each split that it meets. */
export type Trail = { value: number | string | null; left: boolean }[];

/** One model's part of the view. */
export interface TreesSide {
  /** A model that stopped sooner has no tree here. */
  tree?: Tree;
  /** For each tree of the shown class. */
  totals: Omit<TreeTotals, "boostedGain">;
  trail?: Trail;
}

export interface TreesDetail extends Pair<TreesSide> {
  /** The trees of the shown class, in the model that has more. */
  count: number;
  index: number;
  /** The row that is followed, if the table has it. */
  row?: number;
  /** AdaBoost's beta by round. */
  betas?: Pair<number[]>;
}

/** These are the same for every tree on show, so stepping does not ask for them again. */
const knownTotals = new WeakMap<Comparison, Pair<TreeTotals>>();

export function shownTrees({ comparison, shownClass }: Subject): Pair<Tree[]> {
  return both(comparison, ({ trees = [] }) => trees.filter((tree) => tree.class === shownClass));
}

function trailOf(node: TreeNode, path: string, table: Table, row: number): Trail {
  if (!("feature" in node)) return [];
  const [value = null] = table.values(node.feature, [row]);
  const left = path[0] === "L";
  return [{ value, left }, ...trailOf(left ? node.left : node.right, path.slice(1), table, row)];
}

export async function treesDetail(subject: Subject): Promise<TreesDetail> {
  const { comparison, table, view, shownClass, ask } = subject;
  const shown = shownTrees(subject);
  const count = Math.max(shown.baseline.length, shown.boosted.length);
  const index = Math.max(0, Math.min(view.tree, count - 1));
  const row = view.row !== undefined && view.row < table.rowCount ? view.row : undefined;
  const totals = knownTotals.get(comparison) ?? (await ask("trees"));
  knownTotals.set(comparison, totals);
  const paths = row === undefined ? undefined : await ask("paths", { row });

  const side = (name: keyof Pair<Model>): TreesSide => {
    const { trees = [] } = comparison[name];
    const tree = shown[name][index];
    const path = tree && paths?.[name][trees.indexOf(tree)];
    const isShown = (_: number, at: number): boolean => trees[at]?.class === shownClass;
    const { splits, gain, boostedSplits } = totals[name];
    return {
      // A tree builds its nodes on demand, which a message between threads would not ask for.
      tree: tree && { ...tree },
      totals: {
        splits: splits.filter(isShown),
        gain: gain.filter(isShown),
        boostedSplits: boostedSplits.filter(isShown),
      },
      trail: tree && row !== undefined ? trailOf(tree.root, path ?? "", table, row) : undefined,
    };
  };
  return {
    count,
    index,
    row,
    baseline: side("baseline"),
    boosted: side("boosted"),
    betas:
      comparison.boosted.kind === "adaboost"
        ? both(comparison, ({ trees = [] }) => trees.map((tree) => tree.weight))
        : undefined,
  };
}
