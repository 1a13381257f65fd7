// Gradient trees beside native LightGBM and XGBoost, binning included.

import { fitting, ourWork, predictHeldOut } from "./dataset.mjs";
import { loadNative } from "./native.mjs";
import { race } from "./race.mjs";
import { againstBest, raceCells } from "./report.mjs";

export const treeNotes =
  "The ratio is the faster peer's time over ours, on one thread, binning included. Times in " +
  "brackets are on two threads. LightGBM gets the quicker of its histogram layouts, and both get " +
  "a sparse matrix where that is quicker. Accuracy is on held-out rows, against the better peer.";

function enterPeers(native) {
  return (native.mostlyZero ? [false, true] : [false]).flatMap((sparse) => [
    native.entrant("LightGBM", "time_lightgbm", { sparse, layout: "row" }),
    native.entrant("LightGBM", "time_lightgbm", { sparse, layout: "col" }),
    native.entrant("XGBoost", "time_xgboost", { sparse }),
  ]);
}

export async function raceTrees(data, options, target) {
  const native = await loadNative(data, options);
  const judge = async (model) =>
    native.judge("held_out_metric", [await predictHeldOut(data, model)]);
  const ours = ourWork(data, fitting(data, options), native && judge);
  const result = await race(ours, () => enterPeers(native));
  const Accuracy = againstBest(result, native?.metric, native?.metric === "NDCG");
  return raceCells(result, target, { Accuracy });
}
