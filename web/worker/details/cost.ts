import type { Calibration, LearningCurve, Pair, Segment } from "featureboost";
import type { Subject } from "./subject.js";

export interface CostDetail {
  /** The column that `segments` divide. */
  column: string;
  segments: Segment[];
  calibration?: Pair<Calibration>;
  learning?: Pair<LearningCurve>;
}

export async function costDetail(subject: Subject): Promise<CostDetail> {
  const { table, comparison, view, shownClass, lever, ask } = subject;
  const { features, trees } = comparison.boosted;
  const column =
    table.columns.find(({ name, type }) => name === view.segment && type !== "text")?.name ??
    features.find(({ levels }) => levels)?.name ??
    lever.feature;
  return {
    column,
    segments: await ask("segments", { column }),
    calibration: await ask("calibration", { class: shownClass }),
    learning: trees && (await ask("learning")),
  };
}
