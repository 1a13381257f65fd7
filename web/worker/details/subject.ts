// What a view's detail is worked out from.

import type { Comparison, Lever, Model, Pair, Questions, Table } from "featureboost";
import type { ViewState } from "../../state/document.js";

export interface Subject {
  table: Table;
  comparison: Comparison;
  view: ViewState;
  /** Set where each class has a score of its own. */
  shownClass?: string;
  /** The view's lever, if the model has it; else the one boosted last; else the number that counts most. */
  lever: Lever;
  ask<Name extends keyof Questions>(
    name: Name,
    details?: Questions[Name][0],
  ): Promise<Questions[Name][1]>;
}

export function both<T>({ baseline, boosted }: Comparison, read: (model: Model) => T): Pair<T> {
  return { baseline: read(baseline), boosted: read(boosted) };
}
